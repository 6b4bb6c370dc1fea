/* One Gaussian candidate (spec 5.1), given its 26 bytes and its x. All of it is secret. */
#ifndef THM_GAUSSIAN_H
#define THM_GAUSSIAN_H

#include "base/bytes.h"
#include "base/wide.h"

/* Where u, t and the fraction of Y start. */
enum { THM_CANDIDATE_T = 11, THM_CANDIDATE_Y = 17, THM_CANDIDATE_BYTES = 26 };

/* X: Y rounded to 56 fraction bits. */
static THM_INLINE uint64_t thm_gaussian_value(const uint8_t *candidate, uint32_t x)
{
    const uint8_t *fraction = candidate + THM_CANDIDATE_Y;
    uint32_t high = thm_load32(fraction + 5) >> 8 | x << 24;
    return ((uint64_t)high << 32 | thm_load32(fraction + 2)) + (fraction[1] >> 7);
}

/* Computes `square`, and returns a mask: the candidate is accepted. */
int32_t thm_gaussian_test(thm_wide *square, const uint8_t *candidate, uint32_t x);

#endif
