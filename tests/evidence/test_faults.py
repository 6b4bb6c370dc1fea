"""On the Cortex-M4, no one skipped instruction turns a refusal into a success."""

import functools
import hashlib
import re
import struct

import pytest
import thimble
from marks import long
from scheme import unhex, vectors

import wavelet
from examples.boot import run as boot
from tools import haetae_model as model
from tools.evidence import variant
from tools.evidence.faults import Run, skip_each
from tools.evidence.program import Program, link
from tools.evidence.taint import FLASH, RAM, Device
from tools.paths import BUILD, ROOT
from tools.toolchain import tool

LEVELS = pytest.mark.parametrize("n", [2, *long(3, 5)])
STACK_BYTES = 8192
LAST_CHECKS = ["conclude", "last_checks", "thm_rans_decode_finish", "thm_refusal"]
WAVELETS_CHECKS = ["begin_sum", "thm_wave_stream_close", "thm_wave_sum_verdict", "thm_refusal"]
program_of = functools.cache(link)


def call(build, name, *arguments):
    """Bytes are passed by their address."""
    ram, words = bytes(STACK_BYTES + 32), []
    for argument in arguments:
        words.append(RAM + len(ram) if isinstance(argument, bytes) else argument)
        ram += argument + bytes(-len(argument) % 8) if isinstance(argument, bytes) else b""
    stacked = struct.pack("<8I", *(words + [0] * 12)[4:12])
    ram = ram[:STACK_BYTES] + stacked + ram[STACK_BYTES + 32 :]
    program = program_of(build)
    return Run(program, (FLASH, program.flash), (RAM, ram), name, RAM + STACK_BYTES, words[:4])


def nearly_valid(level):
    """Each fails one of the last checks, and nothing else."""
    cases = vectors(f"level{level}")["verify"]
    return [
        unhex(next(c for c in cases if c["id"].startswith(name)), "sig", "msg", "ctx", "pk")
        for name in NEARLY
    ]


OTHER_WAYS = ("verify_final", "verify_mu", "verify_prepared", "verify_prepared_final")
NEARLY = ("challenge-last", "norm-over-z2", "final-h-above")


def stream_of(build, init, update, msg, *arguments):
    d = Device(build)
    stream = d.put(bytes(256))
    assert d.call(init, stream, *(d.put(a) if isinstance(a, bytes) else a for a in arguments)) == 0
    assert d.call(update, stream, d.put(msg), len(msg)) == 0
    return d.get(stream, 256)


def haetae_outcomes(build, level, way="verify"):
    name, prepared = f"thimble_haetae{level}_{way}", "prepared" in way
    functions = [name, "thm_verify_stored" if prepared else "thm_verify", *LAST_CHECKS]

    def run(sig, msg, ctx, pk):
        key = thimble.HaetaePublicKey(pk).prepared_bytes() if prepared else pk
        if way.endswith("final"):
            init = name.replace("final", "init")
            stream = stream_of(build, init, "thimble_haetae_update", msg, ctx, len(ctx), key)
            return call(build, name, stream, sig, len(sig), key)
        if way.endswith("mu"):
            return call(build, name, sig, len(sig), model.message_hash(pk, msg, ctx), key)
        return call(build, name, sig, len(sig), msg, len(msg), ctx, len(ctx), key)

    cases = nearly_valid(level)
    for case in cases:
        yield skip_each(run(*case), functions, "conclude")
    sig, msg, ctx, pk = cases[0]
    for garbage in (sig[:-1], b"\xff" * len(sig), sig[:-300] + bytes(300)):
        yield skip_each(run(garbage, msg, ctx, pk), functions, name)


def holds(outcome):
    assert not outcome.succeeds and outcome.tried > 10
    return outcome.successes == []


@LEVELS
@pytest.mark.parametrize("way", ["verify", *long(*OTHER_WAYS)])
def test_verification(n, way):
    for outcome in haetae_outcomes(BUILD / "cortex-m4", n, way):
        assert holds(outcome), outcome


def test_wavelets_verification():
    sig, name = wavelet.key_pair().sign(b"a"), "thimble_wavelet_verify"
    functions = [name, f"{name}_final", f"{name}_init", "end_sum", *WAVELETS_CHECKS]
    for wrong, start in ((sig, "end_sum"), (sig[:99], name), (sig[:9], name)):
        arguments = wrong, len(wrong), 0, b"b", 1, wavelet.bitsliced_key()
        outcome = skip_each(call(BUILD / "cortex-m4", name, *arguments), functions, start)
        assert holds(outcome), outcome


@pytest.mark.long
def test_a_signature_that_is_valid_under_a_key_with_another_digest():
    build, name = BUILD / "cortex-m4", "thimble_wavelet_verify_digest_final"
    sig, key = wavelet.key_pair().sign(b"a"), wavelet.bitsliced_key()
    stream = stream_of(
        build, "thimble_wavelet_verify_init", "thimble_wavelet_update", b"a", sig, 32
    )
    # The reader copies words: adds r0, r1; 1: subs r3, #4; ldr; str; bne 1b; movs r0, #0; bx lr
    code = struct.pack("<8H", 0x1840, 0x3B04, 0x58C1, 0x50D1, 0xD1FB, 0x2000, 0x4770, 0)
    flash = program_of(build).flash.ljust(1 << 17) + code
    buffer = RAM + STACK_BYTES + 32 + len(stream) + len(sig) + -len(sig) % 8 + 16
    reader = struct.pack("<4I", FLASH + (1 << 17) + 1, buffer + 728, buffer, 728) + bytes(728) + key

    def outcome(digest, functions):
        run = call(build, name, stream, sig, len(sig), 0, reader, digest)
        run.flash = FLASH, flash
        return skip_each(run, functions, "thm_wave_sum_by_reads")

    assert outcome(hashlib.sha3_256(key).digest(), []).succeeds
    assert holds(
        found := outcome(bytes(range(32)), [name, "verdict_with_digest", *WAVELETS_CHECKS])
    ), found


@pytest.mark.long
def test_checking_once_is_caught(tmp_path):
    top = variant.planted(tmp_path, "src/haetae/verify.c", "THM_CHECK_TWICE", "")
    assert not holds(next(haetae_outcomes(variant.build(top, "cortex-m4"), 2)))


def boot_outcomes(top, level, folder):
    """Of images that must be refused."""
    elf = boot.build(level, folder, folder / "build", top)
    program, good = Program(elf), boot.signed(folder, "release", boot.DEVICE_COUNTER)
    flash = bytearray(program.flash.ljust(boot.SLOT, b"\xff"))
    struct.pack_into("<I", flash, boot.FUSES, boot.DEVICE_COUNTER)
    struct.pack_into("<H", flash, program.symbols["board_print"], 0x4770)  # bx lr
    ram, start = program.symbols["board_stack_bottom"], program.symbols["board_start"]

    def outcome(image, functions):
        memory = (0, bytes(flash) + image.ljust(boot.SLOT_BYTES, b"\xff")), (ram, bytes(6144))
        run = Run(
            program,
            *memory,
            "main",
            program.symbols["board_stack_top"],
            goal=range(start, start + 2),
        )
        return skip_each(run, functions, "main")

    assert outcome(good, []).succeeds
    objects = (next(folder.glob(f"build/**/{name}.c.obj")) for name in ("loader", "image_check"))
    loader = re.findall(r" [Tt] (\w+)", tool("arm-none-eabi-nm", *objects))
    at = boot.HEADER_BYTES + 100
    for image in (
        boot.signed(folder, "release", boot.DEVICE_COUNTER - 1),
        good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :],
        boot.signed(folder, "stranger", boot.DEVICE_COUNTER),
        boot.signed(folder, "release", boot.DEVICE_COUNTER, "--non-bootable"),
        good[:at],
    ):
        yield outcome(
            image, [*loader, "memcmp", f"thimble_haetae{level}_verify_final", *LAST_CHECKS[:2]]
        )


@pytest.mark.long
def test_the_boot_loader(level, tmp_path):
    for outcome in boot_outcomes(ROOT, level, tmp_path):
        assert holds(outcome), outcome


@pytest.mark.long
def test_a_loader_that_decides_once_is_caught(tmp_path):
    top = variant.planted(
        tmp_path, "examples/boot/loader.c", "        verdict = judge(&image);", "{}"
    )
    assert not holds(next(boot_outcomes(top, 2, tmp_path)))
