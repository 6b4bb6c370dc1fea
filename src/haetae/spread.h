/* Spread(s1, s2) of spec 3.1: an estimate of how long c s can be. */
#ifndef THM_SPREAD_H
#define THM_SPREAD_H

#include "haetae/params.h"

enum { THM_SPREAD_MAX_COUNT = 5 };

/* The Spread of the secret that is packed in sk; INT32_MAX if some entry of the sum reaches 2^30 -
 * 1, which is more than any bound allows. The result is secret. in: the packed values can occur */
int32_t thm_spread(const thm_params *p, const uint8_t *sk);

/* The last step of it. in: the spread_count largest entries, in falling order, below 2^31 */
int32_t thm_spread_weigh(const thm_params *p, const int32_t *largest);

#endif
