#include "haetae/prepared.h"

#include "keccak/shake.h"

enum {
    VERSION = 1,
    MARK_BYTES = 8,
    SEED_A = MARK_BYTES,
    SPONGE = SEED_A + THM_SEED_A_BYTES,
    MATRIX = SPONGE + THM_LANES * THM_LANE_BYTES,
};

#define PREPARED_BYTES(entries) (MATRIX + THM_ENTRY_BYTES * (entries) + MARK_BYTES)
_Static_assert(PREPARED_BYTES(2 * 4) == THIMBLE_HAETAE2_PREPARED_BYTES, "the header's sizes");
_Static_assert(PREPARED_BYTES(3 * 6) == THIMBLE_HAETAE3_PREPARED_BYTES, "the header's sizes");
_Static_assert(PREPARED_BYTES(4 * 7) == THIMBLE_HAETAE5_PREPARED_BYTES, "the header's sizes");

size_t thm_prepared_bytes(const thm_params *p)
{
    return PREPARED_BYTES(thm_entries(p));
}

static uint64_t mark(const thm_params *p)
{
    return THM_TEXT4('t', 'h', 'm', 'P') | (uint64_t)THM_TEXT4('K', 'H', VERSION, p->level) << 32;
}

static THM_NOINLINE void store_sponge(const thm_params *p, uint8_t *out, const uint8_t *pk)
{
    thm_sponge sponge;
    thm_shake_start(&sponge, THM_SHAKE256);
    thm_shake_absorb(&sponge, pk, p->pk_bytes);
    thm_keccak_read(sponge.state, 0, THM_LANES, out);
}

void thm_prepare(const thm_params *p, uint8_t *prepared, const uint8_t *pk)
{
    thm_store64(prepared, mark(p));
    thm_copy(prepared + SEED_A, pk, THM_SEED_A_BYTES);
    store_sponge(p, prepared + SPONGE, pk);
    thm_matrix_store(p, prepared + MATRIX, 0, pk);
    thm_store64(prepared + thm_prepared_bytes(p) - MARK_BYTES, mark(p));
}

/* Anyone can sign for a matrix of erased flash. The second mark shows a write that was cut off. */
thimble_status thm_prepared_check(const thm_params *p, const uint8_t *prepared)
{
    if (!prepared)
        return THIMBLE_ERROR_ARGUMENT;
    bool whole = thm_load64(prepared) == mark(p) &&
                 thm_load64(prepared + thm_prepared_bytes(p) - MARK_BYTES) == mark(p);
    return whole ? THIMBLE_OK : THIMBLE_ERROR_KEY;
}

const uint8_t *thm_prepared_seed_a(const uint8_t *prepared)
{
    return prepared + SEED_A;
}

const uint8_t *thm_prepared_sponge(const uint8_t *prepared)
{
    return prepared + SPONGE;
}

const uint8_t *thm_prepared_matrix(const uint8_t *prepared)
{
    return prepared + MATRIX;
}
