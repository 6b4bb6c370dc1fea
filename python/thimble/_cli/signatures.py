"""thimble sign and thimble verify."""

from __future__ import annotations

from argparse import Namespace
from typing import Any

from .. import WaveletPrivateKey, WaveletPublicKey, _wavelet, load_private_key, load_public_key
from .._haetae import check_context
from . import files
from .batch import Batch
from .terminal import Failure, about


def read_context(options: Namespace) -> bytes:
    if options.context_hex is not None:
        with about("--context-hex"):
            try:
                context = bytes.fromhex(options.context_hex.lower().removeprefix("0x"))
            except ValueError:
                raise ValueError("it must be pairs of hexadecimal digits") from None
            return check_context(context)
    with about("--context"):
        try:
            return check_context((options.context or "").encode())
        except UnicodeError:
            raise ValueError("it is not UTF-8; use --context-hex") from None


def keywords(options: Namespace, key: object, context: bytes) -> dict[str, Any]:
    """What this key's scheme takes besides. Asking for what it lacks is a failure."""
    if not isinstance(key, WaveletPrivateKey | WaveletPublicKey):
        if options.encoding:
            raise Failure(options.key, "a HAETAE key, but --encoding is only for Wavelet")
        return {}
    with about(options.key):
        _wavelet.check_options(context, getattr(options, "deterministic", False))
    return {"encoding": options.encoding or "3tmr"}


def only_for_one(option: str, value: str | None, names: list[str]) -> None:
    if value is not None and len(names) > 1:
        raise Failure(None, f"{option} is for one FILE, but there are {len(names)}")


def sign(options: Namespace) -> int:
    only_for_one("-o", options.output, options.files)
    files.stdin_once(options.key, *options.files)
    context, key = read_context(options), files.read_key(options.key, load_private_key)
    more = keywords(options, key, context)
    batch, inputs = Batch(options.files), files.identities([options.key, *options.files])

    def work(name: str) -> None:
        default = "-" if name == "-" else f"{name}.sig"
        output = default if options.output is None else options.output
        files.check_output(output, inputs)
        with about(name), files.open_input(name) as file:
            signature = key.sign_file(
                batch.reading(file), context, deterministic=options.deterministic, **more
            )
        files.write(output, signature)

    return batch.run(work)


def verify(options: Namespace) -> int:
    only_for_one("--signature", options.signature, options.files)
    files.stdin_once(options.key, options.signature, *options.files)
    context, key = read_context(options), files.read_key(options.key, load_public_key)
    more = keywords(options, key, context)
    batch = Batch(options.files)

    def work(name: str) -> None:
        if name == "-" and options.signature is None:
            raise Failure(name, "say where its signature is, with --signature")
        source = f"{name}.sig" if options.signature is None else options.signature
        with about(name), files.open_input(name) as file:
            signature = files.read_signature(source)
            if isinstance(key, WaveletPublicKey):
                has_form = more["encoding"] in _wavelet.encodings_of(signature)
            else:
                has_form = len(signature) == key.signature_size
            with about(name if has_form else source):
                key.verify_file(signature, batch.reading(file), context, **more)

    return batch.run(work, "valid", options.json)
