"""What the PEM block of a Wavelet key holds: docs/formats.md has the layout."""

from __future__ import annotations

import hashlib
import os
from typing import TYPE_CHECKING

from ._errors import InvalidKey, WrongPassword

if TYPE_CHECKING:
    from Crypto.Cipher._mode_gcm import GcmMode

MARK, VERSION = b"thmWAV", 1
PUBLIC, SECRET, ENCRYPTED = b"P", b"S", b"E"
LABELS = {
    PUBLIC: "THIMBLE WAVELET PUBLIC KEY",
    SECRET: "THIMBLE WAVELET PRIVATE KEY",
    ENCRYPTED: "THIMBLE WAVELET ENCRYPTED PRIVATE KEY",
}
HEADER_BYTES, SALT_BYTES, TAG_BYTES, DIGEST_BYTES, ITERATIONS = 8, 16, 16, 32, 600_000


def _cipher(password: bytes, salt: bytes) -> GcmMode:
    from Crypto.Cipher import AES

    derived = hashlib.pbkdf2_hmac("sha256", password, salt, ITERATIONS, 32)
    return AES.new(derived, AES.MODE_GCM, nonce=bytes(12))  # each salt gives a key of its own


def wrap(kind: bytes, raw: bytes, password: bytes | None = None) -> tuple[str, bytes]:
    """The label and the contents."""
    if password is not None:
        kind, salt = ENCRYPTED, os.urandom(SALT_BYTES)
        raw = salt + b"".join(_cipher(password, salt).encrypt_and_digest(raw))
    data = MARK + bytes([VERSION]) + kind + raw
    return LABELS[kind], data + hashlib.sha256(data).digest()


def unwrap(data: bytes, password: bytes | None) -> tuple[bytes, bytes]:
    """The kind, and the raw key."""
    version, kind, body = data[6:7], data[7:8], data[HEADER_BYTES:-DIGEST_BYTES]
    if version and version[0] != VERSION:
        raise InvalidKey(
            f"a Wavelet key of format version {version[0]}, which this release does not know"
        )
    if kind not in LABELS or hashlib.sha256(data[:-DIGEST_BYTES]).digest() != data[-DIGEST_BYTES:]:
        raise InvalidKey("a Wavelet key file that is cut off or damaged")
    if kind != ENCRYPTED:
        return kind, body
    if password is None:
        raise WrongPassword("an encrypted secret key, which needs its passphrase")
    try:
        cipher = _cipher(password, body[:SALT_BYTES])
        return kind, cipher.decrypt_and_verify(body[SALT_BYTES:-TAG_BYTES], body[-TAG_BYTES:])
    except ValueError:
        raise WrongPassword("the passphrase is wrong") from None
