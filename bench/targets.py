"""`make bench-targets`: rewrite the table in docs/targets.md."""

from __future__ import annotations

import contextlib
import io
import json
import re
import subprocess
import tempfile
from concurrent.futures import ProcessPoolExecutor

from tools.m4meter.meter import Options, at_mean
from tools.paths import BUILD, ROOT
from tools.targets import cases, run
from tools.targets.table import TARGETS, Target

from .table import LEVELS, show, triple

PAGE = ROOT / "docs/targets.md"


def flash(target: Target, *calls: str) -> int:
    """What the linker keeps for level 2, without the C library's and the compiler's helpers."""
    flags = ["-r", "--gc-sections", *(f"--undefined=thimble_haetae2_{call}" for call in calls)]
    if target.board == "msp430":
        linker = ["ld.lld", "-m", "msp430elf", *flags]
    else:
        linker = [*run.compiler(BUILD / target.name), "-nostdlib", "-r", "-Wl," + ",".join(flags)]
    with tempfile.NamedTemporaryFile() as kept:
        run.tool(*linker, BUILD / target.name / "libthimble.a", "-o", kept.name)
        sizes = subprocess.check_output(["size", "-A", kept.name], text=True)
    return sum(map(int, re.findall(r"^\.(?:text|s?rodata|progmem)\S* +(\d+)", sizes, re.MULTILINE)))


def measure(name: str, level: int) -> tuple[list[int], list[float]]:
    """The stack of each operation, and its cost at the mean number of attempts."""
    target, load = TARGETS[name], json.loads(Options.workload.read_text())["levels"][str(level)]
    seeds = {key["attempts"]: bytes.fromhex(key["seed"]) for key in load["keygen"]}
    inputs = [
        cases.with_attempts(level, n, bytes(59), seed=seeds[tries]) for n, tries in ((1, 1), (2, 6))
    ]
    steps = run.run(target, inputs if target.tick else inputs[:1])
    stack, costs = [], []
    for op, attempts in (("keygen", (1, 6)), ("sign", (1, 2)), ("verify", (1, 1))):
        ours = [step for step in steps if step.name == op]
        points = [(n, round(step.ticks * target.tick)) for n, step in zip(attempts, ours)]
        stack.append(max(step.stack for step in ours))
        costs.append(at_mean(points, load["mean_attempts"].get(op, 1))[0] / 1e6)
    return stack, costs


def row(target: Target, results: list[tuple[list[int], list[float]]]) -> list[str]:
    stack = ", ".join(str(max(column)) for column in zip(*(stack for stack, _ in results)))
    sizes = f"{flash(target, 'keygen', 'sign', 'verify'):,}; {flash(target, 'verify'):,}"
    columns = zip(*(costs for _, costs in results))
    costs = [triple(c, ",.0f" if min(c) > 30 else "#.3g") if target.tick else "" for c in columns]
    return [f"`{target.name}`" + " (cycles)" * (target.board == "avr"), stack, sizes, *costs]


def main() -> None:
    with ProcessPoolExecutor() as pool:
        jobs = {name: [pool.submit(measure, name, level) for level in LEVELS] for name in TARGETS}
        rows = [row(TARGETS[name], [job.result() for job in jobs[name]]) for name in TARGETS]
    with contextlib.redirect_stdout(io.StringIO()) as table:
        show("", ["Target", "Stack", "Flash", "Key generation", "Signing", "Verification"], rows)
    text = table.getvalue().lstrip()
    PAGE.write_text(re.sub(r"(?m)(^\|.*\n)+", lambda _: text, PAGE.read_text(), count=1))
    print(text)


if __name__ == "__main__":
    main()
