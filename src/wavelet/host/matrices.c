#include "wavelet/host/matrices.h"

#if THM_WAVELET_HOST
#include "base/wipe.h"

thm_chunk thm_chunk_of_words(const thm_trits words[8])
{
    thm_chunk chunk;
    for (size_t i = 0; i < THM_CHUNK_WORDS; i++) {
        chunk.l[i] = words[2 * i].l | (uint64_t)words[2 * i + 1].l << 32;
        chunk.h[i] = words[2 * i].h | (uint64_t)words[2 * i + 1].h << 32;
    }
    return chunk;
}

void thm_vector_slice(thm_chunk *out, const thm_chunk *vector, size_t first, size_t count)
{
    thm_fill(out, 0, THM_CHUNKS(count) * sizeof *out);
    for (size_t i = 0; 64 * i < count; i++) {
        size_t low = first / 64 + i, high = low + 1, down = first % 64;
        const thm_chunk *a = &vector[low / 4], *b = &vector[high / 4];
        uint64_t mask = count - 64 * i < 64 ? (UINT64_C(1) << count % 64) - 1 : UINT64_MAX;
        out[i / 4].l[i % 4] = (a->l[low % 4] >> down | b->l[high % 4] << 1 << (63 - down)) & mask;
        out[i / 4].h[i % 4] = (a->h[low % 4] >> down | b->h[high % 4] << 1 << (63 - down)) & mask;
    }
}

size_t thm_vector_weight(const thm_chunk *vector, size_t chunks)
{
    size_t weight = 0;
    for (size_t i = 0; i < chunks * THM_CHUNK_WORDS; i++)
        weight += (size_t)__builtin_popcountll(vector[i / 4].l[i % 4]);
    return weight;
}

/* Trade the high part of each field of `upper` for the low part of the same field of `lower`. */
static THM_INLINE void trade(uint64_t *restrict upper, uint64_t *restrict lower, unsigned half,
                             uint64_t low)
{
    for (size_t i = 0; i < THM_CHUNK_WORDS; i++) {
        uint64_t change = (upper[i] >> half ^ lower[i]) & low;
        upper[i] ^= change << half;
        lower[i] ^= change;
    }
}

static THM_INLINE void swap_words(uint64_t *a, uint64_t *b)
{
    uint64_t kept = *a;
    *a = *b;
    *b = kept;
}

/* Each square of 64 is transposed by swapping ever smaller quarters. Then the squares move. */
void thm_transpose(thm_chunk block[THM_CHUNK])
{
    uint64_t low = UINT32_MAX;
    for (unsigned half = 32; half != 0; half /= 2, low ^= low << half) {
        for (size_t i = 0; i < THM_CHUNK; i = (i + half + 1) & ~(size_t)half) {
            trade(block[i].l, block[i + half].l, half, low);
            trade(block[i].h, block[i + half].h, half, low);
        }
    }
    for (size_t i = 0; i < THM_CHUNK; i++) {
        for (size_t word = 0; word < i / 64; word++) {
            swap_words(&block[i].l[word], &block[64 * word + i % 64].l[i / 64]);
            swap_words(&block[i].h[word], &block[64 * word + i % 64].h[i / 64]);
        }
    }
}

void thm_sum_rows_portable(thm_chunk *sum, const thm_chunk *strip, const uint16_t *rows,
                           size_t count)
{
    thm_chunk total = {{0}, {0}};
    for (size_t i = 0; i < count; i++)
        total = thm_chunk_add(total, strip[rows[i]]);
    *sum = total;
}

/* The positions of the set bits, from `base` on. Returns the end of the list. */
static THM_INLINE uint16_t *list_bits(uint16_t *list, uint64_t bits, size_t base)
{
    for (; bits != 0; bits &= bits - 1)
        *list++ = (uint16_t)(base + (size_t)__builtin_ctzll(bits));
    return list;
}

void thm_add_product(thm_chunk *vector, const thm_chunk *factors, thm_trit_matrix matrix)
{
    enum { BATCH = 1024 };
    uint16_t ones[BATCH], twos[BATCH];
    for (size_t first = 0; first < matrix.rows; first += BATCH) {
        uint16_t *ones_end = ones, *twos_end = twos;
        for (size_t row = first; row < thm_min_size(first + BATCH, matrix.rows); row += 64) {
            const thm_chunk *chunk = &factors[row / THM_CHUNK];
            uint64_t l = chunk->l[row % THM_CHUNK / 64], h = chunk->h[row % THM_CHUNK / 64];
            ones_end = list_bits(ones_end, l & ~h, row);
            twos_end = list_bits(twos_end, h, row);
        }
        for (size_t s = 0; s < matrix.strips; s++) {
            thm_chunk plus, minus;
            const thm_chunk *strip = &matrix.at[s * matrix.rows];
            THM_ON_AVX2(thm_sum_rows_avx2, thm_sum_rows_portable)
            (&plus, strip, ones, (size_t)(ones_end - ones));
            THM_ON_AVX2(thm_sum_rows_avx2, thm_sum_rows_portable)
            (&minus, strip, twos, (size_t)(twos_end - twos));
            vector[s] = thm_chunk_add(vector[s], thm_chunk_subtract(plus, minus));
        }
    }
    thm_wipe(ones, sizeof ones);
    thm_wipe(twos, sizeof twos);
}

#endif
