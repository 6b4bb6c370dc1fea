#include "base/arith.h"

#if !THIMBLE_LONG_MULTIPLY
/* From four products of 16 bits, which every core does in a fixed time. No sum overflows. */
uint64_t thm_mul_wide(uint32_t a, uint32_t b)
{
    uint16_t a0 = (uint16_t)a, a1 = (uint16_t)(a >> 16), b0 = (uint16_t)b, b1 = (uint16_t)(b >> 16);
    uint32_t low = (uint32_t)a0 * b0;
    uint32_t middle = (uint32_t)a0 * b1 + (low >> 16);
    uint32_t other = (uint32_t)a1 * b0 + (middle & 0xffff);
    uint32_t high = (uint32_t)a1 * b1 + (middle >> 16) + (other >> 16);
    return (uint64_t)high << 32 | (other << 16 | (low & 0xffff));
}
#endif
