"""From a key file's bytes to a key object."""

from __future__ import annotations

from ._errors import InvalidKey
from ._haetae import HaetaePrivateKey, HaetaePublicKey
from ._keyfile import Contents, decode
from ._pieces import Bytes, as_bytes
from ._wavelet import WaveletPrivateKey, WaveletPublicKey, encodings_of

PrivateKey = HaetaePrivateKey | WaveletPrivateKey
PublicKey = HaetaePublicKey | WaveletPublicKey


def _decode(data: Bytes, password: bytes | None) -> Contents:
    if encodings_of(data := as_bytes(data)):
        raise InvalidKey("not a key: it is a Wavelet signature")
    return decode(data, password)


def _private_key(contents: Contents) -> PrivateKey:
    return (WaveletPrivateKey if contents.wavelet else HaetaePrivateKey)(contents.raw)


def public_key(contents: Contents) -> PublicKey:
    if contents.secret:
        return _private_key(contents).public_key()
    return (WaveletPublicKey if contents.wavelet else HaetaePublicKey)(contents.raw)


def load_private_key(data: Bytes, password: bytes | None = None) -> PrivateKey:
    """From PEM, DER or raw bytes, of either scheme. The key is tested for damage.

    Raises WrongPassword if it is encrypted and the password does not open it, or else InvalidKey.
    """
    contents = _decode(data, password)
    if not contents.secret:
        raise InvalidKey("a public key, where a secret key is needed")
    return _private_key(contents)


def load_public_key(data: Bytes, password: bytes | None = None) -> PublicKey:
    """The same for a public key, which may also be taken from a secret key's file."""
    return public_key(_decode(data, password))
