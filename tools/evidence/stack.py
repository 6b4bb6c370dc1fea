"""The most stack that a call can take, for any input, from its machine code.

Every path through every function is walked, whether or not it can be taken. The walk knows how
deep the stack is, and the registers that hold constants, since a large frame is made through one.
Anything that it cannot follow is an error. A call through a pointer counts as 0: the only one is to
the reader of a Wavelet key.
"""

from __future__ import annotations

import re
import sys
from pathlib import Path

from . import flow
from .program import CONDITION, Instruction, Program, link
from .taint import FLASH

Constants = dict[int, int]
CALLS_A_READER = "thm_wave_sum_by_reads"


class Unbounded(Exception):
    """Recursion, a frame of variable size, or a jump that cannot be followed."""


class Walk:
    def __init__(self, program: Program) -> None:
        self.program, self.sp = program, 2 if program.riscv else 13
        self.bounds: dict[int, int | None] = {}

    def value(self, at: int, known: Constants) -> int | None:
        """What the instruction leaves in its first register, if that is a constant."""
        _, mnemonic, operands = self.program.code[at]
        if found := re.fullmatch(r"r\d+, \[r15, #(\d+)\]", operands):
            start = (at + 4) // 4 * 4 + int(found[1]) - FLASH
            word = int.from_bytes(self.program.flash[start : start + 4], "little", signed=True)
            return word if mnemonic == "ldr" else None
        words = operands.replace("#", "").replace(" ", "").split(",")
        values = [
            int(w, 0) if re.fullmatch(r"-?(0x\w+|\d+)", w) else known.get([*flow.numbers(w), -1][0])
            for w in words
        ]
        match mnemonic.removesuffix("s"), values:
            case "mov" | "movw" | "li" | "mv", [_, int(b)]:
                return b
            case "lui", [_, int(b)]:
                return ((b << 12) ^ 1 << 31) - (1 << 31)
            case "add" | "addi" | "addw", [int(a), int(b)] | [_, int(a), int(b)]:
                return a + b
            case "sub" | "subw", [int(a), int(b)] | [_, int(a), int(b)]:
                return a - b
            case "lsl", [_, int(a), int(b)]:
                return a << b
        return None

    def after(self, at: int, known: Constants) -> Constants:
        """The stack pointer counts as a constant, which is 0 on entry."""
        instruction = _, mnemonic, operands = self.program.code[at]
        what = flow.riscv(instruction) if self.program.riscv else flow.thumb(instruction, False)
        if what.kind == flow.UNKNOWN:
            raise Unbounded(self.program.describe(at))
        listed, first = what.registers[: what.count], [*flow.numbers(operands), -1][0]
        lost = what.writes | flow.mask(
            {flow.COPY: listed[:1], flow.STORE: []}.get(what.kind, listed)
        )
        base = re.search(r"r(\d+)(!|, #(-?\d+)\]!|\], #(-?\d+))", operands)
        lost |= 1 << int(base[1]) if base else 0
        result = {n: v for n, v in known.items() if not lost >> n & 1}
        if mnemonic in ("push", "pop") or (base and int(base[1]) == self.sp):
            down = mnemonic in ("push", "stmdb")
            step = base and (base[3] or base[4])
            result[self.sp] = known[self.sp] + int(step or (-4 if down else 4) * len(listed))
        elif first >= 0 and lost >> first & 1 and (value := self.value(at, known)) is not None:
            result[first] = value
        if self.sp not in result or re.fullmatch(f"(push|pop)({CONDITION})", mnemonic):
            raise Unbounded(self.program.describe(at))
        return result

    def successors(self, at: int, depth: int) -> tuple[list[int], int | None]:
        """Where it may go on, and what it calls. A jump to another function is just a jump."""
        size, mnemonic, operands = instruction = self.program.code[at]
        jumps = re.fullmatch(f"b({CONDITION})?[uz]?|bl|cbn?z|j|jal", mnemonic)
        target = int(re.split("[ ,]", operands)[-1], 16) if jumps else None
        if is_return(instruction):
            if depth != 0:
                raise Unbounded(f"{self.program.describe(at)}, with {depth} bytes of stack")
            return [at + size] if re.fullmatch(f"bx({CONDITION})", mnemonic) else [], None
        if mnemonic == "blx" or (mnemonic == "jalr" and "(" not in operands):
            if self.program.function_at(at) != CALLS_A_READER:
                raise Unbounded(self.program.describe(at))
            return [at + size], None
        if target is None:
            if mnemonic.startswith(("jr", "jalr", "bx")) or operands.startswith("r15"):
                raise Unbounded(self.program.describe(at))
            return [at + size], None
        if mnemonic in ("bl", "jal") and target in dict(self.program.functions):
            return [at + size], target
        return [target] if mnemonic in ("b", "j", "bl") else [target, at + size], None

    def bound(self, entry: int) -> int:
        if entry not in self.bounds:
            self.bounds[entry] = None
            self.bounds[entry] = self.walk(entry)
        if (bound := self.bounds[entry]) is None:
            raise Unbounded(f"recursion through {self.program.function_at(entry)}")
        return bound

    def walk(self, entry: int) -> int:
        deepest, pending = 0, [(entry, {self.sp: 0})]
        seen: dict[int, Constants] = {}
        while pending:
            at, known = pending.pop()
            if at in seen:
                known = dict(known.items() & seen[at].items())
                if self.sp not in known:
                    raise Unbounded(f"two depths of stack in {self.program.describe(at)}")
                if known == seen[at]:
                    continue
            seen[at], known = known, self.after(at, known)
            depth = -known[self.sp]
            places, callee = self.successors(at, depth)
            if callee is not None:
                known = {self.sp: -depth}
            deepest = max(deepest, depth + (0 if callee is None else self.bound(callee)))
            pending += [(place, known) for place in places]
        return deepest


def is_return(instruction: Instruction) -> bool:
    _, mnemonic, operands = instruction
    pops_pc = "r15}" in operands or operands.startswith("r15, [r13]")
    return pops_pc or mnemonic == "ret" or (mnemonic.startswith("bx") and operands == "r14")


def bounds(build: Path, names: str = "thimble_.*") -> dict[str, int]:
    """In bytes, for each such function, without any arguments that its caller puts on the stack."""
    walk = Walk(program := link(build))
    return {
        name: walk.bound(at) for name, at in program.symbols.items() if re.fullmatch(names, name)
    }


if __name__ == "__main__":
    for call, size in sorted(bounds(Path(sys.argv[1])).items()):
        print(f"{call:44}{size:6,}")
