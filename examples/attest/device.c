/* A device that proves what is in its flash. All that it keeps is a 32-byte seed, in fuses.
 *
 * It reads a challenge of 32 bytes, and answers with a digest of its flash and a signature of
 * challenge || digest. That is only as good as this code's sole access to the seed. */
#include <string.h>

#include "board.h"
#include "thimble/haetae.h"

enum { CHALLENGE_BYTES = 32 };

static const uint8_t flash_context[23] = "thimble-attest-flash-v1",
                     context[17] = "thimble-attest-v1";

static uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES], sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES];

static struct {
    uint8_t challenge[CHALLENGE_BYTES], digest[THIMBLE_HAETAE_MU_BYTES];
    uint8_t signature[THIMBLE_HAETAE2_SIGNATURE_BYTES];
} report;

static bool transfer(const char *path, bool out, void *bytes, size_t len)
{
    int file = board_open(path, out);
    bool done =
        file >= 0 && (out ? board_write(file, bytes, len) : board_read(file, bytes, len) == len);
    board_close(file);
    return done;
}

/* The digest is the flash's mu, so no second hash function is needed. Flash starts at address 0,
 * which the library would take for NULL, so it goes through a buffer. */
static bool hash_flash(void)
{
    thimble_haetae_stream stream;
    uint8_t piece[128];
    size_t size = (uintptr_t)board_flash_end - (uintptr_t)board_flash_start;
    thimble_status status =
        thimble_haetae2_verify_init(&stream, flash_context, sizeof flash_context, pk);
    for (size_t at = 0; status == THIMBLE_OK && at < size; at += sizeof piece) {
        size_t len = size - at < sizeof piece ? size - at : sizeof piece;
        memcpy(piece, board_flash_start + at, len);
        status = thimble_haetae_update(&stream, piece, len);
    }
    return status == THIMBLE_OK && thimble_haetae_mu_final(report.digest, &stream) == THIMBLE_OK;
}

static bool attest(void)
{
    uint8_t rnd[THIMBLE_HAETAE_RND_BYTES];
    const size_t signed_bytes = sizeof report.challenge + sizeof report.digest;
    return transfer("challenge", false, report.challenge, sizeof report.challenge) &&
           transfer("/dev/urandom", false, rnd, sizeof rnd) &&
           thimble_haetae2_keygen(pk, sk, (const uint8_t *)board_fuses) == THIMBLE_OK &&
           hash_flash() &&
           thimble_haetae2_sign(report.signature, (const uint8_t *)&report, signed_bytes, context,
                                sizeof context, rnd, sk) == THIMBLE_OK;
}

int main(void)
{
    bool done = attest();
    for (volatile uint8_t *byte = sk; byte < sk + sizeof sk; byte++)
        *byte = 0;
    return done && transfer("report", true, &report, sizeof report) ? 0 : 1;
}
