"""Many files on all cores, with one progress bar. One that fails does not stop the rest."""

from __future__ import annotations

import contextlib
import json
import os
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, BinaryIO, NoReturn

from .terminal import GOOD, NOT_VALID, Failure, complain, one_line, say

if TYPE_CHECKING:
    from tqdm import tqdm

QUICK_BYTES = 32 << 20  # less than this is over before a bar could be read


class Batch:
    def __init__(self, names: list[str]) -> None:
        self.names, self.stopped = names, False
        self.bar: tqdm[NoReturn] | None = None

    def reading(self, file: BinaryIO) -> Watched:
        return Watched(self, file)

    def start_bar(self) -> None:
        sizes = [os.path.getsize(n) if os.path.isfile(n) else None for n in self.names]
        endless = any(
            s is None and (n == "-" or os.path.lexists(n)) for n, s in zip(self.names, sizes)
        )
        total = sum(filter(None, sizes))
        if os.isatty(2) and (endless or total > QUICK_BYTES):
            from tqdm import tqdm

            self.bar = tqdm(
                total=None if endless else total, unit="B", unit_scale=True, leave=False
            )

    def outcomes(self, work: Callable[[str], None]) -> Iterator[Failure | None]:
        """In the order of the names."""

        def attempt(name: str) -> Failure | None:
            try:
                work(name)
            except Failure as failure:
                return failure
            return None

        if len(self.names) == 1:
            yield attempt(self.names[0])
            return
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            try:
                yield from pool.map(attempt, self.names)
            finally:
                self.stopped = True

    def run(
        self, work: Callable[[str], None], success: str | None = None, as_json: bool = False
    ) -> int:
        """Report on each file, and return the worst status."""
        status, records = GOOD, []
        self.start_bar()
        try:
            for name, failure in zip(self.names, self.outcomes(work), strict=True):
                with (
                    self.bar.external_write_mode()
                    if self.bar is not None
                    else contextlib.nullcontext()
                ):
                    if failure:
                        status = max(status, complain(failure))
                    elif success and not as_json:
                        say(one_line(f"{name}: {success}"))
                records.append(record(name, failure))
        finally:
            self.stopped = True
            if self.bar is not None:
                self.bar.close()
        if as_json:
            say(json.dumps(records, indent=2))
        return status


def record(name: str, failure: Failure | None) -> dict[str, object]:
    result = "valid" if not failure else "invalid" if failure.status == NOT_VALID else "error"
    return {
        "file": name,
        "valid": not failure,
        "result": result,
        "message": failure and str(failure),
    }


class Watched:
    """A file that moves the bar, and that gives up once the batch has been interrupted."""

    def __init__(self, batch: Batch, file: BinaryIO) -> None:
        self.batch, self.file = batch, file

    def read(self, size: int, /) -> bytes:
        if self.batch.stopped:
            raise Failure(None, "interrupted")
        piece = self.file.read(size)
        if self.batch.bar is not None:
            self.batch.bar.update(len(piece))
        return piece
