/* A boot loader for QEMU's mps2-an386: it starts the image in its slot, or says why not.
 *
 *     0x00000  this loader, with its keys
 *     0x0f000  the least security counter that the device accepts: a stand-in for fuses
 *     0x10000  the slot, 256 kB */
#include <string.h>

#include "board.h"
#include "keys.h"

enum { SLOT_BYTES = 0x40000, REFUSED = 1 };
enum { VECTOR_BYTES = 8, VECTOR_ALIGNMENT = 0x200 };
enum { FLAG_ROM_FIXED = 0x100 }; /* any other asks for something that this loader does not do */

static bool read_flash(const void *device, uint32_t offset, uint8_t *out, size_t len)
{
    memcpy(out, (const uint8_t *)device + offset, len);
    return true;
}

static int refuse(const char *reason)
{
    board_print("loader: refused: ");
    board_print(reason);
    board_print("\n");
    return REFUSED;
}

static const char *explain(image_verdict verdict)
{
    switch (verdict) {
    case IMAGE_MALFORMED:
        return "no whole, signed image is in the slot";
    case IMAGE_UNKNOWN_KEY:
        return "the image's key is not one of this device's";
    case IMAGE_BAD_SIGNATURE:
        return "the signature is not valid";
    case IMAGE_ROLLED_BACK:
        return "the security counter is below the device's";
    default:
        return "the flash cannot be read";
    }
}

int main(void)
{
    const image_slot slot = {read_flash, board_slot, SLOT_BYTES};
    const image_policy policy = {boot_keys, boot_key_count, board_fuses[0]};
    image_facts image;
    image_verdict verdict = image_check(&image, &slot, &policy);
    if (verdict != IMAGE_GOOD)
        return refuse(explain(verdict));
    bool in_place = image.flags == 0 ||
                    (image.flags == FLAG_ROM_FIXED && image.load_address == (uintptr_t)board_slot);
    if (!in_place || image.body_offset % VECTOR_ALIGNMENT != 0 || image.body_size < VECTOR_BYTES)
        return refuse("the image is signed, but cannot run in place");
    /* A real device raises its counter to image.security_counter once the image has proved itself.
     */
    board_print("loader: the image is good\n");
    board_start(board_slot + image.body_offset);
}
