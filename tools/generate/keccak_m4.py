"""Keccak-f[1600] for the Cortex-M4, which also serves the M3.

A lane is two words, its even bits and its odd bits, so a rotation of the lane is a rotation of each
word. No rotation is ever carried out: a word *lags* behind its true value by an amount known here,
and the barrel shifter lines two words up when they meet. The state keeps its lags between calls.

A round makes the ten half-planes in turn, each over the five words that it was made from, so words
are back in their places after four rounds. The next round's column parities are summed from the
outputs while those are still in registers, which saves reading the state twice.
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cache
from graphlib import TopologicalSorter
from itertools import product

from .keccak import rho_offsets, round_constants
from .schedule import Op, add_transfers, assign_registers, reorder
from .text import assembly

Place = tuple[int, int, int]  # x, y, and 0 for the even bits or 1 for the odd
RHO = rho_offsets()
PLACES = [(x, y, half) for y, x, half in product(range(5), range(5), range(2))]
REGISTERS = [*(f"r{n}" for n in range(1, 13)), "lr"]  # r0 points to the state
PLANES = (0, 2, 1, 3, 4)  # of all orders, one of those that reload the fewest theta words
ODD_PARITIES = [f"parity{x}1" for x in range(5)]
TRIES = 60_000


@dataclass(frozen=True)
class Word:
    name: str
    lag: int  # the true value is the stored one rotated left by this much

    def rotated(self, amount: int) -> Word:
        return Word(self.name, (self.lag + amount) % 32)


@dataclass
class Round:
    """The code of one round, given the lags of its input, with no thought for registers."""

    lags: dict[Place, int]
    code: list[Op] = field(default_factory=list)
    homes: dict[str, Hashable] = field(default_factory=lambda: {"table": "table"})
    new_lags: dict[Place, int] = field(default_factory=dict)
    moved_to: dict[Place, Place] = field(default_factory=dict)
    parities: dict[tuple[int, int], Word] = field(default_factory=dict)
    thetas: dict[tuple[int, int], Word] = field(default_factory=dict)

    def combine(self, mnemonic: str, a: Word, b: Word, home: str | None = None) -> Word:
        """The result lags as much as a does."""
        name = f"v{len(self.code)}"
        self.code.append(Op(mnemonic, name, (a.name, b.name), (a.lag - b.lag) % 32))
        if home:
            self.homes[name] = home
        return Word(name, a.lag)

    def old_parity(self, x: int, half: int) -> Word:
        name = f"parity{x % 5}{half}"
        self.homes[name] = name
        return Word(name, self.lags[x % 5, 0, half])

    def old_word(self, place: Place) -> Word:
        self.homes[f"word{place}"] = place
        return Word(f"word{place}", self.lags[place])

    def add_to_parity(self, x: int, half: int, word: Word) -> None:
        """Plane 0 comes first, so a parity lags like its word there."""
        if total := self.parities.get((x, half)):
            word = self.combine("eor", total, word, f"parity{x}{half}")
        self.parities[x, half] = word

    def end_half(self, half: int) -> None:
        """Between rounds, even parities are on the stack and odd ones in registers."""
        names = tuple(self.parities[x, half].name for x in range(5))
        if half:
            self.code.append(Op("keep", None, names))
        else:
            self.code += [Op("str", None, (names[x],), slot=f"parity{x}0") for x in range(5)]

    def rho_pi(self, x: int, y: int, half: int) -> tuple[Word, Place]:
        """The input of chi at this place, and the place that it comes from."""
        column = (x + 3 * y) % 5
        rho = RHO[column, x]
        source = (column, x, (half - rho) % 2)
        pair = [self.thetas[column, source[2]], self.old_word(source)]
        # The lane that rho leaves alone keeps its lag of 0. Every other lag follows from it.
        first, second = pair if rho else reversed(pair)
        return self.combine("eor", first, second).rotated((rho + source[2] - half) // 2), source

    def half_plane(self, y: int, half: int) -> None:
        b, sources = zip(*(self.rho_pi(x, y, half) for x in range(5)), strict=True)
        for x in range(5):
            out = self.combine("eor", b[x], self.combine("bic", b[(x + 2) % 5], b[(x + 1) % 5]))
            if x == y == 0:
                self.code.append(Op("ldr", f"iota{half}", ("table",), slot=f"iota{half}"))
                out = self.combine("eor", out, Word(f"iota{half}", 0))
            place = next(source for source in sources if source[0] == x)
            self.moved_to[x, y, half], self.new_lags[x, y, half] = place, out.lag
            self.homes[out.name] = place
            self.code.append(Op("str", None, (out.name,), slot=place))
            self.add_to_parity(x, half, out)

    def whole_round(self) -> Round:
        for x, half in product(range(5), range(2)):
            right = self.old_parity(x + 1, 1 - half).rotated(1 - half)
            left = self.old_parity(x - 1, half)
            self.thetas[x, half] = self.combine("eor", left, right, f"theta{x}{half}")
        for half in range(2):
            for y in PLANES:
                self.half_plane(y, half)
            self.end_half(half)
        return self

    def parities_only(self) -> Round:
        for half in range(2):
            for x, y in product(range(5), PLANES):
                self.add_to_parity(x, half, self.old_word((x, y, half)))
            self.end_half(half)
        return self

    def scheduled(self, held: list[str]) -> list[Op]:
        return reorder(add_transfers(self.code, self.homes, held, 13), 13, TRIES)


@cache
def steady_round() -> Round:
    """The round that leaves the lags as it finds them."""
    lags = dict.fromkeys(PLACES, 0)
    while (result := Round(lags).whole_round()).new_lags != lags:
        lags = result.new_lags
    return result


def render(
    code: list[Op], held: list[str], addresses: dict[Hashable, str]
) -> tuple[list[str], list[str]]:
    """Return the lines, and the registers in which they leave the odd parities."""
    where = assign_registers(code, dict(zip(ODD_PARITIES, held, strict=False)), REGISTERS)
    lines = []
    for op in code[:-1]:
        operands = [where[value] for value in (op.result, *op.sources) if value]
        if op.slot:
            operands[1:] = [addresses[op.slot].format(*operands[1:])]
        elif op.rotation:
            operands.append(f"ror #{op.rotation}")
        lines.append(f"{op.mnemonic}.w {', '.join(operands)}")
    return lines, [where[value] for value in code[-1].sources]


def copies(targets: list[str], sources: list[str]) -> list[str]:
    """Copy registers as if all at once."""
    wanted = {t: s for t, s in zip(targets, sources, strict=True) if t != s}
    readers = {t: [other for other, s in wanted.items() if s == t] for t in wanted}
    return [f"mov.w {t}, {wanted[t]}" for t in TopologicalSorter(readers).static_order()]


def permutation() -> list[str]:
    steady = steady_round()
    body = steady.scheduled(ODD_PARITIES)
    on_stack = sorted({op.slot for op in body if isinstance(op.slot, str)} - {"iota0", "iota1"})
    addresses: dict[Hashable, str] = {name: f"[sp, #{4 * n}]" for n, name in enumerate(on_stack)}
    addresses |= {place: f"[r0, #{4 * n}]" for n, place in enumerate(PLACES)}
    at_rest = dict(addresses)

    start, first_held = render(Round(steady.lags).parities_only().scheduled([]), [], addresses)
    rounds, held = [], first_held
    for n in range(4):
        iotas: dict[Hashable, str] = {f"iota{h}": f"[{{}}, #{8 * n + 4 * h}]" for h in range(2)}
        lines, held = render(body, held, addresses | iotas)
        rounds += [f"/* Round {n} of 4 */", *lines]
        addresses |= {new: addresses[old] for new, old in steady.moved_to.items()}
    assert addresses == at_rest
    table, end = [register for register in REGISTERS if register not in first_held][:2]
    return [
        "function thm_keccak_permute_m4",
        "push.w {r4-r11, lr}",
        f"sub.w sp, #{4 * len(on_stack)}",
        "address_of r1, .Lround_constants",
        f"str.w r1, {addresses['table']}",
        *start,
        ".Lfour_rounds:",
        *rounds,
        *copies(first_held, held),
        f"ldr.w {table}, {addresses['table']}",
        f"adr.w {end}, .Lround_constants + 8 * 24",
        f"add.w {table}, #32",
        f"str.w {table}, {addresses['table']}",
        f"cmp.w {table}, {end}",
        "bne.w .Lfour_rounds",
        f"add.w sp, #{4 * len(on_stack)}",
        "pop.w {r4-r11, pc}",
        ".Lround_constants:",
        *(f".word {half_of(c, 0):#010x}, {half_of(c, 1):#010x}" for c in round_constants()),
        "end_function thm_keccak_permute_m4",
    ]


def half_of(lane: int, half: int) -> int:
    return sum((lane >> (2 * i + half) & 1) << i for i in range(32))


def source() -> str:
    lags = [str(-steady_round().lags[place] % 32) for place in PLACES]
    table = [
        "/* The rotation to the right that each word of the state is waiting for. */",
        "constants thm_keccak_lags_m4",
        *(f".byte {', '.join(lags[i : i + 10])}" for i in range(0, 50, 10)),
    ]
    return assembly(__name__, permutation(), table, guard="THM_THUMB2_KECCAK")
