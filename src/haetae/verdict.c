/* The rejection tests, from three products and without z. docs/design.md has the identities. */
#include "base/wipe.h"
#include "haetae/product.h"

/* <y[component], cs> */
static THM_NOINLINE int64_t direct_product(const thm_attempt *a, const thm_poly *cs,
                                           size_t component)
{
    thm_draw draw;
    thm_fixed *buffer = thm_attempt_block(a);
    int64_t sum = 0;
    thm_hyperball_open(&draw, &a->ball, component);
    for (const thm_coeff *at = cs->c; draw.samples < THM_N; at += THM_BLOCK) {
        const thm_fixed *y =
            thm_hyperball_replay(buffer, &draw, &a->ball, &thm_attempt_memos(a)[component]);
        THM_UNROLL(2)
        for (size_t t = 0; t < THM_BLOCK; t++)
            sum += thm_mul_long(y[t], at[t]);
    }
    thm_hyperball_close(&draw, &a->ball);
    return sum;
}

/* Adds the direct components' share to <y, c s>, and returns |c s|^2. */
static THM_NOINLINE int64_t complete_products(const thm_attempt *a, thm_products *products)
{
    thm_product cs;
    thm_product_start(&cs, a);
    int64_t norm = 0;
    for (size_t component = 0; component < thm_components(a->p); component++) {
        thm_product_component(&cs, a, component);
        norm += thm_poly_norm(&cs.column);
        if (component >= a->first_direct)
            products->y_cs += direct_product(a, &cs.column, component);
    }
    thm_copy(thm_attempt_c(a), cs.c, sizeof cs.c); /* a replay may have gone over it */
    thm_wipe(&cs, sizeof cs);
    return norm;
}

/* A mask: a < b. in: they differ by less than 2^63 */
static THM_INLINE int32_t is_below(uint64_t a, uint64_t b)
{
    return thm_mask_negative64((int64_t)(a - b));
}

THM_NOINLINE int32_t thm_attempt_rejects(const thm_params *p, const thm_products *products,
                                         int64_t cs_norm, uint32_t flags)
{
    uint64_t y_y = (uint64_t)products->y_y, cs_cs = (uint64_t)cs_norm;
    uint64_t minus = (uint64_t)(int64_t)thm_mask_bit(flags, 0);
    uint64_t cross = ((uint64_t)products->y_cs ^ minus) - minus;
    uint64_t z_norm = y_y + (cross << 14) + (cs_cs << 26);
    uint64_t mirror_norm = y_y + (cross << 15) + (cs_cs << 28); /* |2z - y|^2 */
    uint64_t b0sq = (uint64_t)p->b0sq << 26, b1sq = (uint64_t)p->b1sq << 26;
    return is_below(b0sq, y_y) | is_below(b1sq, z_norm) |
           (is_below(mirror_norm, b0sq) & thm_mask_bit(flags, 1));
}

bool thm_attempt_is_accepted(const thm_attempt *a, thm_products *products)
{
    int64_t cs_norm = complete_products(a, products);
    int32_t rejected = thm_attempt_rejects(a->p, products, cs_norm, a->flags);
    thm_wipe(products, sizeof *products);
    /* Public: the odds of rejection are the same for every key. Which test failed stays secret. */
    THM_DECLASSIFY(rejected);
    return !rejected;
}
