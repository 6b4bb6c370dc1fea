"""From a key file's bytes to a key object."""

from __future__ import annotations

from ._errors import InvalidKey
from ._haetae import Bytes, HaetaePrivateKey, HaetaePublicKey
from ._keyfile import decode


def load_private_key(data: Bytes, password: bytes | None = None) -> HaetaePrivateKey:
    """From PEM, DER or raw bytes. The key is tested for damage.

    Raises WrongPassword if it is encrypted and the password does not open it, or else InvalidKey.
    """
    contents = decode(memoryview(data).tobytes(), password)
    if not contents.secret:
        raise InvalidKey("a public key, where a secret key is needed")
    return HaetaePrivateKey(contents.raw)


def load_public_key(data: Bytes, password: bytes | None = None) -> HaetaePublicKey:
    """The same for a public key, which may also be taken from a secret key's file."""
    contents = decode(memoryview(data).tobytes(), password)
    if contents.secret:
        return HaetaePrivateKey(contents.raw).public_key()
    return HaetaePublicKey(contents.raw)
