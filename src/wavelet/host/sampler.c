#include "wavelet/host/sampler.h"

#if THM_WAVELET_HOST

enum {
    F_SIZE = THM_WAVE_HV_ROWS + THM_WAVE_GAP,
    G_SIZE = THM_WAVE_HU_ROWS + THM_WAVE_GAP,
    WEIGHT_ON_F = 2 * F_SIZE / 3,
    MOST_T = THM_WAVE_M - 3 * (THM_WAVE_ZEROS / 2), /* leaves room for 3z zeros of eV */
    /* With a sound key, either is reached with a chance below 2^-128. */
    MOST_SETS = 4,
    MOST_TRIES = 100000
};

static void mark(thm_half *set, const uint16_t *positions, size_t count)
{
    for (size_t i = 0; i < count; i++)
        thm_trit_set(set->at, positions[i], 1);
}

static void list_all(uint16_t *positions, size_t count)
{
    for (size_t i = 0; i < count; i++)
        positions[i] = (uint16_t)i;
}

static size_t count_random_ones(thm_wave_random *random, size_t bits)
{
    size_t ones = 0;
    for (size_t done = 0; done < bits; done += 64)
        ones += (size_t)__builtin_popcountll(thm_random_bits(random) >>
                                             (64 - thm_min_size(64, bits - done)));
    return ones;
}

/* Step 3. */
static void draw_target(thm_sampler *s)
{
    do {
        list_all(s->positions, THM_WAVE_N);
        thm_random_choose(&s->random, s->positions, THM_WAVE_N, THM_WAVE_ZEROS);
        s->set = (thm_half){0};
        for (size_t i = 0; i < THM_WAVE_ZEROS; i++)
            thm_trit_set(s->set.at, s->positions[i] % THM_WAVE_M, 1);
        s->z = THM_WAVE_ZEROS - thm_vector_weight(s->set.at, THM_HALF_CHUNKS);
        s->t = THM_WAVE_ZEROS - 2 * s->z +
               count_random_ones(&s->random, THM_WAVE_M - THM_WAVE_ZEROS + s->z);
    } while (s->t < WEIGHT_ON_F || s->t > MOST_T);
}

/* One try: fixed trits and fresh signs outside the set, and a uniform solution on it. */
static void try_word(thm_sampler *s, thm_half *e, const thm_syndrome *syndrome)
{
    thm_random_signs(&s->random, s->signs.at, THM_HALF_CHUNKS);
    for (size_t i = 0; i <= THM_HALF_CHUNKS; i++)
        e->at[i] = thm_chunk_add(s->fixed.at[i], s->signs.at[i]);
    thm_solver_complete(&s->solver, e, syndrome, &s->random);
}

/* F, and then S from the rest. */
static bool choose_for_v(thm_sampler *s, const thm_trapdoor *trapdoor)
{
    uint16_t *rest = s->positions + F_SIZE;
    s->set = s->fixed = s->signs = (thm_half){0};
    list_all(s->positions, THM_WAVE_M);
    thm_random_choose(&s->random, s->positions, THM_WAVE_M, F_SIZE);
    thm_random_choose(&s->random, rest, THM_WAVE_M - F_SIZE, s->t - WEIGHT_ON_F);
    mark(&s->set, s->positions, F_SIZE);
    mark(&s->signs, rest, s->t - WEIGHT_ON_F);
    return thm_solver_start(&s->solver, thm_hv(trapdoor), &s->set);
}

/* Step 4. */
static bool decode_v(thm_sampler *s, const thm_trapdoor *trapdoor)
{
    for (size_t sets = 1; !choose_for_v(s, trapdoor); sets++) {
        if (sets == MOST_SETS)
            return false;
    }
    for (size_t tries = 0; tries < MOST_TRIES; tries++) {
        try_word(s, &s->ev, &s->sv);
        if (thm_vector_weight(s->ev.at, THM_HALF_CHUNKS) == s->t)
            return true;
    }
    return false;
}

/* G, and outside it the values of eU that make both trits of a pair non-zero. */
static bool choose_for_u(thm_sampler *s, const thm_trapdoor *t)
{
    uint16_t *nonzero = s->positions, *zero = s->positions + s->t;
    for (size_t j = 0, count = 0; j < THM_WAVE_M; j++) {
        if (thm_trit_at(s->ev.at, j) != 0)
            nonzero[count++] = (uint16_t)j;
        else
            zero[j - count] = (uint16_t)j;
    }
    size_t on_zero = 3 * s->z, on_nonzero = G_SIZE - on_zero;
    s->set = s->fixed = s->signs = (thm_half){0};
    thm_random_choose(&s->random, nonzero, s->t, on_nonzero);
    thm_random_choose(&s->random, zero, THM_WAVE_M - s->t, on_zero);
    mark(&s->set, nonzero, on_nonzero);
    mark(&s->set, zero, on_zero);
    mark(&s->fixed, nonzero + on_nonzero, s->t - on_nonzero);
    mark(&s->signs, zero + on_zero, THM_WAVE_M - s->t - on_zero);
    for (size_t i = 0; i < THM_HALF_CHUNKS; i++) {
        thm_chunk factor = thm_chunk_add(thm_chunk_times(t->a.at[i], t->b.at[i]),
                                         thm_chunk_times(t->c.at[i], t->d.at[i]));
        s->fixed.at[i] = thm_chunk_times(s->fixed.at[i], thm_chunk_times(factor, s->ev.at[i]));
    }
    return thm_solver_start(&s->solver, thm_hu(t), &s->set);
}

static size_t count_zero_pairs(const thm_half x[2])
{
    size_t pairs = THM_WAVE_M;
    for (size_t i = 0; i < (size_t)THM_HALF_CHUNKS * THM_CHUNK_WORDS; i++)
        pairs -= (size_t)__builtin_popcountll(x[0].at[i / 4].l[i % 4] | x[1].at[i / 4].l[i % 4]);
    return pairs;
}

/* Step 5. */
static bool decode_u(thm_sampler *s, const thm_trapdoor *trapdoor)
{
    for (size_t sets = 1; !choose_for_u(s, trapdoor); sets++) {
        if (sets == MOST_SETS)
            return false;
    }
    for (size_t tries = 0; tries < MOST_TRIES; tries++) {
        try_word(s, &s->eu, &s->su);
        thm_join(s->x, trapdoor, &s->eu, &s->ev);
        if (thm_word_weight(s->x) == THM_WAVE_W && count_zero_pairs(s->x) == s->z)
            return true;
    }
    return false;
}

bool thm_wave_sample(thm_sampler *s, const thm_trapdoor *trapdoor)
{
    draw_target(s);
    return decode_v(s, trapdoor) && decode_u(s, trapdoor);
}

#endif
