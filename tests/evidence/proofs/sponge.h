/* The contracts of src/keccak. With ONLY_KERNELS, those of the permutation and its lanes. */
#include "keccak/shake.h"
#include "proof.h"

#define HAS_RATE(s) ((s)->rate == THM_SHAKE128 || (s)->rate == THM_SHAKE256 || (s)->rate == 72)
#define ABSORBING(s) (HAS_RATE(s) && (s)->position < (s)->rate)
#define SQUEEZING(s) (HAS_RATE(s) && (s)->position <= (s)->rate && (s)->position % 8 == 0)
#define ARE_LANES(first, count) \
    ((count) > 0 && (count) <= THM_LANES && (first) <= THM_LANES - (count))

/* Only these kernels read a state, so it does not matter what it holds. */
static inline void any_state(uint64_t state[THM_LANES])
{
    REQUIRE(__CPROVER_w_ok(state, 8 * THM_LANES));
}

#if !defined(NO_KERNELS)
void thm_keccak_permute_portable(uint64_t state[THM_LANES])
{
    any_state(state);
}

void thm_keccak_xor_portable(uint64_t state[THM_LANES], size_t first, size_t count,
                             const uint8_t *in)
{
    REQUIRE(ARE_LANES(first, count));
    READS(in, 8 * count);
    any_state(state);
}

void thm_keccak_read_portable(const uint64_t state[THM_LANES], size_t first, size_t count,
                              uint8_t *out)
{
    REQUIRE(ARE_LANES(first, count));
    READS(state, 8 * THM_LANES);
    FILLS(out, 8 * count);
}
#endif

#if !defined(NO_KERNELS) && !defined(ONLY_KERNELS)
static inline void any_position(thm_sponge *sponge)
{
    any_state(sponge->state);
    sponge->position = (uint8_t)any(0, 255);
}

void thm_shake_start(thm_sponge *sponge, uint8_t rate)
{
    *sponge = (thm_sponge){.rate = rate};
}

void thm_shake_absorb(thm_sponge *sponge, const uint8_t *in, size_t len)
{
    REQUIRE(ABSORBING(sponge));
    READS(in, len);
    any_position(sponge);
    ASSUME(ABSORBING(sponge));
}

void thm_shake_finish(thm_sponge *sponge)
{
    REQUIRE(ABSORBING(sponge));
    any_position(sponge);
    ASSUME(SQUEEZING(sponge));
}

void thm_shake_squeeze(thm_sponge *sponge, uint8_t *out, size_t len)
{
    REQUIRE(SQUEEZING(sponge) && len % 8 == 0);
    FILLS(out, len);
    any_position(sponge);
    ASSUME(SQUEEZING(sponge));
}

void thm_shake_seeded(thm_sponge *sponge, uint8_t rate, const uint8_t *seed, size_t seed_len,
                      uint16_t nonce)
{
    (void)nonce;
    sponge->rate = rate;
    REQUIRE(HAS_RATE(sponge) && seed_len == 32);
    READS(seed, seed_len);
    any_position(sponge);
    ASSUME(SQUEEZING(sponge));
}
#endif
