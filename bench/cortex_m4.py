"""Stack, flash and modelled cycles, from the meter."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tools.m4meter.meter import Json, Options, measure_level
from tools.paths import BUILD, ROOT

from . import picture
from .published import FIGURES
from .table import LEVELS, show, triple

TITLES = {
    "keygen": "Key generation",
    "sign": "Signing",
    "sign_fast": "Signing with 24 KiB of workspace",
    "pool_fill": "Offline signing, for each attempt",
    "sign_online": "Online signing",
    "verify": "Verification",
    "prepare": "Preparing a key",
    "verify_prepared": "Verification, prepared",
}
WORKSPACES = (2080, 4160, 8320, 12480, 16640, 20800, 24960, 37220)
PICTURE = "docs/dial.svg"


def measure(build: str, options: Options) -> list[Json]:
    with ProcessPoolExecutor() as pool:
        at_level = partial(measure_level, BUILD / build / "libthimble.a", options=options)
        reports = list(pool.map(at_level, LEVELS))
    if errors := [row for r in reports for row in r["ops"].values() if not row["correct"]]:
        raise SystemExit(f"bench: {build} is not correct: {errors[0]['error']}")
    return reports


def cells(reports: list[Json], op: str) -> list[str]:
    rows = [report["ops"][op] for report in reports]
    cycles = triple((row["cycles"] / 1e6 for row in rows), "#.3g")
    return [triple((row["stack"] for row in rows), ","), cycles]


def points(reports: list[Json], op: str, work: int = 0) -> list[tuple[float, float]]:
    return [((r["ops"][op]["stack"] + work) / 1e3, r["ops"][op]["cycles"] / 1e6) for r in reports]


def report() -> None:
    usual, least = measure("cortex-m4", Options()), measure("cortex-m4-min-stack", Options())
    rows = [[title, *cells(usual, op), *cells(least, op)] for op, title in TITLES.items()]
    header = [
        "",
        "`cortex-m4`: stack",
        "million cycles",
        "`cortex-m4-min-stack`: stack",
        "million cycles",
    ]
    show("Cortex-M4, levels 2 / 3 / 5: bytes of stack, and modelled cycles", header, rows)
    print()
    for size in ("flash", "flash_verify_only", "flash_all_ops", "static_ram"):
        print(f"{size}: {triple((r[size] for r in usual), ',')} bytes")

    dial = {n: measure("cortex-m4", Options(["sign_fast"], work=n)) for n in WORKSPACES}
    rows = [[f"{work:,}", *cells(reports, "sign_fast")] for work, reports in dial.items()]
    show("Signing with a workspace, modelled", ["Workspace", "Stack", "Million cycles"], rows)

    rows = [
        [name, *(f"{triple(kb, 'g')} kB; {triple(cycles, 'g')}" for kb, cycles in ops.values())]
        for name, ops in FIGURES.items()
    ]
    show(
        "Published: stack; million cycles", ["", "Key generation", "Signing", "Verification"], rows
    )

    curve = [points(least, "sign"), points(usual, "sign")]
    curve += [points(reports, "sign_fast", work) for work, reports in dial.items()]
    picture.draw([list(level) for level in zip(*curve)], ROOT / PICTURE)
    print(f"\nDrew {PICTURE}")
