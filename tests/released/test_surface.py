"""A program written against a release keeps working. surface.txt only ever gains lines."""

from pathlib import Path

import pytest
import thimble
from surface import surface
from thimble._cli import keys

from tools.evidence import variant

RELEASED = set(Path(__file__).with_name("surface.txt").read_text().splitlines())


def test_nothing_released_has_changed():
    assert RELEASED - surface() == set()


def test_nothing_is_public_by_accident():
    """If it is meant, add its line to surface.txt."""
    assert surface() - RELEASED == set()


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("include/thimble/status.h", "THIMBLE_ERROR_KEY = 3", "THIMBLE_ERROR_KEY = 7"),
        ("include/thimble/haetae.h", "(48 + 2804 *", "(52 + 2804 *"),
        ("include/thimble/haetae.h", "size_t piece_len", "uint32_t piece_len"),
        ("include/thimble/wavelet.h", "opaque[32]", "opaque[33]"),
        ("CMakeLists.txt", "THIMBLE_MIN_STACK", "THIMBLE_SMALL"),
    ],
)
def test_a_break_in_c_is_caught(tmp_path, file, right, wrong):
    assert len(RELEASED - surface(variant.planted(tmp_path, file, right, wrong))) == 1


def test_a_break_on_the_host_is_caught(monkeypatch):
    monkeypatch.setattr(thimble.HaetaePublicKey, "verify", lambda self, data, signature: None)
    monkeypatch.setattr(keys, "PUBLIC_FORMATS", [f for f in keys.PUBLIC_FORMATS if f != "raw"])
    assert sorted(line.split(":")[0] for line in RELEASED - surface()) == ["Python", "command"]
