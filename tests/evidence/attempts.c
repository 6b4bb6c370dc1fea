/* attempts LEVEL COUNT: signs so many messages in the ordinary way, and from a pool. Each message
 * gets a line, with the attempts, |z1|^2 and |h|^2 of both. The linker wraps the scheme's verdict.
 */
#include <stdio.h>
#include <stdlib.h>

#include "haetae/keygen.h"
#include "haetae/pool.h"
#include "haetae/sign.h"
#include "thimble/haetae.h"

static unsigned attempts;

bool real_verdict(const thm_attempt *a,
                  thm_products *products) __asm__("__real_thm_attempt_is_accepted");
bool counted_verdict(const thm_attempt *a,
                     thm_products *products) __asm__("__wrap_thm_attempt_is_accepted");

bool counted_verdict(const thm_attempt *a, thm_products *products)
{
    attempts++;
    return real_verdict(a, products);
}

/* `lows` is NULL for the hints. */
static long norm(const uint8_t *stream, size_t len, const thm_rans_table *table, size_t count,
                 const uint8_t *lows)
{
    thm_rans_decoder decoder;
    long sum = 0;
    thm_rans_decode_start(&decoder, stream, len);
    for (size_t j = 0; j < count; j++) {
        thm_poly values;
        thm_rans_decode(&decoder, &values, table);
        for (size_t t = 0; lows && t < THM_N; t++)
            values.c[t] = (int16_t)(256 * values.c[t] + (int8_t)*lows++);
        sum += thm_poly_norm(&values);
    }
    return sum;
}

static void report(const thm_params *p, const uint8_t *sig)
{
    const uint8_t *lengths = sig + thm_lengths_offset(p), *z = sig + thm_streams_offset(p);
    size_t z_len = (size_t)p->base_z + lengths[0], h_len = (size_t)p->base_h + lengths[1];
    printf("%u %ld %ld ", attempts, norm(z, z_len, &p->table_z, p->l, sig + thm_lows_offset(0)),
           norm(z + z_len, h_len, &p->table_h, p->k, NULL));
    attempts = 0;
}

int main(int count, char **words)
{
    static uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES], sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES];
    static uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES], mu[THM_MU_BYTES];
    static uint8_t work[THIMBLE_HAETAE5_WORK_BYTES], pool[THIMBLE_HAETAE5_POOL_BYTES(1)];
    if (count != 3)
        return 2;
    const thm_params *p = *words[1] == '2'   ? &thm_haetae2
                          : *words[1] == '3' ? &thm_haetae3
                                             : &thm_haetae5;
    thm_keygen(p, pk, sk, mu);
    bool sound = thm_pool_start(p, pool, sizeof pool, sk) == THIMBLE_OK;
    for (unsigned long n = strtoul(words[2], NULL, 10); sound && n != 0; n--) {
        thm_store64(mu, n); /* which is rnd too */
        sound = thm_sign_fast(p, sig, mu, mu, sk, work, sizeof work);
        report(p, sig);
        while (sound && thm_pool_sign(p, sig, mu, pool, sizeof pool, sk) != THIMBLE_OK)
            sound = thm_pool_fill(p, pool, sizeof pool, 1, mu, sk) == THIMBLE_OK;
        report(p, sig);
        puts("");
    }
    return !sound;
}
