#include "wavelet/host/eliminate.h"

#if THM_WAVELET_HOST

void thm_add_tables_portable(thm_chunk *strip, size_t rows, const thm_chunk *tables,
                             const uint8_t *first, const uint8_t *second)
{
    for (size_t i = 0; i < rows; i++) {
        thm_chunk both = thm_chunk_add(tables[first[i]], tables[THM_BYTE_VALUES + second[i]]);
        strip[i] = thm_chunk_add(strip[i], both);
    }
}

void thm_eliminate_start(thm_elimination *e, size_t rows, uint8_t *log)
{
    e->log = log;
    e->rows = rows;
    e->steps = e->rank = e->rank_before[0] = 0;
    thm_fill(e->has_pivot, false, sizeof e->has_pivot);
}

static const uint8_t *logged(const thm_elimination *e, size_t step)
{
    return e->log + step * e->rows;
}

/* Entry x is the combination of the step's pivot rows whose factors are the digits of x. If the
 * step before has not been applied to the strip, its table is given. Returns the size. */
static size_t build_table(thm_chunk *table, const thm_elimination *e, size_t step,
                          const thm_chunk *strip, const thm_chunk *table_before)
{
    size_t size = 1;
    table[0] = (thm_chunk){{0}, {0}};
    for (size_t n = e->rank_before[step]; n < e->rank_before[step + 1]; n++, size *= 3) {
        thm_chunk row = strip[e->pivot_row[n]];
        if (table_before)
            row = thm_chunk_add(row, table_before[logged(e, step - 1)[e->pivot_row[n]]]);
        for (size_t x = 0; x < size; x++) {
            table[size + x] = thm_chunk_add(table[x], row);
            table[2 * size + x] = thm_chunk_subtract(table[x], row);
        }
    }
    return size;
}

static void apply_one_step(const thm_elimination *e, size_t step, thm_chunk *strip)
{
    const uint8_t *combination = logged(e, step);
    for (size_t i = 0, rows = e->rows; i < rows; i++)
        strip[i] = thm_chunk_add(strip[i], e->tables[0][combination[i]]);
}

/* Two steps a pass: two tables fill a first-level cache. */
static void replay(thm_elimination *e, thm_chunk *strip)
{
    size_t step = 0;
    for (; step + 2 <= e->steps; step += 2) {
        build_table(e->tables[0], e, step, strip, NULL);
        build_table(e->tables[1], e, step + 1, strip, e->tables[0]);
        THM_ON_AVX2(thm_add_tables_avx2, thm_add_tables_portable)
        (strip, e->rows, (const thm_chunk *)e->tables, logged(e, step), logged(e, step + 1));
    }
    if (step < e->steps) {
        build_table(e->tables[0], e, step, strip, NULL);
        apply_one_step(e, step, strip);
    }
}

/* A row's trits in some of the five columns from `column` on. */
static THM_INLINE thm_trits window(const thm_chunk *row, size_t column, uint32_t mask)
{
    size_t word = column / 64, next = (word + 1) % THM_CHUNK_WORDS, down = column % 64;
    return (thm_trits){(uint32_t)(row->l[word] >> down | row->l[next] << 1 << (63 - down)) & mask,
                       (uint32_t)(row->h[word] >> down | row->h[next] << 1 << (63 - down)) & mask};
}

/* Among the rows without a pivot, choose a basis for their trits in the masked columns. In echelon
 * form its leading positions are the columns that are independent of those before: returns them. */
static uint32_t choose_pivots(thm_elimination *e, const thm_chunk *strip, size_t column,
                              uint32_t mask)
{
    thm_trits echelon[THM_STEP_PIVOTS] = {{0, 0}};
    uint16_t row_of[THM_STEP_PIVOTS] = {0};
    uint32_t found = 0;
    for (size_t i = 0; i < e->rows && found != mask; i++) {
        thm_trits x = window(&strip[i], column, e->has_pivot[i] ? 0 : mask);
        while (x.l != 0) {
            int lead = __builtin_ctz(x.l);
            if (!(found >> lead & 1)) {
                found |= 1u << lead;
                echelon[lead] = x;
                row_of[lead] = (uint16_t)i;
            }
            bool differ = (x.h ^ echelon[lead].h) >> lead & 1;
            x = differ ? thm_trits_add(x, echelon[lead]) : thm_trits_subtract(x, echelon[lead]);
        }
    }
    for (size_t lead = 0; lead < THM_STEP_PIVOTS; lead++) {
        if (found >> lead & 1) {
            e->has_pivot[row_of[lead]] = true;
            e->pivot_row[e->rank++] = row_of[lead];
        }
    }
    return found;
}

static THM_INLINE size_t as_index(thm_trits x)
{
    return x.l | x.h << THM_STEP_PIVOTS;
}

/* Log and apply the step that makes unit vectors of the pivot columns. */
static void take_step(thm_elimination *e, thm_chunk *strip, size_t column, uint32_t pivots)
{
    const thm_trits zero = {0, 0};
    size_t step = e->steps++;
    uint8_t *combination = e->log + step * e->rows;
    e->rank_before[step + 1] = (uint16_t)e->rank;

    /* The pivot rows are independent there, so exactly one combination cancels any trits. */
    size_t size = build_table(e->tables[0], e, step, strip, NULL);
    for (size_t x = 0; x < size; x++) {
        thm_trits cancelled = thm_trits_subtract(zero, window(&e->tables[0][x], column, pivots));
        e->combination_of[as_index(cancelled)] = (uint8_t)x;
    }
    for (size_t i = 0, rows = e->rows; i < rows; i++)
        combination[i] = e->combination_of[as_index(window(&strip[i], column, pivots))];

    /* In a pivot's own row, a 1 is to be left. */
    size_t n = e->rank_before[step];
    for (uint32_t rest = pivots; rest != 0; rest &= rest - 1, n++) {
        const thm_trits unit = {rest & -rest, 0};
        size_t i = e->pivot_row[n];
        combination[i] = e->combination_of[as_index(
            thm_trits_subtract(window(&strip[i], column, pivots), unit))];
    }
    apply_one_step(e, step, strip);
}

void thm_eliminate(thm_elimination *e, thm_chunk *strip, size_t columns, bool is_pivot[THM_CHUNK])
{
    replay(e, strip);
    for (size_t column = 0; column < columns; column += THM_STEP_PIVOTS) {
        size_t width = thm_min_size(THM_STEP_PIVOTS, columns - column);
        uint32_t pivots =
            e->rank < e->rows ? choose_pivots(e, strip, column, (1u << width) - 1) : 0;
        if (pivots != 0)
            take_step(e, strip, column, pivots);
        for (size_t i = 0; i < width; i++)
            is_pivot[column + i] = pivots >> i & 1;
    }
}

#endif
