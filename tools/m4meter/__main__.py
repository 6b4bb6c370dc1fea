"""Measure a Cortex-M4 build of thimble under emulation: correctness, stack, size and cycles."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from tools.toolchain import SetupError

from . import wavelet
from .meter import OPS, SLOT, Json, Options, float_abi, measure_level


def show(level: str, report: Json) -> None:
    sizes = (f"{key} {value:,}" for key, value in report.items() if isinstance(value, int))
    print(f"{'HAETAE-' * level.isdigit()}{level}: {', '.join(sizes)}")
    columns = ("stack", "cycles", "cycles_one_attempt", "instructions")
    print(f"  {'':16}{'stack':>14}{'cycles':>14}{'one attempt':>14}{'instructions':>14}")
    for op, row in report["ops"].items():
        if not row["correct"]:
            print(f"  {op:16}FAILED: {row['error']}")
            continue
        notes = "".join(f"  {key} {row[key]:,}" for key in row if key.endswith("_bytes"))
        print(f"  {op:16}{''.join(f'{row[key]:>14,}' for key in columns)}  ok{notes}")
        for function, cycles in row.get("profile", {}).items():
            if (share := cycles / row["cycles"]) >= 0.002:
                print(f"    {function:28}{cycles:>14,}{share:>14.1%}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.m4meter", description=__doc__)
    add = parser.add_argument
    add("library", type=Path, metavar="LIB.a")
    add("--level", type=int, choices=(2, 3, 5), nargs="+", action="extend", help="default: all")
    add("--wavelet", action="store_true", help="measure its verifier instead; needs `make lib`")
    add("--op", choices=OPS, nargs="+", action="extend", help="default: all that the library has")
    add(
        "--work",
        type=int,
        default=Options.work,
        metavar="BYTES",
        help="for sign_fast (%(default)s)",
    )
    add("--misalign", type=int, choices=range(4), default=0, help="offset of every byte buffer")
    add("--workload", type=Path, default=Options.workload, metavar="FILE")
    add("--profile", action="store_true", help="split the expected cycles by function")
    add("--json", action="store_true")
    args = parser.parse_args()
    if not 0 <= args.work <= SLOT // 2:
        parser.error(f"--work must lie between 0 and {SLOT // 2}")
    options = Options(args.op or (), args.work, args.misalign, args.workload, args.profile)
    try:
        if args.wavelet:
            levels = {"Wavelet": wavelet.measure(args.library, options)}
        else:
            chosen = args.level or (2, 3, 5)
            levels = {str(n): measure_level(args.library, n, options) for n in chosen}
    except (SetupError, OSError) as error:
        print(f"m4meter: {error}", file=sys.stderr)
        return 2
    except (json.JSONDecodeError, KeyError) as error:
        print(f"m4meter: {options.workload} is not a workload: {error!r}", file=sys.stderr)
        return 2
    correct = all(row["correct"] for report in levels.values() for row in report["ops"].values())
    if args.json:
        result = {"correct": correct, "float_abi": float_abi(args.library), "levels": levels}
        print(json.dumps(result, indent=1))
    else:
        for level, report in levels.items():
            show(level, report)
    return 0 if correct else 1


if __name__ == "__main__":
    sys.exit(main())
