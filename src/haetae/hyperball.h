/* The vector y of spec 5.2, without storing it.
 *
 * Its scale depends on every sample, so one pass draws them all and keeps only their sum of
 * squares. Later passes replay the same streams and scale the samples as they come. A memo of each
 * component spares a replay the table scan and the acceptance test. */
#ifndef THM_HYPERBALL_H
#define THM_HYPERBALL_H

#include "haetae/gaussian.h"
#include "haetae/params.h"
#include "keccak/shake.h"

enum { THM_MEMO_REJECTIONS = 10, THM_BLOCK = 32 };

typedef int32_t THM_MAY_ALIAS thm_fixed; /* 13 fraction bits */

typedef struct THM_MAY_ALIAS {
    uint8_t low_bits[THM_BITS_BYTES]; /* of each x; secret */
    /* For the first rejected candidates (6.3 on average), which sample was being sought; then 255.
     * From the last entry on, and for sample 255, a replay does the whole work again. */
    uint8_t rejections[THM_MEMO_REJECTIONS];
} thm_memo;

typedef struct {
    uint8_t seed[THM_SECRET_SEED_BYTES];
    uint16_t n; /* of component 0 */
    thm_wide scale;
} thm_hyperball;

/* One component's stream. */
typedef struct {
    thm_sponge sponge;
    uint8_t signs[THM_BITS_BYTES];
    uint8_t candidates[4 * THM_CANDIDATE_BYTES]; /* whole lanes, and whole candidates */
    uint8_t next;                                /* a byte in that buffer */
    uint8_t rejections,
        checkpoint; /* memo entries used; the sample for which the next one is due */
    uint16_t samples;
} thm_draw;

/* Steps 1 to 4, from the seed and n: sets the scale, and writes l + k memos. */
void thm_hyperball_measure(const thm_params *p, thm_hyperball *ball, thm_memo *memos);

void thm_hyperball_open(thm_draw *draw, const thm_hyperball *ball, size_t component);

/* Step 5, for the next coefficients of an opened component. The caller wipes `draw` at the end. */
void thm_hyperball_replay(thm_fixed y[THM_BLOCK], thm_draw *draw, const thm_hyperball *ball,
                          const thm_memo *memo);

/* Step 7. */
uint32_t thm_hyperball_flags(const thm_params *p, const thm_hyperball *ball);

#endif
