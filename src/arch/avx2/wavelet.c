/* Wavelet's kernels: 256 trits are two vectors. */
#include "wavelet/host/eliminate.h"
#include "wavelet/rows.h"

#if THM_AVX2
#include "arch/avx2/vector.h"

typedef struct {
    vector l, h;
} planes;

static THM_INLINE planes add(planes x, planes y)
{
    THM_TRITS_ADD(x.l, x.h, y.l, y.h);
    return x;
}

/* Eight words of a key, whose planes alternate. They come out of order, which interleave undoes. */
static THM_INLINE planes separate(const uint8_t *words_in)
{
    __m256 a = (__m256)load(words_in), b = (__m256)load(words_in + sizeof(vector));
    return (planes){(vector)_mm256_shuffle_ps(a, b, 0x88), (vector)_mm256_shuffle_ps(a, b, 0xdd)};
}

static THM_INLINE void interleave(thm_trits *out, planes x)
{
    store(out, _mm256_unpacklo_epi32(x.l, x.h));
    store(out + 4, _mm256_unpackhi_epi32(x.l, x.h));
}

/* The last block overlaps the one before it, so nothing beyond a row is read. */
enum { BLOCKS = (THM_WAVE_ROW_WORDS + 7) / 8 };

static THM_INLINE size_t first_word(size_t block)
{
    return thm_min_size(8 * block, THM_WAVE_ROW_WORDS - 8);
}

bool thm_wave_add_rows_avx2(thm_trits u[THM_WAVE_ROW_WORDS], const uint8_t *rows, thm_trits factors)
{
    planes sum[BLOCKS];
    bool sound = true;
    for (size_t i = 0; i < BLOCKS; i++)
        sum[i] = separate((const uint8_t *)&u[first_word(i)]);
    for (uint32_t rest = factors.l; rest != 0; rest &= rest - 1) {
        size_t j = (size_t)__builtin_ctz(rest);
        const uint8_t *row = rows + j * THM_WAVE_ROW_BYTES;
        vector negate = _mm256_set1_epi32(-(int32_t)(factors.h >> j & 1));
        THM_UNROLL(16)
        for (size_t i = 0; i < BLOCKS; i++) {
            planes y = separate(row + sizeof *u * first_word(i));
            y.h ^= y.l & negate;
            sum[i] = add(sum[i], y);
        }
        sound &= thm_wave_filling_is_zero(row);
    }
    for (size_t i = 0; i < BLOCKS; i++)
        interleave(&u[first_word(i)], sum[i]);
    return sound;
}

#if THM_WAVELET_HOST
static THM_INLINE planes planes_of(const thm_chunk *chunk)
{
    return (planes){load(chunk->l), load(chunk->h)};
}

static THM_INLINE void store_planes(thm_chunk *chunk, planes x)
{
    store(chunk->l, x.l);
    store(chunk->h, x.h);
}

void thm_add_tables_avx2(thm_chunk *strip, size_t rows, const thm_chunk *tables,
                         const uint8_t *first, const uint8_t *second)
{
    THM_UNROLL(2)
    for (size_t i = 0; i < rows; i++) {
        planes sum = add(planes_of(&strip[i]), planes_of(&tables[first[i]]));
        store_planes(&strip[i], add(sum, planes_of(&tables[THM_BYTE_VALUES + second[i]])));
    }
}

/* Four sums run side by side, since each addition has to wait for the one before. */
void thm_sum_rows_avx2(thm_chunk *sum, const thm_chunk *strip, const uint16_t *rows, size_t count)
{
    planes part[4] = {0};
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        for (size_t way = 0; way < 4; way++)
            part[way] = add(part[way], planes_of(&strip[rows[i + way]]));
    }
    for (; i < count; i++)
        part[0] = add(part[0], planes_of(&strip[rows[i]]));
    store_planes(sum, add(add(part[0], part[1]), add(part[2], part[3])));
}
#endif

#endif
