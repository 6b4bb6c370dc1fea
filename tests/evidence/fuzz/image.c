/* An input is a public key, its hash, and a slot for the boot loader. */
#include "fuzz.h"
#include "image_check.h"

static bool read_slot(const void *device, uint32_t offset, uint8_t *out, size_t len)
{
    memcpy(out, (const uint8_t *)device + offset, len);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t len)
{
    input in = {data, len};
    void *pk = take(&in, IMAGE_KEY_BYTES), *hash = take(&in, IMAGE_KEY_HASH_BYTES);
    uint32_t size = (uint32_t)in.left;
    uint8_t *flash = take(&in, size);
    image_facts facts;
    const image_policy policy = {&(image_key){pk, hash}, 1, 1};
    if (image_check(&facts, &(image_slot){read_slot, flash, size}, &policy) == IMAGE_GOOD)
        require((uint64_t)facts.body_offset + facts.body_size < size &&
                facts.security_counter >= 1);
    free(pk);
    free(hash);
    free(flash);
    return 0;
}
