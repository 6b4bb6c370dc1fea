/* An image is: header | body | protected TLVs | unprotected TLVs. The protected area ends with the
 * key's hash and the signature, which covers all that comes before its own value. */
#include "image_check.h"

#include <string.h>

#define HAETAE(name) IMAGE_AT_LEVEL(thimble_haetae, IMAGE_LEVEL, _##name)
#define HEADER_MAGIC UINT32_C(0x96f3b83d)

enum { HEADER_BYTES = 32, TAG_BYTES = 4 }; /* a tag is a 16-bit type or magic, and a length */
enum { PROTECTED = 0x6908, SECURITY_COUNTER = 0x50, KEY_HASH = 0x1a1, SIGNATURE = 0xa1 };
enum {
    SIGNATURE_BYTES = IMAGE_AT_LEVEL(THIMBLE_HAETAE, IMAGE_LEVEL, _SIGNATURE_BYTES),
    KEY_ENTRY_BYTES = TAG_BYTES + IMAGE_KEY_HASH_BYTES,
    OUR_BYTES = KEY_ENTRY_BYTES + TAG_BYTES + SIGNATURE_BYTES,
};

static const uint8_t context[18] = "thimble-mcuboot-v1";

typedef struct {
    thimble_haetae_stream stream;
    const image_slot *slot;
    uint32_t offset; /* of the next byte to hash */
    bool failed;
    uint8_t buffer[SIGNATURE_BYTES]; /* each piece in turn, and last the signature */
} reader;

static uint32_t le16(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8;
}

static uint32_t le32(const uint8_t *bytes)
{
    return le16(bytes) | le16(bytes + 2) << 16;
}

static bool is_tag(const uint8_t *bytes, uint32_t type, uint32_t len)
{
    return le16(bytes) == type && le16(bytes + 2) == len;
}

/* The only place where the slot is read. */
static bool read_at(reader *r, uint32_t offset, uint8_t *out, uint32_t len)
{
    const image_slot *slot = r->slot;
    if (offset > slot->size || len > slot->size - offset)
        return false;
    r->failed |= !slot->read(slot->device, offset, out, (size_t)len);
    return !r->failed;
}

/* If they fit, the bytes are left at the start of the buffer. */
static bool hash_next(reader *r, uint32_t len)
{
    while (len != 0) {
        uint32_t step = len < sizeof r->buffer ? len : sizeof r->buffer;
        if (!read_at(r, r->offset, r->buffer, step) ||
            thimble_haetae_update(&r->stream, r->buffer, (size_t)step) != THIMBLE_OK)
            return false;
        r->offset += step;
        len -= step;
    }
    return true;
}

/* Hash the TLVs that come before ours, and note the first security counter. */
static bool hash_entries(reader *r, uint32_t end, uint32_t *security_counter)
{
    bool found = false;
    while (r->offset < end) {
        if (end - r->offset < TAG_BYTES || !hash_next(r, TAG_BYTES))
            return false;
        uint32_t type = le16(r->buffer), len = le16(r->buffer + 2);
        if (len > end - r->offset || (type == SECURITY_COUNTER && len != 4) || !hash_next(r, len))
            return false;
        if (type == SECURITY_COUNTER && !found) {
            *security_counter = le32(r->buffer);
            found = true;
        }
    }
    return true;
}

static const image_key *find_key(const image_policy *policy, const uint8_t *hash)
{
    for (size_t i = 0; i < policy->key_count; i++) {
        if (memcmp(*policy->keys[i].hash, hash, IMAGE_KEY_HASH_BYTES) == 0)
            return &policy->keys[i];
    }
    return NULL;
}

static image_verdict check(reader *r, image_facts *facts, const image_policy *policy)
{
    uint8_t header[HEADER_BYTES];
    if (!read_at(r, 0, header, sizeof header) || le32(header) != HEADER_MAGIC)
        return IMAGE_MALFORMED;
    *facts =
        (image_facts){le16(header + 8), le32(header + 12), le32(header + 16), 0, le32(header + 4)};
    uint32_t protected_size = le16(header + 10), others = facts->body_offset + protected_size;
    if (facts->body_offset < HEADER_BYTES || protected_size < TAG_BYTES + OUR_BYTES ||
        others > r->slot->size || facts->body_size > r->slot->size - others)
        return IMAGE_MALFORMED;
    uint32_t ours = others + facts->body_size - OUR_BYTES;

    /* The hash starts with the key, so look ahead for it. */
    if (!read_at(r, ours, r->buffer, KEY_ENTRY_BYTES) ||
        !is_tag(r->buffer, KEY_HASH, IMAGE_KEY_HASH_BYTES))
        return IMAGE_MALFORMED;
    const image_key *key = find_key(policy, r->buffer + TAG_BYTES);
    if (!key)
        return IMAGE_UNKNOWN_KEY;

    r->offset = HEADER_BYTES;
    bool whole =
        HAETAE(verify_init)(&r->stream, context, sizeof context, *key->public_key) == THIMBLE_OK &&
        thimble_haetae_update(&r->stream, header, sizeof header) == THIMBLE_OK &&
        hash_next(r, facts->body_offset - HEADER_BYTES + facts->body_size) &&
        hash_next(r, TAG_BYTES) && is_tag(r->buffer, PROTECTED, protected_size) &&
        hash_entries(r, ours, &facts->security_counter) && hash_next(r, KEY_ENTRY_BYTES) &&
        hash_next(r, TAG_BYTES) && is_tag(r->buffer, SIGNATURE, SIGNATURE_BYTES) &&
        read_at(r, r->offset, r->buffer, SIGNATURE_BYTES);
    if (!whole)
        return IMAGE_MALFORMED;
    if (HAETAE(verify_final)(&r->stream, r->buffer, SIGNATURE_BYTES, *key->public_key) !=
        THIMBLE_OK)
        return IMAGE_BAD_SIGNATURE;
    return facts->security_counter < policy->least_security_counter ? IMAGE_ROLLED_BACK
                                                                    : IMAGE_GOOD;
}

image_verdict image_check(image_facts *facts, const image_slot *slot, const image_policy *policy)
{
    reader r = {.slot = slot};
    image_verdict verdict = check(&r, facts, policy);
    if (verdict != IMAGE_GOOD)
        *facts = (image_facts){0};
    return r.failed ? IMAGE_READ_FAILED : verdict;
}
