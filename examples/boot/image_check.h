/* Check the HAETAE signature of an MCUboot image that `thimble image sign` has made.
 *
 * Copy this file and image_check.c into a boot loader, and define IMAGE_LEVEL as 2, 3 or 5. The
 * check needs no RAM but its stack: that of verification, one signature, and about 450 bytes. */
#ifndef IMAGE_CHECK_H
#define IMAGE_CHECK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <thimble/haetae.h>

#define IMAGE_JOIN(a, b, c) a##b##c
#define IMAGE_AT_LEVEL(prefix, level, name) IMAGE_JOIN(prefix, level, name)
#define IMAGE_KEY_BYTES IMAGE_AT_LEVEL(THIMBLE_HAETAE, IMAGE_LEVEL, _PUBLIC_KEY_BYTES)

enum { IMAGE_KEY_HASH_BYTES = 32 };

/* Both arrays come from `thimble pubkey --format c`. A key of another level does not compile. */
typedef struct {
    const uint8_t (*public_key)[IMAGE_KEY_BYTES];
    const uint8_t (*hash)[IMAGE_KEY_HASH_BYTES];
} image_key;

typedef struct {
    /* False on failure. It is never asked for a byte at or past `size`. */
    bool (*read)(const void *device, uint32_t offset, uint8_t *out, size_t len);
    const void *device;
    uint32_t size;
} image_slot;

typedef struct {
    const image_key *keys;
    size_t key_count;
    uint32_t least_security_counter; /* an image with no counter counts as 0 */
} image_policy;

/* All of this comes from the very bytes that were verified, even if the flash answers differently
 * each time. What the device then runs is another matter: it must be flash that cannot change. */
typedef struct {
    uint32_t body_offset, body_size, flags, security_counter, load_address;
} image_facts;

/* No verdict is 0, so that a cleared register is not one. */
typedef enum {
    IMAGE_GOOD = 0x5aa5,
    IMAGE_READ_FAILED = 1,
    IMAGE_MALFORMED, /* no image, a cut-off one, or one without a signature of this level */
    IMAGE_UNKNOWN_KEY,
    IMAGE_BAD_SIGNATURE,
    IMAGE_ROLLED_BACK,
} image_verdict;

/* The signature covers the plaintext, so for an encrypted image `read` must decrypt. The facts are
 * all zero unless the image is good. */
image_verdict image_check(image_facts *facts, const image_slot *slot, const image_policy *policy);

#endif
