/* The kernels of haetae/secret.h. */
#include "haetae/secret.h"

#if THM_AVX2
#include "arch/avx2/vector.h"

/* The packed values of eight groups, a group to a word. */
static THM_INLINE words load_groups(const uint8_t *packed, unsigned width)
{
    if (width == 2)
        return (words)_mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)packed));
    const words triples = {0x020100, 0x050403, 0x080706, 0x0b0a09,
                           0x060504, 0x090807, 0x0c0b0a, 0x0f0e0d};
    return (words)_mm256_shuffle_epi8(load_halves(packed, packed + 8),
                                      (vector)(triples | 0x80000000));
}

void thm_secret_nibbles_avx2(uint32_t *out, const uint8_t *packed, unsigned width, bool negate,
                             size_t count)
{
    const uint32_t bias = (width - 1) * 0x11111111, eights = 0x88888888;
    for (; count >= 8; count -= 8, out += 8, packed += 8 * width) {
        words v = load_groups(packed, width);
        THM_WIDEN_TO_NIBBLES(v, width);
        store(out, (vector)((eights + (negate ? v - bias : bias - v)) ^ eights));
    }
    if (count != 0)
        thm_secret_nibbles_portable(out, packed, width, negate, count);
}

void thm_secret_unpack_avx2(thm_poly *out, const uint8_t *packed, unsigned width)
{
    uint32_t nibbles[THM_N / 8];
    const vector places = _mm256_set1_epi64x(0x0001001001001000); /* lift each nibble to the top */
    const vector halves = _mm256_setr_epi64x(0x0100010001000100, 0x0302030203020302,
                                             0x0504050405040504, 0x0706070607060706);
    thm_secret_nibbles_avx2(nibbles, packed, width, false, THM_N / 8);
    for (size_t t = 0; t < THM_N; t += 16) {
        vector sixteen = _mm256_set1_epi64x((int64_t)thm_load64((uint8_t *)&nibbles[t / 8]));
        store(&out->c[t],
              _mm256_srai_epi16(_mm256_mullo_epi16(_mm256_shuffle_epi8(sixteen, halves), places),
                                12));
    }
}

void thm_secret_round_avx2(uint8_t *packed, const thm_poly *row)
{
    thm_poly s2;
    thm_secret_unpack_avx2(&s2, packed, 2);
    const vector one = _mm256_set1_epi16(1), two = _mm256_set1_epi16(2);
    for (size_t t = 0; t < THM_N; t += 16, packed += 6) {
        vector s = load(&s2.c[t]), b = _mm256_add_epi16(load(&row->c[t]), s);
        b = _mm256_sub_epi16(b, _mm256_srai_epi16(b, 15));
        vector b0 = _mm256_sign_epi16(b & one, _mm256_sub_epi16(one, b & two));
        vector values = _mm256_add_epi16(_mm256_sub_epi16(two, s), b0);
        longs bits = (longs)_mm256_madd_epi16(values, _mm256_set1_epi32(0x80001));
        bits = LOW(bits | bits >> 26, 12);
        uint64_t all = bits[0] | bits[1] << 12 | bits[2] << 24 | bits[3] << 36;
        thm_copy(packed, &all, 6);
    }
}

#endif
