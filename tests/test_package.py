"""Each way of installing gives a working command, with only Python and a C compiler at hand."""

import functools
import os
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest
from marks import long

from tools.paths import ROOT
from tools.processor import has_avx2


@pytest.mark.parametrize("way", ["wheel", *long("sdist", "folder", "git")])
def test_installing(tmp_path, way):
    def run(*command):
        environment = os.environ | {"PATH": str(tools)}
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    tools, source, scripts = tmp_path / "tools", tmp_path / "source", tmp_path / "venv/bin"
    tools.mkdir()
    for name in ("cc", "gcc", "as", "ld", "ar", "ranlib", "strip", "uname", "sh", "git"):
        (tools / name).symlink_to(shutil.which(name))
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns("build", ".git", "__pycache__", ".*_cache")
    )
    author = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for words in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        run("git", "-C", source, *words)
    venv.create(scripts.parent, with_pip=True)
    what = {"folder": source, "git": f"git+{source.as_uri()}"}.get(way)
    if way == "sdist":
        run(sys.executable, "-m", "build", "--sdist", "--outdir", "dist", source)
        (what,) = tmp_path.glob("dist/*.tar.gz")
    elif way == "wheel":  # which is made from the sdist
        run(sys.executable, "-m", "build", "--outdir", "dist", source)
        (what,) = tmp_path.glob("dist/*-py3-none-*.whl")
        assert "thimble/py.typed" in zipfile.ZipFile(what).namelist()

    thimble = functools.partial(run, scripts / "thimble")
    run(scripts / "pip", "install", "--no-cache-dir", what)
    assert ("avx2" in thimble("--version")) == has_avx2()
    thimble("keygen", "-o", "key")
    options = "-H", "32", "--pad-header", "-S", "9000", "-v", "1"
    thimble("image", "sign", "--key", "key", *options, source / "LICENSE", "image")
    assert thimble("image", "verify", "--key", "key", "image") == "image: valid\n"
