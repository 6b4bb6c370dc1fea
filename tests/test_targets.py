"""Known answers on every small core. `make test` runs some, and `make test-targets` all."""

import dataclasses
import re
import subprocess

import pytest
from marks import long_if

from tools.paths import BUILD
from tools.targets import cases
from tools.targets.run import Failed, run
from tools.targets.table import HOOKED, TARGETS

NOT_BUILT_FOR_QUICK = ("msp430", "powerpc")


def each(chosen=lambda target: True):
    values = [
        long_if(t.name in NOT_BUILT_FOR_QUICK, t, id=t.name) for t in TARGETS.values() if chosen(t)
    ]
    return pytest.mark.parametrize("target", values)


def binutils(target, tool, *flags):
    """GNU's tools read any ELF file's symbols and sections, whatever its processor."""
    return subprocess.check_output([tool, *flags, BUILD / target.name / "libthimble.a"], text=True)


@pytest.mark.long
@each()
def test_a_long_stream_and_a_retry(target, level):
    assert cases.streamed(level).repeats * len(cases.PIECE) > 65536
    assert len(run(target, [cases.streamed(level)])) == 5


@pytest.mark.long
@each(lambda target: not target.slow)
def test_each_rejection(target, level):
    assert len(run(target, cases.rejections(level))) >= 16


@each(lambda target: not target.slow)
def test_level_2_with_a_stream(target):
    assert len(run(target, [cases.streamed(2), cases.short(2)])) == 9


@each(lambda target: target.slow)
def test_level_2_on_a_slow_core(target):
    assert len(run(target, [cases.short(2)])) == 4


@each(lambda target: target.under_qemu)
def test_verification_fits_4_kb_and_signing_8(target):
    assert [step.name for step in run(target, [cases.short(2)], "v")] == ["verify", "refuse"]
    assert run(target, [cases.short(2)], "s")[0].name == "sign"


@each()
def test_a_planted_wrong_answer_fails(target):
    right = cases.short(2)
    wrong = dataclasses.replace(right, ctx=b"other")
    wrong.__dict__["signature"] = right.signature
    with pytest.raises(Failed, match="a wrong answer from verify"):
        run(target, [right], "v", given=[wrong])


@each()
def test_a_stack_overflow_fails(target):
    with pytest.raises(Failed, match="stack overflow"):
        run(dataclasses.replace(target, stack=(2000, 3000, 1500)), [cases.short(2)], "v")


@each()
def test_no_static_ram_and_no_stray_symbol(target):
    sections = re.findall(r"^(\S+) +([1-9]\d*) ", binutils(target, "size", "-A"), re.MULTILINE)
    in_ram = r"\.s?(data|bss)" + (r"|\.rodata" if target.name == "avr" else "")
    assert sections and not [name for name, _ in sections if re.match(in_ram, name)]
    symbols = binutils(target, "nm", "-g", "--defined-only", "--format=just-symbols").split()
    assert symbols and all(name.startswith(("thimble_", "thm_")) for name in symbols)


def test_no_helper_of_the_compiler_sees_a_secret_on_the_m0():
    needed = re.findall(r":(\w+)\.c\.obj: +U (\w+)", binutils(TARGETS["cortex-m0"], "nm", "-uA"))
    helpers = {file for file, name in needed if not re.match("thm_|mem(cpy|set)$", name)}
    assert helpers == {"rans_encode", "message"}  # divisions, of a signature's values and of a size


def test_the_m3_has_no_long_product_of_a_secret():
    listing = binutils(TARGETS["cortex-m3"], "arm-none-eabi-objdump", "-d")
    functions = re.findall(r"^\w+ <(\w+)\S*>:\n((?:.+\n)+)", listing, re.MULTILINE)
    slow = {name for name, body in functions if re.search(r"\t[su](mull|mlal|div)", body)}
    assert slow == {"thm_rans_encode", "thm_stream_resume"}  # as above


def test_the_hooks():
    steps = run(HOOKED, [cases.short(2)], defines=["-DHOOKS=0"])
    assert all(step.progress_calls >= 6 for step in steps)
    assert max(step.ticks * HOOKED.tick / step.progress_calls for step in steps) < 2e6
    with pytest.raises(Failed, match="a wrong answer"):
        run(HOOKED, [cases.short(2)], "v", defines=["-DHOOKS=1"])
    assert "thimble_hook" not in binutils(TARGETS["cortex-m4"], "nm")
