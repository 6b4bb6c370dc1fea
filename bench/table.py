"""Tables in Markdown, so that they can go into the docs as they are."""

from collections.abc import Iterable, Sequence

LEVELS = (2, 3, 5)


def triple(values: Iterable[float], style: str) -> str:
    """One value for each level, or just one if they are the same."""
    texts = [format(value, style).removesuffix(".") for value in values]
    return " / ".join(texts if len(set(texts)) > 1 else texts[:1])


def show(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    lines = [header, ["---"] * len(header), *rows]
    widths = [max(map(len, column)) for column in zip(*lines)]
    print(f"\n{title}\n")
    for line in lines:
        print("|", " | ".join(cell.ljust(width) for cell, width in zip(line, widths)), "|")
