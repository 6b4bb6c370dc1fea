/* Spread(s1, s2) of spec 3.1: an estimate of how long c s can be. */
#ifndef THM_SPREAD_H
#define THM_SPREAD_H

#include "haetae/fft.h"
#include "haetae/params.h"

enum { THM_SPREAD_MAX_COUNT = 5 };

/* The Spread of the secret that is packed in sk. It is secret too. INT32_MAX stands for an entry of
 * 2^30 - 1 or more, which is past any bound. in: the packed values can occur */
int32_t thm_spread(const thm_params *p, const uint8_t *sk);

/* Merge the low 31 bits of each sum into the largest so far, which are in falling order. */
void thm_keep_largest_portable(int32_t largest[THM_SPREAD_MAX_COUNT],
                               const uint32_t sum[THM_CLASS_SIZE]);
void thm_keep_largest_avx2(int32_t largest[THM_SPREAD_MAX_COUNT],
                           const uint32_t sum[THM_CLASS_SIZE]);

static THM_INLINE void thm_keep_largest(int32_t largest[THM_SPREAD_MAX_COUNT],
                                        const uint32_t sum[THM_CLASS_SIZE])
{
    THM_ON_AVX2(thm_keep_largest_avx2, thm_keep_largest_portable)(largest, sum);
}

/* The last step of it. in: the spread_count largest entries, in falling order, below 2^31 */
int32_t thm_spread_weigh(const thm_params *p, const int32_t *largest);

#endif
