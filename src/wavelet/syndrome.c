#include "wavelet/syndrome.h"

#include "base/progress.h"
#include "base/refusal.h"
#include "wavelet/rows.h"

/* The sum of s[j] * R_j is minus that of s^[j] * M[j]. So a classic signature's u must be the same
 * u that Wavelet recomputes: it is subtracted first, and nothing may be left. */
static void subtract_given_u(thm_wave_sum *sum)
{
    for (unsigned at = 0; at < THM_WAVE_R; at += 16) {
        unsigned count = THM_WAVE_R - at < 16 ? THM_WAVE_R - at : 16;
        thm_trits half = thm_wave_decode(&sum->decoder, count);
        sum->weight += thm_trits_weight(half);
        half = thm_trits_append((thm_trits){0, 0}, at % 32, half);
        sum->u[at / 32] = thm_trits_subtract(sum->u[at / 32], half);
    }
}

void thm_wave_sum_start(thm_wave_sum *sum, const uint8_t *word, size_t len,
                        thimble_wavelet_encoding encoding)
{
    thm_wave_decode_start(&sum->decoder, word, len, encoding);
    sum->weight = 0;
    sum->rows_left = THM_WAVE_K;
    sum->classic = encoding == THIMBLE_WAVELET_CLASSIC;
    if (sum->classic)
        subtract_given_u(sum);
}

/* Step 2: the next entries of s^, and how many they are. A last trit without a partner is paired
 * with 0, which leaves it as it is. */
static unsigned next_factors(thm_wave_sum *sum, thm_trits *factors)
{
    _Static_assert(THM_MAX_TAKE % 2 == 0, "pairs stay together");
    unsigned count = sum->rows_left < THM_MAX_TAKE ? sum->rows_left : THM_MAX_TAKE;
    thm_trits s = thm_wave_decode(&sum->decoder, count);
    thm_trits even = thm_trits_masked(s, 0x55555555);
    thm_trits odd = thm_trits_masked(thm_trits_after(s, 1), 0x55555555);
    thm_trits sums = thm_trits_add(even, odd), differences = thm_trits_subtract(even, odd);
    *factors = thm_trits_first(
        (thm_trits){sums.l | differences.l << 1, sums.h | differences.h << 1}, count);
    sum->weight += thm_trits_weight(s);
    sum->rows_left -= count;
    thm_progress();
    return count;
}

thimble_status thm_wave_sum_in_place(thm_wave_sum *sum, const uint8_t *key)
{
    while (sum->rows_left != 0) {
        thm_trits factors;
        size_t count = next_factors(sum, &factors);
        if (!thm_wave_add_rows(sum->u, key, factors))
            return THIMBLE_ERROR_KEY;
        key += count * THM_WAVE_ROW_BYTES;
    }
    return THIMBLE_OK;
}

/* Adjacent rows that are yet to be read. */
typedef struct {
    uint32_t offset;
    size_t count;
    thm_trits factors;
} row_run;

static thimble_status add_run(thm_wave_sum *sum, const row_run *run,
                              const thimble_wavelet_reader *reader, thm_sponge *sponge)
{
    size_t len = run->count * THM_WAVE_ROW_BYTES;
    if (reader->read(reader->context, run->offset, reader->buffer, len) != 0)
        return THIMBLE_ERROR_READ;
    if (sponge)
        thm_shake_absorb(sponge, reader->buffer, len);
    return thm_wave_add_rows(sum->u, reader->buffer, run->factors) ? THIMBLE_OK : THIMBLE_ERROR_KEY;
}

thimble_status thm_wave_sum_by_reads(thm_wave_sum *sum, const thimble_wavelet_reader *reader,
                                     thm_sponge *sponge)
{
    row_run run = {0, 0, {0, 0}};
    thm_trits factors = {0, 0};
    for (unsigned j = 0; j < THM_WAVE_K; j++, factors = thm_trits_after(factors, 1)) {
        if (j == THM_WAVE_K - sum->rows_left)
            next_factors(sum, &factors);
        bool wanted = sponge || (factors.l & 1);
        if (wanted)
            run.factors =
                thm_trits_append(run.factors, (unsigned)run.count++, thm_trits_first(factors, 1));
        bool has_room =
            run.count < 32 && (run.count + 1) * THM_WAVE_ROW_BYTES <= reader->buffer_len;
        if (wanted && has_room && j + 1 < THM_WAVE_K)
            continue;
        thimble_status status = run.count != 0 ? add_run(sum, &run, reader, sponge) : THIMBLE_OK;
        if (status != THIMBLE_OK)
            return status;
        run = (row_run){(uint32_t)(j + 1) * THM_WAVE_ROW_BYTES, 0, {0, 0}};
    }
    return THIMBLE_OK;
}

/* The filling of h and of every row is zero, so that of u adds no weight. */
THM_CHECK thimble_status thm_wave_sum_verdict(const thm_wave_sum *sum)
{
    unsigned of_u = 0;
    for (size_t i = 0; i < THM_WAVE_ROW_WORDS; i++)
        of_u += thm_trits_weight(sum->u[i]);
    bool valid = thm_wave_decode_finish(&sum->decoder) && sum->weight + of_u == THM_WAVE_W &&
                 (!sum->classic || of_u == 0);
    return valid ? THIMBLE_OK : THIMBLE_ERROR_SIGNATURE;
}
