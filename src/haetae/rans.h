/* The rANS streams of spec 7, a polynomial at a time. A value is in [-r, r], also in stream H.
 * Both directions branch, divide and look up on their data, which must be public. */
#ifndef THM_RANS_H
#define THM_RANS_H

#include "haetae/poly.h"

enum { THM_RANS_SLOT_BITS = 10, THM_RANS_MAX_SYMBOLS = 33, THM_RANS_SLOTS_A_GUESS = 16 };

#define THM_RANS_LEAST_STATE (UINT32_C(1) << 23)

/* One word, so that a single load fetches it. From the top: start and frequency in 10 bits each,
 * then the symbol's number and its signed value in 6 bits each. */
typedef uint32_t thm_rans_symbol;

static THM_INLINE uint32_t thm_rans_start(thm_rans_symbol symbol)
{
    return symbol >> 22;
}

static THM_INLINE uint32_t thm_rans_frequency(thm_rans_symbol symbol)
{
    return symbol >> 12 & 0x3ff;
}

static THM_INLINE size_t thm_rans_number(thm_rans_symbol symbol)
{
    return symbol >> 6 & 0x3f;
}

static THM_INLINE int32_t thm_rans_value(thm_rans_symbol symbol)
{
    return (int32_t)(symbol << 26) >> 26;
}

typedef struct {
#if !defined(__OPTIMIZE_SIZE__)
    /* The symbol of the first of each few slots. Mostly it is that of the others too. */
    thm_rans_symbol guess[(1 << THM_RANS_SLOT_BITS) / THM_RANS_SLOTS_A_GUESS];
#endif
    thm_rans_symbol symbol[THM_RANS_MAX_SYMBOLS];
    uint8_t radius, zero; /* r, and the number of the value 0 */
} thm_rans_table;

#if defined(__OPTIMIZE_SIZE__)
#define THM_RANS_GUESSES(...)
#define THM_RANS_GUESS(table, slot) ((table)->symbol[0])
#else
#define THM_RANS_GUESSES(...) .guess = {__VA_ARGS__},
#define THM_RANS_GUESS(table, slot) ((table)->guess[(slot) / THM_RANS_SLOTS_A_GUESS])
#endif

typedef struct {
    uint32_t state;
    const uint8_t *next, *end;
} thm_rans_decoder;

/* False if the first state is out of range. in: len >= 4 */
bool thm_rans_decode_start(thm_rans_decoder *decoder, const uint8_t *stream, size_t len);

/* Gives values in [-r, r] whatever the stream holds. */
void thm_rans_decode_portable(thm_rans_decoder *decoder, thm_poly *values,
                              const THM_FLASH thm_rans_table *table);
void thm_rans_decode_avx2(thm_rans_decoder *decoder, thm_poly *values,
                          const THM_FLASH thm_rans_table *table);

static THM_INLINE void thm_rans_decode(thm_rans_decoder *decoder, thm_poly *values,
                                       const THM_FLASH thm_rans_table *table)
{
    THM_ON_AVX2(thm_rans_decode_avx2, thm_rans_decode_portable)(decoder, values, table);
}

/* After the last value: whether the stream was well formed. */
bool thm_rans_decode_finish(const thm_rans_decoder *decoder);

/* Writes backwards, from the last value to the first. The stream so far starts at `next`. */
typedef struct {
    uint32_t state;
    uint8_t *next;
    const uint8_t *limit; /* no byte goes below it */
} thm_rans_encoder;

static inline thm_rans_encoder thm_rans_encode_start(uint8_t *end, size_t room)
{
    return (thm_rans_encoder){THM_RANS_LEAST_STATE, end, end - room};
}

/* False if a value has no symbol, or there is no room. */
bool thm_rans_encode(thm_rans_encoder *encoder, const thm_poly *values,
                     const THM_FLASH thm_rans_table *table);

/* False if there is no room. */
bool thm_rans_encode_finish(thm_rans_encoder *encoder);

#endif
