/* One Gaussian candidate (spec 5.1), given its 26 bytes and its x. All of it is secret. */
#ifndef THM_GAUSSIAN_H
#define THM_GAUSSIAN_H

#include "base/bytes.h"
#include "base/wide.h"
#include "haetae/cdt.h"

/* Where u, t and the fraction of Y start. */
enum { THM_CANDIDATE_T = 11, THM_CANDIDATE_Y = 17, THM_CANDIDATE_BYTES = 26 };
enum { THM_ODDS_TERMS = 11 };

/* X: Y rounded to 56 fraction bits. */
static THM_INLINE uint64_t thm_gaussian_value(const uint8_t *candidate, uint32_t x)
{
    const uint8_t *fraction = candidate + THM_CANDIDATE_Y;
    uint32_t high = thm_load32(fraction + 5) >> 8 | x << 24;
    return ((uint64_t)high << 32 | thm_load32(fraction + 2)) + (fraction[1] >> 7);
}

typedef struct {
    thm_wide square;
    uint16_t x;
    uint16_t accepted; /* 0 or 1 */
} thm_candidate;

/* The coefficients of p, without their alternating signs. */
extern const THM_FLASH uint64_t thm_odds_magnitudes[THM_ODDS_TERMS];

void thm_gaussian_test_portable(thm_candidate *out, const uint8_t *candidate, uint32_t x);
void thm_gaussian_test_m4(thm_candidate *out, const uint8_t *candidate, uint32_t x);

static THM_INLINE void thm_gaussian_test(thm_candidate *out, const uint8_t *candidate, uint32_t x)
{
    THM_ON_M4(thm_gaussian_test_m4, thm_gaussian_test_portable)(out, candidate, x);
}

/* The table scan and the test, for as many candidates in a row as the back end takes at once. */
enum { THM_BATCH = THM_ON_AVX2(16, 2) };

void thm_gaussian_batch_avx2(thm_candidate out[THM_BATCH], const uint8_t *candidates);

static THM_INLINE void thm_gaussian_batch_portable(thm_candidate out[THM_BATCH],
                                                   const uint8_t *candidates)
{
    for (size_t i = 0; i < THM_BATCH; i += 2) {
        const uint8_t *first = candidates + i * THM_CANDIDATE_BYTES;
        uint32_t x[2];
        thm_cdt_scan(x, first, first + THM_CANDIDATE_BYTES);
        thm_gaussian_test(&out[i], first, x[0]);
        thm_gaussian_test(&out[i + 1], first + THM_CANDIDATE_BYTES, x[1]);
    }
}

static THM_INLINE void thm_gaussian_batch(thm_candidate out[THM_BATCH], const uint8_t *candidates)
{
    THM_ON_AVX2(thm_gaussian_batch_avx2, thm_gaussian_batch_portable)(out, candidates);
}

#endif
