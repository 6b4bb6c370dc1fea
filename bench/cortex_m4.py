"""Stack, flash and modelled cycles, from the meter."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tools.m4meter.meter import Json, Options, measure_level
from tools.paths import BUILD

from .table import LEVELS, show, triple

PUBLISHED = {
    "keygen": ("Key generation", "4,896 / 4,944 / 3,800", "15.0 / 23.5 / 13.1"),
    "sign": ("Signing", "5,984 / 6,160 / 6,152", "145 / 203 / 321"),
    "verify": ("Verification", "4,824 / 4,968 / 4,856", "0.85 / 1.71 / 2.21"),
}


def measure(build: str, options: Options) -> list[Json]:
    with ProcessPoolExecutor() as pool:
        at_level = partial(measure_level, BUILD / build / "libthimble.a", options=options)
        reports = list(pool.map(at_level, LEVELS))
    if errors := [row for r in reports for row in r["ops"].values() if not row["correct"]]:
        raise SystemExit(f"bench: {build} is not correct: {errors[0]['error']}")
    return reports


def report() -> None:
    reports = measure("cortex-m4", Options())
    rows = []
    for op, (title, *published) in PUBLISHED.items():
        stack = triple((r["ops"][op]["stack"] for r in reports), ",")
        cycles = triple((r["ops"][op]["cycles"] / 1e6 for r in reports), "#.3g")
        rows.append([title, stack, cycles, *published])
    header = ["", "Stack", "Million cycles, modelled", "m4fstack, published: stack", "cycles"]
    show("Cortex-M4, levels 2 / 3 / 5", header, rows)
    print()
    for size in ("flash", "flash_verify_only", "static_ram"):
        print(f"{size}: {triple((r[size] for r in reports), ',')} bytes")
