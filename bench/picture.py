"""The README's picture: signing cycles against RAM."""

from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter, ScalarFormatter

from .published import FIGURES
from .table import LEVELS

OURS, THEIRS, OTHER = "#0b5cad", "#b3541e", "#666666"


def draw(dials: list[list[tuple[float, float]]], path: Path) -> None:
    """A dial is a level's points (kB, million cycles), from the smallest build up."""
    figure = Figure(figsize=(11, 4), layout="constrained")
    panels = figure.subplots(1, len(LEVELS), sharey=True, squeeze=False)[0]
    for n, (axes, dial) in enumerate(zip(panels, dials)):
        axes.plot(*zip(*dial), "o-", color=OURS, markersize=4)
        label = {"textcoords": "offset points", "ha": "center", "fontsize": 8}
        axes.annotate("thimble\nmodelled", dial[2], (-10, -26), color=OURS, weight="bold", **label)
        for name, operations in FIGURES.items():
            point, colour = (
                [row[n] for row in operations["sign"]],
                OTHER if "ML" in name else THEIRS,
            )
            axes.plot(*point, "s", color=colour, markersize=5)
            shift = {"HAETAE ref": (0, 6), "HAETAE m4f": (18, -22)}.get(name, (0, -22))
            axes.annotate(f"{name}\npublished", point, shift, color=colour, **label)
        axes.set(xscale="log", yscale="log", xlim=(1.4, 330), ylim=(7, 400))
        axes.set(title=f"Level {LEVELS[n]}", xlabel="kB of stack and workspace")
        axes.set(xticks=[2, 5, 10, 20, 50, 100, 200], yticks=[10, 20, 50, 100, 200])
        axes.grid(color="#eeeeee")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(ScalarFormatter())
            axis.set_minor_formatter(NullFormatter())
    panels[0].set_ylabel("million cycles to sign, Cortex-M4")
    with rc_context({"svg.hashsalt": "thimble"}):  # so that the same figures give the same file
        figure.savefig(path, metadata={"Date": None})
