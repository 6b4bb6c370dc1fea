"""thimble inspect. It never prints a secret, and never prompts."""

from __future__ import annotations

import hashlib
import json
import os
from argparse import Namespace

from .. import (
    HaetaePublicKey,
    InvalidKey,
    WaveletPublicKey,
    WrongPassword,
    _image,
    _keyfile,
    _load,
    _wavelet,
)
from .._native import SCHEMES, WAVELET
from . import files, images
from .terminal import GOOD, Failure, about, say

Facts = dict[str, object]
BY_SIGNATURE_SIZE = {scheme.signature_bytes: scheme for scheme in SCHEMES.values()}


def describe_image(image: _image.Image) -> Facts:
    scheme = BY_SIGNATURE_SIZE.get(len(image.signature)) if image.is_signed else None
    classical = (_image.CLASSICAL.get(kind) for kind, _ in image.unprotected)
    return {
        "kind": "image",
        "scheme": scheme and scheme.name,
        "fingerprint": image.key_hash[:32].hex() if scheme else None,
        "version": image.version,
        "security_counter": image.security_counter,
        "header_bytes": image.header_bytes,
        "firmware_bytes": image.body_bytes,
        "encrypted": image.encrypted,
        "classical_signature": next(filter(None, classical), None),
    }


def describe_prepared(data: bytes) -> Facts:
    version, level = data[6:8].ljust(2, b"\0")
    if version != 1 or level not in SCHEMES:
        raise ValueError("a prepared key of a version or level that this release does not know")
    if len(data) != SCHEMES[level].prepared_bytes or data[-8:] != data[:8]:
        raise ValueError("a prepared key that is cut off or damaged")
    facts: Facts = {"kind": "prepared key", "scheme": SCHEMES[level].name}
    return facts | {"fingerprint": hashlib.sha256(data).hexdigest(), "format_version": version}


def describe_key(name: str, data: bytes) -> Facts:
    password = files.passphrase(name) if files.PASSPHRASE in os.environ else None
    try:
        contents = _keyfile.decode(data, password)
    except WrongPassword:
        if password is not None:
            raise
        scheme = "wavelet" if b"THIMBLE WAVELET" in data else None
        return {"kind": "secret key", "scheme": scheme, "fingerprint": None, "encrypted": True}
    key, is_bitsliced = _load.public_key(contents), len(contents.raw) == WAVELET.bitsliced_bytes
    facts: Facts = {
        "kind": "secret key" if contents.secret else "public key",
        "scheme": SCHEMES[key.level].name if isinstance(key, HaetaePublicKey) else "wavelet",
        "fingerprint": key.fingerprint().hex(),
        "format": "bitsliced" if is_bitsliced else contents.encoding.value,
        "encrypted": contents.encrypted,
    }
    if isinstance(key, WaveletPublicKey):
        facts["bitsliced_digest"] = hashlib.sha3_256(key.bitsliced_bytes()).hexdigest()
    return facts


def describe_signature(scheme: str, data: bytes) -> Facts:
    return {"kind": "signature", "scheme": scheme, "fingerprint": hashlib.sha256(data).hexdigest()}


def describe(name: str, data: bytes) -> Facts:
    if images.is_hex(name):
        raise ValueError("Intel HEX, but not an MCUboot image")
    if len(data) > files.KEY_BYTES:
        raise ValueError("not an MCUboot image, and over the 16 MiB limit for a key")
    for encoding in _wavelet.encodings_of(data):  # first: it may have the length of a raw key
        return describe_signature("wavelet", data) | {"encoding": encoding}
    if data.startswith(_keyfile.PREPARED_MARK):
        return describe_prepared(data)
    try:
        return describe_key(name, data)
    except InvalidKey:
        if len(data) not in BY_SIGNATURE_SIZE or b"-----" in data:
            raise
    return describe_signature(BY_SIGNATURE_SIZE[len(data)].name, data)


def inspect(options: Namespace) -> int:
    name = options.file
    with about(name), images.open_image(name) as file:
        data = file.read(files.KEY_BYTES + 1)
        try:
            is_image = data.startswith(_image.MAGIC)
            facts = describe_image(_image.parse(file)) if is_image else describe(name, data)
        except _image.Malformed as error:
            raise Failure(name, str(error)) from None
    if options.json:
        say(json.dumps(facts, indent=2))
        return GOOD
    unknown = "none" if is_image else f"unknown; set {files.PASSPHRASE}"
    for field, value in facts.items():
        text = (
            unknown if value is None else ("no", "yes")[value] if isinstance(value, bool) else value
        )
        say(f"{field.replace('_', ' ') + ':':21}{text}")
    return GOOD
