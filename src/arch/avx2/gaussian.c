/* thm_gaussian_batch of haetae/gaussian.h: sixteen candidates at once. Each step waits long for
 * the one before, so independent vectors take turns. */
#include "haetae/gaussian.h"

#if THM_AVX2
#include "arch/avx2/cdt_tree.h"
#include "arch/avx2/vector.h"

/* Sixteen bytes of candidates a and b, from `offset` on. */
static THM_INLINE vector load_two(const uint8_t *candidates, size_t a, size_t b, size_t offset)
{
    return load_halves(candidates + a * THM_CANDIDATE_BYTES + offset,
                       candidates + b * THM_CANDIDATE_BYTES + offset);
}

/* table[index], where the index is only ever a register's: every entry is loaded. */
static THM_INLINE words look_up(const uint32_t *table, size_t step, words index)
{
    const uint32_t *entries = table + tree_starts[step];
    size_t count = (size_t)(tree_starts[step + 1] - tree_starts[step]);
    words found = {0};
#pragma GCC unroll 16
    for (uint32_t first = 0; first < count; first += 8) {
        if (entries[first] == 0) /* so are the rest: gaps shrink, and no limb is 0 by chance */
            break;
        words picked = (words)_mm256_permutevar8x32_epi32(load(entries + first), (vector)index);
        found |= count == 8 ? picked : picked & (words)(index >> 3 == first / 8);
    }
    return found;
}

typedef struct {
    words low, middle, high, x;
} eight;

/* The gaps. Candidates 0 to 3 get the even lanes, and 4 to 7 the odd ones. */
static THM_INLINE eight read_gaps(const uint8_t *candidates)
{
    vector a = load_two(candidates, 0, 2, 0), b = load_two(candidates, 4, 6, 0);
    vector c = load_two(candidates, 1, 3, 0), d = load_two(candidates, 5, 7, 0);
    vector ab = _mm256_unpacklo_epi32(a, b), cd = _mm256_unpacklo_epi32(c, d);
    words u0 = ~(words)_mm256_unpacklo_epi64(ab, cd), u1 = ~(words)_mm256_unpackhi_epi64(ab, cd);
    words u2 =
        ~(words)_mm256_unpacklo_epi64(_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d));
    return (eight){u0 & THM_LIMB_MASK,
                   (u0 >> 31 | u1 << 1) & THM_LIMB_MASK,
                   (u1 >> 30 | u2 << 2) & 0x1fffff,
                   {0}};
}

/* One more bit of x, in a binary search. */
static THM_INLINE void search(eight *e, size_t step)
{
    words borrow = (e->low - look_up(tree_low, step, e->x)) >> 31;
    borrow = (e->middle - look_up(tree_middle, step, e->x) - borrow) >> 31;
    e->x += e->x + ((e->high - look_up(tree_high, step, e->x) - borrow) >> 31);
}

/* Four candidates, on their way through thm_gaussian_test. */
typedef struct {
    longs x, t, even_zero, square_low, square_high, e_low, e_high, p;
} four;

static THM_INLINE four square(const uint8_t *candidates, longs x)
{
    vector a = load_two(candidates, 0, 2, 10), b = load_two(candidates, 1, 3, 10);
    longs first = (longs)_mm256_unpacklo_epi64(a, b), last = (longs)_mm256_unpackhi_epi64(a, b);
    /* Y in limbs of 27 bits. Its lowest byte is the last of `first`. */
    longs y0 = first >> 56 | LOW(last, 19) << 8, y1 = LOW(last >> 19, 27),
          y2 = last >> 46 | x << 18;
    longs at54 = ((times(y0, y0) >> 27) + times(y0, y1 + y1)) >> 27;
    at54 += times(y1, y1) + times(y0, y2 + y2);
    longs at81 = (at54 >> 27) + times(y1, y2 + y2), at108 = (at81 >> 27) + times(y2, y2);
    /* The square is 2^32 at108 + bottom. */
    longs bottom = LOW(at54, 27) >> 22 | LOW(at81, 27) << 5, t = LOW(first >> 8, 48);
    longs e = ((at108 - (times(x, x) << 36)) << 3) + (((bottom >> 28) + 1) >> 1);
    longs even_zero = (longs)((y0 >> 15 | y1 | y2 | (t & 1)) == 0);
    return (four){x,           t & ~UINT64_C(1), even_zero, at108 << 32 | bottom,
                  at108 >> 32, LOW(e, 32),       e >> 32,   (longs){0} + thm_odds_magnitudes[0]};
}

/* (p e + rounding) / 2^48 */
static THM_INLINE longs scaled_product(const four *f, uint64_t rounding)
{
    longs p_high = f->p >> 32;
    /* The low product may fill 64 bits, so the rounding's low word joins it alone. */
    longs middle = ((times(f->p, f->e_low) + LOW(rounding, 32)) >> 32) + (rounding >> 32);
    middle += times(f->p, f->e_high) + times(p_high, f->e_low);
    return (middle >> 16) + (times(p_high, f->e_high) << 16);
}

static THM_INLINE void finish(thm_candidate *out, const four *f)
{
    longs accepted = (f->t - f->p) >> 63 & ~f->even_zero;
    vector rest = (vector)(f->square_high | f->x << 32 | accepted << 48);
    _mm256_storeu2_m128i((void *)&out[2], (void *)&out[0],
                         _mm256_unpacklo_epi64((vector)f->square_low, rest));
    _mm256_storeu2_m128i((void *)&out[3], (void *)&out[1],
                         _mm256_unpackhi_epi64((vector)f->square_low, rest));
}

void thm_gaussian_batch_avx2(thm_candidate out[THM_BATCH], const uint8_t *candidates)
{
    eight first = read_gaps(candidates), second = read_gaps(candidates + 8 * THM_CANDIDATE_BYTES);
#pragma GCC unroll 8
    for (size_t step = 0; step < 8; step++) {
        search(&first, step);
        search(&second, step);
    }
    const longs x[4] = {LOW((longs)first.x, 32), (longs)first.x >> 32, LOW((longs)second.x, 32),
                        (longs)second.x >> 32};
    four f[4];
#pragma GCC unroll 4
    for (size_t n = 0; n < 4; n++)
        f[n] = square(candidates + 4 * n * THM_CANDIDATE_BYTES, x[n]);
#pragma GCC unroll 10
    for (size_t i = 1; i < THM_ODDS_TERMS; i++) {
#pragma GCC unroll 4
        for (size_t n = 0; n < 4; n++)
            f[n].p =
                thm_odds_magnitudes[i] - scaled_product(&f[n], i % 2 ? (UINT64_C(1) << 48) - 1 : 0);
    }
#pragma GCC unroll 4
    for (size_t n = 0; n < 4; n++)
        finish(out + 4 * n, &f[n]);
}

#endif
