"""The machine code of a linked program, for Thumb or RV32."""

from __future__ import annotations

import re
import tempfile
from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

from tools.m4meter.meter import LINKER_SCRIPT
from tools.targets.run import compiler
from tools.toolchain import tool

LINE = re.compile(r"^ *(\w+):\t([0-9a-f ]+?) *\t([a-z]\S*)\t?([^@;<\n]*)", re.MULTILINE)
CONDITION = "eq|ne|cs|cc|mi|pl|vs|vc|hi|ls|ge|lt|gt|le"


class Instruction(NamedTuple):
    size: int
    mnemonic: str  # without .n or .w
    operands: str  # with registers by number: r13 or x2 is the stack pointer


class Program:
    def __init__(self, elf: Path) -> None:
        self.riscv = elf.read_bytes()[18] == 243
        prefix = "riscv64-unknown-elf-" if self.riscv else "arm-none-eabi-"
        with tempfile.NamedTemporaryFile() as image:
            tool(f"{prefix}objcopy", "-Obinary", "-j.text", elf, image.name)
            self.flash = Path(image.name).read_bytes()
        names = re.findall(r"^(\w+) (\w) (\S+)$", tool(f"{prefix}nm", elf), re.MULTILINE)
        self.symbols = {name: int(at, 16) for at, _, name in names}
        self.functions = sorted((int(at, 16), name) for at, kind, name in names if kind in "TtW")
        listing = tool(
            f"{prefix}objdump", "-dz", "-Mnumeric" if self.riscv else "-Mreg-names-raw", elf
        )
        self.code = {
            int(at, 16): Instruction(
                len(data.replace(" ", "")) // 2,
                re.sub(r"\.[nw]$", "", mnemonic),
                operands.split(" # ")[0].replace("sp", "r13").replace("pc", "r15").strip(),
            )
            for at, data, mnemonic, operands in LINE.findall(listing)
        }

    def function_at(self, address: int) -> str:
        return str(self.functions[bisect_right(self.functions, (address, "~")) - 1][1])

    def describe(self, address: int) -> str:
        _, mnemonic, operands = self.code[address]
        return f"{self.function_at(address)}, at {address:#x}: {mnemonic} {operands}"


def link(build: Path) -> Program:
    """Every public call of that build's archive, and what they need of the C library."""
    archive = build / "libthimble.a"
    calls = re.findall(r" T (thimble_\w+)", tool("nm", archive))
    command = compiler(build)
    command += ["--specs=picolibc.specs"] * ("riscv" in command[0])
    with tempfile.TemporaryDirectory(prefix="thimble-") as name:
        script, elf = Path(name, "image.ld"), Path(name, "image.elf")
        script.write_text(LINKER_SCRIPT)
        kept = (f"-Wl,--require-defined={call}" for call in calls)
        tool(
            *command,
            "-nostartfiles",
            "-T",
            script,
            f"-Wl,--gc-sections,--entry={calls[0]}",
            *kept,
            archive,
            "-o",
            elf,
        )
        return Program(elf)
