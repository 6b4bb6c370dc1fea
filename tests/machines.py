"""Calls into one build of the library, through its runner (tests/runner).

A request is the call's name in 32 bytes, the level, the number of arguments, and the arguments.
Each is HEADER (kind, misalignment or index, length, number), and for a buffer its bytes. The answer
is the result in 8 bytes, and then the buffers as the call left them, last to first.
"""

import select
import struct
import subprocess
import tempfile
from dataclasses import dataclass

from tools import qemu
from tools.paths import BUILD
from tools.processor import has_avx2

HOSTS = ("host", "host-avx2", "asan-gcc", "asan-clang", "asan-avx2-gcc", "asan-avx2-clang")
FASTEST = "host-avx2" if has_avx2() else "host"
DEVICES = ("cortex-m4", "cortex-m4-min-stack", "cortex-m4-portable")

HEADER = struct.Struct("<BBIq")
NUMBER, NULL_POINTER, BUFFER, ALIAS = range(4)
EXIT_ON_ERROR = ("--exit-on-first-error=yes", "--error-exitcode=99")


@dataclass
class Buffer:
    """Bytes are an input, which must come back unchanged. A bytearray is updated."""

    data: bytes | bytearray
    misalign: int = 0
    secret: int = 0  # how many bytes at the end Valgrind is to follow


@dataclass
class Null:
    length: int = 0


@dataclass
class Inside:
    """A pointer into an earlier argument."""

    index: int
    offset: int = 0
    length: int = 0


def encode(argument):
    match argument:
        case Buffer(data, misalign, secret):
            return HEADER.pack(BUFFER, misalign, len(data), secret) + data
        case Null(length):
            return HEADER.pack(NULL_POINTER, 0, length, 0)
        case Inside(index, offset, length):
            return HEADER.pack(ALIAS, index, length, offset)
    return HEADER.pack(NUMBER, 0, 0, argument)


def under_valgrind(runner):
    return ["valgrind", "-q", "--vgdb=no", *EXIT_ON_ERROR, runner]


class Crash(Exception):
    """The runner ended: a fault, or a report from a sanitiser or from Valgrind."""


class Machine:
    patience = None

    def __init__(self, build, command=None):
        self.build, self.given = build, command
        self.process = None

    def command(self):
        runner = BUILD / self.build / "runner"
        if self.build.startswith("cortex-m4"):
            return qemu.command(runner.with_suffix(".elf"))
        if self.build.startswith("valgrind"):
            return under_valgrind(runner)
        return [runner]

    def start(self):
        self.errors = tempfile.TemporaryFile()  # noqa: SIM115 (stop closes it)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": self.errors}
        self.process = subprocess.Popen(self.given or self.command(), **pipes)

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.errors.close()
            self.process = None

    def read(self, count):
        data = self.process.stdout.read(count)
        if len(data) < count:
            status = self.process.wait()
            self.errors.seek(0)
            report = self.errors.read().decode(errors="replace")
            self.stop()
            raise Crash(f"{self.build} ended with status {status}\n{report}")
        return data

    def call(self, name, level, *arguments):
        if not self.process:
            self.start()
        arguments = [Buffer(a) if isinstance(a, bytes | bytearray) else a for a in arguments]
        request = struct.pack("32sBB", name.encode(), level, len(arguments))
        self.process.stdin.write(request + b"".join(map(encode, arguments)))
        self.process.stdin.flush()
        if not select.select([self.process.stdout], [], [], self.patience)[0]:
            self.process.kill()
        (result,) = struct.unpack("<q", self.read(8))
        buffers = [a.data for a in reversed(arguments) if isinstance(a, Buffer)]
        for data, after in [(data, self.read(len(data))) for data in buffers]:
            if isinstance(data, bytearray):
                data[:] = after
            assert data == after, f"{name} wrote to an input"
        return result
