"""Writing a file whole, or not at all."""

from __future__ import annotations

import os
from pathlib import Path
from threading import get_ident
from time import monotonic_ns

Location = str | os.PathLike[str]
DESCRIPTOR_FOLDERS = (Path("/dev/fd"), Path("/proc/self/fd"))


def write_whole(location: Location, data: bytes, mode: int = 0o666, *, overwrite: bool) -> None:
    path = Path(location)
    path.parent.stat()  # else realpath would take absent/../key for key, which nobody has checked
    is_descriptor = path.parent in DESCRIPTOR_FOLDERS or path in (
        Path("/dev/stdout"),
        Path("/dev/stderr"),
    )
    if overwrite and path.exists() and (is_descriptor or not path.is_file()):
        with path.open("ab") as stream:  # a device, a pipe or an open file must not be replaced
            if mode == 0o600 and path.is_file():
                os.fchmod(stream.fileno(), mode)
            stream.write(data)
        return
    if overwrite:
        path = Path(os.path.realpath(path))  # and a link stays a link
    draft = path.parent / f".thimble-{os.getpid()}-{get_ident()}-{monotonic_ns()}"
    try:
        descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(descriptor)
            if not overwrite:
                path.touch(mode, exist_ok=False)  # claims the name, on any file system
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(location)) from None
