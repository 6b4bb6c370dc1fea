"""Each target: how its firmware is linked and run, and the stack that we document for it."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from tools import qemu


@dataclass(frozen=True)
class Target:
    name: str  # of its preset, which has the compiler and its flags
    board: str  # a folder of boards/
    machine: str
    stack: tuple[int, int, int]  # bytes for key generation, signing and verification
    tick: float = 0  # instructions; on the AVR, cycles
    symbols: dict[str, int] = field(default_factory=dict)  # for the linker script
    flags: tuple[str, ...] = ()

    @property
    def under_qemu(self) -> bool:
        return self.board in ("cortex-m", "rv32")

    @property
    def slow(self) -> bool:
        return self.board in ("avr", "msp430")

    @property
    def external_flash(self) -> int:
        """Where QEMU has room for a Wavelet key."""
        return {"microbit": 0x100000, "mps2-an505": 0x80000000}.get(self.machine, 0x21000000)

    def command(self, firmware: Path) -> list[str]:
        if self.under_qemu:
            return qemu.command(firmware, count_instructions=True, machine=self.machine)
        if self.board == "avr":
            return ["simavr", "-m", self.machine, "-f", "16000000", str(firmware)]
        if self.board == "msp430":
            steps = (
                f"prog {firmware.name}",
                "simio add console c",
                "simio add hwmult m",
                "setbreak board_done",
                "run",
            )
            return ["mspdebug", "-q", "-n", "sim", *steps]
        return [self.machine, str(firmware)]


ANY_CORE = (2048, 3328, 2304)  # what docs/targets.md says to give
AN505 = {"FLASH_ADDRESS": 0x10000000, "RAM_ADDRESS": 0x38000000, "TIMER_ADDRESS": 0x50000000}
SIFIVE = {"FLASH_ADDRESS": 0x20400000, "RAM_ADDRESS": 0x80000000}

TARGETS = {
    target.name: target
    for target in [
        Target("cortex-m0", "cortex-m", "microbit", ANY_CORE, 62.5, {"TIMER_ADDRESS": 0x40008000}),
        Target("cortex-m3", "cortex-m", "mps2-an385", ANY_CORE, 40),
        Target("cortex-m4", "cortex-m", "mps2-an386", (1792, 2816, 1920), 40),
        Target("cortex-m4-min-flash", "cortex-m", "mps2-an386", (2048, 3328, 2200), 40),
        Target("cortex-m33", "cortex-m", "mps2-an505", ANY_CORE, 50, AN505),
        Target("rv32imac", "rv32", "sifive_e", ANY_CORE, 1, SIFIVE, ("--specs=picolibc.specs",)),
        Target("avr", "avr", "atmega1284p", ANY_CORE, 1024),
        Target("msp430", "msp430", "", ANY_CORE),
        Target("powerpc", "linux", "qemu-ppc", ANY_CORE, flags=("-static",)),
    ]
}
# For the tests alone. The hooks' frames come on top of the library's.
HOOKED = Target("cortex-m4-hooks", "cortex-m", "mps2-an386", ANY_CORE, 40)
