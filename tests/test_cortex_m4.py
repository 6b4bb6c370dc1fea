"""What only the meter sees: limits on stack, flash and modelled cycles, and what is left behind."""

import functools

import pytest
from machines import DEVICES
from marks import long
from scheme import ERROR_KEY, LEVELS, MU_BYTES, OK, STREAM_BYTES, Scheme, unhex, vectors

from tools import haetae_model as model
from tools.m4meter import meter, wavelet
from tools.m4meter.meter import Buffer
from tools.paths import BUILD

# Bytes of stack, and million cycles at each level.
LIMITS = {
    "cortex-m4": {
        "keygen": (1792, (5.5, 10.5, 5.5)),
        "sign": (2816, (58, 74, 105)),
        "sign_fast": (2816, (30, 40, 58)),
        "verify": (1920, (0.73, 1.40, 1.90)),
        "verify_prepared": (3072, (0.20, 0.32, 0.40)),
        "sign_online": (2816, (8.5, 11, 15.5)),  # 15% of what signing takes
    },
    "cortex-m4-min-stack": {"sign": (2048, (145, 203, 321))},
}
SMALL_CORES = ("cortex-m0", "cortex-m3", "cortex-m4-min-flash")
on_tuned_builds = pytest.mark.on(*LIMITS)


def library(build):
    return BUILD / build / "libthimble.a"


@functools.cache
def image(build):
    names = [name for name in meter.symbols(library(build)) if "thimble_" in name]
    return meter.Image(library(build), names)


def run(build, level, name, *arguments, status=OK):
    outcome = image(build).call(f"thimble_haetae{level}_{name}", *arguments, misalign=1)
    assert (outcome.fault, outcome.result) == (None, status)
    return outcome


def carried(outcome, name):
    """An output, as the next call's argument."""
    return Buffer(name, outcome.outputs[name], aligned=name == "stream", writable=True)


@pytest.mark.parametrize(("name", "op"), [(name, op) for name in LIMITS for op in LIMITS[name]])
def test_limits(level, name, op):
    report = meter.measure_level(library(name), level, meter.Options(ops=[op]))
    row, (stack, cycles) = report["ops"][op], LIMITS[name][op]
    assert row["correct"], row
    assert row["stack"] <= stack and row["cycles"] <= cycles[LEVELS.index(level)] * 1e6
    assert report["static_ram"] == 0
    assert report["flash"] <= 32 * 1024 and report["flash_verify_only"] <= 15 * 1024


def test_the_least_flash(level):
    report = meter.measure_level(library("cortex-m4-min-flash"), level, meter.Options(["verify"]))
    assert report["flash_verify_only"] <= 6 * 1024 and report["ops"]["verify"]["stack"] <= 2200
    assert report["flash"] is not None  # it can make keys and sign too


@on_tuned_builds
@pytest.mark.long_above_level_2
def test_the_stack_of_the_other_calls(build, level, example):
    def call(like, name, *arguments, at=level):
        outcome = run(build, at, name, *arguments)
        limit = LIMITS["cortex-m4"][like][0] if like else 512
        assert outcome.stack <= (min(limit, 2048) if "min-stack" in build else limit), name
        return outcome

    e = example
    pk, sk, rnd, mu = (Buffer(name, getattr(e, name)) for name in ("pk", "sk", "rnd", "mu"))
    sig, msg, ctx = ((Buffer(n, getattr(e, n)), len(getattr(e, n))) for n in ("sig", "msg", "ctx"))
    new_sig, new_stream = Buffer("sig", len(e.sig)), Buffer("stream", STREAM_BYTES, aligned=True)
    work, pool = (Buffer("work", 2100), 2100), (Buffer("pool", 4200), 4200)

    call("keygen", "keygen", Buffer("pk", len(e.pk)), Buffer("sk", len(e.sk)), Buffer("s", e.seed))
    call("keygen", "check_key", sk)
    stream = carried(call(None, "sign_init", new_stream, *ctx, sk), "stream")
    stream = carried(call(None, "update", stream, *msg, at=""), "stream")
    call(None, "mu_final", Buffer("mu", MU_BYTES), stream, at="")
    call("sign", "sign_final", new_sig, stream, rnd, sk)
    call("sign", "sign_fast", new_sig, *msg, *ctx, rnd, sk, *work)
    call("sign", "sign_fast_final", new_sig, stream, rnd, sk, *work)
    call("verify", "verify", *sig, *msg, *ctx, pk)
    call("verify", "verify_final", stream, *sig, pk)
    call("verify", "verify_mu", *sig, mu, pk)
    prepared = carried(call("verify", "prepare", Buffer("prepared", 15_000), pk), "prepared")
    call(None, "verify_prepared_init", new_stream, *ctx, prepared)
    call("verify_prepared", "verify_prepared", *sig, *msg, *ctx, prepared)
    call("verify_prepared", "verify_prepared_final", stream, *sig, prepared)
    started = carried(call("sign", "pool_init", *pool, sk), "pool")
    call("sign", "pool_fill", started, pool[1], 1, rnd, sk)


@pytest.mark.on(*DEVICES, *long(*SMALL_CORES))
@pytest.mark.long_above_level_2
def test_no_secret_stays_on_the_stack(build, level, example, machines):
    """Whatever a call leaves there is the same for other secrets."""
    e, call = example, functools.partial(run, build, level)
    sig, mu, sk = Buffer("sig", len(e.sig)), Buffer("mu", e.mu), Buffer("sk", e.sk)
    quick = next(c for c in vectors(f"level{level}")["sign"] if c["attempts"] == 1)

    def keygen(seed):
        return call("keygen", Buffer("pk", len(e.pk)), Buffer("sk", len(e.sk)), Buffer("s", seed))

    def check(bit):
        damaged = e.sk[:32] + bytes([e.sk[32] ^ bit]) + e.sk[33:]
        return call("check_key", Buffer("sk", damaged), status=ERROR_KEY)

    def sign(name, *work):
        other = Scheme(machines("host"), level).keygen(bytes.fromhex(quick["seed"]))[1]
        other_mu = model.message_hash(other[: len(e.pk)], *unhex(quick, "msg", "ctx"))
        inputs = Buffer("mu", other_mu), Buffer("rnd", *unhex(quick, "rnd")), Buffer("sk", other)
        return call(name, sig, mu, Buffer("rnd", e.rnd), sk, *work), call(name, sig, *inputs, *work)

    def fill(rnd):
        pool = carried(call("pool_init", Buffer("pool", 4200), 4200, sk), "pool")
        return call("pool_fill", pool, 4200, 1, Buffer("rnd", rnd), sk)

    pairs = [(keygen(e.seed), keygen(bytes(32))), (check(1), check(2))]
    pairs += [sign("sign_mu"), sign("sign_fast_mu", Buffer("work", 9000), 9000)]
    for one, other in [*pairs, (fill(e.rnd), fill(bytes(32)))]:
        assert one.residue == other.residue


def test_wavelets_limits():
    report = wavelet.measure(library("cortex-m4"), meter.Options())
    assert report["static_ram"] == 0
    for row in report["ops"].values():
        assert row["correct"] and row["stack"] <= 1500 and row["cycles"] <= 5.5e6, row
        assert 2.1e6 < row["key_read_bytes"] < 2.4e6
