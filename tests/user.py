"""The installed command, as a user runs it: with no terminal, unless a test makes one."""

import subprocess
import sys
from pathlib import Path

BIN = Path(sys.executable).parent


def run(line, *more, program="thimble", **options):
    """`line` is split at spaces, and `more` is not."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120} | options
    if "stdin" not in options:
        options.setdefault("input", b"")
    return subprocess.run([BIN / program, *line.split(), *more], **options)


def ok(line, *more, **options):
    done = run(line, *more, **options)
    assert done.returncode == 0, done
    return done.stdout


def snapshot():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def refused(line, *more, says, status=2, **options):
    """It says so in one line, and changes no file."""
    before = snapshot()
    done = run(line, *more, **options)
    message = done.stderr.decode()
    assert done.returncode == status and message.count("\n") == 1, done
    assert message.startswith("thimble: ") and says in message and "unexpected" not in message, done
    assert snapshot() == before


def classical_key(kind):
    ok(f"keygen -t {kind} -k {kind}.pem", program="imgtool")
    return f"{kind}.pem"
