/* The device's side of `make demo-wavelet`: in 4 kB of RAM, it verifies the host's file "message"
 * against a key of 4 MB. The key is in external flash, and is fetched as from a serial chip. */
#include <string.h>

#include "board.h"
#include "thimble/wavelet.h"

static uint8_t sig[THIMBLE_WAVELET_MAX_3TMR_BYTES];
static uint8_t buffer[THIMBLE_WAVELET_ROW_BYTES];
static thimble_wavelet_stream stream;

/* Your flash driver goes here. */
static int read_flash(void *bytes_read, uint32_t offset, uint8_t *out, size_t len)
{
    memcpy(out, board_external_flash + offset, len);
    *(uint32_t *)bytes_read += len;
    return 0;
}

static thimble_status verify(int signature, int message, uint32_t *bytes_read)
{
    const thimble_wavelet_reader reader = {read_flash, bytes_read, buffer, sizeof buffer};
    size_t sig_len = board_read(signature, sig, sizeof sig), len = sizeof buffer;
    thimble_status status = thimble_wavelet_verify_init(&stream, sig, sig_len);
    while (status == THIMBLE_OK && len == sizeof buffer) {
        len = board_read(message, buffer, sizeof buffer);
        status = thimble_wavelet_update(&stream, buffer, len);
    }
    if (status != THIMBLE_OK)
        return status;
    return thimble_wavelet_verify_read_final(&stream, sig, sig_len, THIMBLE_WAVELET_3TMR, &reader);
}

int main(void)
{
    uint32_t bytes_read = 0;
    int signature = board_open("signature", false), message = board_open("message", false);
    thimble_status status = verify(signature, message, &bytes_read);
    board_write(board_open("bytes-read", true), &bytes_read, sizeof bytes_read);
    return status;
}
