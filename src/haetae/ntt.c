/* The NTT of spec 2. Node n of the tree splits a block by thm_zetas[n], into nodes 2n and 2n + 1.
 * Each pass does two layers, which is as many as thm_mul_fraction allows between reductions. */
#include "haetae/modq.h"
#include "haetae/poly.h"
#include "haetae/roots.h"

/* (a, b) becomes (a + zeta b, a - zeta b). Each grows by at most q / 2. */
static THM_INLINE void split(int32_t *a, int32_t *b, int32_t zeta)
{
    int32_t product = thm_wrapping_mul(*b, zeta);
    *b = thm_sub_high(*a, product, THM_Q);
    *a = thm_add_high(*a, product, THM_Q);
}

/* The same, centred, by adding the two fractions before they are rounded. Their errors add too.
 * in: |a| <= q + 511 and |b| <= 2^15, so that 0.222 |a| + 0.5 |b| < 2^31 / q */
static THM_INLINE void split_centred(int32_t *a, int32_t *b, int32_t zeta)
{
    uint32_t whole = (uint32_t)*a * THM_FRACTION_ONE, product = (uint32_t)*b * (uint32_t)zeta;
    *a = thm_mul_high((int32_t)(whole + product), THM_Q);
    *b = thm_mul_high((int32_t)(whole - product), THM_Q);
}

/* Nodes from `first` on, each with a block of four quarters. */
static THM_INLINE void forward_pass(thm_coeff *block, size_t first, size_t quarter)
{
    for (size_t node = first; node < 2 * first; node++, block += 4 * quarter) {
        int32_t top = thm_zetas[node], left = thm_zetas[2 * node], right = thm_zetas[2 * node + 1];
        for (thm_coeff *at = block; at < block + quarter; at++) {
            int32_t a = at[0], b = at[quarter], c = at[2 * quarter], d = at[3 * quarter];
            split(&a, &c, top);
            split_centred(&b, &d, top);
            split_centred(&a, &b, left);
            split_centred(&c, &d, right);
            at[0] = (int16_t)a;
            at[quarter] = (int16_t)b;
            at[2 * quarter] = (int16_t)c;
            at[3 * quarter] = (int16_t)d;
        }
    }
}

void thm_ntt_portable(thm_poly *a)
{
    forward_pass(a->c, 1, 64);
    forward_pass(a->c, 4, 16);
    forward_pass(a->c, 16, 4);
    forward_pass(a->c, 64, 1);
}

/* (a, b) becomes (factor (a + b), zeta (b - a)), centred. */
static THM_INLINE void merge(int32_t *a, int32_t *b, int32_t factor, int32_t zeta)
{
    int32_t sum = *a + *b, difference = *b - *a;
    *a = thm_mul_fraction(sum, factor);
    *b = thm_mul_fraction(difference, zeta);
}

/* The inverse of a node's zeta is minus that of the node in the mirrored place of its layer. */
static THM_INLINE void inverse_pass(thm_coeff *block, size_t first, size_t quarter)
{
    for (size_t mirror = 2 * first - 1; mirror >= first; mirror--, block += 4 * quarter) {
        int32_t left = thm_zetas[2 * mirror + 1], right = thm_zetas[2 * mirror];
        int32_t factor = first == 1 ? thm_last_factors[0] : THM_FRACTION_ONE;
        int32_t top = first == 1 ? thm_last_factors[1] : thm_zetas[mirror];
        for (thm_coeff *at = block; at < block + quarter; at++) {
            int32_t a = at[0], b = at[quarter], c = at[2 * quarter], d = at[3 * quarter];
            merge(&a, &b, THM_FRACTION_ONE, left);
            merge(&c, &d, THM_FRACTION_ONE, right);
            merge(&a, &c, factor, top);
            merge(&b, &d, factor, top);
            at[0] = (int16_t)a;
            at[quarter] = (int16_t)b;
            at[2 * quarter] = (int16_t)c;
            at[3 * quarter] = (int16_t)d;
        }
    }
}

void thm_inverse_ntt_portable(thm_poly *a)
{
    inverse_pass(a->c, 64, 1);
    inverse_pass(a->c, 16, 4);
    inverse_pass(a->c, 4, 16);
    inverse_pass(a->c, 1, 64);
}
