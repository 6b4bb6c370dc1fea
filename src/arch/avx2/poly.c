/* The kernels of haetae/poly.h, on sixteen unsigned values below q at a time.
 *
 * Products are Montgomery's. The NTT has constant geometry: every layer pairs entries i and
 * 128 + i, and puts the results side by side, which after eight layers is the usual order. */
#include "haetae/poly.h"

#if THM_AVX2
#include "arch/avx2/ntt_tables.h"
#include "arch/avx2/vector.h"
#include "haetae/modq.h"

enum { WIDTH = 16, VECTORS = THM_N / WIDTH, Q_INVERSE = 1025 /* mod 2^16 */ };
enum { RADIX = 65536 % THM_Q, RADIX_SQUARED = RADIX * RADIX % THM_Q, RADIX_OVER_N = 256 };

static THM_INLINE vector all(int32_t value)
{
    return _mm256_set1_epi16((int16_t)value);
}

static THM_INLINE vector from_signed(vector a)
{
    return _mm256_add_epi16(a, _mm256_srai_epi16(a, 15) & all(THM_Q));
}

static THM_INLINE vector at_least(vector a, vector b)
{
    return _mm256_cmpeq_epi16(_mm256_max_epu16(a, b), a);
}

static THM_INLINE vector centred(vector a)
{
    return _mm256_sub_epi16(a, at_least(a, all(THM_Q / 2 + 1)) & all(THM_Q));
}

/* in: b may also be q */
static THM_INLINE vector subtract(vector a, vector b)
{
    return _mm256_add_epi16(_mm256_sub_epi16(a, b),
                            _mm256_andnot_si256(at_least(a, b), all(THM_Q)));
}

static THM_INLINE vector add(vector a, vector b)
{
    return subtract(a, _mm256_sub_epi16(all(THM_Q), b));
}

/* a b / 2^16. in: any a; quotient is b / q mod 2^16 */
static THM_INLINE vector multiply(vector a, vector b, vector quotient)
{
    return subtract(_mm256_mulhi_epu16(a, b),
                    _mm256_mulhi_epu16(_mm256_mullo_epi16(a, quotient), all(THM_Q)));
}

static THM_INLINE vector multiply_by(vector a, vector b)
{
    return multiply(a, b, _mm256_mullo_epi16(b, all(Q_INVERSE)));
}

/* a b. in: any a; b is signed */
static THM_INLINE vector product(vector a, vector b)
{
    return multiply_by(multiply_by(a, from_signed(b)), all(RADIX_SQUARED));
}

/* Where a layer's zetas for vector i are. The first four layers have one vector each. */
static THM_INLINE size_t zeta_index(size_t layer, size_t i)
{
    size_t count = layer < 4 ? 1 : (size_t)1 << (layer - 4);
    return WIDTH * ((layer < 4 ? layer : 3 + count) + (i & (count - 1)));
}

static THM_INLINE void forward_layer(vector *restrict out, const vector *restrict in, size_t layer)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < VECTORS / 2; i++) {
        size_t z = zeta_index(layer, i);
        vector term =
            multiply(in[VECTORS / 2 + i], load(&forward_zetas[z]), load(&forward_quotients[z]));
        vector sum = add(in[i], term), difference = subtract(in[i], term);
        vector low = _mm256_unpacklo_epi16(sum, difference),
               high = _mm256_unpackhi_epi16(sum, difference);
        out[2 * i] = _mm256_permute2x128_si256(low, high, 0x20);
        out[2 * i + 1] = _mm256_permute2x128_si256(low, high, 0x31);
    }
}

/* Twice the inverse of that. */
static THM_INLINE void inverse_layer(vector *restrict out, const vector *restrict in, size_t layer)
{
    const vector evens_first = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15));
#pragma GCC unroll 8
    for (size_t i = 0; i < VECTORS / 2; i++) {
        size_t z = zeta_index(layer, i);
        const __m128i *halves = (const void *)&in[2 * i];
        vector low = _mm256_shuffle_epi8(load_halves(&halves[0], &halves[2]), evens_first);
        vector high = _mm256_shuffle_epi8(load_halves(&halves[1], &halves[3]), evens_first);
        vector a = _mm256_unpacklo_epi64(low, high), b = _mm256_unpackhi_epi64(low, high);
        out[i] = add(a, b);
        out[VECTORS / 2 + i] =
            multiply(subtract(a, b), load(&inverse_zetas[z]), load(&inverse_quotients[z]));
    }
}

void thm_ntt_avx2(thm_poly *a)
{
    vector even[VECTORS], odd[VECTORS];
    for (size_t i = 0; i < VECTORS; i++)
        even[i] = from_signed(load(&a->c[WIDTH * i]));
    for (size_t layer = 0; layer < 8; layer += 2) {
        forward_layer(odd, even, layer);
        forward_layer(even, odd, layer + 1);
    }
    for (size_t i = 0; i < VECTORS; i++)
        store(&a->c[WIDTH * i], centred(even[i]));
}

void thm_inverse_ntt_avx2(thm_poly *a)
{
    vector even[VECTORS], odd[VECTORS];
    for (size_t i = 0; i < VECTORS; i++)
        even[i] = from_signed(load(&a->c[WIDTH * i]));
    for (size_t layer = 8; layer > 0; layer -= 2) {
        inverse_layer(odd, even, layer - 1);
        inverse_layer(even, odd, layer - 2);
    }
    for (size_t i = 0; i < VECTORS; i++)
        store(&a->c[WIDTH * i], centred(multiply_by(even[i], all(RADIX_OVER_N))));
}

void thm_mul_add_all_avx2(thm_coeff *sum, const uint8_t *a, const thm_coeff *b, size_t count)
{
    for (size_t t = 0; t < count; t += WIDTH) {
        vector term = product(load(a + 2 * t), load(b + t));
        store(sum + t, centred(add(from_signed(load(sum + t)), term)));
    }
}

void thm_poly_mul_avx2(thm_poly *a, const thm_poly *b)
{
    for (size_t t = 0; t < THM_N; t += WIDTH)
        store(&a->c[t], centred(product(from_signed(load(&a->c[t])), load(&b->c[t]))));
}

#endif
