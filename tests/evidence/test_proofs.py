"""CBMC proves each function prove_* of proofs/. proofs/proof.h says how they fit together."""

import re
import subprocess
from pathlib import Path

import pytest
from invariants import LOOPS, SHORT_NAMES
from marks import long_if
from scheme import LEVELS

from tools.evidence import variant
from tools.paths import BUILD, ROOT

HERE = Path(__file__).parent
CHECKS = ("--pointer-overflow-check", "--unwinding-assertions")  # besides CBMC's standard ones
QUICK = "shake|memo|layout scratch"
# CBMC makes a variable of each element of an array up to some size. That changes only its speed:
# these proofs forget a polynomial again and again, which is far quicker if it is kept whole.
WHOLE_POLYNOMIALS = ("by_rows", "by_columns")


def proofs():
    for file in sorted(HERE.glob("proofs/*.c")):
        text = file.read_text()
        for name in re.findall(r"^void prove_(\w+)", text, re.MULTILINE):
            for n in LEVELS if "At each level" in text else (0,):
                yield long_if(not re.match(QUICK, f"{file.stem} {name}"), file.stem, name, n)


def tool(name, *arguments, cwd):
    done = subprocess.run(
        [BUILD / "cbmc/bin" / name, *arguments],
        cwd=cwd,
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert done.returncode in (0, 10 * (name == "cbmc")), re.sub(
        r".*(decreases|Termination).*\n|\n(?=\n)", "", done.stdout + done.stderr
    ).split("per target")[-1][:3000]
    return done.stdout


def add_invariants(top):
    for file, loops in LOOPS.items():
        text = (top / file).read_text()
        for head, (changes, holds) in loops.items():
            assert text.count(head) == 1, (file, head)
            text = text.replace(
                head, f"{head} __CPROVER_assigns({changes}) __CPROVER_loop_invariant({holds})"
            )
        (top / file).write_text(SHORT_NAMES + text)


def failures(top, file, name, level):
    """A proof called after a function sees that function, and the contracts of all others."""
    add_invariants(top)
    source, entry = HERE / f"proofs/{file}.c", f"prove_{name}"
    options = (
        "-Isrc",
        "-Iinclude",
        "-Iexamples/boot",
        f"-I{source.parent}",
        f"-DLEVEL={level}",
        f"-DPARAMS=thm_haetae{level}",
    )
    options += "-U__x86_64__", "-ffreestanding", "-include", HERE / "proofs/proof.h"
    tool("goto-cc", *options, "--function", entry, source, "-o", "0", cwd=top)
    contracts = set(re.findall(r"\bcontract_(\w+)", source.read_text())) - {name}
    tool(
        "goto-instrument",
        *(word for f in contracts for word in ("--replace-calls", f"{f}:contract_{f}")),
        "0",
        "1",
        cwd=top,
    )
    tool("goto-instrument", "--drop-unused-functions", "1", "2", cwd=top)
    tool("goto-instrument", "--apply-loop-contracts", "2", "3", cwd=top)
    times = re.search(rf"Unwind (\d+) times.*\nvoid {entry}", source.read_text())
    report = tool(
        "cbmc",
        *CHECKS,
        "--unwind",
        times[1] if times else "300",
        "--max-field-sensitivity-array-size",
        "64" if name in WHOLE_POLYNOMIALS else "256",
        "--object-bits",
        "16",
        "--slice-formula",
        "--external-sat-solver",
        "cadical",
        "3",
        cwd=top,
    )
    return re.findall(r"^(\[.*): FAILURE$", report, re.MULTILINE)


@pytest.mark.parametrize(("file", "name", "n"), list(proofs()))
def test_proof(tmp_path, file, name, n):
    found = failures(variant.copy(tmp_path), file, name, n)
    ends = (HERE / f"proofs/{file}.c").read_text().split(f"void prove_{name}(")[1].split("\n}")[0]
    assert [line[-3:] for line in found] == ["QED"] * ends.count("QED") != [], "\n".join(found)


DEFECTS = {
    "shake absorbing 0": ("src/keccak/shake.c", "sponge->rate - position) /", "sponge->rate) /"),
    "rans decoding_z 2": ("src/haetae/rans_decode.c", "*next++", "*++next"),
    "verify by_rows 2": (
        "src/haetae/verify.c",
        "h_offset + h_len > p->sig_bytes",
        "h_offset > p->sig_bytes",
    ),
    "ntt transform 0": ("src/haetae/ntt.c", "split_centred(&b, &d, top)", "split(&b, &d, top)"),
    "layout response 2": ("src/haetae/respond.c", "LENGTH_RANGE = 255", "LENGTH_RANGE = 500"),
    "memo the_key_never_falls 0": (
        "src/haetae/cdt_estimate.h",
        "bottom += 8 * slide",
        "bottom += 7 * slide",
    ),
    "wavelet_parts next_group 0": (
        "src/wavelet/decode.c",
        "byte < THM_BYTE_VALUES ? byte : 0",
        "byte",
    ),
    "image the_check 2": (
        "examples/boot/image_check.c",
        "offset > slot->size || len >",
        "len >= 0 * offset && 0 >",
    ),
}


@pytest.mark.long
@pytest.mark.parametrize("proof", DEFECTS)
def test_a_planted_defect_is_caught(tmp_path, proof):
    found = failures(variant.planted(tmp_path, *DEFECTS[proof]), *proof.split())
    assert [line for line in found if not line.endswith("QED")]


def ranges(top, folder):
    program = folder / "ranges"
    subprocess.run(
        ["cc", "-O3", f"-I{top}/src", f"-I{top}/include", HERE / "ranges.c", "-o", program],
        check=True,
    )
    return subprocess.run([program], capture_output=True, text=True, check=True).stdout


@pytest.mark.long
def test_the_reductions_for_every_input(tmp_path):
    assert ranges(ROOT, tmp_path) == "done\n"


@pytest.mark.long
def test_a_wrong_reciprocal_is_caught(tmp_path):
    assert "thm_reduce" in ranges(
        variant.planted(tmp_path, "src/haetae/modq.h", "1090768437", "1090768337"), tmp_path
    )
