"""Section 4.1 of Wavelet's specification: with the secret key in hand, signatures look uniform."""

import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from machines import FASTEST
from marks import long

from tools import wavelet_model as model
from tools.evidence import variant
from tools.paths import BUILD
from tools.wavelet_library import Library
from tools.wavelet_model import M, N, W
from wavelet import MESSAGE, SEED, key_pair

SIGMAS = 4.5  # an honest signer fails one statistic in 150,000


def sign_many(path, count):
    library = Library(path, SEED)

    def word(salt):
        library.verify("classic", MESSAGE, sig := library.sign("classic", MESSAGE, salt))
        return model.from_compact(sig[32:], N)

    with ThreadPoolExecutor(2) as pool:
        return np.array(list(pool.map(word, range(count))))


def by_position(hits, trials, chance):
    """Chi-squared over all positions, and the worst one alone, in standard deviations."""
    variance = trials * chance * (1 - chance)
    squares = (hits.sum(0) - trials * chance) ** 2 / variance
    spread = np.sum(2 + (1 - 6 * chance * (1 - chance)) / variance * np.ones_like(squares))
    worst = math.sqrt(squares.max()) - math.sqrt(2 * math.log(len(squares)))
    return max(abs(squares.sum() - len(squares)) / math.sqrt(spread), 2 * worst)


def deviations(e):
    """How far each statistic is from what a uniform word gives, in standard deviations."""
    count, (x, eu, ev) = len(e), model.Trapdoor(key_pair().private_bytes("raw")).words(e)
    t, z = np.count_nonzero(ev, 1), np.sum((x[:, :M] == 0) & (x[:, M:] == 0), 1)
    found = {
        "t with z": (np.arctanh(np.corrcoef(t, z)[0, 1]) + np.arctanh(0.178)) * math.sqrt(count - 3)
    }
    for name, values, mean, deviation in (("t", t, 2355.89, 31.11), ("z", z, 15.406, 3.689)):
        found[f"mean of {name}"] = (values.mean() - mean) / deviation * math.sqrt(count)
        found[f"deviation of {name}"] = (values.std(ddof=1) / deviation - 1) * math.sqrt(2 * count)
    found["where eV is 0"] = by_position(ev != 0, count, 0.55485)
    found["where x is 0"] = by_position(x == 0, count, (N - W) / N)
    for name, word in {"x": x, "eU": eu, "eV": ev, "pairs": x[:, :M] * x[:, M:] % 3}.items():
        found[f"signs of {name}"] = by_position(word == 1, np.count_nonzero(word, 0), 0.5)
    return found


def failures(e):
    return {name for name, value in deviations(e).items() if not abs(value) < SIGMAS}


@pytest.mark.parametrize("count", [300, *long(2000)])
def test_signatures_do_not_leak(count):
    assert failures(sign_many(BUILD / FASTEST / "libthimble.so", count)) == set()


@pytest.mark.long
def test_the_authors_partial_shuffle_is_caught(tmp_path):
    """Its signatures verify, and its weights are right."""
    shuffle = "thm_random_choose(&s->random, rest, THM_WAVE_M - F_SIZE, s->t - WEIGHT_ON_F);"
    top = variant.planted(tmp_path, "src/wavelet/host/sampler.c", shuffle, "")
    library = variant.build(top, FASTEST, "thimble_shared") / "libthimble.so"
    found = failures(sign_many(library, 60))
    assert "where eV is 0" in found and not found & {"mean of t", "mean of z"}
