"""The command's inputs and outputs, any of which may be -."""

from __future__ import annotations

import os
import re
import stat
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import BinaryIO, TypeVar

from .. import _keyfile
from .._errors import InvalidKey, WrongPassword
from .._store import write_whole
from .terminal import NOT_VALID, Failure, about, write_out

KEY_BYTES, SIGNATURE_BYTES = 16 << 20, 64 << 10  # the most that such a file may have
SECRET_KEY_BYTES = 1 << 20  # a larger file is not searched for one
PASSPHRASE = "THIMBLE_PASSPHRASE"
Key = TypeVar("Key")


def open_input(name: str) -> BinaryIO:
    return open(0, "rb", closefd=False) if name == "-" else open(name, "rb")


def _read_up_to(limit: int, name: str) -> bytes:
    with about(name), open_input(name) as file:
        return file.read(limit + 1)


def read_key_file(name: str) -> bytes:
    if len(data := _read_up_to(KEY_BYTES, name)) > KEY_BYTES:
        raise Failure(name, "too large for a key: the limit is 16 MiB")
    return data


def read_signature(name: str) -> bytes:
    if len(data := _read_up_to(SIGNATURE_BYTES, name)) > SIGNATURE_BYTES:
        raise Failure(name, "too large for a signature: the limit is 64 KiB", NOT_VALID)
    return data


def stdin_once(*names: str | None) -> None:
    if names.count("-") > 1:
        raise Failure("-", "it can be only one of the inputs")


def passphrase(name: str, *, new: bool = False) -> bytes:
    if PASSPHRASE in os.environ:
        return os.fsencode(os.environ[PASSPHRASE])
    if not os.isatty(0) and not os.isatty(2):
        raise Failure(name, f"it needs a passphrase: set {PASSPHRASE}, or use a terminal")
    from getpass import getpass

    try:
        text = getpass("New passphrase: " if new else "Passphrase: ")
        if new and getpass("The same again: ") != text:
            raise Failure(name, "the two passphrases differ")
    except EOFError:
        raise Failure(name, "no passphrase was given") from None
    return text.encode()


def read_key(name: str, load: Callable[[bytes, bytes | None], Key]) -> Key:
    data = read_key_file(name)
    with about(name):
        try:
            return load(data, None)
        except WrongPassword:
            return load(data, passphrase(name))


def read_image_key(
    name: str, load: Callable[[bytes, bytes | None], object], kind: type[Key]
) -> Key:
    key = read_key(name, load)
    if not isinstance(key, kind):
        raise Failure(name, "a Wavelet key, but images are signed with HAETAE")
    return key


def identities(names: Iterable[str | None]) -> set[tuple[int, int]]:
    """Of those that are regular files, under whatever name."""
    paths = (Path("/dev/stdin" if name == "-" else name) for name in names if name)
    found = (path.stat() for path in paths if os.path.isfile(path))
    return {(status.st_dev, status.st_ino) for status in found}


def holds_a_secret_key(name: str) -> bool:
    """A file that cannot be read might, so that is a failure."""
    if not os.path.isfile(name) or os.path.getsize(name) > SECRET_KEY_BYTES:
        return False
    data = read_key_file(name)
    try:
        return _keyfile.decode(data, None).secret
    except InvalidKey as error:
        is_secret_der = re.match(
            rb"\x30(\x82.|\x81)?.\x02\x01[\0\1][\x02\x04\x30]", data, re.DOTALL
        )
        return (
            isinstance(error, WrongPassword) or b"PRIVATE KEY-----" in data or bool(is_secret_der)
        )


def check_output(name: str, inputs: set[tuple[int, int]], *, binary: bool = True) -> None:
    """Before any work is done: writing there must lose nothing that cannot be made again."""
    if name == "-":
        if binary and os.isatty(1):
            raise Failure("standard output", "it is a terminal, and the output is binary: use -o")
    elif identities([name]) & inputs:
        raise Failure(name, "it is an input too, and would be overwritten")
    elif holds_a_secret_key(name):
        raise Failure(name, "it holds a secret key, and would be overwritten")


def write(name: str, data: bytes, mode: int = 0o666, *, overwrite: bool = True) -> None:
    if name == "-":
        with about("standard output"):
            if mode == 0o600 and stat.S_ISREG(os.fstat(1).st_mode):
                os.fchmod(1, mode)
        write_out(data)
        return
    with about(name):
        if not name or name.endswith(os.sep):
            raise ValueError("not a file's name")
        try:
            write_whole(name, data, mode, overwrite=overwrite)
        except FileExistsError:
            raise ValueError("it exists already; --force replaces it") from None
