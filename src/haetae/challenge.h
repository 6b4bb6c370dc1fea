/* Challenge(w1, parity, mu) of spec 4, with w1 given a row at a time. */
#ifndef THM_CHALLENGE_H
#define THM_CHALLENGE_H

#include "haetae/params.h"
#include "keccak/shake.h"

/* Absorb the next row, and destroy it. in: the sponge is a SHAKE256; w1 in [0, m) */
void thm_challenge_absorb(const thm_params *p, thm_sponge *transcript, thm_poly *w1);

/* After the last row: c, packed in 1 bit. */
void thm_challenge_finish(const thm_params *p, uint8_t *c, thm_sponge *transcript,
                          const uint8_t *parity, const uint8_t *mu);

/* The sampling alone, from a stream that is ready to be squeezed. */
void thm_challenge_sample(const thm_params *p, uint8_t *c, thm_sponge *stream);

#endif
