"""The `thimble` command: its options, and its exit status. docs/command.md is its manual."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from .._native import BACKEND, SCHEMES
from .._wavelet import ENCODINGS, EXPERIMENTAL
from . import images, inspection, keys, signatures
from .terminal import Failure, complain, say

FOOTER = f"""Exit status: 0 good; 1 a signature is not valid; 2 anything else.
A file named - is standard input or output. An encrypted key's passphrase comes from
THIMBLE_PASSPHRASE, or else from a prompt. {EXPERIMENTAL}"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Failure(None, f"{message} (see {self.prog} --help)")


def add_scheme_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--context", metavar="TEXT", help="what the signature is for: up to 255 bytes of UTF-8")
    add("--context-hex", metavar="HEX", help="the same, in hexadecimal")
    parser.add_argument(
        "--encoding",
        type=str.lower,
        choices=ENCODINGS,
        help="of a Wavelet signature; default: 3tmr",
    )


def make_parser() -> Parser:
    top = Parser(
        prog="thimble",
        description="Post-quantum signatures for firmware.",
        epilog=FOOTER,
        allow_abbrev=False,
    )
    top.add_argument("--version", action="store_true", help="show the version and exit")
    commands = top.add_subparsers(metavar="COMMAND")

    def command(
        name: str,
        summary: str,
        run: Callable[[argparse.Namespace], int] | None,
        group: argparse._SubParsersAction[Parser] = commands,
    ) -> Parser:
        parser = group.add_parser(
            name, help=summary, description=summary, epilog=FOOTER, allow_abbrev=False
        )
        parser.set_defaults(run=run)
        return parser

    names = [scheme.name for scheme in SCHEMES.values()] + ["wavelet"]
    add = command("keygen", "make a secret key", keys.keygen).add_argument
    add(
        "--scheme",
        type=str.lower,
        choices=names,
        default=names[0],
        help="default: %(default)s; wavelet is experimental",
    )
    add("-o", "--output", metavar="KEY", required=True, help="written with mode 0600")
    add("--format", type=str.lower, choices=keys.ENCODINGS, default="pem", help="default: pem")
    add("--encrypt", action="store_true", help="protect it with a passphrase")
    add("--force", action="store_true", help="replace KEY if it exists")

    add = command("pubkey", "write a key's public half", keys.pubkey).add_argument
    add("key", metavar="KEY", help="a secret or a public key")
    add("-o", "--output", metavar="PUB", default="-", help="default: standard output")
    add("--format", type=str.lower, choices=keys.PUBLIC_FORMATS, default="pem", help="default: pem")
    add("--name", help="of the array, in the formats c and prepared-c")

    parser = command("sign", "sign files", signatures.sign)
    parser.add_argument("-k", "--key", required=True, help="a secret key")
    add_scheme_options(parser)
    parser.add_argument("--deterministic", action="store_true", help="use no randomness")
    parser.add_argument("files", metavar="FILE", nargs="+")
    parser.add_argument("-o", "--output", metavar="SIG", help="for one FILE; default: FILE.sig")

    parser = command("verify", "verify files", signatures.verify)
    parser.add_argument("-k", "--key", metavar="PUB", required=True, help="a public key")
    add_scheme_options(parser)
    parser.add_argument("files", metavar="FILE", nargs="+")
    parser.add_argument("--signature", metavar="SIG", help="for one FILE; default: FILE.sig")
    parser.add_argument("--json", action="store_true", help="print the verdicts as JSON")

    add = command(
        "inspect", "say what a key, signature or image is", inspection.inspect
    ).add_argument
    add("file", metavar="FILE")
    add("--json", action="store_true", help="print it as JSON")

    image = command("image", "sign or verify an MCUboot image", None).add_subparsers(
        metavar="COMMAND", required=True
    )
    command("sign", "make a signed image, with imgtool's options", None, image)
    add = command(
        "verify", "verify the HAETAE signature in images", images.verify, image
    ).add_argument
    add("-k", "--key", metavar="PUB", required=True, help="a public key")
    add("files", metavar="IMAGE", nargs="+", help="binary, or Intel HEX if it ends in .hex")
    add("--json", action="store_true", help="print the verdicts as JSON")
    return top


def run(arguments: list[str]) -> int:
    if arguments[:2] == ["image", "sign"]:  # imgtool has a parser of its own
        from . import image_signing

        return image_signing.main(arguments[2:])
    parser = make_parser()
    options, rest = parser.parse_known_args(arguments)
    if "files" in options:  # options may stand between files
        options.files += [word for word in rest if not word.startswith("-")]
        rest = [word for word in rest if word.startswith("-")]
    if rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if options.version:
        from importlib.metadata import version

        say(f"thimble {version('thimble-pq')} ({BACKEND})")
        return 0
    if "run" not in options:
        parser.error("a command is needed")
    return int(options.run(options))


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        return run(list(sys.argv[1:] if arguments is None else arguments))
    except Failure as failure:
        return complain(failure)
    except KeyboardInterrupt:
        return complain(Failure(None, "interrupted"))
    except Exception as error:  # a traceback would exit with 1, which means a verdict
        return complain(Failure(None, f"unexpected {type(error).__name__}: {error}"))
