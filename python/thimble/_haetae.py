"""HAETAE's key objects."""

from __future__ import annotations

import ctypes
import hashlib
import os
from collections.abc import Iterable

from . import _keyfile, _native, _pieces, _wavelet
from ._errors import InvalidKey, InvalidSignature
from ._keyfile import Encoding
from ._native import SCHEMES, Memory, Scheme, call
from ._pieces import Bytes, Readable, as_bytes
from ._store import Location, write_whole


def _scheme(level: int) -> Scheme:
    if level not in SCHEMES:
        raise ValueError(f"the level must be 2, 3 or 5, not {level!r}")
    return SCHEMES[level]


def check_context(context: Bytes) -> bytes:
    context = as_bytes(context)
    if len(context) > _native.MAX_CONTEXT_BYTES:
        raise ValueError(f"the context has {len(context)} bytes; at most 255 are allowed")
    return context


def _stream(init: str, key: bytes | Memory, context: Bytes, pieces: Iterable[bytes]) -> Memory:
    stream, context = _native.memory(_native.STREAM_BYTES), check_context(context)
    call(init, stream, context, len(context), key)
    for piece in pieces:
        call("haetae_update", stream, piece, len(piece))
    return stream


class HaetaePublicKey:
    """A HAETAE public key. Threads may share it."""

    __module__ = "thimble"

    def __init__(self, raw: Bytes) -> None:
        """From the standard's bytes, whose length gives the level."""
        self._raw = as_bytes(raw)
        self._scheme = _keyfile.scheme_of_raw_key(len(self._raw), secret=False)
        if len(set(self._raw)) == 1:
            raise InvalidKey("a blank public key: all its bytes are the same")

    @property
    def level(self) -> int:
        return self._scheme.level

    @property
    def signature_size(self) -> int:
        return self._scheme.signature_bytes

    def fingerprint(self) -> bytes:
        """SHA-256 of the raw key. Images name their key by it."""
        return hashlib.sha256(self._raw).digest()

    def public_bytes(self, encoding: Encoding = Encoding.PEM) -> bytes:
        return _keyfile.encode_public(self._scheme, self._raw, Encoding(encoding))

    def prepared_bytes(self) -> bytes:
        """The expanded key that thimble_haetaeN_verify_prepared reads on a device."""
        prepared = _native.memory(self._scheme.prepared_bytes)
        call(f"{self._scheme.name}_prepare", prepared, self._raw)
        return prepared.raw

    def save(
        self, path: Location, encoding: Encoding = Encoding.PEM, *, overwrite: bool = False
    ) -> None:
        """Write the file whole or not at all. FileExistsError unless `overwrite`."""
        write_whole(path, self.public_bytes(encoding), overwrite=overwrite)

    def verify(self, signature: Bytes, data: Bytes, context: Bytes = b"") -> None:
        """Raise InvalidSignature unless the signature is valid."""
        self._verify(as_bytes(signature), _pieces.of_data(data), context)

    def verify_file(self, signature: Bytes, file: Readable, context: Bytes = b"") -> None:
        """The same for the rest of a binary file, which is read in pieces."""
        self._verify(as_bytes(signature), _pieces.of_file(file), context)

    def _verify(self, signature: bytes, pieces: Iterable[bytes], context: Bytes) -> None:
        name, size = self._scheme.name, len(signature)
        if size != self.signature_size:
            for other in SCHEMES.values():
                if other.signature_bytes == size:
                    raise InvalidSignature(f"a {other.name} signature, but the key is {name}")
            if _wavelet.encodings_of(signature):
                raise InvalidSignature(f"a wavelet signature, but the key is {name}")
            cause = (
                "cut off, or not a signature" if size < self.signature_size else "not a signature"
            )
            raise InvalidSignature(
                f"{cause}: it has {size} bytes, and one of {name} has {self.signature_size}"
            )
        stream = _stream(f"{name}_verify_init", self._raw, context, pieces)
        if call(
            f"{name}_verify_final",
            stream,
            signature,
            size,
            self._raw,
            allow=_native.ERROR_SIGNATURE,
        ):
            raise InvalidSignature("the signature is not valid for this data, key and context")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HaetaePublicKey) and self._raw == other._raw

    def __hash__(self) -> int:
        return hash(self._raw)

    def __repr__(self) -> str:
        return f"<HaetaePublicKey level={self.level} fingerprint={self.fingerprint().hex()}>"


class HaetaePrivateKey:
    """A HAETAE secret key. Threads may share it."""

    __module__ = "thimble"

    def __init__(self, raw: Bytes) -> None:
        """From the standard's bytes, whose length gives the level. InvalidKey if it is damaged."""
        raw = as_bytes(raw)
        self._scheme = _keyfile.scheme_of_raw_key(len(raw), secret=True)
        self._raw = _native.secret_memory(self, len(raw))
        ctypes.memmove(self._raw, raw, len(raw))
        if call(f"{self._scheme.name}_check_key", self._raw, allow=_native.ERROR_KEY):
            raise InvalidKey("a damaged secret key: it does not match the public key inside it")
        self._public = HaetaePublicKey(raw[: self._scheme.public_key_bytes])

    @classmethod
    def generate(cls, level: int = 2) -> HaetaePrivateKey:
        """With the operating system's randomness. If there is none, its error is raised."""
        return cls.from_seed(os.urandom(_native.SEED_BYTES), level)

    @classmethod
    def from_seed(cls, seed: Bytes, level: int = 2) -> HaetaePrivateKey:
        """The key that thimble_haetaeN_keygen derives from these 32 secret bytes."""
        scheme, seed = _scheme(level), _pieces.as_seed(seed)
        pk, sk = _native.memory(scheme.public_key_bytes), _native.memory(scheme.secret_key_bytes)
        call(f"{scheme.name}_keygen", pk, sk, seed)
        try:
            return cls(sk.raw)
        finally:
            ctypes.memset(sk, 0, len(sk))

    @property
    def level(self) -> int:
        return self._scheme.level

    def public_key(self) -> HaetaePublicKey:
        return self._public

    def private_bytes(
        self, encoding: Encoding = Encoding.PEM, password: bytes | None = None
    ) -> bytes:
        """PKCS#8, encrypted if there is a password; or the standard's bytes."""
        return _keyfile.encode_secret(self._scheme, self._raw.raw, Encoding(encoding), password)

    def save(
        self,
        path: Location,
        encoding: Encoding = Encoding.PEM,
        password: bytes | None = None,
        *,
        overwrite: bool = False,
    ) -> None:
        """Write it with mode 0600, whole or not at all. FileExistsError unless `overwrite`."""
        write_whole(path, self.private_bytes(encoding, password), 0o600, overwrite=overwrite)

    def sign(self, data: Bytes, context: Bytes = b"", *, deterministic: bool = False) -> bytes:
        """If `deterministic`, rnd is all zeros, so the same input gives the same signature."""
        return self._sign(_pieces.of_data(data), context, deterministic)

    def sign_file(
        self, file: Readable, context: Bytes = b"", *, deterministic: bool = False
    ) -> bytes:
        """The same for the rest of a binary file, which is read in pieces."""
        return self._sign(_pieces.of_file(file), context, deterministic)

    def _sign(self, pieces: Iterable[bytes], context: Bytes, deterministic: bool) -> bytes:
        scheme = self._scheme
        rnd = bytes(_native.RND_BYTES) if deterministic else os.urandom(_native.RND_BYTES)
        stream = _stream(f"{scheme.name}_sign_init", self._raw, context, pieces)
        signature, work = _native.memory(scheme.signature_bytes), _native.memory(scheme.work_bytes)
        call(f"{scheme.name}_sign_fast_final", signature, stream, rnd, self._raw, work, len(work))
        return signature.raw

    def __reduce__(self) -> tuple[type[HaetaePrivateKey], tuple[bytes]]:
        """A copy needs memory of its own, since this key's is wiped with it."""
        return HaetaePrivateKey, (self._raw.raw,)

    def __repr__(self) -> str:
        return (
            f"<HaetaePrivateKey level={self.level} fingerprint={self._public.fingerprint().hex()}>"
        )
