/* The vector y of spec 5.2, without storing it.
 *
 * Its scale depends on every sample, so one pass draws them all and keeps only their sum of
 * squares. Later passes replay the same streams and scale the samples as they come. A memo of each
 * component spares a replay the table scan and the acceptance test. Given room, the last components
 * are cached instead, and never replayed. */
#ifndef THM_HYPERBALL_H
#define THM_HYPERBALL_H

#include "haetae/gaussian.h"
#include "haetae/scale.h"
#include "keccak/shake.h"

enum { THM_MEMO_REJECTIONS = 10, THM_BLOCK = 32 };

/* Candidates are squeezed in whole lanes and whole batches. A roomy build squeezes nearly all that
 * a component needs when it opens the stream, for several streams at once. */
enum {
    THM_REFILL_BYTES = (THM_BATCH > 4 ? THM_BATCH : 4) * THM_CANDIDATE_BYTES,
    THM_BUFFER_BYTES = THM_ROOMY ? 272 * THM_CANDIDATE_BYTES : THM_REFILL_BYTES,
};

typedef struct THM_MAY_ALIAS {
    uint8_t low_bits[THM_BITS_BYTES]; /* of each x; secret */
    /* For the first rejected candidates (6.3 on average), which sample was being sought; then 255.
     * From the last entry on, and for sample 255, a replay does the whole work again. */
    uint8_t rejections[THM_MEMO_REJECTIONS];
} thm_memo;

/* Each X in two words, and once the scale is known, y in the first half. */
typedef struct THM_MAY_ALIAS {
    thm_fixed words[2 * THM_N];
    uint8_t signs[THM_BITS_BYTES];
} thm_cached;

/* One component's stream. */
typedef struct {
    thm_sponge sponge;
    uint8_t bytes[THM_BITS_BYTES + THM_BUFFER_BYTES]; /* the signs, then candidates */
    uint16_t next;                                    /* a byte in there */
    uint16_t samples;
    uint8_t rejections; /* memo entries used */
    uint8_t checkpoint; /* the sample for which the next one is due */
    uint8_t component;
} thm_draw;

typedef struct {
    uint8_t seed[THM_SECRET_SEED_BYTES];
    uint16_t n;           /* of component 0 */
    uint8_t first_cached; /* l + k for none */
    thm_cached *cache;
    thm_wide scale;
#if THM_ROOMY
    thm_draw ahead[THM_WAYS]; /* the streams run on from one vector into the next */
    size_t unread;
#endif
} thm_hyperball;

/* Steps 1 to 4, from the seed and n: sets the scale, and fills the cache and l + k memos.
 * in: n is 0, or l + k more than at the last call */
void thm_hyperball_measure(const thm_params *p, thm_hyperball *ball, thm_memo *memos);

void thm_hyperball_open(thm_draw *draw, const thm_hyperball *ball, size_t component);

/* Step 5: returns the next block of an opened component, from the cache or else in `buffer`.
 * `memo` may be NULL, which is slow. */
thm_fixed *thm_hyperball_replay(thm_fixed buffer[THM_BLOCK], thm_draw *draw,
                                const thm_hyperball *ball, const thm_memo *memo);

/* Wipes the draw. */
void thm_hyperball_close(thm_draw *draw, const thm_hyperball *ball);

/* Step 7. */
uint32_t thm_hyperball_flags(const thm_params *p, const thm_hyperball *ball);

#endif
