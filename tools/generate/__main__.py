"""Write the generated sources, or with --check fail if one is out of date."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from . import avx2, cdt, cdt_m4, keccak, keccak_m4, keccak_rv32, rans, roots, wavelet

SRC = Path(__file__).resolve().parents[2] / "src"
OUTPUTS = {
    "keccak/keccak_tables.h": keccak.tables,
    "haetae/cdt_table.h": cdt.table,
    "haetae/cdt_hinges.h": cdt.estimate_table,
    "haetae/rans_tables.h": rans.tables,
    "haetae/roots.c": roots.tables,
    "wavelet/codes.c": wavelet.tables,
    "arch/avx2/ntt_tables.h": avx2.ntt_tables,
    "arch/avx2/keccak_round.h": avx2.keccak_round,
    "arch/avx2/cdt_tree.h": avx2.cdt_tree,
    "arch/cortex_m4/keccak_permute.S": keccak_m4.source,
    "arch/rv32/keccak_permute.S": keccak_rv32.source,
    "arch/cortex_m4/cdt_fetch.S": cdt_m4.source,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.generate", description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    status = 0
    for name, generate in OUTPUTS.items():
        path, text = SRC / name, generate()
        if path.exists() and path.read_text() == text:
            continue
        if check:
            print(f"src/{name} is out of date: run `make generate`", file=sys.stderr)
            status = 1
        else:
            path.write_text(text)
    return status


if __name__ == "__main__":
    sys.exit(main())
