"""On the host, what a call leaves on the stack is the same for other secrets.

The cores are in test_taint.py. Workspaces are checked wherever a test brings one.
"""

import itertools

import pytest
from machines import Machine
from scheme import ERROR_KEY, ERROR_POOL_EMPTY, OK, Scheme, output

from tools.evidence import variant
from tools.wavelet_library import BYTES
from wavelet import MESSAGE, salted

pytestmark = pytest.mark.on("host", "host-avx2")


class Watched:
    """Keeps what each call left below the runner's frame."""

    def __init__(self, machine):
        self.machine, self.left = machine, []

    def call(self, *request):
        self.machine.call("watch_stack", 0)
        result = self.machine.call(*request)
        self.machine.call("stack_left", 0, left := output(1 << 17))
        self.left.append((request[0], left))
        return result


def haetae(level):
    def use(machine, seed):
        scheme = Scheme(machine, level)
        _, sk = scheme.keygen(seed)
        mu, pool, sig = bytes(64), output(scheme.size("POOL", 1)), output(scheme.p.sig_bytes)
        scheme.signature("sign_mu", mu, seed, sk)
        scheme.signature("sign_fast_mu", mu, seed, sk, output(5000))
        scheme.signature("sign_fast_mu", mu, seed, sk, output(40_000))
        damaged = bytes([sk[0] ^ 1]) + sk[1:]
        assert (scheme.call("check_key", sk), scheme.call("check_key", damaged)) == (OK, ERROR_KEY)
        assert (
            scheme.call("pool_init", pool, sk) == scheme.call("pool_fill", pool, 1, seed, sk) == OK
        )
        assert scheme.call("pool_fill", pool, 1, seed, damaged) == ERROR_KEY
        assert scheme.call("sign_online_mu", sig, mu, sk, pool) in (OK, ERROR_POOL_EMPTY)

    return use


def wavelet(machine, seed):
    key, sk, sig = (
        output(BYTES[name]) for name in ("BITSLICED_KEY", "SECRET_KEY", "MAX_SIGNATURE")
    )
    work = output(BYTES["KEYGEN_WORK"])
    assert machine.call("wave_keygen", 0, key, sk, seed, work) == OK
    assert (
        machine.call("wave_load", 0, 0, BYTES["SIGNER"], sk[:-1] + bytes([sk[-1] ^ 1])) == ERROR_KEY
    )
    assert machine.call("wave_load", 0, 0, BYTES["SIGNER"], sk) == OK
    assert machine.call("wave_sign", 0, sig, output(8), 2, MESSAGE, salted(1), 0, work) == OK


def is_address(word):
    return word >> 47 == 0 and word >> 40 >= 0x50


def traces(machine, use):
    """The calls after which a word differs that is neither an address nor a status."""
    one, other = Watched(machine), Watched(machine)
    use(one, bytes([1]) * 32)
    use(other, bytes([2]) * 32)
    found = set()
    for (name, a), (_, b) in zip(one.left, other.left, strict=True):
        words = ((x, y) for x, y in zip(memoryview(a).cast("Q"), memoryview(b).cast("Q")) if x != y)
        if any(
            word > ERROR_POOL_EMPTY and not is_address(word) for word in itertools.chain(*words)
        ):
            found.add(name)
    return found


def test_haetae(machine, level):
    assert traces(machine, haetae(level)) == set()


def test_wavelet(machine):
    assert traces(machine, wavelet) == set()


@pytest.mark.long
@pytest.mark.parametrize(
    ("file", "wiping", "use"),
    [
        ("src/base/wipe.c", "thm_wipe(words, 4 * count);", haetae(2)),
        ("src/wavelet/host/host_calls.c", "thm_wipe(bytes, sizeof bytes);", wavelet),
    ],
    ids=["haetae", "wavelet"],
)
def test_a_missing_wipe_is_caught(tmp_path, request, file, wiping, use):
    machine = Machine(
        "host",
        [variant.build(variant.planted(tmp_path, file, wiping, ""), "host", "runner") / "runner"],
    )
    request.addfinalizer(machine.stop)
    assert traces(machine, use)
