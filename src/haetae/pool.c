#include "haetae/pool.h"

#include "base/wipe.h"
#include "haetae/secret.h"
#include "haetae/sign.h"
#include "thimble/haetae.h"

#define MARK UINT32_C(0x6c6f6f00)       /* plus the level */
#define MOST_ATTEMPTS UINT32_C(1000000) /* keeps sizes within 32 bits */

enum { TAG_BYTES = 32, ALIGNMENT = 4 };

typedef struct THM_MAY_ALIAS {
    uint32_t mark, count;
    uint32_t next_index; /* runs on from one fill to the next */
    uint8_t tag[TAG_BYTES];
} pool_header;

/* The attempt's part of a signature buffer follows this. */
typedef struct THM_MAY_ALIAS {
    uint8_t seed[THM_SECRET_SEED_BYTES], y_y[sizeof(int64_t)];
    thm_wide scale;
    uint32_t flags;
    thm_correlation u;
} pool_entry;

#define ENTRY_BYTES(k, l) \
    ((sizeof(pool_entry) + THM_SCRATCH_BYTES(k, l) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT)
#define POOL_BYTES(k, l, n) (ALIGNMENT + sizeof(pool_header) + (n)*ENTRY_BYTES(k, l))

_Static_assert(POOL_BYTES(2, 4, 7) == THIMBLE_HAETAE2_POOL_BYTES(7), "the header's sizes");
_Static_assert(POOL_BYTES(3, 6, 7) == THIMBLE_HAETAE3_POOL_BYTES(7), "the header's sizes");
_Static_assert(POOL_BYTES(4, 7, 7) == THIMBLE_HAETAE5_POOL_BYTES(7), "the header's sizes");

static pool_header *find_header(const void *memory)
{
    return (void *)((const uint8_t *)memory + thm_gap_to_align(memory, ALIGNMENT));
}

static pool_entry *find_entry(const thm_params *p, pool_header *pool, size_t number)
{
    return (void *)((uint8_t *)(pool + 1) + number * ENTRY_BYTES(p->k, p->l));
}

static bool has_room(const thm_params *p, size_t len, uint32_t count)
{
    return count <= MOST_ATTEMPTS && POOL_BYTES(p->k, p->l, count) <= len;
}

static bool is_pool(const thm_params *p, const void *memory, size_t len)
{
    return memory && has_room(p, len, 0) && find_header(memory)->mark == MARK + p->level &&
           has_room(p, len, find_header(memory)->count);
}

/* A digest of the whole secret key: u is of no use with another s, even under the same pk. */
static THM_NOINLINE void make_tag(const thm_params *p, uint8_t *tag, const uint8_t *sk)
{
    thm_sponge sponge;
    thm_shake_start(&sponge, THM_SHAKE256);
    thm_shake_absorb(&sponge, sk, p->sk_bytes);
    thm_shake_finish(&sponge);
    thm_shake_squeeze(&sponge, tag, TAG_BYTES);
    thm_wipe(&sponge, sizeof sponge);
}

static THM_NOINLINE bool belongs_to(const thm_params *p, const void *memory, size_t len,
                                    const uint8_t *sk)
{
    uint8_t tag[TAG_BYTES];
    if (!is_pool(p, memory, len))
        return false;
    make_tag(p, tag, sk);
    int32_t same = thm_mask_zero(thm_difference(tag, find_header(memory)->tag, TAG_BYTES));
    thm_wipe(tag, sizeof tag);
    /* Public: the verdict is the same for every pool that is used with its own key. */
    THM_DECLASSIFY(same);
    return same != 0;
}

THM_NOINLINE thimble_status thm_pool_start(const thm_params *p, void *memory, size_t len,
                                           const uint8_t *sk)
{
    thm_wipe(memory, len);
    if (!has_room(p, len, 1))
        return THIMBLE_ERROR_ARGUMENT;
    if (!thm_secret_is_well_formed(p, sk))
        return THIMBLE_ERROR_KEY;
    make_tag(p, find_header(memory)->tag, sk);
    find_header(memory)->mark = MARK + p->level;
    return THIMBLE_OK;
}

size_t thm_pool_count(const thm_params *p, const void *memory, size_t len)
{
    return is_pool(p, memory, len) ? (size_t)find_header(memory)->count : 0;
}

/* Steps 2 and 3 of spec 6. Each attempt has a seed of its own: under one seed, an attempt's secret
 * flags would be the first signs of the next, which a signature publishes. */
static THM_NOINLINE void commit(const thm_params *p, pool_entry *e, uint32_t index,
                                const uint8_t *rnd, const uint8_t *sk)
{
    uint8_t label[16];
    thm_attempt a;
    thm_store64(label, THM_TEXT4('t', 'h', 'i', 'm') | (uint64_t)THM_TEXT4('b', 'l', 'e', '-')
                                                           << 32);
    thm_store64(label + 8, THM_TEXT4('p', 'o', 'o', 'l') | (uint64_t)index << 32);
    thm_attempt_start(&a, p, (uint8_t *)(e + 1), NULL, sk);
    thm_sign_seed(&a, rnd, label, sizeof label);
    thm_attempt_sample(&a);
    thm_fill(&e->u, 0, sizeof e->u);
    thm_store64(e->y_y, (uint64_t)thm_attempt_commit(&a, &e->u));
    thm_copy(e->seed, a.ball.seed, sizeof e->seed);
    e->scale = a.ball.scale;
    e->flags = a.flags;
    thm_wipe(&a, sizeof a);
}

THM_NOINLINE thimble_status thm_pool_fill(const thm_params *p, void *memory, size_t len,
                                          size_t wanted, const uint8_t *rnd, const uint8_t *sk)
{
    if (!belongs_to(p, memory, len, sk))
        return THIMBLE_ERROR_KEY;
    pool_header *pool = find_header(memory);
    for (; wanted != 0 && has_room(p, len, pool->count + 1); wanted--, pool->count++)
        commit(p, find_entry(p, pool, (size_t)pool->count), pool->next_index++, rnd, sk);
    return THIMBLE_OK;
}

/* Steps 4 to 10. Two challenges for one y give the key away, so the entry is wiped at once. */
static THM_INLINE bool use_up(thm_attempt *a, pool_entry *e)
{
    const thm_params *p = a->p;
    thm_copy(thm_attempt_rows(a), e + 1, THM_SCRATCH_BYTES(p->k, p->l));
    thm_copy(a->ball.seed, e->seed, sizeof e->seed);
    a->ball.scale = e->scale;
    a->flags = (uint8_t)e->flags;
    thm_attempt_challenge(a);
    thm_products products = {(int64_t)thm_load64(e->y_y),
                             thm_correlation_at(&e->u, thm_attempt_c(a))};
    thm_wipe(e, ENTRY_BYTES(p->k, p->l));
    return thm_attempt_is_accepted(a, &products) && thm_attempt_respond(a);
}

THM_NOINLINE thimble_status thm_pool_sign(const thm_params *p, uint8_t *sig, const uint8_t *mu,
                                          void *memory, size_t len, const uint8_t *sk)
{
    if (!belongs_to(p, memory, len, sk))
        return THIMBLE_ERROR_KEY;
    pool_header *pool = find_header(memory);
    thm_attempt a;
    bool done = false;
    thm_attempt_start(&a, p, sig, mu, sk);
    while (!done && pool->count != 0)
        done = use_up(&a, find_entry(p, pool, (size_t)--pool->count));
    thm_wipe(&a, sizeof a);
    return done ? THIMBLE_OK : THIMBLE_ERROR_POOL_EMPTY;
}
