/* The parameters of spec 1, and where the parts of keys and signatures lie. */
#ifndef THM_PARAMS_H
#define THM_PARAMS_H

#include "base/wide.h"
#include "haetae/poly.h"
#include "haetae/rans.h"

enum {
    THM_SEED_A_BYTES = 32,
    THM_SECRET_SEED_BYTES = 64, /* seedS and seedY */
    THM_K_BYTES = 32,
    THM_MU_BYTES = 64,
    THM_BITS_BYTES = THM_N / 8, /* a polynomial of bits: c, parity or signs */
    THM_MAX_ROWS = 4,
    THM_MAX_COMPONENTS = 11,
};

/* No pointers, so that it stays in flash under every code model. */
typedef THM_FLASH struct {
    uint8_t level, k, l, d, tau, log2_alpha;
    uint8_t spread_count, spread_rest; /* 256 / tau + 1, and 256 mod tau */
    uint16_t m, pk_bytes, sk_bytes, sig_bytes, base_z, base_h;
    int32_t key_bound, b0sq, b1sq, b2sq;
    uint32_t radius;
    thm_wide newton1, newton3;
    thm_rans_table table_z, table_h;
} thm_params;

extern const thm_params thm_haetae2, thm_haetae3, thm_haetae5;

/* y, z and s = (1, s1, s2) have l + k components. */
static THM_INLINE size_t thm_components(const thm_params *p)
{
    return (size_t)p->l + p->k;
}

/* pk = seedA || k rows */
static THM_INLINE unsigned thm_pk_width(const thm_params *p)
{
    return 16u - p->d;
}

static THM_INLINE size_t thm_pk_row_offset(const thm_params *p, size_t i)
{
    return THM_SEED_A_BYTES + i * THM_BITS_BYTES * thm_pk_width(p);
}

/* sk = pk || components 1 to l + k - 1 of s || K. A packed value is width - 1 - s. */
static THM_INLINE unsigned thm_secret_width(const thm_params *p, size_t component)
{
    return component < p->l ? 2u : 2u + p->d;
}

static THM_INLINE size_t thm_secret_offset(const thm_params *p, size_t component)
{
    size_t wider = component < p->l ? 0 : (component - p->l) * p->d;
    return p->pk_bytes + THM_BITS_BYTES * (2 * (component - 1) + wider);
}

/* signature = c || the lows of z1 || two length bytes || Z || H || zeros */
static THM_INLINE size_t thm_lows_offset(size_t component)
{
    return THM_BITS_BYTES + THM_N * component;
}

static THM_INLINE size_t thm_lengths_offset(const thm_params *p)
{
    return thm_lows_offset(p->l);
}

static THM_INLINE size_t thm_streams_offset(const thm_params *p)
{
    return thm_lengths_offset(p) + 2;
}

#endif
