"""Follow secrets through a build's machine code, from one call to the next."""

from __future__ import annotations

import ctypes as ct
import mmap
import struct
from functools import cache
from pathlib import Path

from tools.toolchain import with_unicorn

from . import flow
from .program import Program, link

FLASH, FLASH_BYTES, RAM, RAM_BYTES = 1 << 24, 1 << 20, 2 << 24, 1 << 17  # as in taint.c
STACK_BYTES = 8192


class Leak(Exception):
    """Or any other reason why the call did not end."""


class Call(ct.Structure):
    _fields_ = (
        *((name, ct.c_void_p) for name in ("code", "flash", "ram", "shadow")),
        *((name, ct.c_uint32) for name in ("riscv", "entry", "sp")),
        ("arguments", ct.c_uint32 * 8),
        *((name, ct.c_uint32) for name in ("result", "pc", "secret")),
        ("fault", ct.c_char_p),
    )


@cache
def decoded(build: Path) -> tuple[Program, ct.Array[flow.Flow]]:
    program, code = link(build), (flow.Flow * (FLASH_BYTES // 2))()
    for at, instruction in program.code.items():
        code[(at - FLASH) // 2] = (
            flow.riscv(instruction)
            if program.riscv
            else flow.thumb(instruction, slow_products=build.name == "cortex-m3")
        )
    return program, code


class Device:
    """The stack is at the bottom of its RAM. The shadow is 1 for each byte that is secret."""

    def __init__(self, build: Path) -> None:
        self.program, self.code = decoded(build)
        self.used = STACK_BYTES + 64
        self.flash, self.ram, self.shadow = (
            mmap.mmap(-1, size) for size in (FLASH_BYTES, RAM_BYTES, RAM_BYTES)
        )
        self.flash.write(self.program.flash)

    def put(self, data: bytes, secret: int = 0) -> int:
        """Returns its address. Its last `secret` bytes are secret."""
        start, end = self.used, self.used + len(data)
        self.ram[start:end], self.shadow[end - secret : end] = data, b"\1" * secret
        self.used = (end + 7) // 8 * 8
        return RAM + start

    def get(self, address: int, size: int) -> bytes:
        return self.ram[address - RAM : address - RAM + size]

    def secret_bytes(self, address: int = RAM, size: int = STACK_BYTES) -> int:
        """How many there are; by default, on the stack."""
        return self.shadow[address - RAM : address - RAM + size].count(1)

    def call(self, name: str, *arguments: int) -> int:
        in_registers = 8 if self.program.riscv else 4
        stacked = arguments[in_registers:]
        struct.pack_into(f"<{len(stacked)}I", self.ram, STACK_BYTES, *stacked)
        memories = (
            ct.addressof(ct.c_char.from_buffer(m))
            for m in (self.code, self.flash, self.ram, self.shadow)
        )
        call = Call(
            *memories,
            self.program.riscv,
            self.program.symbols[name],
            RAM + STACK_BYTES,
            arguments[:in_registers],
        )
        with_unicorn(Path(__file__).with_suffix(".c")).taint_run(ct.byref(call))
        if call.fault:
            raise Leak(f"{call.fault.decode()}, in {self.program.describe(call.pc)}")
        if call.secret >> (10 if self.program.riscv else 0) & 1:
            raise Leak(f"the status of {name} depends on a secret")
        return int(call.result)
