"""Key files; those of HAETAE are as Bouncy Castle writes them.

docs/formats.md has the layouts. The libraries are imported where they are used, since a
command's start-up is mostly imports.
"""

from __future__ import annotations

import enum
from json import detect_encoding
from typing import NamedTuple

from . import _pem, _wavelet_file
from ._errors import InvalidKey, WrongPassword
from ._native import SCHEMES, WAVELET, Scheme

OIDS = {f"1.3.6.1.4.1.22554.2.18.{n}": scheme for n, scheme in enumerate(SCHEMES.values(), 1)}
OID_ARC = bytes.fromhex("060b2b0601040181b01a0212")  # what they start with in DER
PBES2_OID = bytes.fromhex("06092a864886f70d01050d")
PROTECTION, ITERATIONS = "PBKDF2WithHMAC-SHA256AndAES256-CBC", 600_000
PREPARED_MARK = b"thmPKH"
LABELS = ("PUBLIC KEY", "PRIVATE KEY", "ENCRYPTED PRIVATE KEY", *_wavelet_file.LABELS.values())
NO_DER = "Wavelet has no OID, so its keys have no DER form: use pem or raw"
CUT_OFF = "a key file that is cut off or damaged"


class Encoding(enum.Enum):
    """How a key is stored. RAW is the bytes that the C library takes. Wavelet has no DER."""

    __module__ = "thimble"
    PEM = "pem"
    DER = "der"
    RAW = "raw"


class Contents(NamedTuple):
    raw: bytes
    secret: bool
    encoding: Encoding
    encrypted: bool = False
    wavelet: bool = False


def _size(scheme: Scheme, secret: bool) -> int:
    return scheme.secret_key_bytes if secret else scheme.public_key_bytes


def scheme_of_raw_key(size: int, secret: bool) -> Scheme:
    for scheme in SCHEMES.values():
        if _size(scheme, secret) == size:
            return scheme
    raise InvalidKey(f"no raw HAETAE {'secret' if secret else 'public'} key has {size} bytes")


# ---- Writing


def _check_password(password: bytes | None) -> None:
    """Text would be taken as Latin-1, and then not match the command's UTF-8."""
    if not isinstance(password, bytes | None):
        raise TypeError("a password must be bytes")


def _oid(scheme: Scheme) -> str:
    return next(oid for oid in OIDS if OIDS[oid] == scheme)


def _armour(der: bytes, label: str, encoding: Encoding) -> bytes:
    return _pem.armour(label, der) if encoding is Encoding.PEM else der


def _bare(raw: bytes, password: bytes | None) -> bytes:
    if password is not None:
        raise ValueError("a raw key cannot be encrypted")
    return raw


def encode_wavelet(
    raw: bytes, encoding: Encoding, password: bytes | None = None, *, secret: bool
) -> bytes:
    _check_password(password)
    if encoding is Encoding.DER:
        raise ValueError(NO_DER)
    if password == b"":
        raise ValueError("the passphrase is empty")
    if encoding is Encoding.RAW:
        return _bare(raw, password)
    kind = _wavelet_file.SECRET if secret else _wavelet_file.PUBLIC
    return _pem.armour(*_wavelet_file.wrap(kind, raw, password))


def encode_public(scheme: Scheme, raw: bytes, encoding: Encoding) -> bytes:
    if encoding is Encoding.RAW:
        return raw
    from Crypto.Util.asn1 import DerBitString, DerObjectId, DerOctetString, DerSequence

    algorithm = DerSequence([DerObjectId(_oid(scheme))])
    der = DerSequence([algorithm, DerBitString(DerOctetString(raw).encode())]).encode()
    return _armour(der, "PUBLIC KEY", encoding)


def encode_secret(scheme: Scheme, raw: bytes, encoding: Encoding, password: bytes | None) -> bytes:
    _check_password(password)
    if encoding is Encoding.RAW:
        return _bare(raw, password)
    from Crypto.IO import PKCS8
    from Crypto.Util.asn1 import DerOctetString

    inner = DerOctetString(raw).encode()
    der = PKCS8.wrap(
        inner, _oid(scheme), password, PROTECTION, {"iteration_count": ITERATIONS}, None
    )
    return _armour(der, "PRIVATE KEY" if password is None else "ENCRYPTED PRIVATE KEY", encoding)


# ---- Reading


def _foreign(oid: str) -> InvalidKey:
    from asn1crypto.keys import PublicKeyAlgorithmId

    name = PublicKeyAlgorithmId.map(oid)
    return InvalidKey(f"not a HAETAE key: its algorithm is {name.upper()}")


def _unwrap(der: bytes, password: bytes | None) -> tuple[str, bytes]:
    from Crypto import IncorrectPassphraseError, KdfLimitError, PassphraseRequiredError
    from Crypto.IO import PKCS8

    try:
        oid, inner, _ = PKCS8.unwrap(der, password)
    except PassphraseRequiredError:
        raise WrongPassword("an encrypted secret key, which needs its passphrase") from None
    except IncorrectPassphraseError:
        raise WrongPassword("the passphrase is wrong, or the key is damaged") from None
    except KdfLimitError:
        raise InvalidKey("an encrypted key that would take too long to open") from None
    return oid, inner


def _decode_der(der: bytes, encoding: Encoding, password: bytes | None) -> Contents:
    from Crypto.Util.asn1 import DerBitString, DerObjectId, DerOctetString, DerSequence

    try:
        outer = DerSequence().decode(der)
        secret = outer.item_types() != [DerSequence, DerBitString]
        if outer.hasOnlyInts():
            raise InvalidKey("not a HAETAE key: it looks like an RSA key")
        if secret:
            oid, inner = _unwrap(der, password)
        else:
            oid = outer.decode_item(0, DerSequence).decode_item(0, DerObjectId)
            inner = outer.decode_item(1, DerBitString)
        if oid not in OIDS:
            raise _foreign(oid)
        raw = DerOctetString().decode(inner).payload
    except InvalidKey:
        raise
    except (ValueError, IndexError, TypeError):
        raise InvalidKey(
            CUT_OFF if OID_ARC in der else f"{CUT_OFF}, or not one of HAETAE"
        ) from None
    if len(raw) != _size(OIDS[oid], secret):
        raise InvalidKey(f"a damaged {OIDS[oid].name} key: it holds {len(raw)} bytes")
    return Contents(raw, secret, encoding, encrypted=secret and len(outer) == 2)


def _decode_block(block: bytes, password: bytes | None) -> Contents:
    if not block.startswith(_wavelet_file.MARK):
        return _decode_der(block, Encoding.PEM, password)
    kind, raw = _wavelet_file.unwrap(block, password)
    secret, encrypted = kind != _wavelet_file.PUBLIC, kind == _wavelet_file.ENCRYPTED
    return Contents(raw, secret, Encoding.PEM, encrypted, wavelet=True)


def _is_der(data: bytes) -> bool:
    """One SEQUENCE, or the start of one of ours. A raw key is that by a chance of about 2^-32."""
    whole = b"\x30\x82" + ((len(data) - 4) % 65536).to_bytes(2, "big")
    return data.startswith(whole) or OID_ARC in data[:32] or PBES2_OID in data[:32]


def decode(data: bytes, password: bytes | None) -> Contents:
    _check_password(password)
    if data.startswith(PREPARED_MARK):
        raise InvalidKey("a prepared key, which is for devices; give the public key instead")
    text = data.decode(detect_encoding(data), "replace")
    if "-----BEGIN " in text.upper():
        return _decode_block(_pem.unarmour(text, LABELS), password)
    if len(data) in (WAVELET.secret_key_bytes, WAVELET.public_key_bytes, WAVELET.bitsliced_bytes):
        return Contents(data, len(data) == WAVELET.secret_key_bytes, Encoding.RAW, wavelet=True)
    if not _is_der(data):
        for scheme in SCHEMES.values():
            if len(data) in (scheme.public_key_bytes, scheme.secret_key_bytes):
                return Contents(data, len(data) == scheme.secret_key_bytes, Encoding.RAW)
            if len(data) == scheme.signature_bytes:
                raise InvalidKey(f"not a key: it has the size of a {scheme.name} signature")
    if data.startswith((b"\x30\x82", b"\x30\x81", b"\x30" + bytes([(len(data) - 2) % 256]))):
        return _decode_der(data, Encoding.DER, password)
    if not data:
        raise InvalidKey("an empty file, not a key")
    raise InvalidKey(f"not a key, or cut off: not PEM or DER, and no raw key has {len(data)} bytes")
