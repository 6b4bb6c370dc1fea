"""Write the library as two files, thimble.c and thimble.h, for builds that take no folders."""

from __future__ import annotations

import argparse
import re
from collections.abc import Iterable
from pathlib import Path

from .paths import ROOT

SRC, PUBLIC = ROOT / "src", sorted((ROOT / "include/thimble").glob("*.h"))
INCLUDE = re.compile(r'^#include "(.+)"\n', re.MULTILINE)
PRELUDE = """#include "thimble.h"
#pragma GCC diagnostic ignored "-Wunused-function" /* inline ones, from headers */
"""
SOURCES = sorted(
    p for p in SRC.rglob("*.c") if not {"avx2", "wavelet"} & {*p.relative_to(SRC).parts}
)
WAVELET = sorted(SRC.glob("wavelet/*.c"))  # the verifier


def expanded(files: Iterable[Path], included: Iterable[Path]) -> str:
    """Each of our headers is put where it is first included."""
    seen = set(included)

    def expand(path: Path) -> str:
        if path in seen:
            return ""
        seen.add(path)

        def find(match: re.Match[str]) -> str:
            places = (folder / match[1] for folder in (SRC, ROOT / "include", path.parent))
            return expand(next(place for place in places if place.exists()))

        title = f"\n/* ======== {path.relative_to(ROOT)} ======== */\n"
        return title + INCLUDE.sub(find, path.read_text())

    return "".join(map(expand, files))


def joined(files: Iterable[Path], included: Iterable[Path] = (), first: str = "") -> str:
    title = f"/* thimble, joined by tools/amalgamate.py.\n\n{(ROOT / 'LICENSE').read_text()}*/\n"
    return title + first + expanded(files, included)


def write(folder: Path, first: str = "") -> None:
    # The headers come first, so that none lands inside another file's #if.
    headers = [p for p in sorted(SRC.glob("[bhk]*/*.h")) if p.name != "rounds.h"]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "thimble.h").write_text(joined(PUBLIC))
    text = joined([*headers, *SOURCES], PUBLIC, first + PRELUDE)
    text += f"\n#if defined(THIMBLE_WAVELET)\n{expanded(WAVELET, [*PUBLIC, *headers])}#endif\n"
    (folder / "thimble.c").write_text(text)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python3 -m tools.amalgamate", description=__doc__)
    parser.add_argument("folder", type=Path)
    write(parser.parse_args().folder)
