"""A signature from a pool has no known answer, so it is held to the distribution."""

import subprocess

import numpy as np
import pytest
from machines import FASTEST
from marks import long

from tools.evidence import variant
from tools.paths import BUILD

LIMIT = 2.3  # equal distributions exceed it once in 20,000


def distance(a, b):
    """Kolmogorov and Smirnov's, scaled for the size of the samples."""
    below = (np.searchsorted(np.sort(x), np.concatenate([a, b]), "right") for x in (a, b))
    return np.abs(next(below) - next(below)).max() / np.sqrt(2 * len(a))


def differences(folder, level, count):
    text = subprocess.check_output([folder / "attempts", str(level), str(count)])
    ordinary, offline = np.array(text.split(), np.int64).reshape(count, 2, 3).transpose(1, 2, 0)
    assert 4.4 < ordinary[0].mean() < 6.8
    return {
        name
        for name, *samples in zip(("attempts", "z1", "h"), ordinary, offline)
        if distance(*samples) > LIMIT
    }


@pytest.mark.parametrize("count", [500, *long(10_000)])
def test_offline_signing_is_like_ordinary_signing(level, count):
    assert differences(BUILD / FASTEST, level, count) == set()


@pytest.mark.long
def test_a_pool_that_forgets_its_coins_is_caught(tmp_path):
    """Its signatures verify."""
    top = variant.planted(tmp_path, "src/haetae/pool.c", "e->flags = a.flags;", "e->flags = 0;")
    assert "attempts" in differences(variant.build(top, FASTEST, "attempts"), 2, 3000)
