"""thimble keygen and thimble pubkey."""

from __future__ import annotations

import os
import re
from argparse import Namespace

from .. import Encoding, HaetaePrivateKey, HaetaePublicKey, load_public_key
from . import files
from .terminal import GOOD, Failure, about, remark

ENCODINGS = [encoding.value for encoding in Encoding]
PUBLIC_FORMATS = [*ENCODINGS, "c", "prepared", "prepared-c"]


def keygen(options: Namespace) -> int:
    name, encoding = options.output, Encoding(options.format)
    if name == "-":
        files.check_output(name, set(), binary=encoding is not Encoding.PEM)
    elif os.path.lexists(name) and not options.force:  # spares a prompt; writing checks again
        raise Failure(name, "it exists already; --force replaces it")
    if options.encrypt and encoding is Encoding.RAW:
        raise Failure(name, "a raw key cannot be encrypted")
    password = files.passphrase(name, new=True) if options.encrypt else None
    if password == b"":
        raise Failure(name, "the passphrase is empty")
    try:
        key = HaetaePrivateKey.generate(int(options.scheme.removeprefix("haetae")))
    except (OSError, NotImplementedError) as error:
        raise Failure(name, f"not written, because the system gave no entropy: {error}") from None
    with about(name):
        files.write(name, key.private_bytes(encoding, password), 0o600, overwrite=options.force)
    what = f"{'an encrypted' if password else 'a'} {options.scheme} secret key"
    remark(f"Made {what}, with fingerprint {key.public_key().fingerprint().hex()}")
    return GOOD


def c_array(name: str, data: bytes) -> str:
    rows = (data[at : at + 16] for at in range(0, len(data), 16))
    lines = "".join(f"    {' '.join(f'{byte:#04x},' for byte in row)}\n" for row in rows)
    return f"static const uint8_t {name}[{len(data)}] = {{\n{lines}}};\n"


def c_header(key: HaetaePublicKey, name: str | None, prepared: bool) -> bytes:
    kind = "prepared" if prepared else "public"
    name = f"haetae_{kind}_key" if name is None else name
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        raise Failure(None, f"--name {name!r} is not a C identifier")
    data = key.prepared_bytes() if prepared else key.public_bytes(Encoding.RAW)
    return (
        f"/* A HAETAE-{key.level} {kind} key, written by `thimble pubkey`. */\n"
        "#pragma once\n\n#include <stdint.h>\n\n"
        f"{c_array(name, data)}\n"
        "/* SHA-256 of the raw public key, by which an image names it. */\n"
        f"{c_array(f'{name}_hash', key.fingerprint())}"
    ).encode()


def pubkey(options: Namespace) -> int:
    form, is_c = options.format, options.format in ("c", "prepared-c")
    if options.name is not None and not is_c:
        raise Failure(None, "--name is only for --format c or prepared-c")
    files.check_output(
        options.output, files.identities([options.key]), binary=not is_c and form != "pem"
    )
    key = files.read_key(options.key, load_public_key)
    if is_c:
        data = c_header(key, options.name, prepared=form == "prepared-c")
    else:
        data = key.prepared_bytes() if form == "prepared" else key.public_bytes(Encoding(form))
    files.write(options.output, data)
    return GOOD
