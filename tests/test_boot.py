"""The boot loader: its check under the sanitisers, and the demos and the how-to under QEMU."""

import os
import re
import struct
import subprocess
from collections import namedtuple

import pytest
import thimble
from thimble._cli import main
from user import BIN

from tools.paths import BUILD, ROOT

GOOD, READ_FAILED, MALFORMED, UNKNOWN_KEY, BAD_SIGNATURE, ROLLED_BACK = 0x5AA5, 1, 2, 3, 4, 5
LIE, BODY, PROTECTED = 2**31, 0x40, 0x40 + 5000
Result = namedtuple("Result", "verdict body_offset body_size flags counter reads")


class Device:
    def __init__(self, level, folder):
        self.level, self.key = level, thimble.HaetaePrivateKey.from_seed(bytes(32), level)
        self.key.save("my.key", overwrite=True)
        line = "image sign -k my.key -H 0x40 --pad-header -S 0x8000 -v 1 -s 7"
        assert main(f"{line} --custom-tlv 0xb0 x --deterministic app.bin out".split()) == 0
        image = (folder / "out").read_bytes()
        self.image = image[: sum(struct.unpack_from("<HHI", image, 8))]  # all that is checked

    def check(self, cases):
        """A case is a slot's bytes, or those, the least counter and the read that goes wrong."""
        public = self.key.public_key()
        data = [public.public_bytes(thimble.Encoding.RAW), public.fingerprint()]
        for slot, *words in ((case, 0, 0) if isinstance(case, bytes) else case for case in cases):
            data += [struct.pack("<3I", len(slot), *words), slot]
        lines = subprocess.check_output(
            BUILD / f"asan-clang/check-image{self.level}", input=b"".join(data)
        )
        results = [Result(*map(int, line.split())) for line in lines.splitlines()]
        assert len(results) == len(cases)
        assert all(r.verdict == GOOD or not any(r[1:5]) for r in results)
        return results

    def verdicts(self, cases):
        return {result.verdict for result in self.check(cases)}

    def changed(self, at, data):
        return self.image[:at] + data + self.image[at + len(data) :]


@pytest.fixture
def device(level, folder):
    return Device(level, folder)


def test_the_counter(device):
    results = device.check([(device.image, least, 0) for least in (0, 7, 8, 2**32 - 1)])
    assert [result.verdict for result in results] == [GOOD, GOOD, ROLLED_BACK, ROLLED_BACK]
    assert results[0][1:5] == (BODY, 5000, 0, 7)


def test_any_changed_bit_is_refused(device, rng):
    places = [
        *range(BODY),
        *range(PROTECTED - 2, PROTECTED + 70),
        *rng.sample(range(len(device.image)), 200),
    ]
    cases = [device.changed(at, bytes([device.image[at] ^ 1 << rng.randrange(8)])) for at in places]
    assert device.verdicts(cases) == {MALFORMED, UNKNOWN_KEY, BAD_SIGNATURE}


def test_a_slot_that_ends_too_soon(device):
    ends = [*range(70), *range(PROTECTED - 5, PROTECTED + 70), len(device.image) - 1]
    assert device.verdicts([device.image[:end] for end in ends]) == {MALFORMED}


def test_hostile_lengths_never_lead_outside_the_slot(device, rng):
    size, cases = len(device.image), []
    short = [*range(41), 0x7FFF, 0x8000, *range(0xFFD0, 0x10000), *range(size - 40, size + 2)]
    for at in (8, 10, *(PROTECTED + offset for offset in (2, 6, 14, 19, 55))):
        cases += [device.changed(at, struct.pack("<H", value)) for value in short]
    for _ in range(1000):
        header, protected = (rng.choice([*short, rng.randrange(size)]) for _ in range(2))
        body = (
            rng.choice([0, 5000, size, PROTECTED + protected, 2**31])
            - header
            - protected
            + rng.randint(-2, 2)
        )
        cases.append(device.changed(8, struct.pack("<HHI", header, protected, body % 2**32)))
    assert GOOD not in device.verdicts([case for case in cases if case != device.image])


def test_flash_that_fails_or_changes_its_answers(device):
    reads = range(1, device.check([device.image])[0].reads + 1)
    assert device.verdicts([(device.image, 0, n) for n in reads]) == {READ_FAILED}
    assert GOOD not in device.verdicts([(device.image, 0, LIE + n) for n in reads])


@pytest.mark.parametrize(("name", "refusals"), [("boot", 12), ("attest", 3)])
def test_demo(name, refusals):
    """As `make demo-boot` and `make demo-attest` run them. They check their own verdicts."""
    text = subprocess.check_output(
        [BIN / "python", "-m", f"examples.{name}.run"], cwd=ROOT, text=True
    )
    assert text.count("refused:") == refusals


def test_the_how_to_as_written(tmp_path):
    """Each block of commands runs, and gives the output and the status that the page shows."""
    (tmp_path / "thimble").symlink_to(ROOT)
    (tmp_path / "work").mkdir()
    page = (ROOT / "docs/booting.md").read_text()
    blocks = re.findall(r"```sh\n(.*?)```(?:\n\n```text\n(.*?)```)?", page, re.DOTALL)
    environment = os.environ | {"PATH": f"{BIN}:{os.environ['PATH']}"}
    assert any("application: running" in shown for _, shown in blocks)
    for commands, shown in blocks:
        streams = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.STDOUT,
        }
        done = subprocess.run(
            ["bash", "-ec", commands],
            cwd=tmp_path / "work",
            env=environment,
            text=True,
            timeout=300,
            **streams,
        )
        assert done.stdout.endswith(shown) and done.returncode == ("refused" in shown), done.stdout
