/* Kernels that pick from a list: the values below q, and the largest entries of Spread's sum. */
#include "haetae/modq.h"
#include "haetae/spread.h"
#include "haetae/uniform.h"

#if THM_AVX2
#include "arch/avx2/vector.h"

/* The data is public. Copy sixteen values, and go on after the first that should not have been. */
size_t thm_keep_below_q_avx2(uint8_t *values, size_t count)
{
    uint8_t in[2 * (THM_N + 16)], out[2 * (THM_N + 16)];
    size_t read = 0, kept = 0;
    thm_copy(in, values, 2 * count);
    while (read + 16 <= count) {
        vector next = load(in + 2 * read);
        vector refused =
            _mm256_cmpeq_epi16(_mm256_max_epu16(next, _mm256_set1_epi16((int16_t)THM_Q)), next);
        size_t run = _tzcnt_u32((uint32_t)_mm256_movemask_epi8(refused)) / 2;
        store(out + 2 * kept, next);
        kept += run;
        read += run + (run < 16);
    }
    thm_copy(values, out, 2 * kept);
    thm_copy(values + 2 * kept, in + 2 * read, 2 * (count - read));
    return kept + thm_keep_below_q_portable(values + 2 * kept, count - read);
}

static THM_INLINE void insert(vector largest[THM_SPREAD_MAX_COUNT], vector entry)
{
    for (size_t i = 0; i < THM_SPREAD_MAX_COUNT; i++) {
        vector smaller = _mm256_min_epi32(largest[i], entry);
        largest[i] = _mm256_max_epi32(largest[i], entry);
        entry = smaller;
    }
}

/* Each lane keeps a list of its own, and then the lists are merged in pairs. */
void thm_keep_largest_avx2(int32_t largest[THM_SPREAD_MAX_COUNT],
                           const uint32_t sum[THM_CLASS_SIZE])
{
    vector lists[THM_SPREAD_MAX_COUNT], others[THM_SPREAD_MAX_COUNT];
    for (size_t i = 0; i < THM_SPREAD_MAX_COUNT; i++)
        lists[i] = _mm256_setr_epi32(largest[i], 0, 0, 0, 0, 0, 0, 0);
    for (size_t t = 0; t < THM_CLASS_SIZE; t += 8)
        insert(lists, load(sum + t) & _mm256_set1_epi32(INT32_MAX));
    for (int distance = 1; distance < 8; distance *= 2) {
        vector partners = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7) ^ _mm256_set1_epi32(distance);
        for (size_t i = 0; i < THM_SPREAD_MAX_COUNT; i++)
            others[i] = _mm256_permutevar8x32_epi32(lists[i], partners);
        for (size_t i = 0; i < THM_SPREAD_MAX_COUNT; i++)
            insert(lists, others[i]);
    }
    for (size_t i = 0; i < THM_SPREAD_MAX_COUNT; i++)
        largest[i] = _mm256_cvtsi256_si32(lists[i]);
}

#endif
