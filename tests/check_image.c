/* The boot loader's check, on the host. Standard input has a key, its hash, and then cases: three
 * words (the slot's size, the least counter, the read that is to go wrong) and the slot's bytes.
 * Each case gets a line: the verdict, the facts and the number of reads. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "image_check.h"

/* In the third word: that read is not to fail, but to give other bytes. */
#define LIE UINT32_C(0x80000000)

static uint32_t reads, wrong_read;

/* The slot is an allocation of its exact size, so the sanitisers see any read outside it. */
static bool read_slot(const void *device, uint32_t offset, uint8_t *out, size_t len)
{
    memcpy(out, (const uint8_t *)device + offset, len);
    if (++reads == (wrong_read ^ LIE))
        out[0] ^= 0x40;
    return reads != wrong_read;
}

static bool receive(void *bytes, size_t len)
{
    return fread(bytes, 1, len, stdin) == len;
}

int main(void)
{
    static uint8_t key[IMAGE_KEY_BYTES], hash[IMAGE_KEY_HASH_BYTES];
    static const uint8_t other_key[IMAGE_KEY_BYTES] = {1}, other_hash[IMAGE_KEY_HASH_BYTES] = {1};
    const image_key keys[] = {
        {&other_key, &other_hash},
        {(const uint8_t(*)[sizeof key])(void *)key, (const uint8_t(*)[sizeof hash])(void *)hash},
    };
    uint32_t words[3];
    if (!receive(key, sizeof key) || !receive(hash, sizeof hash))
        return 2;
    while (receive(words, sizeof words)) {
        uint8_t *flash = malloc(words[0] ? words[0] : 1);
        if (!flash || !receive(flash, words[0]))
            abort();
        image_facts f;
        reads = 0;
        wrong_read = words[2];
        image_verdict verdict = image_check(&f, &(image_slot){read_slot, flash, words[0]},
                                            &(image_policy){keys, 2, words[1]});
        printf("%d %u %u %u %u %u\n", (int)verdict, f.body_offset, f.body_size, f.flags,
               f.security_counter, reads);
        free(flash);
    }
    return 0;
}
