"""Prepared keys. Scheme.verifies takes every other test's verdicts through them too."""

import pytest
from scheme import ERROR_KEY, ERROR_SIGNATURE, OK, STREAM_BYTES, array, output, sha256

from tools import haetae_model as model
from tools.haetae_model import Q

# Users store these bytes. For the key whose seed is all zeros, version 1 is this for ever.
VERSION_1 = {
    2: "89af98ded7761bcfd69e1875d2fce3ad1e4d2eaf7074a673933c15bf9c65914c",
    3: "8b6e3a2fce1bae1262fa09267953fbbed1f9a6f7ee6c1a879d215064d4ef3fe9",
    5: "2a84c846743ba3810fc17fff27e63ba9424ef5085acf36448f80d5e4b0d0085d",
}


def sponge_after(machine, data):
    state = bytearray(200)
    for start in range(0, len(data), 136):
        block = data[start : start + 136]
        state[: len(block)] = bytes(a ^ b for a, b in zip(state, block))
        if len(block) == 136:
            machine.call("keccak", 2, True, state, 0, bytearray(8))
    return bytes(state)


def test_the_format_is_that_of_the_specification(scheme, level):
    p, (pk, _) = scheme.p, scheme.keygen(bytes(32))
    mark, matrix = b"thmPKH\1" + bytes([level]), model.public_matrix(p, pk)
    halves = (x * (Q + 1) // 2 % Q for j in range(p.l) for row in matrix for x in row[j])
    expected = mark + pk[:32] + sponge_after(scheme.machine, pk) + array("H", halves) + mark
    assert scheme.prepare(pk) == expected
    assert sha256(expected) == VERSION_1[level]


def test_streamed(scheme, example):
    e, prepared = example, scheme.prepare(example.pk)
    for extra, status in ((b"", OK), (b"!", ERROR_SIGNATURE)):
        stream = scheme.stream("verify_prepared_init", e.ctx, prepared, e.msg[:3], e.msg[3:], extra)
        assert scheme.call("verify_prepared_final", stream, e.sig, prepared) == status
        assert not any(stream)
    stream = scheme.stream("verify_prepared_init", e.ctx, prepared, e.msg)
    other = scheme.prepare(e.pk[::-1])
    assert scheme.call("verify_prepared_final", stream, e.sig, other) == ERROR_KEY


@pytest.mark.parametrize("damage", ["version", "level", "erased", "cut off", "a public key"])
def test_a_wrong_key_is_refused(scheme, example, damage):
    e, good = example, scheme.prepare(example.pk)
    bad = {
        "version": good.replace(b"PKH\1", b"PKH\2"),
        "level": good.replace(good[:8], good[:7] + bytes([5 if scheme.level == 2 else 2])),
        "erased": b"\xff" * len(good),
        "cut off": good[:300].ljust(len(good), b"\xff"),
        "a public key": e.pk,
    }[damage]
    stream = scheme.stream("verify_prepared_init", e.ctx, good, e.msg)
    assert scheme.call("verify_prepared", e.sig, e.msg, e.ctx, bad) == ERROR_KEY
    assert scheme.call("verify_prepared_final", stream, e.sig, bad) == ERROR_KEY
    assert scheme.call("verify_prepared_init", output(STREAM_BYTES), e.ctx, bad) == ERROR_KEY
    assert not any(stream)


def test_any_contents_are_safe_to_read(scheme, example, rng):
    e, good = example, scheme.prepare(example.pk)
    for body in (b"\xff" * (len(good) - 16), rng.randbytes(len(good) - 16)):
        damaged = good[:8] + body + good[-8:]
        assert scheme.call("verify_prepared", e.sig, e.msg, e.ctx, damaged) == ERROR_SIGNATURE
