"""Valgrind follows the secrets, and reports any branch or address that depends on one."""

import subprocess

import pytest
from machines import Buffer, Crash, Machine, under_valgrind
from marks import long_if
from scheme import LEVELS, OK, Example, Scheme, output

from tools.evidence import variant
from tools.paths import BUILD, ROOT
from tools.processor import has_avx2
from tools.reference import Reference

PRESETS = ("valgrind-gcc", "valgrind-clang", "valgrind-avx2-gcc", "valgrind-avx2-clang")
on_each = pytest.mark.on(*(long_if("clang" in p, p) for p in PRESETS))


def secret(data, public_bytes=0):
    return Buffer(data, secret=len(data) - public_bytes)


def use_secrets_in_every_way(scheme, host):
    e = Example(host)
    pk, sk, rnd, key = output(len(e.pk)), output(len(e.sk)), secret(e.rnd), secret(e.sk, len(e.pk))
    assert scheme.call("keygen", pk, sk, secret(e.seed)) == scheme.call("check_key", key) == OK
    assert sk == e.sk and scheme.sign(e.msg, e.ctx, rnd, key) == e.sig
    assert (
        scheme.signature("sign_final", scheme.stream("sign_init", e.ctx, key, e.msg), rnd, key)
        == e.sig
    )
    assert scheme.signature("sign_fast_mu", e.mu, rnd, key, output(5000)) == e.sig
    assert scheme.sign_fast(e.msg, e.ctx, rnd, key, 40_000, 0) == e.sig
    # In one call, so that Valgrind follows the secrets through the pool.
    (quick, online), pool = host.quick_pool(e.mu, e.sk), output(scheme.size("POOL", 1))
    assert scheme.signature("pool_round_trip", e.mu, secret(quick), key, pool) == online
    assert Reference(scheme.level).verifies(online, e.msg, e.ctx, e.pk)


def check(folder, machines):
    machine = Machine(folder.name, under_valgrind(folder / "runner"))
    try:
        for level in LEVELS:
            use_secrets_in_every_way(Scheme(machine, level), Scheme(machines("host"), level))
    finally:
        machine.stop()


@on_each
def test_as_we_build_it(scheme, level, machines):
    use_secrets_in_every_way(scheme, Scheme(machines("host"), level))


@pytest.mark.long
@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("flag", ["-O0", "-O1", "-O3", "-Os"])  # we build with -O2
def test_at_each_other_optimisation(machines, preset, flag):
    if "avx2" in preset and not has_avx2():
        pytest.skip("this processor has no AVX2")
    folder = BUILD / f"{preset}{flag}"
    subprocess.run(
        ["cmake", "--preset", preset, "-B", folder, f"-DTHM_LAST_FLAGS={flag}"],
        cwd=ROOT,
        check=True,
    )
    subprocess.run(["cmake", "--build", folder, "--target", "runner"], check=True)
    check(folder, machines)


@pytest.mark.long
def test_a_branch_in_the_table_scan_is_caught(machines, tmp_path):
    with pytest.raises(Crash, match=r"Conditional jump.*\n.*cdt_scan"):
        check(
            variant.build(
                variant.planted(tmp_path, *variant.BRANCH_IN_THE_SCAN), "valgrind-gcc", "runner"
            ),
            machines,
        )


@on_each
def test_a_planted_address_is_caught(machine):
    with pytest.raises(Crash, match="uninitialised"):
        machine.call("planted_leak", 2, Buffer(bytes(4), secret=1))
