"""Print the figures of docs/figures.md."""

import argparse

from . import command, cortex_m4, host, wavelet

PARTS = {
    "cortex-m4": cortex_m4.report,
    "host": host.report,
    "command": command.report,
    "wavelet": wavelet.report,
}

parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
parser.add_argument("--only", choices=PARTS)
only = parser.parse_args().only
for part in [only] if only else PARTS:
    PARTS[part]()
