/* An input is a kind, an encoding, and the bytes of that kind. The file "key" is a bitsliced key.
 */
#include <stdio.h>

#include "fuzz.h"
#include "wavelet/decode.h"
#include "wavelet/host/encode.h"
#include "wavelet/host/randomness.h"

enum { SIGNATURE, TRITS, ROWS, SECRET_KEY, KINDS };

static uint8_t key[THIMBLE_WAVELET_BITSLICED_KEY_BYTES], signer[THIMBLE_WAVELET_SIGNER_BYTES];

int LLVMFuzzerInitialize(int *count, char ***words);

int LLVMFuzzerInitialize(int *count, char ***words)
{
    (void)count, (void)words;
    FILE *file = fopen("key", "rb");
    require(file && fread(key, sizeof key, 1, file) == 1 && fclose(file) == 0);
    return 0;
}

static int read_key(void *context, uint32_t offset, uint8_t *out, size_t len)
{
    memcpy(out, (const uint8_t *)context + offset, len);
    return 0;
}

static void try_signature(const uint8_t *sig, size_t len, int encoding)
{
    thimble_wavelet_stream stream;
    uint8_t buffer[3 * THIMBLE_WAVELET_ROW_BYTES];
    const thimble_wavelet_reader reader = {read_key, key, buffer, sizeof buffer};
    thimble_status status = thimble_wavelet_verify(sig, len, encoding, NULL, 0, key);
    require(status == THIMBLE_OK || status == THIMBLE_ERROR_SIGNATURE);
    if (thimble_wavelet_verify_init(&stream, sig, len) == THIMBLE_OK)
        require(thimble_wavelet_verify_read_final(&stream, sig, len, encoding, &reader) == status);
}

/* What is accepted must be what the encoder writes. Raw public keys go through the same decoder. */
static void try_trits(const uint8_t *bytes, size_t len, int encoding)
{
    thm_wave_decoder decoder;
    uint8_t again[THM_WAVE_K];
    thm_wave_encoder encoder = thm_wave_encode_start(again, encoding);
    thm_wave_decode_start(&decoder, bytes, len, encoding);
    for (size_t left = THM_WAVE_K, count; left != 0; left -= count) {
        count = thm_min_size(left, THM_MAX_TAKE);
        thm_wave_encode(&encoder, thm_wave_decode(&decoder, (unsigned)count), (unsigned)count);
    }
    bool same = thm_wave_encode_finish(&encoder) == len && memcmp(again, bytes, len) == 0;
    require(thm_wave_decode_finish(&decoder) == same);
}

/* Its digest is put right, or no change would get past that. */
static void try_secret_key(uint8_t *sk)
{
    enum { SEED = THIMBLE_WAVELET_SEED_BYTES, PI = 2 * THM_WAVE_N };
    thm_wave_random hash;
    thm_random_start(&hash, sk, THM_TAG_PI, sk + SEED, PI);
    thm_shake_squeeze(&hash.sponge, sk + SEED + PI, THIMBLE_WAVELET_SECRET_KEY_BYTES - SEED - PI);
    thimble_status status = thimble_wavelet_load(signer, sizeof signer, sk);
    require(status == THIMBLE_OK || status == THIMBLE_ERROR_KEY);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t len)
{
    input in = {data, len};
    int kind = take_byte(&in) % KINDS, encoding = take_byte(&in) % 4;
    size_t size = kind == SECRET_KEY ? THIMBLE_WAVELET_SECRET_KEY_BYTES : in.left;
    bool is_whole = size == in.left;
    uint8_t *bytes = take(&in, size);
    if (kind == SIGNATURE)
        try_signature(bytes, size, encoding);
    else if (kind == TRITS)
        try_trits(bytes, size, encoding);
    else if (kind == ROWS)
        require(thimble_wavelet_check_rows(bytes, size) != THIMBLE_OK ||
                size % THIMBLE_WAVELET_ROW_BYTES == 0);
    else if (is_whole)
        try_secret_key(bytes);
    free(bytes);
    return 0;
}
