"""Bytes, not verdicts: a broken sampler still gives signatures that verify."""

import json
import re

import official
import pytest
from machines import DEVICES, HOSTS
from marks import long_if
from scheme import OK, Scheme, sha256, unhex, vectors

SANITISED = [build for build in HOSTS if build.startswith("asan")]


def answer(scheme, record):
    pk, sk = scheme.keygen(record.key_seed)
    sig = scheme.sign(record.msg, record.ctx, record.rnd, sk)
    assert scheme.verifies(sig, record.msg, record.ctx, pk)
    if record.count % 4 == 0 or scheme.machine.build.startswith("host"):
        inputs = record.msg, record.ctx, record.rnd, sk
        assert scheme.sign_fast(*inputs, 401 * record.count, record.count % 7) == sig
    return record.text(pk, sk, sig)


@pytest.mark.on(*(long_if(b in SANITISED, b) for b in HOSTS))
def test_official_file(scheme, level):
    text = f"# haetae_mode{level}\n\n" + "".join(answer(scheme, r) for r in official.records())
    assert sha256(text.encode()) == official.SHA256[level]


@pytest.mark.on(*DEVICES, *SANITISED)
def test_first_official_records(scheme, machines, level):
    host = Scheme(machines("host"), level)  # which test_official_file holds to the digest
    for record in official.records()[:4]:
        assert answer(scheme, record) == answer(host, record)


def test_rare_keys(scheme, level):
    for case in vectors(f"level{level}")["keygen"]:
        pk, sk = scheme.keygen(*unhex(case, "seed"))
        assert (sha256(pk), sha256(sk)) == (case["pk_sha256"], case["sk_sha256"]), case["why"]
        assert scheme.call("check_key", sk) == OK


def test_rare_signatures(scheme, machines, level):
    host = Scheme(machines("host"), level)
    for case in vectors(f"level{level}")["sign"]:
        seed, msg, ctx, rnd, sig = unhex(case, "seed", "msg", "ctx", "rnd", "sig")
        pk, sk = host.keygen(seed)
        assert scheme.sign(msg, ctx, rnd, sk) == sig, case["why"]
        assert scheme.verifies(sig, msg, ctx, pk), case["why"]


@pytest.mark.on("host", "asan-clang", "asan-avx2-gcc", "cortex-m4", "cortex-m4-min-stack")
def test_rare_signatures_with_workspaces(scheme, machines, level, rng):
    host = Scheme(machines("host"), level)
    for case in vectors(f"level{level}")["sign"]:
        seed, msg, ctx, rnd, sig = unhex(case, "seed", "msg", "ctx", "rnd", "sig")
        workspace = rng.randrange(scheme.size("WORK") + 4000), rng.randrange(8)
        assert scheme.sign_fast(msg, ctx, rnd, host.keygen(seed)[1], *workspace) == sig, case["why"]


def test_rare_verdicts(scheme, level):
    for case in vectors(f"level{level}")["verify"]:
        verdict = scheme.verifies(*unhex(case, "sig", "msg", "ctx", "pk"))
        assert verdict == case["valid"], case["why"]


@pytest.mark.on("host")
def test_version_1_1_2(scheme, level, outside):
    text = outside(f"haetae-1.1.2-kat/PQCsignKAT_haetae_mode{level}.first20.rsp").read_text()
    cases = [dict(re.findall(r"(\w+) = ?(\w*)", block)) for block in text.split("count")[1:]]
    assert len(cases) == 20
    for case, record in zip(cases, official.records()):
        assert [*scheme.keygen(record.key_seed)] == unhex(case, "pk", "sk")
        assert scheme.verifies(*unhex(case, "sig", "msg", "ctx", "pk"))


@pytest.mark.on("host")
def test_bouncy_castle(scheme, level, outside):
    cases = json.loads(outside("bouncycastle/signatures.json").read_text())
    cases = [case for case in cases if case["level"] == level]
    assert {case["valid"] for case in cases} == {True, False}
    for case in cases:
        assert scheme.keygen(*unhex(case, "seed"))[0].hex() == case["pk"]
        assert scheme.verifies(*unhex(case, "sig", "msg", "ctx", "pk")) == case["valid"]
