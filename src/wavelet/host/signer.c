#include "wavelet/host/signer.h"

#if THM_WAVELET_HOST
#include "base/ct.h"
#include "base/wipe.h"
#include "wavelet/hash.h"
#include "wavelet/host/encode.h"

/* Hs * x. eU and eV are overwritten. */
static void syndromes_of_x(thm_syndrome *su, thm_syndrome *sv, thm_sampler *s,
                           const thm_trapdoor *t)
{
    thm_split(&s->eu, &s->ev, t, s->x);
    thm_checks_times(su, thm_hu(t), &s->eu);
    thm_checks_times(sv, thm_hv(t), &s->ev);
}

/* Steps 1 and 2. All randomness follows from the seed and g, so one h never gets two signatures. */
static THM_NOINLINE void set_syndromes(thm_sampler *s, thm_wave_stream *stream,
                                       const thm_signer *signer)
{
    uint8_t g[THM_WAVE_G_BYTES];
    thm_trits h[THM_WAVE_ROW_WORDS];
    thm_sha3_finish(&stream->sponge, g, sizeof g);
    thm_random_start(&s->random, signer->seed, THM_TAG_SIGN, g, sizeof g);
    thm_wave_expand_digest(h, g, &stream->sponge);
    s->x[0] = s->x[1] = (thm_half){0};
    for (size_t i = 0; i < THM_WAVE_R; i++) {
        thm_trits trit = thm_trits_first(thm_trits_after(h[i / 32], i % 32), 1);
        size_t j = signer->pi[i];
        thm_trit_set(s->x[j >= THM_WAVE_M].at, j % THM_WAVE_M, trit.l + trit.h);
    }
    syndromes_of_x(&s->su, &s->sv, s, &signer->trapdoor);
}

static THM_NOINLINE bool is_solution(thm_sampler *s, const thm_trapdoor *trapdoor)
{
    thm_syndrome su, sv;
    syndromes_of_x(&su, &sv, s, trapdoor);
    uint32_t difference = thm_difference((const uint8_t *)&su, (const uint8_t *)&s->su, sizeof su) |
                          thm_difference((const uint8_t *)&sv, (const uint8_t *)&s->sv, sizeof sv);
    thm_wipe(&su, sizeof su);
    thm_wipe(&sv, sizeof sv);
    return difference == 0 && thm_word_weight(s->x) == THM_WAVE_W;
}

THM_NOINLINE size_t thm_wave_sign(uint8_t *sig, thimble_wavelet_encoding encoding,
                                  thm_wave_stream *stream, const thm_signer *signer,
                                  thm_sampler *work)
{
    set_syndromes(work, stream, signer);
    if (!thm_wave_sample(work, &signer->trapdoor) || !is_solution(work, &signer->trapdoor))
        return 0;
    thm_copy(sig, stream->salt, THM_WAVE_SALT_BYTES);
    thm_wave_encoder encoder = thm_wave_encode_start(sig + THM_WAVE_SALT_BYTES, encoding);
    for (size_t i = encoding == THIMBLE_WAVELET_CLASSIC ? 0 : THM_WAVE_R; i < THM_WAVE_N; i++) {
        size_t j = signer->pi[i];
        unsigned trit = thm_trit_at(work->x[j >= THM_WAVE_M].at, j % THM_WAVE_M);
        thm_wave_encode(&encoder, (thm_trits){trit != 0, trit >> 1}, 1);
    }
    return THM_WAVE_SALT_BYTES + thm_wave_encode_finish(&encoder);
}

#endif
