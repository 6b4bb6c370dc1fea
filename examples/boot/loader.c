/* A boot loader for QEMU's mps2-an386: it starts the image in its slot, or says why not.
 *
 *     0x00000  this loader, with its keys
 *     0x0f000  the least security counter that the device accepts: a stand-in for fuses
 *     0x10000  the slot, 256 kB */
#include <string.h>

#include "board.h"
#include "keys.h"

enum { SLOT_BYTES = 0x40000, REFUSED = 1 };
enum { CANNOT_RUN = -1 }; /* a verdict besides those of image_check */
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

static const char *explain(int verdict)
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
    case CANNOT_RUN:
        return "the image is signed, but cannot run in place";
    default:
        return "the flash cannot be read";
    }
}

static __attribute__((noinline)) int judge(image_facts *image)
{
    const image_slot slot = {read_flash, board_slot, SLOT_BYTES};
    const image_policy policy = {boot_keys, boot_key_count, board_fuses[0]};
    image_verdict verdict = image_check(image, &slot, &policy);
    bool in_place = image->flags == 0 || (image->flags == FLAG_ROM_FIXED &&
                                          image->load_address == (uintptr_t)board_slot);
    bool can_run =
        in_place && image->body_offset % VECTOR_ALIGNMENT == 0 && image->body_size >= VECTOR_BYTES;
    return verdict == IMAGE_GOOD && !can_run ? CANNOT_RUN : (int)verdict;
}

int main(void)
{
    /* All is checked twice, since a glitch may skip any one instruction. */
    image_facts image;
    int verdict = judge(&image);
    if (verdict == IMAGE_GOOD)
        verdict = judge(&image);
    if (verdict == IMAGE_GOOD) {
        /* A real device raises its counter to image.security_counter once the image proves good. */
        board_print("loader: the image is good\n");
        board_start(board_slot + image.body_offset);
    }
    return refuse(explain(verdict));
}
