"""The tools behind `make mutate` and `make coverage`, and their lists."""

import re

from tools.evidence import mutants, mutate, suite, variant
from tools.paths import ROOT

EQUIVALENT = suite.listed("equivalent-mutants.txt")


def test_each_equivalent_mutant_still_exists():
    assert set(map(str, mutants.choose(10**6, 0))) >= EQUIVALENT


def test_each_unreached_branch_still_exists():
    for line in suite.listed("unreached-branches.txt"):
        file, condition = re.fullmatch(r"(\S+): (.*) is never \w+", line).groups()
        assert condition in " ".join((ROOT / "src" / file).read_text().split()), line


def test_a_few_mutants_are_caught(tmp_path):
    top = variant.copy(tmp_path)
    variant.build(top, "host", "runner")
    assert mutate.passes(top, "wavelet", "host")
    chosen = [m for m in mutants.choose(40, 1) if str(m) not in EQUIVALENT]
    chosen = [m for m in chosen if m.file.startswith("src/wavelet")][:3]
    assert [mutate.judge(top, mutant) for mutant in chosen] == ["caught"] * 3
