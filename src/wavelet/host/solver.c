#include "wavelet/host/solver.h"

#if THM_WAVELET_HOST

static void list_positions(thm_solver *s, const thm_half *set)
{
    size_t rows = s->h.r.rows;
    s->open_count = s->unknown_count = 0;
    thm_fill(s->unknown_of, -1, sizeof s->unknown_of);
    for (size_t i = 0; i < rows; i++) {
        if (thm_trit_at(set->at, i) == 0)
            s->open_rows[s->open_count++] = (uint16_t)i;
    }
    for (size_t j = 0; rows + j < THM_WAVE_M; j++) {
        if (thm_trit_at(set->at, rows + j) != 0) {
            s->unknown_of[j] = (int16_t)s->unknown_count;
            s->unknowns[s->unknown_count++] = (uint16_t)(rows + j);
        }
    }
}

/* For each unknown, what its column has in some of the open rows. */
static void gather_strip(thm_solver *s, const uint16_t *open_rows, size_t count)
{
    thm_trit_matrix r = s->h.r;
    for (size_t strip = 0; strip < r.strips; strip++) {
        const int16_t *unknown_of = &s->unknown_of[strip * THM_CHUNK];
        for (size_t i = 0; i < THM_CHUNK; i++)
            s->block[i] = i < count ? r.at[strip * r.rows + open_rows[i]] : (thm_chunk){{0}, {0}};
        thm_transpose(s->block);
        for (size_t j = 0; j < THM_CHUNK; j++) {
            if (unknown_of[j] >= 0)
                s->strip[unknown_of[j]] = s->block[j];
        }
    }
}

/* Reduce the transposed system, and then do the same to an identity matrix. */
bool thm_solver_start(thm_solver *s, thm_checks h, const thm_half *set)
{
    thm_elimination *e = &s->elimination;
    bool is_pivot[THM_CHUNK];
    s->h = h;
    list_positions(s, set);
    thm_eliminate_start(e, s->unknown_count, s->log);
    for (size_t first = 0; first < s->open_count; first += THM_CHUNK) {
        size_t count = thm_min_size(THM_CHUNK, s->open_count - first);
        gather_strip(s, &s->open_rows[first], count);
        thm_eliminate(e, s->strip, count, is_pivot);
    }
    if (e->rank != s->open_count)
        return false;

    for (size_t first = 0; first < e->rows; first += THM_CHUNK) {
        thm_chunk *strip = &s->solutions[first / THM_CHUNK * e->rows];
        thm_fill(strip, 0, e->rows * sizeof *strip);
        for (size_t i = first; i < thm_min_size(first + THM_CHUNK, e->rows); i++)
            thm_trit_set(&strip[i], i - first, 1);
        thm_eliminate(e, strip, 0, is_pivot);
    }
    for (size_t i = 0, spare = 0; i < e->rows; i++) {
        if (!e->has_pivot[i])
            s->spare_rows[spare++] = (uint16_t)i;
    }
    return true;
}

/* missing -= H * e */
static void account_for(thm_solver *s, const thm_half *e)
{
    thm_checks_times(&s->made, s->h, e);
    for (size_t i = 0; i < s->h.columns.strips; i++)
        s->missing.at[i] = thm_chunk_subtract(s->missing.at[i], s->made.at[i]);
}

/* change = values for the unknowns that supply what is missing in the open rows. */
static void solve_open_rows(thm_solver *s, thm_wave_random *random)
{
    _Static_assert((int)THM_WAVE_GAP <= THM_CHUNK, "one chunk");
    thm_chunk free_choice;
    s->factors = s->values = s->change = (thm_half){0};
    thm_random_trits(random, &free_choice, 1, THM_WAVE_GAP);
    for (size_t i = 0; i < THM_WAVE_GAP; i++)
        thm_trit_set(s->factors.at, s->spare_rows[i], thm_trit_at(&free_choice, i));
    for (size_t n = 0; n < s->open_count; n++)
        thm_trit_set(s->factors.at, s->elimination.pivot_row[n],
                     thm_trit_at(s->missing.at, s->open_rows[n]));
    thm_add_product(
        s->values.at, s->factors.at,
        (thm_trit_matrix){s->solutions, s->unknown_count, THM_CHUNKS(s->unknown_count)});
    for (size_t i = 0; i < s->unknown_count; i++)
        thm_trit_set(s->change.at, s->unknowns[i], thm_trit_at(s->values.at, i));
}

void thm_solver_complete(thm_solver *s, thm_half *e, const thm_syndrome *syndrome,
                         thm_wave_random *random)
{
    s->missing = *syndrome;
    account_for(s, e);
    solve_open_rows(s, random);
    account_for(s, &s->change);
    for (size_t i = 0; i < THM_HALF_CHUNKS; i++)
        e->at[i] = thm_chunk_add(e->at[i], s->change.at[i]);
    for (size_t i = 0; i < s->h.columns.strips; i++) /* the set's unit columns supply the rest */
        e->at[i] = thm_chunk_add(e->at[i], s->missing.at[i]);
}

#endif
