/* Little-endian numbers and single bits in byte strings of any alignment. */
#ifndef THM_BYTES_H
#define THM_BYTES_H

#include "base/compiler.h"

/* Where one instruction can move a little-endian word at any address. */
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && \
    (defined(__ARM_FEATURE_UNALIGNED) || defined(__x86_64__) || defined(__i386__))
#define THM_ANY_ALIGNMENT 1
#else
#define THM_ANY_ALIGNMENT 0
#endif

/* Four bytes as the word that holds them. Unlike a string, it takes no RAM on an AVR. */
#define THM_TEXT4(a, b, c, d) ((a) | (uint32_t)(b) << 8 | (uint32_t)(c) << 16 | (uint32_t)(d) << 24)

static THM_INLINE uint16_t thm_load16(const uint8_t *in)
{
    uint16_t value;
    if (!THM_ANY_ALIGNMENT)
        return (uint16_t)(in[0] | (unsigned)in[1] << 8);
    thm_copy(&value, in, sizeof value);
    return value;
}

static THM_INLINE uint32_t thm_load32(const uint8_t *in)
{
    uint32_t value;
    if (!THM_ANY_ALIGNMENT)
        return thm_load16(in) | (uint32_t)thm_load16(in + 2) << 16;
    thm_copy(&value, in, sizeof value);
    return value;
}

static THM_INLINE uint64_t thm_load64(const uint8_t *in)
{
    return thm_load32(in) | (uint64_t)thm_load32(in + 4) << 32;
}

static THM_INLINE void thm_store16(uint8_t *out, uint16_t value)
{
    if (THM_ANY_ALIGNMENT) {
        thm_copy(out, &value, sizeof value);
        return;
    }
    out[0] = (uint8_t)value;
    out[1] = (uint8_t)(value >> 8);
}

static THM_INLINE void thm_store32(uint8_t *out, uint32_t value)
{
    if (THM_ANY_ALIGNMENT) {
        thm_copy(out, &value, sizeof value);
        return;
    }
    thm_store16(out, (uint16_t)value);
    thm_store16(out + 2, (uint16_t)(value >> 16));
}

static THM_INLINE void thm_store64(uint8_t *out, uint64_t value)
{
    thm_store32(out, (uint32_t)value);
    thm_store32(out + 4, (uint32_t)(value >> 32));
}

/* Bit t % 8 of byte t / 8. */
static THM_INLINE uint32_t thm_bit(const uint8_t *bits, size_t t)
{
    return (uint32_t)bits[t / 8] >> (t % 8) & 1;
}

/* in: bit is 0 or 1 */
static THM_INLINE void thm_flip_bit(uint8_t *bits, size_t t, uint32_t bit)
{
    bits[t / 8] ^= (uint8_t)(bit << (t % 8));
}

static THM_INLINE size_t thm_min_size(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* in: alignment is a power of two */
static THM_INLINE size_t thm_gap_to_align(const void *address, size_t alignment)
{
    return -(uintptr_t)address & (alignment - 1);
}

/* A buffer that is NULL or empty overlaps nothing. */
static inline bool thm_overlap(const void *a, size_t a_len, const void *b, size_t b_len)
{
    if (!a || !b || a_len == 0 || b_len == 0)
        return false;
    return (uintptr_t)b - (uintptr_t)a < a_len || (uintptr_t)a - (uintptr_t)b < b_len;
}

#endif
