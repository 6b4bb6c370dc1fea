"""What the command says, and how it fails."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterator

from .._errors import InvalidSignature

GOOD, NOT_VALID, TROUBLE = range(3)


def one_line(text: str) -> str:
    """With line breaks, escape codes and stray bytes spelled out."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


class Failure(Exception):
    def __init__(self, file: str | None, cause: str, status: int = TROUBLE) -> None:
        name = "standard input" if file == "-" else "''" if file == "" else file
        super().__init__(one_line(cause if name is None else f"{name}: {cause}"))
        self.status = status


@contextlib.contextmanager
def about(file: str) -> Iterator[None]:
    """Whatever goes wrong in here is put down to this file."""
    try:
        yield
    except InvalidSignature as error:
        raise Failure(file, str(error), NOT_VALID) from None
    except OSError as error:
        raise Failure(file, error.strerror or str(error)) from None
    except ValueError as error:
        raise Failure(file, str(error)) from None


def write_out(data: bytes) -> None:
    """Not through sys.stdout, which would report a full disk only at exit."""
    with about("standard output"), open(1, "wb", closefd=False) as file:
        file.write(data)


def say(line: str) -> None:
    write_out(f"{line}\n".encode(sys.getfilesystemencoding(), "backslashreplace"))


def remark(line: str) -> None:
    with (
        contextlib.suppress(OSError),
        open(2, "w", errors="backslashreplace", closefd=False) as file,
    ):
        print(one_line(line), file=file)


def complain(failure: Failure) -> int:
    remark(f"thimble: {failure}")
    return failure.status
