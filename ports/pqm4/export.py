"""Write crypto_sign/haetaeN/thimble into a pqm4 checkout, for N = 2, 3 and 5."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from tools import amalgamate
from tools.paths import ROOT

BACKEND = "#define THIMBLE_BACKEND_CORTEX_M4\n"
CONFIG = """# thimble's stack figures, and the stack that it wipes, are for -O2.
elf/crypto_sign_haetae{level}_thimble_%.elf: CFLAGS += -O2
obj/libcrypto_sign_haetae{level}_thimble.a: CFLAGS += -O2
"""


def export(pqm4: Path, level: int) -> Path:
    folder = pqm4 / f"crypto_sign/haetae{level}/thimble"
    header = (ROOT / "ports/nist/api.h").read_text()
    ours = f'#include "randombytes.h"\n#include "thimble.h"\n\n#define THIMBLE_NIST_LEVEL {level}'
    amalgamate.write(folder, BACKEND)
    for source in (amalgamate.SRC / "arch/cortex_m4").glob("*.S"):
        (folder / source.name).write_text(amalgamate.joined([source], first=BACKEND))
    (folder / "api.h").write_text(header.replace('#include "thimble/haetae.h"', ours))
    (folder / "api.c").write_text((ROOT / "ports/nist/api.c").read_text())
    (folder / "config.mk").write_text(CONFIG.format(level=level))
    return folder


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python3 -m ports.pqm4.export", description=__doc__)
    parser.add_argument("pqm4", type=Path, help="the top of the checkout")
    top = parser.parse_args().pqm4
    try:
        print(*(export(top, level) for level in (2, 3, 5)), sep="\n")
    except OSError as error:
        sys.exit(f"export: {error.filename}: {error.strerror}")
