"""A test that takes `machine` or `scheme` runs on each build that its `on` mark names.

The default is every build but Valgrind's, and `scheme` also goes through the three levels.
"""

import random
from collections import Counter

import pytest
import thimble
from machines import DEVICES, HOSTS, Machine
from marks import long_if
from scheme import LEVELS, Example, Scheme

from tools.paths import ROOT
from tools.processor import has_avx2


def pytest_addoption(parser):
    parser.addoption("--only-build", help="run just the tests of this build")
    parser.addoption("--patience", type=int, default=0, help="seconds after which a call hangs")


def pytest_collection_modifyitems(config, items):
    if only := config.getoption("only_build"):
        items[:] = [
            i for i in items if hasattr(i, "callspec") and i.callspec.params.get("build") == only
        ]


def pytest_configure(config):
    Machine.patience = config.getoption("patience") or None
    config.addinivalue_line("markers", "on(*builds): the builds that the test runs on")
    config.addinivalue_line("markers", "long_above_level_2: `make test` runs level 2 alone")


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker
    if "build" in metafunc.fixturenames:
        mark = marked("on")
        metafunc.parametrize("build", mark.args if mark else (*HOSTS, *DEVICES))
    if "level" in metafunc.fixturenames:
        slow = marked("long_above_level_2")
        metafunc.parametrize("level", [long_if(slow and n > 2, n) for n in LEVELS])


def pytest_unconfigure(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter and not hasattr(config, "workerinput"):
        count = Counter({outcome: len(reports) for outcome, reports in reporter.stats.items()})
        reporter.write_line(f"{count['passed']} passed, {count['failed'] + count['error']} failed")


@pytest.fixture(scope="session")
def machines():
    running = {}
    yield lambda build: running.setdefault(build, Machine(build))
    for machine in running.values():
        machine.stop()


@pytest.fixture
def machine(machines, build):
    if "avx2" in build and not has_avx2():
        pytest.skip("this processor has no AVX2")
    return machines(build)


@pytest.fixture
def scheme(machine, level):
    return Scheme(machine, level)


@pytest.fixture
def example(machines, level):
    return Example(Scheme(machines("host"), level))


@pytest.fixture
def rng(request):
    """Seeded by the test's name."""
    return random.Random(request.node.name)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A user's folder, made the current one, with a key pair and a file to sign."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("THIMBLE_PASSPHRASE", raising=False)
    key = thimble.HaetaePrivateKey.from_seed(bytes(32))
    key.save("my.key")
    key.public_key().save("my.pub")
    (tmp_path / "app.bin").write_bytes(random.Random(0).randbytes(5000))
    return tmp_path


@pytest.fixture
def outside():
    """Vectors that others published, and that we may not copy, are read from beside the project."""

    def find(name):
        path = ROOT.parent / "shared/vectors" / name
        if not path.exists():
            pytest.skip(f"needs ../shared/vectors/{name}, which is not part of the project")
        return path

    return find
