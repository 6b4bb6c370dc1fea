"""On the Cortex-M4, no one skipped instruction turns a refusal into a success."""

import functools
import struct

import pytest
import thimble
from scheme import unhex, vectors

import wavelet
from examples.boot import run as boot
from tools.evidence import variant
from tools.evidence.faults import Run, skip_each
from tools.evidence.program import Program, link
from tools.evidence.taint import FLASH, RAM
from tools.paths import BUILD, ROOT

LONG = pytest.mark.long
LEVELS = pytest.mark.parametrize("n", [2, pytest.param(3, marks=LONG), pytest.param(5, marks=LONG)])
STACK_BYTES = 8192
LAST_CHECKS = [
    "conclude",
    "last_checks",
    "thm_rans_decode_finish",
    "thm_refusal",
    "thm_verify",
    "thm_verify_stored",
    "verify_final",
]
LOADER = [
    "main",
    "judge",
    "refuse",
    "image_check",
    "check",
    "read_at",
    "hash_next",
    "is_tag",
    "le32",
    "memcmp",
]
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


NEARLY = ("challenge-last", "norm-over-z2", "final-h-above")


def haetae_outcomes(build, level, prepare=None):
    name = f"thimble_haetae{level}_verify" + "_prepared" * bool(prepare)

    def run(sig, msg, ctx, pk):
        return call(
            build, name, sig, len(sig), msg, len(msg), ctx, len(ctx), prepare(pk) if prepare else pk
        )

    cases = nearly_valid(level)
    for case in cases:
        yield skip_each(run(*case), [name, *LAST_CHECKS], "conclude")
    sig, msg, ctx, pk = cases[0]
    for garbage in (sig[:-1], b"\xff" * len(sig), sig[:-300] + bytes(300)):
        yield skip_each(run(garbage, msg, ctx, pk), [name, *LAST_CHECKS], name)


def holds(outcome):
    assert not outcome.succeeds and outcome.tried > 10
    return outcome.successes == []


@LEVELS
@pytest.mark.parametrize("prepared", [False, pytest.param(True, marks=LONG)])
def test_verification(n, prepared):
    prepare = (lambda pk: thimble.HaetaePublicKey(pk).prepared_bytes()) if prepared else None
    for outcome in haetae_outcomes(BUILD / "cortex-m4", n, prepare):
        assert holds(outcome), outcome


def test_wavelets_verification():
    sig, name = wavelet.key_pair().sign(b"a"), "thimble_wavelet_verify"
    for wrong, start in ((sig, "end_sum"), (sig[:99], name), (sig[:9], name)):
        run = call(
            BUILD / "cortex-m4", name, wrong, len(wrong), 0, b"b", 1, wavelet.bitsliced_key()
        )
        functions = [
            name,
            f"{name}_final",
            f"{name}_init",
            "begin_sum",
            "end_sum",
            "thm_wave_stream_close",
            "thm_wave_sum_verdict",
            "thm_refusal",
        ]
        outcome = skip_each(run, functions, start)
        assert holds(outcome), outcome


@LONG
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
    at = boot.HEADER_BYTES + 100
    for image in (
        boot.signed(folder, "release", boot.DEVICE_COUNTER - 1),
        good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :],
        boot.signed(folder, "stranger", boot.DEVICE_COUNTER),
        boot.signed(folder, "release", boot.DEVICE_COUNTER, "--non-bootable"),
        good[:at],
    ):
        yield outcome(image, [*LOADER, "conclude", "last_checks", "verify_final"])


@LONG
def test_the_boot_loader(level, tmp_path):
    for outcome in boot_outcomes(ROOT, level, tmp_path):
        assert holds(outcome), outcome


@LONG
def test_a_loader_that_decides_once_is_caught(tmp_path):
    top = variant.planted(
        tmp_path, "examples/boot/loader.c", "        verdict = judge(&image);", "{}"
    )
    assert not holds(next(boot_outcomes(top, 2, tmp_path)))
