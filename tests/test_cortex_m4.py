"""What only the meter sees: limits on stack, flash and modelled cycles, and what is left behind."""

import functools

import pytest
from scheme import ERROR_KEY, LEVELS, MU_BYTES, OK, STREAM_BYTES

from tools.m4meter import meter
from tools.m4meter.meter import Buffer
from tools.paths import BUILD

# Bytes of stack, and million cycles at each level.
LIMITS = {
    "keygen": (1792, (7.5, 15, 8)),
    "sign": (3072, (72, 95, 135)),
    "verify": (2048, (0.90, 1.80, 2.40)),
}
LIBRARY = BUILD / "cortex-m4/libthimble.a"


@functools.cache
def image(library):
    return meter.Image(library, [name for name in meter.symbols(library) if "thimble_" in name])


def run(level, name, *arguments, status=OK, library=LIBRARY):
    outcome = image(library).call(f"thimble_haetae{level}_{name}", *arguments, misalign=1)
    assert (outcome.fault, outcome.result) == (None, status)
    return outcome


@pytest.mark.parametrize("op", LIMITS)
def test_limits(level, op):
    report = meter.measure_level(LIBRARY, level, meter.Options(ops=[op]))
    row, (stack, cycles) = report["ops"][op], LIMITS[op]
    assert row["correct"], row
    assert row["stack"] <= stack and row["cycles"] <= cycles[LEVELS.index(level)] * 1e6
    assert report["static_ram"] == 0
    assert report["flash"] <= 32 * 1024 and report["flash_verify_only"] <= 15 * 1024


def test_the_other_calls_keep_to_the_same_stack(level, example):
    e = example
    pk, sk, rnd, mu, sig = (Buffer(n, getattr(e, n)) for n in ("pk", "sk", "rnd", "mu", "sig"))
    new_sig, ctx, msg = Buffer("sig", len(e.sig)), Buffer("ctx", e.ctx), Buffer("msg", e.msg)

    def stream_after(outcome):
        assert outcome.stack <= 512
        return Buffer("stream", outcome.outputs["stream"], aligned=True, writable=True)

    stream = Buffer("stream", STREAM_BYTES, aligned=True)
    stream = stream_after(run(level, "sign_init", stream, ctx, len(e.ctx), sk))
    stream = stream_after(run("", "update", stream, msg, len(e.msg)))
    for signed in (
        run(level, "sign_final", new_sig, stream, rnd, sk),
        run(level, "sign_mu", new_sig, mu, rnd, sk),
    ):
        assert signed.outputs["sig"] == e.sig and signed.stack <= LIMITS["sign"][0]
    assert run(level, "verify_final", stream, sig, len(e.sig), pk).stack <= LIMITS["verify"][0]
    assert run(level, "verify_mu", sig, len(e.sig), mu, pk).stack <= LIMITS["verify"][0]
    assert run("", "mu_final", Buffer("mu", MU_BYTES), stream).stack <= 512
    assert run(level, "check_key", sk).stack <= LIMITS["keygen"][0]


@pytest.mark.on("cortex-m4", "cortex-m4-portable")
def test_no_secret_stays_on_the_stack(build, level, example):
    """Whatever a call leaves there is the same for other secrets."""

    def residue(name, *arguments, **expected):
        return run(
            level, name, *arguments, library=BUILD / build / "libthimble.a", **expected
        ).residue

    def keygen(seed):
        return residue(
            "keygen", Buffer("pk", len(e.pk)), Buffer("sk", len(e.sk)), Buffer("s", seed)
        )

    def sign(rnd):
        inputs = Buffer("mu", e.mu), Buffer("rnd", rnd), Buffer("sk", e.sk)
        return residue("sign_mu", Buffer("sig", len(e.sig)), *inputs)

    def check(bit):
        damaged = e.sk[:32] + bytes([e.sk[32] ^ bit]) + e.sk[33:]
        return residue("check_key", Buffer("sk", damaged), status=ERROR_KEY)

    e = example
    assert keygen(e.seed) == keygen(bytes(32))
    assert sign(e.rnd) == sign(bytes(32))
    assert check(1) == check(2)
