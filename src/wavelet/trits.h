/* Trits side by side, as two planes of bits (spec 6): l says non-zero, and h says 2. */
#ifndef THM_WAVE_TRITS_H
#define THM_WAVE_TRITS_H

#include "base/bytes.h"
#include "wavelet/parameters.h"

typedef struct THM_MAY_ALIAS {
    uint32_t l, h;
} thm_trits;

/* x += y and x -= y, in six operations each, for planes of any width. */
#define THM_TRITS_ADD(xl, xh, yl, yh) \
    __extension__({ \
        __typeof__(xl) p_ = (xl) ^ (yh), q_ = (xh) ^ (yl); \
        (xl) = (p_ ^ (xh)) | (q_ ^ (yh)); \
        (xh) = p_ & q_; \
    })

#define THM_TRITS_SUBTRACT(xl, xh, yl, yh) \
    __extension__({ \
        __typeof__(xl) p_ = (xl) ^ (yl); \
        (xl) = p_ | ((xh) ^ (yh)); \
        (xh) = (p_ ^ (yh)) & ((xh) ^ (yl)); \
    })

static THM_INLINE thm_trits thm_trits_add(thm_trits x, thm_trits y)
{
    THM_TRITS_ADD(x.l, x.h, y.l, y.h);
    return x;
}

static THM_INLINE thm_trits thm_trits_subtract(thm_trits x, thm_trits y)
{
    THM_TRITS_SUBTRACT(x.l, x.h, y.l, y.h);
    return x;
}

static THM_INLINE thm_trits thm_trits_masked(thm_trits x, uint32_t mask)
{
    return (thm_trits){x.l & mask, x.h & mask};
}

/* The first `count` trits, and those after them. in: count < 32 */
static THM_INLINE thm_trits thm_trits_first(thm_trits x, unsigned count)
{
    return thm_trits_masked(x, (UINT32_C(1) << count) - 1);
}

static THM_INLINE thm_trits thm_trits_after(thm_trits x, unsigned count)
{
    return (thm_trits){x.l >> count, x.h >> count};
}

/* in: count < 32, and x has only zeros from there on */
static THM_INLINE thm_trits thm_trits_append(thm_trits x, unsigned count, thm_trits y)
{
    return (thm_trits){x.l | y.l << count, x.h | y.h << count};
}

static THM_INLINE thm_trits thm_trits_load(const uint8_t *in)
{
    return (thm_trits){thm_load32(in), thm_load32(in + 4)};
}

static THM_INLINE void thm_trits_store(uint8_t *out, thm_trits x)
{
    thm_store32(out, x.l);
    thm_store32(out + 4, x.h);
}

static inline unsigned thm_trits_weight(thm_trits x)
{
    uint32_t n = x.l - (x.l >> 1 & 0x55555555);
    n = (n & 0x33333333) + (n >> 2 & 0x33333333);
    return (unsigned)(((n + (n >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}

/* Fills words with trits that come a few at a time. */
typedef struct {
    thm_trits *out;
    thm_trits word;
    unsigned used;
} thm_trit_writer;

/* in: count < 32, and `trits` has only zeros from there on */
static THM_INLINE void thm_trits_put(thm_trit_writer *w, thm_trits trits, unsigned count)
{
    w->word = thm_trits_append(w->word, w->used, trits);
    w->used += count;
    if (w->used >= 32) {
        w->used -= 32;
        *w->out++ = w->word;
        w->word = thm_trits_after(trits, count - w->used);
    }
}

static THM_INLINE void thm_trits_flush(const thm_trit_writer *w)
{
    if (w->used != 0)
        *w->out = w->word;
}

#endif
