/* An input is a level, a kind of key, the key, and a signature of the empty message. */
#include "fuzz.h"
#include "haetae/params.h"
#include "haetae/prepared.h"

#define AT_LEVEL(name) \
    (p->level == 2   ? thimble_haetae2_##name \
     : p->level == 3 ? thimble_haetae3_##name \
                     : thimble_haetae5_##name)

enum { PUBLIC_KEY, PREPARED_KEY, SECRET_KEY, KINDS };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t len)
{
    input in = {data, len};
    uint8_t level = take_byte(&in), kind = take_byte(&in) % KINDS;
    const thm_params *p = level == 5 ? &thm_haetae5 : level == 3 ? &thm_haetae3 : &thm_haetae2;
    const size_t sizes[KINDS] = {p->pk_bytes, thm_prepared_bytes(p), p->sk_bytes};
    uint8_t *key = take(&in, sizes[kind]);
    size_t sig_len = in.left;
    uint8_t *sig = take(&in, sig_len), *prepared = take(&in, sizes[PREPARED_KEY]);

    if (kind == PUBLIC_KEY) {
        thimble_status status = AT_LEVEL(verify)(sig, sig_len, NULL, 0, NULL, 0, key);
        require(status == THIMBLE_OK || status == THIMBLE_ERROR_SIGNATURE);
        require(AT_LEVEL(prepare)(prepared, key) == THIMBLE_OK);
        require(AT_LEVEL(verify_prepared)(sig, sig_len, NULL, 0, NULL, 0, prepared) == status);
    } else if (kind == PREPARED_KEY) {
        thimble_status status = AT_LEVEL(verify_prepared)(sig, sig_len, NULL, 0, NULL, 0, key);
        require(status == THIMBLE_OK || status == THIMBLE_ERROR_SIGNATURE ||
                status == THIMBLE_ERROR_KEY);
    } else {
        thimble_status status = AT_LEVEL(check_key)(key);
        require(status == THIMBLE_OK || status == THIMBLE_ERROR_KEY);
    }
    free(key);
    free(sig);
    free(prepared);
    return 0;
}
