"""Constant time and wiping, in the machine code that ships for each 32-bit core."""

import re
import subprocess

import pytest
from marks import long, long_if
from scheme import ERROR_ARGUMENT, ERROR_KEY, ERROR_POOL_EMPTY, LEVELS, MU_BYTES, OK, Scheme

from tools import haetae_model as model
from tools.evidence import flow, variant
from tools.evidence.program import Instruction
from tools.evidence.taint import Device, Leak
from tools.paths import BUILD, ROOT
from tools.targets import cases

CORES = ("cortex-m4", "cortex-m3", "cortex-m0", "rv32imac")
OTHER_BUILDS = ("cortex-m33", "cortex-m4-min-stack", "cortex-m4-min-flash", "cortex-m4-portable")
everywhere = pytest.mark.parametrize(
    ("core", "n"),
    [
        long_if(n > 2 or core in OTHER_BUILDS, core, n)
        for core in (*CORES, *OTHER_BUILDS)
        for n in LEVELS
    ],
)


class Signer(Device):
    """After each call, no secret may be left on the stack."""

    def __init__(self, build, case):
        super().__init__(build)
        self.case, self.p, (pk, sk, _) = case, model.PARAMS[case.level], case.keys
        self.sk, self.rnd = self.put(sk, len(sk) - len(pk)), self.put(case.rnd, 32)
        self.message = self.put(case.msg), len(case.msg), self.put(case.ctx), len(case.ctx)
        self.mu = self.put(model.message_hash(pk, case.msg, case.ctx))
        self.sig = self.put(bytes(self.p.sig_bytes + 1)) + 1

    def run(self, name, *arguments):
        status = self.call(f"thimble_haetae{self.case.level}_{name}", *arguments)
        if self.secret_bytes():
            raise Leak(f"{name} left {self.secret_bytes()} secret bytes on the stack")
        return status

    def signature(self):
        assert self.secret_bytes(self.sig, self.p.sig_bytes) == 0
        return self.get(self.sig, self.p.sig_bytes)

    def sign(self):
        assert self.run("sign", self.sig, *self.message, self.rnd, self.sk) == OK
        assert self.signature() == self.case.signature[0]


@everywhere
def test_keys(core, n):
    seed = next(
        bytes.fromhex(c["seed"])
        for c in sorted(cases.vectors(n)["keygen"], key=lambda c: c["attempts"])
        if c["attempts"] > 1
    )
    d, (public, secret) = Signer(BUILD / core, cases.short(n)), model.keygen(n, seed)
    pk, sk = d.put(bytes(len(public))), d.put(bytes(len(secret)))
    assert d.run("keygen", pk, sk, d.put(seed, 32)) == OK and d.get(sk, len(secret)) == secret
    assert d.secret_bytes(pk, len(public)) == 0
    assert d.secret_bytes(sk, len(secret)) == len(secret) - len(public)
    assert d.run("check_key", sk) == d.run("public_key", pk, sk) == OK


@everywhere
def test_signing(core, n):
    Signer(BUILD / core, cases.retrying(n)).sign()


@everywhere
@pytest.mark.parametrize("size", [5000, *long(40_000)])
def test_signing_with_a_workspace(core, n, size):
    d = Signer(BUILD / core, cases.short(n))
    stream, work = d.put(bytes(256)), d.put(bytes(size))
    assert (
        d.run("sign_init", stream, *d.message[2:], d.sk)
        == d.call("thimble_haetae_update", stream, *d.message[:2])
        == OK
    )
    assert d.run("sign_fast_final", d.sig, stream, d.rnd, d.sk, work, size) == OK
    assert d.signature() == d.case.signature[0] and d.secret_bytes(work, size) == 0


@everywhere
def test_offline_and_online_signing(core, n, machines):
    d = Signer(BUILD / core, cases.short(n))
    host = Scheme(machines("host"), n)
    size, (rnd, sig) = host.size("POOL", 1), host.quick_pool(d.get(d.mu, MU_BYTES), d.case.keys[1])
    pool = d.put(bytes(size)), size
    assert d.run("pool_init", *pool, d.sk) == OK
    for status, expected in ((ERROR_POOL_EMPTY, bytes(len(sig))), (OK, sig)):
        assert d.run("pool_fill", *pool, 1, d.put(rnd, 32), d.sk) == OK
        assert d.secret_bytes(*pool) > 2000
        assert d.run("sign_online_mu", d.sig, d.mu, d.sk, *pool) == status
        assert d.signature() == expected and d.secret_bytes(*pool) == 32  # the key's digest


@everywhere
def test_calls_that_fail(core, n):
    d = Signer(BUILD / core, cases.short(n))
    pk, sk, _ = d.case.keys
    damaged, blank = (
        d.put(key, len(sk) - len(pk)) for key in (bytes([sk[0] ^ 1]) + sk[1:], b"\xff" * len(sk))
    )
    pool, work = ((d.put(bytes(5000), secret), 5000) for secret in (0, 5000))
    assert d.run("check_key", damaged) == d.run("pool_init", *pool, blank) == ERROR_KEY
    assert d.run("sign_fast_mu", d.sig, d.mu, d.rnd, blank, *work) == ERROR_KEY
    assert d.secret_bytes(*work) == 0
    assert d.run("sign_mu", d.sig, 0, d.rnd, d.sk) == ERROR_ARGUMENT
    assert d.run("pool_init", *pool, d.sk) == OK
    assert d.run("pool_fill", *pool, 1, d.rnd, damaged) == ERROR_KEY
    assert d.run("sign_online", d.sig, *d.message, damaged, *pool) == ERROR_KEY


@pytest.mark.long
@pytest.mark.parametrize("core", CORES)
def test_signing_that_fails_to_encode(core):
    too_long = [
        c for c in cases.rejections(2) if "too_long" in [r["rejected"] for r in c.signature[1]]
    ]
    Signer(BUILD / core, too_long[0]).sign()


@pytest.mark.parametrize("core", [*CORES, *OTHER_BUILDS])
def test_only_the_source_declassifies(core):
    """If the compiler moved a register to itself of its own accord, a leak could hide there."""
    tool = (
        ("riscv64-unknown-elf-objdump", "-Mnumeric")
        if core == "rv32imac"
        else ("arm-none-eabi-objdump",)
    )
    listing = subprocess.check_output([*tool, "-d", BUILD / core / "libthimble.a"], text=True)
    objects = re.split(r"\n(\w+)\.[cS]\.obj: ", listing)[1:]
    marked = {
        name
        for name, code in zip(objects[::2], objects[1::2])
        if re.search(r"\t(mov\t(\w+), \2|ori?\t(\w+),\3,0)\n", code)
    }
    assert marked == {
        file.stem for file in ROOT.glob("src/**/*.c") if "THM_DECLASSIFY" in file.read_text()
    }


def test_each_declassification_has_its_reason():
    for file in ROOT.glob("src/**/*.c"):
        text = file.read_text()
        assert text.count("THM_DECLASSIFY") == len(
            re.findall(r"/\* Public.*\*/\n *THM_DECLASSIFY", text)
        )


SCAN = variant.BRANCH_IN_THE_SCAN
DEFECTS = {
    "a branch in the table scan": ("cortex-m0", *SCAN, "thm_cdt_scan|count_entries"),
    "the same on RV32": ("rv32imac", *SCAN, "thm_cdt_scan|count_entries"),
    "the same on the M3": ("cortex-m3", *SCAN, "thm_cdt_scan|count_entries"),
    "the same in the M4's assembly": (
        "cortex-m4",
        "src/arch/cortex_m4/cdt_fetch.S",
        "cmp.w r0, r12",
        "cbz r4, 1f\n nop\n1: cmp.w r0, r12",
        "thm_cdt_fetch",
    ),
    "an address": ("cortex-m4-portable", SCAN[0], "cdt_low[i]", "cdt_low[x]", "ldr"),
    "a division": ("rv32imac", SCAN[0], "return x;", "return x + gap.high / ~gap.low;", "divu"),
    "a long product on the M3": (
        "cortex-m3",
        "src/base/backend.h",
        "MULTIPLY 0",
        "MULTIPLY 1",
        "m(ull|lal)",
    ),
    "too little stack wiped": ("cortex-m4", "src/base/backend.h", "2680", "2400", "on the stack"),
}


@pytest.mark.parametrize("name", [long_if(n > 0, name) for n, name in enumerate(DEFECTS)])
def test_a_planted_defect_is_caught(tmp_path, name):
    core, *defect, report = DEFECTS[name]
    with pytest.raises(Leak, match=report):
        Signer(variant.build(variant.planted(tmp_path, *defect), core), cases.short(2)).sign()


@pytest.mark.parametrize(
    ("text", "reads", "writes"),
    [
        ("adcs r0, r1", 0b11 | flow.CARRY, 1 | flow.NZ | flow.CARRY | flow.OVERFLOW),
        ("umaal r0, r1, r2, r3", 0b1111, 0b11),
        ("smull r0, r1, r2, r3", 0b1100, 0b11),
        ("bfi r0, r1, #1, #2", 0b11, 1),
        ("eorne r0, r1, r2, ror #3", 0b110, 1),
        ("lsls r0, r1, #1", 0b10, 1 | flow.NZ | flow.CARRY),
        ("tst r0, r1", 0b11, flow.NZ),
        ("sel r0, r1, r2", 0b110 | flow.GE, 1),
    ],
)
def test_the_flow_of_an_instruction(text, reads, writes):
    found = flow.thumb(Instruction(4, *text.split(" ", 1)), False)
    assert (found.reads, found.writes) == (reads, writes)
