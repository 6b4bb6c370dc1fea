"""thimble keygen and thimble pubkey."""

from __future__ import annotations

import hashlib
import os
import re
from argparse import Namespace

from .. import (
    Encoding,
    HaetaePrivateKey,
    HaetaePublicKey,
    WaveletPrivateKey,
    WaveletPublicKey,
    load_public_key,
)
from .._keyfile import NO_DER
from .._load import PrivateKey, PublicKey
from .._wavelet import EXPERIMENTAL
from . import files
from .terminal import GOOD, Failure, about, remark

ENCODINGS = [encoding.value for encoding in Encoding]
PUBLIC_FORMATS = [*ENCODINGS, "c", "prepared", "prepared-c", "bitsliced"]


def generate(scheme: str) -> PrivateKey:
    if scheme == "wavelet":
        return WaveletPrivateKey.generate()
    return HaetaePrivateKey.generate(int(scheme.removeprefix("haetae")))


def keygen(options: Namespace) -> int:
    name, encoding = options.output, Encoding(options.format)
    if name == "-":
        files.check_output(name, set(), binary=encoding is not Encoding.PEM)
    elif os.path.lexists(name) and not options.force:  # spares a prompt; writing checks again
        raise Failure(name, "it exists already; --force replaces it")
    if options.encrypt and encoding is Encoding.RAW:
        raise Failure(name, "a raw key cannot be encrypted")
    if options.scheme == "wavelet" and encoding is Encoding.DER:
        raise Failure(name, NO_DER)
    password = files.passphrase(name, new=True) if options.encrypt else None
    if password == b"":
        raise Failure(name, "the passphrase is empty")
    try:
        key = generate(options.scheme)
    except (OSError, NotImplementedError) as error:
        raise Failure(name, f"not written, because the system gave no entropy: {error}") from None
    with about(name):
        files.write(name, key.private_bytes(encoding, password), 0o600, overwrite=options.force)
    what = f"{'an encrypted' if password else 'a'} {options.scheme} secret key"
    remark(f"Made {what}, with fingerprint {key.public_key().fingerprint().hex()}")
    if options.scheme == "wavelet":
        remark(EXPERIMENTAL)
    return GOOD


def c_array(name: str, data: bytes) -> str:
    rows = (data[at : at + 16] for at in range(0, len(data), 16))
    lines = "".join(f"    {' '.join(f'{byte:#04x},' for byte in row)}\n" for row in rows)
    return f"static const uint8_t {name}[{len(data)}] = {{\n{lines}}};\n"


def c_header(key: PublicKey, name: str | None, prepared: bool) -> bytes:
    if name is not None and not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        raise Failure(None, f"--name {name!r} is not a C identifier")
    if isinstance(key, WaveletPublicKey):
        title, name, data = "bitsliced Wavelet", name or "wavelet_public_key", key.bitsliced_bytes()
        note = "SHA3-256 of that, for thimble_wavelet_verify_digest_final"
        digest = c_array(f"{name}_digest", hashlib.sha3_256(data).digest())
    else:
        kind = "prepared" if prepared else "public"
        title, name = f"HAETAE-{key.level} {kind}", name or f"haetae_{kind}_key"
        data = key.prepared_bytes() if prepared else key.public_bytes(Encoding.RAW)
        note = "SHA-256 of the raw public key, by which an image names it"
        digest = c_array(f"{name}_hash", key.fingerprint())
    return (
        f"/* A {title} key, written by `thimble pubkey`. */\n"
        "#pragma once\n\n#include <stdint.h>\n\n"
        f"{c_array(name, data)}\n/* {note}. */\n{digest}"
    ).encode()


def public_file(key: PublicKey, form: str, name: str | None) -> bytes:
    if form in ENCODINGS:
        return key.public_bytes(Encoding(form))
    if isinstance(key, HaetaePublicKey):
        if form == "bitsliced":
            raise ValueError("a HAETAE key, but --format bitsliced is only for Wavelet")
        return key.prepared_bytes() if form == "prepared" else c_header(key, name, form != "c")
    if form.startswith("prepared"):
        raise ValueError("Wavelet has no prepared key: its form for a device is --format bitsliced")
    return key.bitsliced_bytes() if form == "bitsliced" else c_header(key, name, prepared=False)


def pubkey(options: Namespace) -> int:
    form, is_c = options.format, options.format in ("c", "prepared-c")
    if options.name is not None and not is_c:
        raise Failure(None, "--name is only for --format c or prepared-c")
    files.check_output(
        options.output, files.identities([options.key]), binary=not is_c and form != "pem"
    )
    key = files.read_key(options.key, load_public_key)
    with about(options.key):
        data = public_file(key, form, options.name)
    files.write(options.output, data)
    return GOOD
