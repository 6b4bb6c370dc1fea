/* A uniform word of weight w with a given syndrome: spec 4, steps 3 to 5. It is not constant-time,
 * and has had no outside review. Any change here needs the leak tests. */
#ifndef THM_WAVE_SAMPLER_H
#define THM_WAVE_SAMPLER_H

#include "wavelet/host/solver.h"

#if THM_WAVELET_HOST

typedef struct THM_MAY_ALIAS {
    thm_syndrome su, sv; /* in */
    thm_half x[2];       /* out */
    thm_half eu, ev;
    thm_half set, fixed, signs; /* F or G; and outside it, what stays and what is drawn anew */
    thm_solver solver;
    thm_wave_random random; /* in */
    size_t t, z;
    uint16_t positions[THM_WAVE_N];
} thm_sampler;

/* False only if the trapdoor is damaged. */
bool thm_wave_sample(thm_sampler *s, const thm_trapdoor *trapdoor);

#endif
#endif
