/* At each level. */
#include "haetae/params.c"
#include "haetae/rans_decode.c"
#include "haetae/rans_encode.c"
#include "proof.h"

static void decode(const thm_rans_table *table)
{
    thm_poly values;
    thm_rans_decoder decoder;
    size_t len = (size_t)any(4, 4096);
    const uint8_t *stream = bytes(len);
    thm_rans_decode_start(&decoder, stream, len);
    REQUIRE(decoder.next == stream + 4 && decoder.end == stream + len);
    decoder.state = (uint32_t)nondet_number();
    decoder.next = stream + any(4, (int64_t)len);
    thm_rans_decode_portable(&decoder, &values, table);
    REQUIRE(stream <= decoder.next && decoder.next <= decoder.end && decoder.end == stream + len);
    EACH(t, REQUIRE(-16 <= values.c[t] && values.c[t] <= 16));
    thm_rans_decode_finish(&decoder);
}

void prove_decoding_z(void)
{
    decode(&PARAMS.table_z);
    QED;
}

void prove_decoding_h(void)
{
    decode(&PARAMS.table_h);
    QED;
}

/* It writes only between its limit and where it stood. */
void prove_encoding(void)
{
    thm_poly values;
    size_t room = (size_t)any(0, 4096);
    thm_rans_encoder encoder = thm_rans_encode_start((uint8_t *)bytes(room) + room, room);
    const uint8_t *before = encoder.next;
    encoder.state = (uint32_t)nondet_number();
    thm_rans_encode(&encoder, &values, any(0, 1) ? &PARAMS.table_z : &PARAMS.table_h);
    thm_rans_encode_finish(&encoder);
    REQUIRE(encoder.limit <= encoder.next && encoder.next <= before);
    QED;
}
