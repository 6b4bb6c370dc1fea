"""Turn straight-line code on named values into stall-free Cortex-M4 code on registers.

Three steps: `add_transfers` decides what waits in memory, `reorder` hides the stalls of loads,
and `assign_registers` names the registers.
"""

from __future__ import annotations

import random
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Op:
    """`result = mnemonic(*sources)`. The sources of a load, if any, form its address."""

    mnemonic: str
    result: str | None
    sources: tuple[str, ...] = ()
    rotation: int = 0  # of the last source, to the right
    slot: Hashable = None  # where a load or a store goes


def add_transfers(
    code: Sequence[Op], homes: Mapping[str, Hashable], held: Sequence[str], registers: int
) -> list[Op]:
    """Add loads and stores so that few enough values are live. `held` arrive in registers.

    The value that gives way is the one needed last (Belady's rule). Each reload gets a new name.
    """

    def next_use(value: str, start: int) -> int:
        return next((i for i in range(start, len(code)) if value in code[i].sources), len(code))

    def make_room(start: int) -> None:
        if len(names) == registers:
            value = max((v for v in names if v in homes), key=lambda v: next_use(v, start))
            if value in unsaved:
                out.append(Op("str", None, (names[value],), slot=homes[value]))
                unsaved.remove(value)
            del names[value]

    out: list[Op] = []
    names = {value: value for value in held}
    unsaved = set(held)
    for i, op in enumerate(code):
        for value in op.sources:
            if value not in names:
                make_room(i)
                names[value] = f"{value}@{i}"
                out.append(Op("ldr", names[value], slot=homes[value]))
        renamed = replace(op, sources=tuple(names[value] for value in op.sources))
        for value in op.sources:
            if next_use(value, i + 1) == len(code):
                del names[value]
        if op.result:
            make_room(i + 1)
            names[op.result] = op.result
            unsaved.add(op.result)
        elif op.mnemonic == "str":
            unsaved -= set(op.sources)
        out.append(renamed)
    return out


def stalls(first: Op, second: Op) -> bool:
    """A load takes a second cycle unless a transfer follows; so does a store if a load follows."""
    if second.mnemonic == "ldr":
        return first.mnemonic == "str" or first.result in second.sources
    return first.mnemonic == "ldr" and second.mnemonic != "str"


def must_precede(first: Op, second: Op) -> bool:
    same_slot = first.slot is not None and first.slot == second.slot
    return first.result in second.sources or same_slot or second.mnemonic == "keep"


def reorder(code: Sequence[Op], registers: int, tries: int) -> list[Op]:
    """Slide random instructions up or down, and keep each move that adds no stall."""
    ops = list(code)
    bit = {v: 1 << i for i, v in enumerate(dict.fromkeys(v for op in ops for v in op.sources))}
    # Sets of values, as bit masks, at the gap before each instruction.
    unborn, needed = [0] * (len(ops) + 1), [0] * (len(ops) + 1)

    def update(i: int) -> None:
        unborn[i] = unborn[i + 1] | bit.get(ops[i].result or "", 0)
        needed[i] = needed[i + 1] | sum(bit[value] for value in ops[i].sources)

    def swap(i: int) -> int:
        """Swap instructions i and i + 1, and return the number of stalls that this adds."""
        pairs = range(max(i - 1, 0), min(i + 2, len(ops) - 1))
        before = sum(stalls(ops[j], ops[j + 1]) for j in pairs)
        ops[i], ops[i + 1] = ops[i + 1], ops[i]
        update(i + 1)
        return sum(stalls(ops[j], ops[j + 1]) for j in pairs) - before

    for i in reversed(range(len(ops))):
        update(i)
    draw = random.Random(0).random  # the one method whose sequence Python keeps stable
    for _ in range(tries):
        start, step = int(draw() * (len(ops) - 1)), 1 if draw() < 0.5 else -1
        path, added, keep = [], 0, 0
        for i in range(start, start + step * (1 + int(draw() * 12)), step):
            if not 0 <= i < len(ops) - 1 or must_precede(ops[i], ops[i + 1]):
                break
            path.append(i)
            added += swap(i)
            if (needed[i + 1] & ~unborn[i + 1]).bit_count() > registers:
                break
            if added <= 0:
                keep, added = len(path), 0
        for i in reversed(path[keep:]):
            swap(i)
    return ops


def assign_registers(
    code: Sequence[Op], held: Mapping[str, str], registers: Sequence[str]
) -> dict[str, str]:
    """Give each value a register. `held` says where values are at the start."""
    last_use = {value: i for i, op in enumerate(code) for value in op.sources}
    where = dict(held)
    free = [register for register in registers if register not in held.values()]
    for i, op in enumerate(code):
        free += [where[value] for value in op.sources if last_use[value] == i]
        if op.result:
            where[op.result] = free.pop()
    return where
