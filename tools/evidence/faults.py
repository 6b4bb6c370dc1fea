"""Skip one instruction at a time, and see whether a refusal becomes a success."""

from __future__ import annotations

import struct
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from tools.toolchain import tool

from .program import Program

PAGE = 4096


@dataclass
class Run:
    """One call. It succeeds if it enters `goal`; or, if there is none, if it returns 0."""

    program: Program
    flash: tuple[int, bytes]  # the address and the contents
    ram: tuple[int, bytes]
    entry: str
    sp: int
    arguments: Sequence[int] = (0, 0, 0, 0)
    goal: range = field(default=range(0))


@dataclass
class Outcome:
    succeeds: bool  # with no fault
    tried: int
    successes: list[str]  # the skips after which it succeeded


def skip_each(run: Run, functions: Sequence[str], start: str) -> Outcome:
    """Each instruction of those functions, each time, from the first call of `start` on."""
    spans = [
        (name.partition(".")[0], at, end - 1)
        for (at, name), (end, _) in pairwise([*run.program.functions, (2**32, "")])
    ]
    if unknown := set(functions) - {name for name, _, _ in spans}:
        raise ValueError(f"the program has no {sorted(unknown)}")
    ranges = [limit for name, *limits in spans if name in functions for limit in limits]
    entry, first = ({name: at for name, at, _ in spans}[name] for name in (run.entry, start))
    plan = (
        run.flash[0],
        run.ram[0],
        entry,
        run.sp,
        *run.arguments,
        first,
        run.goal.start,
        run.goal.stop,
        *ranges,
    )
    with tempfile.TemporaryDirectory(prefix="thimble-") as name:
        folder = Path(name)
        tool("cc", "-O2", Path(__file__).with_suffix(".c"), "-lunicorn", "-o", folder / "faults")
        (folder / "plan").write_bytes(struct.pack(f"<{len(plan)}I", *plan))
        for file, (_, data) in (("flash", run.flash), ("ram", run.ram)):
            (folder / file).write_bytes(data.ljust((len(data) // PAGE + 2) * PAGE, b"\xff"))
        lines = subprocess.check_output([folder / "faults"], cwd=folder, text=True).splitlines()
    *skips, (_, succeeds) = ([*map(int, line.split())] for line in lines)
    return Outcome(
        bool(succeeds), len(skips), [run.program.describe(at) for at, through in skips if through]
    )
