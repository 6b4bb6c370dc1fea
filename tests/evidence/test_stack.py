"""The constants of thimble/stack.h hold for every input."""

import re

import pytest

from tools.evidence import stack, variant
from tools.m4meter import meter
from tools.paths import BUILD, ROOT

HEADERS = "".join(path.read_text() for path in ROOT.glob("include/thimble/*.h"))
CONSTANTS = re.findall(r"THIMBLE_STACK_(\w+)_([A-Z]+) (\d+)", HEADERS)
BUILDS = sorted({name.lower().replace("_", "-") for name, _, _ in CONSTANTS})
GROUPS = {
    "WAVELET": "wavelet",
    "PREPARED": "verify_prepared(_final)?$",
    "KEYGEN": "keygen|_key",
    "SIGN": "_sign|_pool",
    "VERIFY": "",
}


def worst(folder):
    """For each group of calls."""
    found, in_registers = {}, 8 if folder.name.startswith("rv32") else 4
    for call, size in stack.bounds(folder).items():
        stacked = max(0, re.search(rf"{call}\(([^;]*)", HEADERS)[1].count(",") + 1 - in_registers)
        group = next(group for group, pattern in GROUPS.items() if re.search(pattern, call))
        found[group] = max(found.get(group, 0), size + (stacked + 1) // 2 * 8)
    return found


def passed(folder):
    limits = {
        group: int(n)
        for name, group, n in CONSTANTS
        if name == folder.name.upper().replace("-", "_")
    }
    found = worst(folder)
    assert found.keys() == limits.keys()
    return {group: size for group, size in found.items() if size > limits[group]}


@pytest.mark.parametrize("core", BUILDS)
def test_no_call_passes_its_constant(core):
    assert passed(BUILD / core) == {}


def not_cleared(folder):
    cleared = {"keygen": "keygen|key_is_sound", "signing": "sign|sign_fast|pool_(start|fill|sign)"}
    for kind, functions in cleared.items():
        (depth,) = stack.bounds(folder, f"thm_wipe_{kind}_stack").values()
        yield from (f for f, n in stack.bounds(folder, f"thm_({functions})").items() if n > depth)


@pytest.mark.parametrize("core", BUILDS)
def test_the_stack_is_cleared_as_deep_as_it_can_go(core):
    assert list(not_cleared(BUILD / core)) == []


@pytest.mark.long
@pytest.mark.parametrize("core", ["cortex-m0", "cortex-m3", "cortex-m33", "rv32imac"])
def test_it_is_with_the_least_stack_too(tmp_path, core):
    folder = variant.build(variant.copy(tmp_path), core, options=["-DTHIMBLE_MIN_STACK=ON"])
    assert list(not_cleared(folder)) == []


def test_the_bounds_are_what_the_meter_sees():
    options = meter.Options(["keygen", "verify", "verify_prepared", "sign_online"])
    bounds, report = (
        stack.bounds(BUILD / "cortex-m4"),
        meter.measure_level(BUILD / "cortex-m4/libthimble.a", 2, options),
    )
    for op, row in report["ops"].items():
        assert -24 <= bounds[f"thimble_haetae2_{op}"] - row["stack"] <= 64, op


FRAME = "src/haetae/challenge.c", "uint8_t lane[THM_LANE_BYTES];"
RARE = "volatile uint8_t more[400]; more[tau] = 0; (void)more[0];"


@pytest.mark.long
@pytest.mark.parametrize("core", ["cortex-m0", "rv32imac"])
def test_a_larger_frame_is_caught(tmp_path, core):
    folder = variant.build(variant.planted(tmp_path, *FRAME, FRAME[1] + RARE), core)
    assert "VERIFY" in passed(folder)


@pytest.mark.long
def test_clearing_too_little_is_caught(tmp_path):
    top = variant.planted(tmp_path, "src/base/backend.h", "2712", "2704")
    assert "thm_sign" in not_cleared(variant.build(top, "cortex-m33"))


@pytest.mark.long
@pytest.mark.parametrize(
    "defect",
    [
        (*FRAME, FRAME[1] + RARE.replace("400", "tau + 1")),
        (*FRAME, FRAME[1] + "if (tau == 1) sample_sparse(c, c[0], stream);"),
        ("src/arch/cortex_m4/ntt_m4.S", "    pop", "    sub sp, #8\n    pop"),
    ],
    ids=["a variable array", "recursion", "assembly that loses count"],
)
def test_what_has_no_bound_is_caught(tmp_path, defect):
    with pytest.raises(stack.Unbounded):
        stack.bounds(variant.build(variant.planted(tmp_path, *defect), "cortex-m4"))
