"""Link tests/targets/firmware.c for a target, run it, and judge what it prints."""

from __future__ import annotations

import json
import re
import struct
import subprocess
import tempfile
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tools.paths import BUILD, ROOT

from .cases import Case
from .table import Target

SECONDS = 900
STRICT = ("-Wall", "-Wextra", "-Werror")
OWN_STACK = 128  # what the firmware's own frames take, above a call
LIMIT_OF = {"keygen": 0, "hash": 2, "sign": 1, "verify": 2, "refuse": 2}


class Failed(Exception):
    """The firmware did not link, did not finish, gave a wrong answer or took too much stack."""


@dataclass
class Step:
    name: str
    status: int
    stack: int
    ticks: int
    progress_calls: int
    output: bytes = b""


def compiler(build: Path) -> list[str]:
    """With the processor's flags and the back end, as that build has them."""
    entry = json.loads((build / "compile_commands.json").read_text())[0]
    program, *words = entry["command"].split()
    return [program, *(word for word in words if word.startswith(("-m", "--target", "-DTHIMBLE_")))]


def header(cases: Sequence[Case], fit: str) -> str:
    def array(data: bytes) -> str:
        return "{" + ",".join(map(str, data or b"\0")) + "}"

    rows = (
        ", ".join(f"(const uint8_t[]){array(data)}" for data in (c.seed, c.rnd, c.msg, c.ctx))
        + f", {len(c.msg)}, {len(c.ctx)}, {c.repeats}"
        for c in cases
    )
    text = "static const test_case cases[] = {" + ",\n".join(f"{{{row}}}" for row in rows) + "};\n"
    in_flash = {"pk": cases[0].keys[0]} if fit else {}
    in_flash |= {"s": {"sk": cases[0].keys[1]}, "v": {"received": cases[0].signature[0]}}.get(
        fit, {}
    )
    return text + "".join(
        f"static const uint8_t {k}[] = {array(v)};\n" for k, v in in_flash.items()
    )


def tool(*command: str | Path) -> None:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode:
        raise Failed(done.stderr)


def link(
    target: Target,
    folder: Path,
    program: Sequence[str],
    options: Sequence[str],
    ram: int,
    stack: int,
) -> Path:
    """Under QEMU, the RAM and the stack are cut to these sizes."""
    elf, library = folder / "firmware.elf", BUILD / target.name / "libthimble.a"
    sources = [*program, f"boards/{target.board}/startup.c"]
    flags = [
        *compiler(library.parent),
        *target.flags,
        *STRICT,
        "-Os",
        "-Iinclude",
        "-Iboards",
        f"-I{folder}",
        *options,
    ]
    if target.under_qemu:
        symbols = {"FLASH_ADDRESS": 0, "RAM_BYTES": ram, "STACK_BYTES": stack} | target.symbols
        script = ",".join(f"--defsym={name}={value}" for name, value in symbols.items())
        flags += ["-DSTACK_IS_CUT", "-nostartfiles", f"-Wl,{script}", "-Tboards/link.ld"]
        sources.append("boards/semihosting.c")
    else:
        flags.append(f"-DPAINT_BYTES={target.stack[1] + 512}")
    if target.board != "msp430":
        tool(*flags, *sources, library, "-Wl,--gc-sections", "-o", elf)
        return elf
    objects = [folder / f"{n}.o" for n in range(len(sources))]
    for source, output in zip(sources, objects):
        tool(*flags, "-ffreestanding", "-ffunction-sections", "-c", source, "-o", output)
    tool("ld.lld", "--gc-sections", "-Tboards/msp430/link.ld", *objects, library, "-o", elf)
    return elf


def emulate(target: Target, elf: Path) -> list[str]:
    """simavr waits for a debugger after a crash, so it is stopped as soon as it says so."""
    lines = []
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(target.command(elf), cwd=elf.parent, text=True, **pipes) as process:  # type: ignore[call-overload]
        timer = threading.Timer(SECONDS, process.kill)
        timer.start()
        for line in process.stdout:
            lines.append(re.sub(r"\x1b\[\d+m", "", line).strip().rstrip("."))
            if re.search("gdb|crash", line):
                process.kill()
        timer.cancel()
    return lines


def parse(lines: list[str]) -> list[Step]:
    if "done" not in lines:
        raise Failed(f"it did not finish: {' / '.join(lines[-3:])}")
    steps = []
    for line in lines[: lines.index("done")]:
        if found := re.fullmatch(r"([a-z]+) ([0-9a-f]{32})", line):
            steps.append(Step(found[1], *struct.unpack("<4I", bytes.fromhex(found[2]))))
        elif steps:
            steps[-1].output += bytes.fromhex(line)
    return steps


def expected(case: Case, fit: str) -> list[tuple[str, int, bytes]]:
    steps = [] if fit else [("keygen", 0, case.keys[0] + case.keys[1])]
    steps += [("hash", 0, b"")] * (case.repeats > 1) + [("sign", 0, case.signature[0])] * (
        fit != "v"
    )
    return [*steps, ("verify", 0, b""), ("refuse", 1, b"")]


def run(
    target: Target,
    cases: Sequence[Case],
    fit: str = "",
    *,
    given: Sequence[Case] = (),
    defines: Sequence[str] = (),
) -> list[Step]:
    """`fit` is "v" to verify in 4 kB of RAM, or "s" to sign in 8 kB. To plant a wrong answer, the
    firmware can be `given` other cases than those that it is judged by."""
    with tempfile.TemporaryDirectory(prefix="thimble-target-") as name:
        folder = Path(name)
        (folder / "cases.h").write_text(header(given or cases, fit))
        options = [f"-DLEVEL={cases[0].level}", *defines, *([f"-DFIT='{fit}'"] if fit else [])]
        ram, stack = {"v": 4096, "s": 8192}.get(fit, 16384), target.stack[2 if fit == "v" else 1]
        elf = link(target, folder, ["tests/targets/firmware.c"], options, ram, stack + OWN_STACK)
        steps = parse(emulate(target, elf))
    answers = [answer for case in cases for answer in expected(case, fit)]
    if len(steps) != len(answers):
        raise Failed(f"it took {len(steps)} steps, not {len(answers)}")
    for step, answer in zip(steps, answers):
        if (step.name, step.status, step.output) != answer:
            raise Failed(f"a wrong answer from {step.name}, with status {step.status}")
        if step.stack > target.stack[LIMIT_OF[step.name]]:
            raise Failed(f"a stack overflow in {step.name}: {step.stack} bytes")
    return steps
