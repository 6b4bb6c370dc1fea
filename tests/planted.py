"""A copy of the sources with a defect in it, to see that a check can fail."""

import shutil
import subprocess

from tools.paths import ROOT


def sources(folder, file, right, wrong):
    copy = shutil.copytree(ROOT / "src", folder / "src")
    text = (copy / file).read_text()
    assert text.count(right) == 1
    (copy / file).write_text(text.replace(right, wrong))
    return copy


def shared_library(folder, parts, *defect):
    src = sources(folder, *defect)
    files = [file for part in parts for file in (src / part).rglob("*.c")]
    flags = "-O2", "-shared", "-fPIC", f"-I{src}", f"-I{ROOT}/include"
    subprocess.run(["cc", *flags, *files, "-o", folder / "planted.so"], check=True)
    return folder / "planted.so"
