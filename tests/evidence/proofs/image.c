/* At each level: the boot loader's parser, on a slot that may answer anything at each read. */
#define IMAGE_LEVEL LEVEL
#include "image_check.c"
#include "proof.h"

int memcmp(const void *a, const void *b, size_t len)
{
    READS(a, len);
    READS(b, len);
    return (int)nondet_number();
}

static uint32_t slot_size;

static bool read_slot(const void *device, uint32_t offset, uint8_t *out, size_t len)
{
    (void)device;
    REQUIRE(offset + (uint64_t)len <= slot_size && __CPROVER_w_ok(out, len));
    WRITES(out, len < KEY_ENTRY_BYTES ? len : KEY_ENTRY_BYTES); /* the parser looks no further */
    return any(0, 1);
}

thimble_status HAETAE(verify_init)(thimble_haetae_stream *stream, const uint8_t *ctx,
                                   size_t ctx_len, const uint8_t *pk)
{
    READS(pk, IMAGE_KEY_BYTES);
    return thimble_haetae_update(stream, ctx, ctx_len);
}

thimble_status thimble_haetae_update(thimble_haetae_stream *stream, const uint8_t *piece,
                                     size_t len)
{
    REQUIRE(__CPROVER_w_ok(stream, sizeof *stream));
    READS(piece, len);
    return (thimble_status)nondet_number();
}

thimble_status HAETAE(verify_final)(thimble_haetae_stream *stream, const uint8_t *sig,
                                    size_t sig_len, const uint8_t *pk)
{
    return HAETAE(verify_init)(stream, sig, sig_len, pk);
}

static reader any_reader(const image_slot *slot)
{
    reader r;
    r.slot = slot;
    r.failed = any(0, 1);
    return r;
}

bool contract_hash_next(reader *r, uint32_t len)
{
    (void)len;
    REQUIRE(r->slot->read == read_slot && r->slot->size == slot_size);
    r->offset = (uint32_t)nondet_number();
    r->failed = any(0, 1);
    WRITES(r->buffer, KEY_ENTRY_BYTES);
    return any(0, 1);
}

void prove_hash_next(void)
{
    const image_slot slot = {read_slot, NULL, slot_size = (uint32_t)nondet_number()};
    reader r = any_reader(&slot);
    hash_next(&r, (uint32_t)nondet_number());
    QED;
}

void prove_the_check(void)
{
    image_facts facts;
    const image_key keys[] = {{bytes(IMAGE_KEY_BYTES), bytes(32)},
                              {bytes(IMAGE_KEY_BYTES), bytes(32)}};
    const image_policy policy = {keys, 2, (uint32_t)nondet_number()};
    const image_slot slot = {read_slot, NULL, slot_size = (uint32_t)nondet_number()};
    if (image_check(&facts, &slot, &policy) == IMAGE_GOOD) {
        REQUIRE(facts.body_offset + (uint64_t)facts.body_size < slot_size);
        REQUIRE(facts.security_counter >= policy.least_security_counter);
        QED;
    }
}
