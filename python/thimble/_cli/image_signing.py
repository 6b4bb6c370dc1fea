"""thimble image sign. imgtool makes the image twice: first with zeros for the HAETAE signature, to
get the bytes that come before it, and then with the signature in place."""

from __future__ import annotations

import contextlib
import io
import os
import struct
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import click
from imgtool import keys
from imgtool.main import sign as imgtool_sign

from .. import HaetaePrivateKey, _image, load_private_key
from . import files, images
from .terminal import GOOD, Failure, about

Options = dict[str, Any]

HELP = """Make an MCUboot image with a HAETAE signature in its last protected TLV.

INFILE is the bare firmware. INFILE and OUTFILE are Intel HEX if they end in .hex, and otherwise
binary. The options after the first three are imgtool's."""
OUR_OPTIONS = [
    click.Option(
        ["-k", "--key", "haetae_key"], required=True, metavar="KEY", help="The HAETAE secret key."
    ),
    click.Option(
        ["--classical-key", "key"],
        metavar="KEY",
        help="An ECDSA, Ed25519 or RSA key, to sign the whole image as imgtool's --key would.",
    ),
    click.Option(["--deterministic"], is_flag=True, help="Use no randomness for HAETAE."),
]


def check_options(options: Options, deterministic: bool) -> None:
    if options["compression"] != "disabled":
        raise Failure("--compression", "it puts a hash of the signature among the signed bytes")
    if options["endian"] != "little":
        raise Failure("--endian", "only little-endian images can be signed")
    if (options["vector_to_sign"] or options["fix_sig"]) and not deterministic:
        raise Failure(
            None, "--vector-to-sign and --fix-sig need --deterministic, so that both runs agree"
        )
    if options["sig_out"] and not (options["key"] or options["fix_sig"]):
        raise Failure("--sig-out", "it writes the classical signature, so it needs --classical-key")
    if options["sig_out"] and options["vector_to_sign"]:
        raise Failure("--sig-out", "with --vector-to-sign there is no signature to write")
    if options["sig_out"] and os.path.realpath(options["sig_out"]) == os.path.realpath(
        options["outfile"]
    ):
        raise Failure("--sig-out", "it is the same file as OUTFILE")
    for tag, _ in (*options["custom_tlv"], *options["custom_tlv_file"]):
        with about(f"custom TLV {tag}"):
            if int(tag, 0) in (_image.SIGNATURE, _image.KEY_HASH):
                raise ValueError("thimble uses this type itself")


def check_firmware(data: bytes, slot_bytes: int) -> None:
    if data.startswith(_image.MAGIC) and len(data) >= _image.HEADER.size:
        if _image.HEADER.unpack_from(data)[5] & _image.ENCRYPTED_FLAGS:
            raise ValueError(
                "an encrypted image cannot be signed afterwards, since a signature covers the "
                "plaintext: give the bare firmware, with --encrypt"
            )
        raise ValueError(
            "already an MCUboot image, whose header and hash would have to change: "
            "give the bare firmware"
        )
    if data.startswith(b"\x7fELF"):
        raise ValueError("an ELF file: convert it first, with objcopy -O binary")
    images.check_is_not_hex(data)
    if not data:
        raise ValueError("an empty file")
    if 0 < slot_bytes < len(data):
        raise ValueError(f"it has {len(data):#x} bytes, and the slot only {slot_bytes:#x}")


def stage_input(name: str, slot_bytes: int, folder: Path) -> Path:
    """One clean copy, so that both runs see the same firmware."""
    staged = folder / ("in.hex" if images.is_hex(name) else "in.bin")
    with about(name), files.open_input(name) as file:
        data = images.read_all(file)
        if images.is_hex(name):
            records = images.parse_hex(data, slot_bytes or images.MOST_BYTES)
            check_firmware(records.tobinstr(), slot_bytes)
            records.write_hex_file(str(staged))
        else:
            check_firmware(data, slot_bytes)
            staged.write_bytes(data)
    return staged


def load_classical_key(name: str, folder: Path) -> object:
    """Read once, so that it may be a pipe and there is one prompt."""
    staged = folder / "classical.pem"  # the folder is private
    staged.write_bytes(files.read_key_file(name))
    try:
        return keys.load(staged) or keys.load(staged, files.passphrase(name))
    except Failure:
        raise
    except Exception:  # imgtool raises every kind
        cause = "not a key that imgtool can read (ECDSA, Ed25519, RSA or X25519, in PEM)"
        raise Failure(name, f"{cause}, or the passphrase is wrong") from None
    finally:
        staged.unlink()


@contextlib.contextmanager
def keys_loaded(options: Options, folder: Path) -> Iterator[None]:
    """imgtool takes keys only by name, so for a while its loader is replaced by a look-up."""
    loaded = {name: load_classical_key(name, folder) for name in classical_keys(options)}
    if options["key"] and not isinstance(
        loaded[options["key"]], keys.PayloadSigner | keys.DigestSigner
    ):
        raise Failure(options["key"], "a public key, where a secret key is needed")
    with mock.patch("imgtool.main.load_key", loaded.get):
        yield


def classical_keys(options: Options) -> set[str]:
    return set(filter(None, (options["key"], options["encrypt"], options["fix_sig_pubkey"])))


def run_imgtool(name: str, options: Options, **changes: object) -> None:
    assert imgtool_sign.callback
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            imgtool_sign.callback(**options | changes)
    except OSError as error:
        raise Failure(error.filename or name, error.strerror or str(error)) from None
    except struct.error as error:
        cause = "a number in --version, --security-counter or another option is out of range"
        raise Failure(None, f"{cause}: {error}") from None
    except Exception as error:
        raise Failure(name, f"imgtool: {error}") from None


def make_image(key: HaetaePrivateKey, options: Options, deterministic: bool, folder: Path) -> bytes:
    name, public = options["infile"], key.public_key()
    output = folder / ("out.hex" if images.is_hex(options["outfile"]) else "out.bin")
    key_hash, signature, payload = (folder / part for part in ("hash", "signature", "payload.bin"))
    key_hash.write_bytes(public.fingerprint())
    signature.write_bytes(bytes(public.signature_size))
    entries = (hex(_image.KEY_HASH), key_hash), (hex(_image.SIGNATURE), signature)
    options = options | {
        "infile": str(stage_input(name, options["slot_size"], folder)),
        "custom_tlv_file": (*options["custom_tlv_file"], *entries),
    }
    unpadded = dict.fromkeys(("pad", "confirm", "test", "sig_out"))
    run_imgtool(name, options, outfile=str(payload), vector_to_sign="payload", **unpadded)
    with payload.open("rb") as file:
        signed = _image.SignedPart(file, _image.parse(file, payload_only=True))
        signature.write_bytes(key.sign_file(signed, _image.CONTEXT, deterministic=deterministic))
    run_imgtool(name, options, outfile=str(output))
    if not options["vector_to_sign"] and not options["encrypt"]:
        with images.open_image(str(output)) as image:  # in case imgtool's two runs differed
            _image.verify(public, image, _image.parse(image))
    return output.read_bytes()


def sign(haetae_key: str, deterministic: bool, **options: Any) -> None:
    check_options(options, deterministic)
    names = [haetae_key, options["infile"], options["fix_sig"], *classical_keys(options)]
    names += [name for _, name in options["custom_tlv_file"]]
    files.stdin_once(*names)
    output, sig_out = options["outfile"], options["sig_out"]
    files.check_output(output, files.identities(names))
    if sig_out:
        files.check_output(sig_out, files.identities(names), binary=False)
    key = files.read_image_key(haetae_key, load_private_key, HaetaePrivateKey)
    with about(output), tempfile.TemporaryDirectory(prefix="thimble-") as name:
        folder = Path(name)
        options["sig_out"] = sig_out and str(folder / "classical.sig")
        with keys_loaded(options, folder):
            files.write(output, make_image(key, options, deterministic, folder))
        if sig_out:
            files.write(sig_out, (folder / "classical.sig").read_bytes())


def main(arguments: list[str]) -> int:
    theirs = [option for option in imgtool_sign.params if option.name != "key"]
    settings = {"help_option_names": ["-h", "--help"]}
    command = click.Command("sign", settings, sign, [*OUR_OPTIONS, *theirs], HELP)
    try:
        command.main(arguments, "thimble image sign", standalone_mode=False)
    except click.ClickException as error:
        raise Failure(None, f"{error.format_message()} (see thimble image sign --help)") from None
    except click.Abort:
        raise KeyboardInterrupt from None
    return GOOD
