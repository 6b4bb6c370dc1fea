"""Reading MCUboot images, and the HAETAE signature in them. docs/formats.md has the layout."""

from __future__ import annotations

import io
import os
import struct
from typing import BinaryIO, NamedTuple

from ._errors import InvalidSignature
from ._haetae import HaetaePublicKey

CONTEXT = b"thimble-mcuboot-v1"
HEADER = struct.Struct("<IIHHIIBBHI4x")
MAGIC = (0x96F3B83D).to_bytes(4, "little")
PROTECTED, UNPROTECTED = 0x6908, 0x6907
SECURITY_COUNTER, SIGNATURE, KEY_HASH = 0x0050, 0x00A1, 0x01A1
CLASSICAL = {0x20: "RSA-2048", 0x22: "ECDSA", 0x23: "RSA-3072", 0x24: "Ed25519"}
ENCRYPTED_FLAGS, ENCRYPTION_KEYS = 0x0C, range(0x30, 0x40)

Entries = list[tuple[int, bytes]]


class Malformed(InvalidSignature):
    """It starts like an image, but its lengths do not add up."""


class Image(NamedTuple):
    version: str
    header_bytes: int
    body_bytes: int
    encrypted: bool
    protected: Entries
    protected_end: int
    unprotected: Entries

    @property
    def is_signed(self) -> bool:
        return [kind for kind, _ in self.protected[-2:]] == [KEY_HASH, SIGNATURE]

    @property
    def may_be_ciphertext(self) -> bool:
        return self.encrypted and any(kind in ENCRYPTION_KEYS for kind, _ in self.unprotected)

    @property
    def key_hash(self) -> bytes:
        return self.protected[-2][1]

    @property
    def signature(self) -> bytes:
        return self.protected[-1][1]

    @property
    def security_counter(self) -> int | None:
        values = (value for kind, value in self.protected if kind == SECURITY_COUNTER)
        return next((int.from_bytes(value, "little") for value in values), None)


def _read(file: BinaryIO, count: int) -> bytes:
    data = file.read(count)
    if len(data) < count:
        raise Malformed("an image that is cut off, or whose header is damaged")
    return data


def _read_area(file: BinaryIO, magic: int) -> Entries:
    found, size = struct.unpack("<HH", _read(file, 4))
    if found != magic or size < 4:
        raise Malformed("a damaged image: its TLVs are not where its header says")
    area, entries = io.BytesIO(_read(file, size - 4)), []
    try:
        while area.tell() < size - 4:
            kind, length = struct.unpack("<HH", _read(area, 4))
            entries.append((kind, _read(area, length)))
    except Malformed:
        raise Malformed("a damaged image: a TLV runs past the end of its area") from None
    return entries


def parse(file: BinaryIO, *, payload_only: bool = False) -> Image:
    """in: the file starts with MAGIC. A payload is an image without its unprotected area."""
    file.seek(0)
    _, _, header, protected_bytes, body, flags, *version = HEADER.unpack(_read(file, HEADER.size))
    if header < HEADER.size:
        raise Malformed("a damaged image: its header is too short")
    file.seek(header + body, os.SEEK_SET)
    protected, end = _read_area(file, PROTECTED) if protected_bytes else [], file.tell()
    if end != header + body + protected_bytes:
        raise Malformed("a damaged image: its protected TLVs are not the size that its header says")
    if any(kind == SECURITY_COUNTER and len(value) != 4 for kind, value in protected):
        raise Malformed("a damaged image: its security counter does not have four bytes")
    unprotected = [] if payload_only else _read_area(file, UNPROTECTED)
    text = "{}.{}.{}+{}".format(*version)
    return Image(text, header, body, bool(flags & ENCRYPTED_FLAGS), protected, end, unprotected)


class SignedPart:
    """Everything before the signature's value, as a file."""

    def __init__(self, file: BinaryIO, image: Image) -> None:
        self.file, self.left = file, image.protected_end - len(image.signature)
        file.seek(0)

    def read(self, size: int, /) -> bytes:
        piece = self.file.read(min(size, self.left))
        self.left -= len(piece)
        return piece


def verify(key: HaetaePublicKey, file: BinaryIO, image: Image) -> None:
    if not image.is_signed:
        raise InvalidSignature("the image has no HAETAE signature")
    if image.key_hash != key.fingerprint():
        raise InvalidSignature(
            f"the image names another key, with fingerprint {image.key_hash[:32].hex()}"
        )
    try:
        key.verify_file(image.signature, SignedPart(file, image), CONTEXT)
    except InvalidSignature:
        raise InvalidSignature("the signature is not valid: the image has been changed") from None
