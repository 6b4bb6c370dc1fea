"""All that a user's program may rely on, a line each. Run this to print it."""

import argparse
import enum
import inspect
import json
import re
import subprocess
import tempfile
from pathlib import Path

import thimble
from thimble import _cli
from thimble._cli import image_signing

TOP = Path(__file__).parents[2]


def of_c(top):
    headers = [*sorted(top.glob("include/thimble/*.h")), top / "ports/nist/api.h"]
    source = "".join(f'#include "{header}"\n' for header in headers)

    def gcc(*options):
        command = ["gcc", f"-I{top}/include", *options, "-xc", "-"]
        return subprocess.check_output(command, input=source, text=True)

    with tempfile.NamedTemporaryFile() as prototypes:
        gcc("-fsyntax-only", "-aux-info", prototypes.name)
        yield from re.findall(r"extern (.*);", Path(prototypes.name).read_text())
    macros = gcc("-E", "-dM")
    yield from re.findall(r"#define ((?:THIMBLE_(?!API|NIST|STACK)|CRYPTO_)\S+ \S.*)", macros)
    yield from re.findall(r"#define (THIMBLE_STACK_\w+) \d", macros)  # a bound follows the code
    yield from re.findall(r"defined\((THIMBLE_\w+)", (top / "src/base/backend.h").read_text())
    code = " ".join(gcc("-E", "-P").split())
    yield from re.findall(r"THIMBLE_\w+ = \w+", code)
    yield from re.findall(r"typedef (?:struct \{[^}]*\}|\w+) thimble_\w+", code)


def of_cmake(top):
    text = (top / "CMakeLists.txt").read_text()
    yield from re.findall(r"(?:option|set)\((THIMBLE_\w+)", text)
    yield from re.findall(r"thimble::\w+", text)
    yield from (f"THIMBLE_BACKEND={name}" for name in re.search(r"STRINGS (.*)\)", text)[1].split())


def signature(function):
    bare = {"annotation": inspect.Parameter.empty}
    return inspect.Signature(
        [p.replace(**bare) for p in inspect.signature(function).parameters.values()]
    )


def of_python():
    for name in thimble.__all__:
        value = getattr(thimble, name)
        if not inspect.isclass(value):
            yield f"{name}{signature(value)}"
        elif issubclass(value, enum.Enum):
            yield from map(repr, value)
        elif issubclass(value, Exception):
            yield f"class {name}({value.__base__.__name__})"
        else:
            yield f"{name}{signature(value)}"
            for part, member in inspect.getmembers(value):
                if not part.startswith("_"):
                    yield f"{name}.{part}{signature(member) if callable(member) else ''}"


def of_parser(parser):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for inner in action.choices.values():
                yield from of_parser(inner)
            continue
        for flag in action.option_strings or [action.metavar]:
            line = f"{parser.prog} {flag}"
            takes = " VALUE" * bool(action.option_strings and action.nargs != 0)
            yield line + takes + "..." * (action.nargs == "+") + ", required" * action.required
            yield from (f"{line} {choice}" for choice in action.choices or ())
            if action.nargs != 0 and action.default:
                yield f"{line} is {action.default} by default"


def of_the_command():
    """The other options of `image sign` are imgtool's."""
    yield from of_parser(_cli.make_parser())
    for option in image_signing.OUR_OPTIONS:
        rest = " VALUE" * (not option.is_flag) + ", required" * option.required
        yield from (f"thimble image sign {flag}{rest}" for flag in option.opts)


def surface(top=TOP):
    presets = json.loads((top / "CMakePresets.json").read_text())["configurePresets"]
    parts = {
        "C": of_c(top),
        "CMake": of_cmake(top),
        "Zephyr": re.findall(r"config (\w+)\n.*\"", (top / "ports/zephyr/Kconfig").read_text()),
        "make lib": (
            p["name"] for p in presets if not p.get("displayName", "For").startswith("For")
        ),
        "RIOT": re.findall(r"thimble_\w+", (top / "ports/riot/thimble/Makefile").read_text()),
        "Python": of_python(),
        "command": of_the_command(),
    }
    return {f"{part}: {line}" for part, lines in parts.items() for line in lines}


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
