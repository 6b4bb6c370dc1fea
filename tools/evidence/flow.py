"""Where data flows in one instruction: what taint.c needs to know of it.

An instruction that is not known here stops the run. No instruction of the FPU is known, so a run
that ends has put no secret there.
"""

from __future__ import annotations

import ctypes as ct
import re

from .program import CONDITION, Instruction

UNKNOWN, COMPUTE, COPY, LOAD, LOAD_SIGNED, STORE, PUBLISH = range(7)  # PUBLISH is THM_DECLASSIFY
NZ, CARRY, OVERFLOW, GE = (1 << n for n in range(16, 20))  # on Arm, the flags count as registers
FLAGS_OF = {
    "eq ne mi pl": NZ,
    "cs cc": CARRY,
    "vs vc": OVERFLOW,
    "hi ls": NZ | CARRY,
    "ge lt gt le": NZ | OVERFLOW,
}


class Flow(ct.Structure):
    """Each mask has a bit for each register."""

    _fields_ = (
        *((name, ct.c_uint32) for name in ("reads", "writes", "mixes_into", "must_be_public")),
        *((name, ct.c_uint8) for name in ("kind", "count")),
        ("registers", ct.c_uint8 * 16),
    )


def mask(registers: list[int]) -> int:
    return sum(1 << n for n in set(registers))


def numbers(operands: str) -> list[int]:
    return [int(n) for n in re.findall(r"\b[rx](\d+)\b", operands)]


def moving(kind: int, registers: list[int], address: int = 0) -> Flow:
    return Flow(kind=kind, count=len(registers), registers=tuple(registers), must_be_public=address)


def control(depends_on: int, link: int = 0) -> Flow:
    return Flow(kind=COMPUTE, writes=link, must_be_public=depends_on)


def flags_of(condition: str) -> int:
    return next(flags for names, flags in FLAGS_OF.items() if condition in names.split())


ARITHMETIC, SHIFT = "add|adc|sub|sbc|rsb|neg|cmp|cmn", "lsl|lsr|asr|ror|rrx"
LOGIC = "and|orr|orn|eor|bic|mov|mvn|mul|tst|teq"
HALVES = "[su](add|sub|asx|sax)(8|16)?"
LONG = "[su]m(ull|lal)|umaal|smlal([bt][bt]|dx?)|smlsldx?"
OTHERS = (
    "addw|subw|mov[wt]|bf[ic]|[su]bfx|[su]xta?(b|h|b16)|rev(16|sh)?|rbit|clz|ml[as]|[su]div|sel|"
    "pkh(bt|tb)|[su]sat(16)?|(q|uq|sh|uh)(add|sub)(8|16)?|sm(ul|la)[btw][bt]|smm(ul|la|ls)r?|sm[ul][as]dx?"
)


def thumb_computation(name: str, sets_flags: bool, operands: str, slow_products: bool) -> Flow:
    def among(pattern: str) -> bool:
        return bool(re.fullmatch(pattern, name))

    registers, is_test = numbers(operands), among("cmp|cmn|tst|teq")
    results = 0 if is_test else 2 if among(LONG) else 1
    has_two = operands.count(",") == 1 and among(f"{ARITHMETIC}|{SHIFT}|{LOGIC}")
    accumulates = among("movt|bf[ic]|umaal|.mlal.*|smlsld.*") or (
        has_two and not among("mov|mvn|neg|rrx")
    )
    flow = Flow(
        kind=COMPUTE,
        reads=mask(registers[0 if accumulates else results :]),
        writes=mask(registers[:results]),
    )
    if among("sbc") and len(set(registers)) == 1:  # it makes a mask of the carry
        flow.reads = 0
    flow.reads |= CARRY * (among("adc|sbc|rrx") or "rrx" in operands) | GE * among("sel")
    flow.writes |= GE * among(HALVES)
    if sets_flags or is_test:
        shifts_out = among(SHIFT) and "#" in operands
        flow.writes |= NZ | CARRY * shifts_out | (CARRY | OVERFLOW) * among(ARITHMETIC)
        flow.mixes_into = CARRY * (among(SHIFT) or bool(re.search(SHIFT, operands)))
    if among("[su]div") or (slow_products and among(LONG)) or flow.writes & 1 << 15:
        flow.must_be_public = flow.reads
    return flow


def thumb(instruction: Instruction, slow_products: bool) -> Flow:
    _, mnemonic, operands = instruction

    def named(pattern: str) -> re.Match[str] | None:
        return re.fullmatch(f"(?:{pattern})(?P<condition>{CONDITION})?", mnemonic)

    if re.fullmatch("it[te]*", mnemonic):  # so what it makes conditional needs no more care
        return control(flags_of(operands))
    if found := named("b"):
        return control(flags_of(found["condition"]) if found["condition"] else 0)
    if named("bl|bl?x|cbn?z|nop"):
        return control(mask(numbers(operands)), 1 << 14 if named("blx?") else 0)
    if named("push|pop|(ld|st)m(ia|db)?"):
        base, listed = operands.split("{")
        return moving(LOAD if named("pop|ld.*") else STORE, numbers(listed), mask(numbers(base)))
    if named("(ld|st)r(s?[bh]|d)?"):
        data, address = operands.split("[")
        kind = STORE if named("st.*") else LOAD_SIGNED if named("ldrs[bh]") else LOAD
        return moving(kind, numbers(data), mask(numbers(address)))
    if named("mov") and re.fullmatch(r"r(?!15)\d+, r\d+", operands):
        to, source = numbers(operands)
        return moving(PUBLISH if to == source else COPY, [to, source])
    if found := named(f"({HALVES}|{LONG}|{OTHERS})") or named(
        f"({ARITHMETIC}|{SHIFT}|{LOGIC})(?P<s>s?)"
    ):
        return thumb_computation(
            found[1], bool(found.groupdict().get("s")), operands, slow_products
        )
    return Flow()


def riscv(instruction: Instruction) -> Flow:
    _, mnemonic, operands = instruction
    registers = numbers(operands)
    if re.fullmatch("b(eq|ne|lt|ge|gt|le)[uz]?|j|jal|jr|jalr|ret|nop", mnemonic):
        return control(mask(registers), 1 << 1 if mnemonic.startswith("jal") else 0)
    if re.fullmatch("l(w|[bh]u?)|s[bhw]", mnemonic):
        kind = STORE if mnemonic[0] == "s" else LOAD_SIGNED if mnemonic in ("lb", "lh") else LOAD
        return moving(kind, registers[:1], mask(registers[1:]))
    if mnemonic == "mv":
        return moving(COPY, registers)
    if re.fullmatch(r"ori? (x\d+),\1,0", f"{mnemonic} {operands}"):
        return moving(PUBLISH, registers)
    divides, reads = re.fullmatch("(div|rem)u?", mnemonic), mask(registers[1:])
    plain = "(add|and|x?or|sll|sr[la]|slt)i?u?|sub|neg|not|s(eq|ne|lt|gt)z|li|lui|auipc"
    plain += r"|mul(h|hu|hsu)?|zext\.b"
    if divides or re.fullmatch(plain, mnemonic):
        return Flow(
            kind=COMPUTE,
            reads=reads,
            writes=mask(registers[:1]),
            must_be_public=reads if divides else 0,
        )
    return Flow()
