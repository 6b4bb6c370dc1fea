"""Wavelet's key objects."""

from __future__ import annotations

import ctypes
import hashlib
import os
from collections.abc import Iterable
from functools import cached_property
from typing import Literal, get_args

from . import _keyfile, _native, _pieces
from ._errors import InvalidKey, InvalidSignature
from ._keyfile import Encoding
from ._native import SCHEMES, WAVELET, Memory, call, memory
from ._pieces import Bytes, Readable, as_bytes
from ._store import Location, write_whole

SignatureEncoding = Literal["3tmr", "2tmr", "compact", "classic"]
ENCODINGS: tuple[SignatureEncoding, ...] = get_args(SignatureEncoding)  # as the header numbers them
SALT_BYTES = 32
EXPERIMENTAL = (
    "Wavelet is experimental: its parameters are superseded, we claim no NIST level for it, "
    "and its signer is not constant-time and has had no outside review."
)


def check_options(context: Bytes, deterministic: bool = False) -> None:
    if as_bytes(context):
        raise ValueError("Wavelet has no context")
    if deterministic:
        raise ValueError("Wavelet has no deterministic mode")


def _number(encoding: str) -> ctypes.c_int:
    if encoding not in ENCODINGS:
        raise ValueError(f"the encoding must be one of {', '.join(ENCODINGS)}, not {encoding!r}")
    return ctypes.c_int(ENCODINGS.index(encoding))


def encodings_of(signature: bytes) -> list[SignatureEncoding]:
    """Those in which it is a well-formed word that is heavy enough to be a signature."""
    test, size = _native.LIBRARY.thm_looks_like_wavelet, ctypes.c_size_t(len(signature))
    return [encoding for encoding in ENCODINGS if test(signature, size, _number(encoding))]


def check_form(signature: bytes, encoding: SignatureEncoding) -> None:
    """This only finds the words for a refusal. No verdict is ever taken in another encoding."""
    fitting, size = encodings_of(signature), len(signature)
    if encoding in fitting:
        return
    if fitting:
        raise InvalidSignature(f"its encoding is {fitting[0]}, not {encoding}")
    for other in SCHEMES.values():
        if other.signature_bytes == size:
            raise InvalidSignature(f"a {other.name} signature, but the key is wavelet")
    raise InvalidSignature(f"cut off, damaged, or not a Wavelet signature in {encoding}")


def _feed(stream: Memory, pieces: Iterable[bytes]) -> None:
    for piece in pieces:
        call("wavelet_update", stream, piece, len(piece))


class WaveletPublicKey:
    """A public key of Wavelet, which is experimental. Threads may share it."""

    __module__ = "thimble"

    def __init__(self, raw: Bytes) -> None:
        """From the raw key or its bitsliced form, which differ in length."""
        raw = as_bytes(raw)
        if len(raw) == WAVELET.public_key_bytes:
            self._raw, self._bitsliced = raw, self._convert("import", raw, WAVELET.bitsliced_bytes)
        elif len(raw) == WAVELET.bitsliced_bytes:
            self._raw, self._bitsliced = self._convert("export", raw, WAVELET.public_key_bytes), raw
        else:
            raise InvalidKey(f"no raw Wavelet public key has {len(raw)} bytes")
        if raw.count(raw[0]) == len(raw):
            raise InvalidKey("a blank public key: all its bytes are the same")

    @staticmethod
    def _convert(way: str, key: bytes, size: int) -> bytes:
        other = memory(size)
        if call(f"wavelet_{way}_key", other, key, allow=_native.ERROR_KEY):
            raise InvalidKey("a damaged Wavelet public key: a part is malformed or blank")
        return other.raw

    def fingerprint(self) -> bytes:
        """SHA-256 of the raw key."""
        return hashlib.sha256(self._raw).digest()

    def public_bytes(self, encoding: Encoding = Encoding.PEM) -> bytes:
        return _keyfile.encode_wavelet(self._raw, Encoding(encoding), secret=False)

    def bitsliced_bytes(self) -> bytes:
        """The form that thimble_wavelet_verify reads on a device."""
        return self._bitsliced

    def save(
        self, path: Location, encoding: Encoding = Encoding.PEM, *, overwrite: bool = False
    ) -> None:
        """Write the file whole or not at all. FileExistsError unless `overwrite`."""
        write_whole(path, self.public_bytes(encoding), overwrite=overwrite)

    def verify(
        self,
        signature: Bytes,
        data: Bytes,
        context: Bytes = b"",
        *,
        encoding: SignatureEncoding = "3tmr",
    ) -> None:
        """Raise InvalidSignature unless the signature is valid. A context is a ValueError."""
        check_options(context)
        self._verify(as_bytes(signature), _pieces.of_data(data), encoding)

    def verify_file(
        self,
        signature: Bytes,
        file: Readable,
        context: Bytes = b"",
        *,
        encoding: SignatureEncoding = "3tmr",
    ) -> None:
        """The same for the rest of a binary file, which is read in pieces."""
        check_options(context)
        self._verify(as_bytes(signature), _pieces.of_file(file), encoding)

    def _verify(
        self, signature: bytes, pieces: Iterable[bytes], encoding: SignatureEncoding
    ) -> None:
        stream, given = memory(_native.STREAM_BYTES), (signature, len(signature), _number(encoding))
        check_form(signature, encoding)
        call("wavelet_verify_init", stream, signature, len(signature))
        _feed(stream, pieces)
        if call(
            "wavelet_verify_final", stream, *given, self._bitsliced, allow=_native.ERROR_SIGNATURE
        ):
            raise InvalidSignature("the signature is not valid for this data and key")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WaveletPublicKey) and self._raw == other._raw

    def __hash__(self) -> int:
        return hash(self._raw)

    def __repr__(self) -> str:
        return f"<WaveletPublicKey fingerprint={self.fingerprint().hex()}>"


def _derive(seed: bytes | Memory, sk: Memory) -> WaveletPublicKey:
    bitsliced, work = memory(WAVELET.bitsliced_bytes), memory(WAVELET.keygen_work_bytes)
    call("wavelet_keygen", bitsliced, sk, seed, work, len(work))
    return WaveletPublicKey(bitsliced.raw)


class WaveletPrivateKey:
    """A secret key of Wavelet, which is experimental. Threads may share it.

    Its parameters are superseded, and we claim no NIST level for them. The signer is not
    constant-time, and its sampler has had no outside review.
    """

    __module__ = "thimble"

    def __init__(self, raw: Bytes) -> None:
        """From what thimble_wavelet_keygen writes. InvalidKey if it is damaged."""
        raw = as_bytes(raw)
        if len(raw) != WAVELET.secret_key_bytes:
            raise InvalidKey(f"no raw Wavelet secret key has {len(raw)} bytes")
        self._raw = _native.secret_memory(self, len(raw))
        self._signer = _native.secret_memory(self, WAVELET.signer_bytes)
        ctypes.memmove(self._raw, raw, len(raw))
        if call("wavelet_load", self._signer, len(self._signer), raw, allow=_native.ERROR_KEY):
            raise InvalidKey("a damaged secret key: it does not match the digest inside it")

    @classmethod
    def generate(cls) -> WaveletPrivateKey:
        """With the operating system's randomness. If there is none, its error is raised."""
        return cls.from_seed(os.urandom(_native.SEED_BYTES))

    @classmethod
    def from_seed(cls, seed: Bytes) -> WaveletPrivateKey:
        """The key that thimble_wavelet_keygen derives from these 32 secret bytes."""
        sk = memory(WAVELET.secret_key_bytes)
        try:
            public = _derive(_pieces.as_seed(seed), sk)
            key = cls(sk.raw)
        finally:
            ctypes.memset(sk, 0, len(sk))
        key._public = public
        return key

    @cached_property
    def _public(self) -> WaveletPublicKey:
        return _derive(self._raw, _native.secret_memory(self, len(self._raw)))

    def public_key(self) -> WaveletPublicKey:
        """For a key that was loaded, the first call takes as long as key generation."""
        return self._public

    def private_bytes(
        self, encoding: Encoding = Encoding.PEM, password: bytes | None = None
    ) -> bytes:
        """PEM, encrypted if there is a password; or the raw key."""
        return _keyfile.encode_wavelet(self._raw.raw, Encoding(encoding), password, secret=True)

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

    def sign(
        self,
        data: Bytes,
        context: Bytes = b"",
        *,
        deterministic: bool = False,
        encoding: SignatureEncoding = "3tmr",
    ) -> bytes:
        """A context, or `deterministic`, is a ValueError: Wavelet has neither."""
        check_options(context, deterministic)
        return self._sign(_pieces.of_data(data), _number(encoding))

    def sign_file(
        self,
        file: Readable,
        context: Bytes = b"",
        *,
        deterministic: bool = False,
        encoding: SignatureEncoding = "3tmr",
    ) -> bytes:
        """The same for the rest of a binary file, which is read in pieces."""
        check_options(context, deterministic)
        return self._sign(_pieces.of_file(file), _number(encoding))

    def _sign(self, pieces: Iterable[bytes], encoding: ctypes.c_int) -> bytes:
        stream, size = memory(_native.STREAM_BYTES), (ctypes.c_size_t * 1)()
        call("wavelet_sign_init", stream, os.urandom(SALT_BYTES))
        _feed(stream, pieces)
        signature, work = memory(WAVELET.signature_bytes), memory(WAVELET.sign_work_bytes)
        call("wavelet_sign_final", signature, size, encoding, stream, self._signer, work, len(work))
        return signature.raw[: size[0]]

    def __reduce__(self) -> tuple[type[WaveletPrivateKey], tuple[bytes]]:
        """A copy needs memory of its own, since this key's is wiped with it."""
        return WaveletPrivateKey, (self._raw.raw,)

    def __repr__(self) -> str:
        return "<WaveletPrivateKey>"
