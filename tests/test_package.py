"""Each way of installing gives a working command, with only Python and a C compiler at hand."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile

from tools.paths import ROOT
from tools.processor import has_avx2


def test_every_way_of_installing(tmp_path):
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
    run(
        sys.executable, "-m", "build", "--outdir", "dist", source
    )  # the wheel is made from the sdist
    (wheel,), (sdist,) = (tmp_path.glob(f"dist/*.{suffix}") for suffix in ("whl", "tar.gz"))
    assert "-py3-none-" in wheel.name and "thimble/py.typed" in zipfile.ZipFile(wheel).namelist()

    for what in (wheel, sdist, source, f"git+{source.as_uri()}"):
        run(scripts / "pip", "install", "--no-cache-dir", what)
        assert ("avx2" in run(scripts / "thimble", "--version")) == has_avx2()
        run(scripts / "thimble", "keygen", "--force", "-o", "key")
        options = "-H", "32", "--pad-header", "-S", "9000", "-v", "1"
        run(
            scripts / "thimble",
            "image",
            "sign",
            "--key",
            "key",
            *options,
            source / "LICENSE",
            "image",
        )
        assert (
            run(scripts / "thimble", "image", "verify", "--key", "key", "image") == "image: valid\n"
        )
        run(scripts / "pip", "uninstall", "-y", "thimble-pq")
