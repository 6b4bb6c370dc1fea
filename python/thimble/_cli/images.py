"""Opening images, and thimble image verify."""

from __future__ import annotations

import io
import re
from argparse import Namespace
from json import detect_encoding
from typing import TYPE_CHECKING, BinaryIO

from .. import HaetaePublicKey, InvalidSignature, _image, load_public_key
from . import files
from .batch import Batch
from .terminal import about

if TYPE_CHECKING:
    from intelhex import IntelHex

MOST_BYTES = 256 << 20  # of an image that cannot be read in place
END_RECORD = ":00000001FF"


def is_hex(name: str) -> bool:
    return name.lower().endswith(".hex")


def read_all(file: BinaryIO) -> bytes:
    data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise ValueError("too large for firmware: the limit is 256 MiB")
    return data


def check_is_not_hex(data: bytes) -> None:
    if re.match(rb"(\xef\xbb\xbf)?\s*:[0-9A-Fa-f]{10,}\r?\n", data):
        raise ValueError("it looks like Intel HEX, but its name does not end in .hex")


def parse_hex(data: bytes, most_bytes: int = MOST_BYTES) -> IntelHex:
    from intelhex import IntelHex, IntelHexError

    text = data.decode(detect_encoding(data), "replace")
    lines = [line.strip().upper() for line in text.splitlines()]
    try:
        records = IntelHex(io.StringIO("\n".join(lines)))
    except (IntelHexError, ValueError) as error:
        raise ValueError(f"not valid Intel HEX: {error}") from None
    if END_RECORD not in lines or not len(records):
        raise ValueError("Intel HEX that is empty, or cut off before its end record")
    if any(line.startswith(":") for line in lines[lines.index(END_RECORD) + 1 :]):
        raise ValueError("Intel HEX that goes on after its end record: merge the files with a tool")
    first, last = records.minaddr(), records.maxaddr()
    if last - first >= most_bytes:
        raise ValueError(f"its addresses run from {first:#x} to {last:#x}, which no slot holds")
    return records


def open_image(name: str) -> BinaryIO:
    """Seekable and binary, whatever the file is."""
    file = files.open_input(name)
    if file.seekable() and not is_hex(name):
        return file
    with file:
        data = read_all(file)
    return io.BytesIO(parse_hex(data).tobinstr() if is_hex(name) else data)


def verify(options: Namespace) -> int:
    files.stdin_once(options.key, *options.files)
    key = files.read_image_key(options.key, load_public_key, HaetaePublicKey)

    def work(name: str) -> None:
        with about(name), open_image(name) as file:
            start = file.read(600)
            if not start.startswith(_image.MAGIC):
                check_is_not_hex(start)
                raise ValueError("not a little-endian MCUboot image")
            image = _image.parse(file)
            try:
                _image.verify(key, file, image)
            except InvalidSignature:
                if (
                    image.may_be_ciphertext
                    and image.is_signed
                    and image.key_hash == key.fingerprint()
                ):
                    raise ValueError(
                        "encrypted, or changed: the signature covers the plaintext"
                    ) from None
                raise

    return Batch(options.files).run(work, "valid", options.json)
