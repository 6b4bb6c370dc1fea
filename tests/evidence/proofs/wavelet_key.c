/* Importing a raw public key, on a host. */
#undef __STDC_HOSTED__
#define __STDC_HOSTED__ 1
#include "base/wipe.c"
#include "proof.h"
#include "wavelet/host/public_key.c"
#include "wavelet_decoder.h"

thimble_status thimble_wavelet_check_rows(const uint8_t *rows, size_t len)
{
    READS(rows, len);
    return (thimble_status)nondet_number();
}

void prove_importing(void)
{
    uint8_t *key = bytes_or_null(exactly(THIMBLE_WAVELET_BITSLICED_KEY_BYTES));
    thimble_wavelet_import_key(key, bytes_or_null(exactly(THIMBLE_WAVELET_PUBLIC_KEY_BYTES)));
    QED;
}
