/* Wavelet. A key is a buffer, or on a small core the address at which the emulator has put it. */
#include "runner.h"
#include "wavelet/decode.h"
#include "wavelet/hash.h"
#include "wavelet/host/eliminate.h"
#include "wavelet/host/encode.h"
#include "wavelet/host/trapdoor.h"
#include "wavelet/rows.h"
#include "wavelet/stream.h"
#include "wavelet/syndrome.h"

static const uint8_t *key_of(argument a)
{
    return a.at ? a.at
                : (const uint8_t *)(uintptr_t)a.number; /* NOLINT(performance-no-int-to-ptr) */
}

/* External flash that keeps a record: a checksum of the offsets and lengths, and the reads made. */
typedef struct {
    const uint8_t *key;
    uint32_t fails_at, checksum, reads;
} flash;

static int read_flash(void *context, uint32_t offset, uint8_t *out, size_t len)
{
    flash *f = context;
    f->checksum = (f->checksum * 31 + offset) * 31 + (uint32_t)len;
    thm_copy(out, f->key + offset, len);
    return ++f->reads == f->fails_at ? -1 : 0;
}

CALL(wave_verify)
{
    return thimble_wavelet_verify(a[0].at, a[0].len, (int)a[1].number, a[2].at, a[2].len,
                                  key_of(a[3]));
}

CALL(wave_verify_init)
{
    return thimble_wavelet_verify_init(a[0].at, a[1].at, a[1].len);
}

CALL(wave_update)
{
    return thimble_wavelet_update(a[0].at, a[1].at, a[1].len);
}

CALL(wave_verify_final)
{
    return thimble_wavelet_verify_final(a[0].at, a[1].at, a[1].len, (int)a[2].number, key_of(a[3]));
}

/* After those of wave_verify_final: the reader's buffer, which read fails, the record, and a digest
 * or else a length of 0. */
CALL(wave_verify_by_reads)
{
    flash f = {key_of(a[3]), (uint32_t)a[5].number, 0, 0};
    const thimble_wavelet_reader reader = {f.key ? read_flash : NULL, &f, a[4].at, a[4].len};
    const thimble_wavelet_reader *given = a[4].len ? &reader : NULL;
    int encoding = (int)a[2].number;
    thimble_status status =
        a[7].len ? thimble_wavelet_verify_digest_final(a[0].at, a[1].at, a[1].len, encoding, given,
                                                       a[7].at)
                 : thimble_wavelet_verify_read_final(a[0].at, a[1].at, a[1].len, encoding, given);
    thm_store64(a[6].at, f.checksum | (uint64_t)f.reads << 32);
    return status;
}

CALL(wave_check_rows)
{
    return thimble_wavelet_check_rows(a[0].at, a[0].len);
}

/* ---- Inside. Trits come and go bitsliced. ---- */

static void load_row(thm_trits *row, const uint8_t *in)
{
    for (size_t i = 0; i < THM_WAVE_ROW_WORDS; i++)
        row[i] = thm_trits_load(in + 8 * i);
}

static void store_row(uint8_t *out, const thm_trits *row)
{
    for (size_t i = 0; i < THM_WAVE_ROW_WORDS; i++)
        thm_trits_store(out + 8 * i, row[i]);
}

CALL(wave_hash)
{
    thm_trits h[THM_WAVE_ROW_WORDS];
    uint8_t g[THM_WAVE_G_BYTES];
    thm_sponge *sponge = &((thm_wave_stream *)a[2].at)->sponge;
    thm_sha3_finish(sponge, g, sizeof g);
    thm_copy(a[1].at, g, sizeof g);
    thm_wave_expand_digest(h, g, sponge);
    store_row(a[0].at, h);
    return 0;
}

/* h becomes u. Returns the verdict. */
CALL(wave_syndrome)
{
    thm_wave_sum sum;
    load_row(sum.u, a[0].at);
    thm_wave_sum_start(&sum, a[1].at, a[1].len, THIMBLE_WAVELET_COMPACT);
    thimble_status status = thm_wave_sum_in_place(&sum, key_of(a[2]));
    store_row(a[0].at, sum.u);
    return status == THIMBLE_OK && thm_wave_sum_verdict(&sum) == THIMBLE_OK;
}

/* Into a byte for each trit, a[3] at a time. Returns whether the input is well formed. */
CALL(wave_decode)
{
    thm_wave_decoder decoder;
    uint8_t *out = a[0].at;
    thm_wave_decode_start(&decoder, a[1].at, a[1].len, (int)a[2].number);
    for (size_t left = a[0].len, count; left != 0; left -= count) {
        count = thm_min_size(left, (size_t)a[3].number);
        thm_trits trits = thm_wave_decode(&decoder, (unsigned)count);
        for (size_t i = 0; i < count; i++)
            *out++ = (uint8_t)((trits.l >> i & 1) + (trits.h >> i & 1));
    }
    return thm_wave_decode_finish(&decoder);
}

/* As for each kernel, the first argument chooses the portable twin. */
#define EITHER(name) THM_ON_AVX2((a[0].number ? name##_portable : name##_avx2), name##_portable)

CALL(wave_add_rows)
{
    thm_trits u[THM_WAVE_ROW_WORDS];
    load_row(u, a[1].at);
    bool sound = EITHER(thm_wave_add_rows)(u, a[2].at, thm_trits_load(a[3].at));
    store_row(a[1].at, u);
    return sound;
}

#if THM_WAVELET_HOST
enum { MOST_CHUNKS = 600 };

static thm_chunk *aligned(thm_chunk *copy, argument a)
{
    return thm_copy(copy, a.at, a.len);
}

CALL(wave_add_tables)
{
    thm_chunk strip[MOST_CHUNKS], tables[MOST_CHUNKS];
    EITHER(thm_add_tables)(aligned(strip, a[1]), a[3].len, aligned(tables, a[2]), a[3].at, a[4].at);
    thm_copy(a[1].at, strip, a[1].len);
    return 0;
}

CALL(wave_sum_rows)
{
    thm_chunk strip[MOST_CHUNKS], sum;
    EITHER(thm_sum_rows)(&sum, aligned(strip, a[2]), a[3].at, a[3].len / 2);
    thm_copy(a[1].at, &sum, sizeof sum);
    return 0;
}

/* A matrix of a[1] rows is reduced in place. Returns the rank, and marks the pivot columns. */
CALL(wave_eliminate)
{
    static thm_elimination elimination;
    static uint8_t log[THM_LOG_BYTES(MOST_CHUNKS, 4 * THM_CHUNK)];
    thm_chunk strip[MOST_CHUNKS];
    argument part = {a[0].at, (size_t)a[1].number * sizeof *strip, 0};
    thm_eliminate_start(&elimination, (size_t)a[1].number, log);
    for (size_t first = 0; first < a[2].len; first += THM_CHUNK) {
        thm_eliminate(&elimination, aligned(strip, part), thm_min_size(THM_CHUNK, a[2].len - first),
                      (bool *)a[2].at + first);
        part.at = (uint8_t *)thm_copy(part.at, strip, part.len) + part.len;
    }
    return (int64_t)elimination.rank;
}

/* From a byte for each trit, a[3] at a time. */
CALL(wave_encode)
{
    const uint8_t *in = a[1].at;
    thm_wave_encoder encoder = thm_wave_encode_start(a[0].at, (int)a[2].number);
    for (size_t left = a[1].len, count; left != 0; left -= count) {
        thm_trits trits = {0, 0};
        count = thm_min_size(left, (size_t)a[3].number);
        for (unsigned i = 0; i < count; i++, in++)
            trits = thm_trits_append(trits, i, (thm_trits){*in != 0, *in == 2});
        thm_wave_encode(&encoder, trits, (unsigned)count);
    }
    return (int64_t)thm_wave_encode_finish(&encoder);
}

/* ---- The public calls of a host. A signer may not move, so it stays here. ---- */

static uint8_t signer[THIMBLE_WAVELET_SIGNER_BYTES + 1];

/* Its offset is a number, and none if that is negative. */
static uint8_t *signer_of(argument a)
{
    return a.number < 0 ? NULL : signer + a.number;
}

CALL(wave_keygen)
{
    return thimble_wavelet_keygen(a[0].at, a[1].at, a[2].at, a[3].at, a[3].len);
}

CALL(wave_export_key)
{
    return thimble_wavelet_export_key(a[0].at, a[1].at);
}

CALL(wave_import_key)
{
    return thimble_wavelet_import_key(a[0].at, a[1].at);
}

CALL(wave_load)
{
    return thimble_wavelet_load(signer_of(a[0]), (size_t)a[1].number, a[2].at);
}

CALL(wave_unload)
{
    thimble_status status = thimble_wavelet_unload(signer_of(a[0]), (size_t)a[1].number);
    thm_copy(a[2].at, signer, a[2].len);
    return status;
}

/* In the signer that was loaded at offset 1: blank RV, blank RU, or make Split undo Join wrongly.
 */
CALL(wave_spoil)
{
    thm_trapdoor *t = (void *)(signer + 1 + thm_gap_to_align(signer + 1, _Alignof(thm_chunk)));
    if (a[0].number == 0)
        thm_fill(t->rv, 0, sizeof t->rv);
    if (a[0].number == 1)
        thm_fill(t->ru, 0, sizeof t->ru);
    if (a[0].number == 2) {
        t->a.at[0] = thm_chunk_add(t->a.at[0], t->a.at[0]);
        t->c.at[0] = thm_chunk_add(t->c.at[0], t->c.at[0]);
    }
    return 0;
}

CALL(wave_sign)
{
    return thimble_wavelet_sign(a[0].at, a[1].at, (int)a[2].number, a[3].at, a[3].len, a[4].at,
                                signer_of(a[5]), a[6].at, a[6].len);
}

CALL(wave_sign_init)
{
    return thimble_wavelet_sign_init(a[0].at, a[1].at);
}

CALL(wave_sign_final)
{
    return thimble_wavelet_sign_final(a[0].at, a[1].at, (int)a[2].number, a[3].at, signer_of(a[4]),
                                      a[5].at, a[5].len);
}
#endif

const call wavelet_calls[] = {
    ENTRY(wave_verify),
    ENTRY(wave_verify_init),
    ENTRY(wave_update),
    ENTRY(wave_verify_final),
    ENTRY(wave_verify_by_reads),
    ENTRY(wave_check_rows),
    ENTRY(wave_hash),
    ENTRY(wave_syndrome),
    ENTRY(wave_decode),
    ENTRY(wave_add_rows),
#if THM_WAVELET_HOST
    ENTRY(wave_add_tables),
    ENTRY(wave_sum_rows),
    ENTRY(wave_eliminate),
    ENTRY(wave_encode),
    ENTRY(wave_keygen),
    ENTRY(wave_export_key),
    ENTRY(wave_import_key),
    ENTRY(wave_load),
    ENTRY(wave_unload),
    ENTRY(wave_spoil),
    ENTRY(wave_sign),
    ENTRY(wave_sign_init),
    ENTRY(wave_sign_final),
#endif
    {NULL, NULL},
};
