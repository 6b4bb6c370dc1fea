"""Measure a Cortex-M4 build of thimble under emulation: correctness, stack, size and cycles."""

from __future__ import annotations

import ctypes as ct
import functools
import json
import re
import struct
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from tools.toolchain import SetupError, tool, with_unicorn

HERE = Path(__file__).resolve().parent
Json = dict[str, Any]

OPS = (
    "keygen",
    "sign",
    "verify",
    "sign_fast",
    "prepare",
    "verify_prepared",
    "pool_fill",
    "sign_online",
)
REQUIRED_OPS = OPS[:3]
PREPARED_BYTES = 32 * 1024
POOL_BYTES = 32 * 1024
STACK_BYTES = 512 * 1024
INSTRUCTION_LIMIT = 1_000_000_000
FILL = 0xA5  # what the stack and every output hold before a call
PAGE, SLOT = 1 << 12, 1 << 24  # region i (flash, stack, ram, then the arguments) is in slot i + 1

LINKER_SCRIPT = f"""
MEMORY {{
  flash (rx) : ORIGIN = {SLOT}, LENGTH = 8M
  ram (w) : ORIGIN = {3 * SLOT}, LENGTH = 8M
}}
SECTIONS {{
  .text : {{ LONG(0) *(.text .text.*) *(.rodata .rodata.* .srodata .srodata.*) }} > flash
  .ARM.exidx : {{ *(.ARM.exidx*) }} > flash
  .data : {{ *(.data .data.*) }} > ram
  .bss : {{ *(.bss .bss.* COMMON) }} > ram
}}"""
LANDING_BYTES = 4  # the LONG(0) above: every call returns to it


# ---- Instruction timings (the structs and constants mirror hooks.c) ------------------------

SETS_SP, MAY_FALL_THROUGH, DIVIDES, SIGNED, ALIGNED, HOST, IT = (1 << n for n in range(7))


class Insn(ct.Structure):
    _fields_ = (
        *((n, ct.c_uint8) for n in ("size", "flags", "cycles", "refill", "dividend", "divisor")),
        *((n, ct.c_uint32) for n in ("holds", "needs")),
    )


class Region(ct.Structure):
    _fields_ = (
        *((n, ct.c_uint32) for n in ("start", "size", "writable", "written", "read")),
        ("page", ct.c_void_p),
    )


class Call(ct.Structure):
    _fields_ = (
        *((n, ct.c_uint32) for n in ("entry", "sp")),
        ("args", ct.c_uint32 * 4),
        ("limit", ct.c_uint64),
        ("profile", ct.POINTER(ct.c_uint64)),
        *((n, ct.c_uint64) for n in ("instructions", "cycles")),
        *((n, ct.c_uint32) for n in ("result", "lowest_sp", "pc", "address")),
        ("fault", ct.c_char_p),
    )


# What an instruction can hold or need: bits 0 to 15 are registers, held when just written and
# needed to form an address. A load holds its data cycle, and a store the write buffer.
SP, PC, DATA_CYCLE, WRITE_BUFFER = 1 << 13, 1 << 15, 1 << 16, 1 << 17
COND = "(eq|ne|cs|cc|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)"


def numbers(operands: str) -> list[int]:
    return [int(n) for n in re.findall(r"\br(\d+)\b", operands)]


def mask(operands: str) -> int:
    return sum(1 << n for n in set(numbers(operands)))


def words(operands: str) -> int:
    """The number of 32-bit words in a list of registers such as `r4, r5` or `d8-d15`."""
    found = re.findall(r"\b([rsd])(\d+)(?:-[rsd](\d+))?", operands)
    return sum((int(b or a) - int(a) + 1) * (2 if bank == "d" else 1) for bank, a, b in found)


@functools.cache
def decode(size: int, mnemonic: str, operands: str) -> Insn:
    """The timing of one instruction, from objdump's text for it."""

    def named(pattern: str) -> bool:
        return bool(re.fullmatch(rf"({pattern}){COND}?(\..*)?", mnemonic))

    operands = operands.replace("sp", "r13").replace("pc", "r15")
    parts = operands.split(",")
    i = Insn(size=size, cycles=1, needs=DATA_CYCLE)
    loads, written = named("v?(ld.*|pop)"), 0
    if named("it[te]*"):
        i.flags = IT
    elif named("nop"):
        i.needs = 0
    elif named("b|bl|cbn?z"):
        i.refill = 1
        i.flags = MAY_FALL_THROUGH if re.match(rf"cb|b{COND}(\.|$)", mnemonic) else 0
    elif named("bl?x"):
        i.refill = 2
    elif named("tb[bh]"):
        i.cycles, i.refill = 3, 3
        i.needs |= mask(operands) | WRITE_BUFFER
    elif named("v?(push|pop|(ld|st)m(ia|db)?)"):
        base, listed = operands.split("{")
        i.cycles, i.flags = 1 + words(listed), ALIGNED
        i.needs |= (mask(base) or SP) | loads * WRITE_BUFFER
        written = (mask(base) * ("!" in base) if base else SP) | loads * mask(listed)
    elif named("v?(ld|st)r(ex)?(s?[bh]|d)?t?"):
        data, address = operands.split("[")
        i.needs = mask(address) | loads * WRITE_BUFFER
        written = mask(address) * ("!" in address or "]," in address) | loads * mask(data)
        if named("v(ld|st)r|(ld|st)rd"):
            i.cycles, i.flags = 1 + words(data), ALIGNED
            i.needs |= DATA_CYCLE
        elif loads:
            i.holds = written | DATA_CYCLE
        elif len(numbers(address)) == 2:
            i.cycles = 2
        else:
            i.holds = written | WRITE_BUFFER
    elif named("[su]div"):
        i.cycles, i.flags = 2, DIVIDES | SIGNED * named("sdiv")
        i.dividend, i.divisor = numbers(operands)[1:]
        written = i.holds = mask(parts[0])
    elif named("vdiv|vsqrt"):
        i.cycles = 14
    elif named("vn?ml[as]|vfn?m[as]"):
        i.cycles = 3
    else:
        pair = named("vmov") and len(parts) > 2
        long = named("[su]mull|[su]mlal([bt][bt]|dx?)?|smlsldx?|umaal")
        i.cycles, i.flags = 1 + pair, HOST * (size == 2)
        if not named("cmp|cmn|tst|teq|pl[di]"):
            results = 2 if long or (pair and mask(parts[0])) else 1
            written = i.holds = mask(",".join(parts[:results]))
    if written & PC:
        i.refill = 3 if loads else 2
    if written & SP:
        i.flags |= SETS_SP
    return i


# ---- Linking and running -------------------------------------------------------------------


@dataclass(frozen=True)
class Buffer:
    """A pointer argument. Bytes make a read-only input; a size makes an output."""

    name: str
    content: bytes | int
    aligned: bool = False  # to 8 bytes, whatever --misalign says
    writable: bool = False  # an input that is an output too


@dataclass(frozen=True)
class Outcome:
    result: int
    fault: str | None
    instructions: int
    cycles: int
    stack: int
    outputs: dict[str, bytes]
    written: dict[str, int]
    read: dict[str, int]  # bytes, each as often as it was loaded
    residue: bytes  # the stack that the call used, as it left it, deepest first
    profile: dict[str, int]  # cycles in each function, without those of its callees


class Image:
    """What the linker keeps of a library, and of newlib, for the given entry points."""

    def __init__(self, library: Path, entries: Sequence[str]) -> None:
        self.folder = tempfile.TemporaryDirectory(prefix="m4meter-")
        script, self.elf = (Path(self.folder.name) / n for n in ("image.ld", "image.elf"))
        script.write_text(LINKER_SCRIPT)
        tool(
            *("arm-none-eabi-gcc", "-mcpu=cortex-m4", "-mthumb", "-mfpu=fpv4-sp-d16"),
            *(f"-mfloat-abi={float_abi(library)}", "-nostartfiles", "-T", script, "-o", self.elf),
            *("-fno-lto", f"-Wl,--gc-sections,--entry={entries[0]}"),
            *(f"-Wl,--require-defined={name}" for name in entries),
            library,
        )
        raw = self.elf.read_bytes()
        table, count = struct.unpack_from("<I12xH", raw, 32)
        flash, ram, initialised = bytearray(), bytearray(), 0
        for n in range(count):
            kind, flags, address, offset, size = struct.unpack_from("<4x5I", raw, table + 40 * n)
            if flags & 2 and size:  # SHF_ALLOC
                memory, at = flash if address < 2 * SLOT else ram, address % SLOT
                content = bytes(size) if kind == 8 else raw[offset : offset + size]  # SHT_NOBITS
                memory += bytes(max(0, at - len(memory)))
                memory[at : at + size] = content
                initialised += size if memory is ram and kind != 8 else 0
        self.flash, self.ram = bytes(flash), bytes(ram)
        self.flash_bytes = len(flash) - LANDING_BYTES + initialised
        self.symbols = symbols(self.elf)

    @functools.cached_property
    def code(self) -> ct.Array[Insn]:
        listing = tool("arm-none-eabi-objdump", "-dz", "-Mreg-names-raw", self.elf)
        line = r"^ *(\w+):\t\w{4}( \w{4})? *\t([a-z]\S*)\t?([^@;<\n]*)"
        code = (Insn * (len(self.flash) // 2 + 1))()
        for address, wide, mnemonic, operands in re.findall(line, listing, re.MULTILINE):
            if (offset := int(address, 16) - SLOT) < len(self.flash):
                code[offset // 2] = decode(4 if wide else 2, mnemonic, operands)
        return code

    def call(self, name: str, *args: Buffer | int, misalign: int = 0) -> Outcome:
        """Call one function on a freshly reset machine."""
        buffers = [a for a in args if isinstance(a, Buffer)]
        starts = {
            b.name: (4 + n) * SLOT + PAGE + (0 if b.aligned else misalign)
            for n, b in enumerate(buffers)
        }
        values = [starts[a.name] if isinstance(a, Buffer) else a for a in args]
        stacked = struct.pack(f"<{len(values[4:])}I", *values[4:])
        sp = 2 * SLOT + STACK_BYTES
        layout = [
            ("flash", SLOT, self.flash, False),
            ("stack", 2 * SLOT, bytes([FILL]) * STACK_BYTES + stacked, True),
            ("static data", 3 * SLOT, self.ram, True),
        ]
        for b in buffers:
            content = b.content if isinstance(b.content, bytes) else bytes([FILL]) * b.content
            layout.append((b.name, starts[b.name], content, b.writable or content is not b.content))
        regions, pages = (Region * len(layout))(), []
        for n, (_, start, content, writable) in enumerate(layout):
            pages.append(ct.create_string_buffer(len(content) + 3 * PAGE))
            page = -(-ct.addressof(pages[n]) // PAGE) * PAGE
            ct.memmove(page + start % PAGE, content, len(content))
            regions[n] = Region(start, len(content), writable, 0, 0, page)

        spent = (ct.c_uint64 * len(self.code))()
        call = Call(self.symbols[name], sp, tuple(values[:4]), INSTRUCTION_LIMIT, spent)
        with_unicorn(HERE / "hooks.c").m4_run(ct.byref(call), self.code, regions, len(regions))

        fault = None
        if call.fault:
            slot, place = call.address // SLOT - 1, f"{call.address:#x}"
            if 0 < slot < len(layout):
                place = f"{layout[slot][0]}[{call.address - layout[slot][1]}]"
            at, function = max((a, s) for s, a in self.symbols.items() if a <= call.pc)
            fault = f"{call.fault.decode()} at {place}, in {function}+{call.pc - at:#x}"
        named = {entry[0]: region for entry, region in zip(layout[3:], regions[3:])}
        return Outcome(
            result=ct.c_int32(call.result).value,
            fault=fault,
            instructions=call.instructions,
            cycles=call.cycles,
            stack=sp - call.lowest_sp + -(-len(stacked) // 8) * 8,
            outputs={n: ct.string_at(r.page + r.start % PAGE, r.size) for n, r in named.items()},
            written={n: r.written for n, r in named.items()},
            read={n: r.read for n, r in named.items()},
            residue=ct.string_at(regions[1].page + call.lowest_sp - 2 * SLOT, sp - call.lowest_sp),
            profile=self.by_function(spent[:]),
        )

    def by_function(self, spent: list[int]) -> dict[str, int]:
        starts = sorted(((a - SLOT) // 2, name) for name, a in self.symbols.items())
        spans = pairwise([*starts, (len(spent), "")])
        return {name: sum(spent[start:end]) for (start, name), (end, _) in spans}


@functools.cache
def float_abi(library: Path) -> str:
    hard = "Tag_ABI_VFP_args: VFP registers" in tool("arm-none-eabi-readelf", "-A", library)
    return "hard" if hard else "soft"


def symbols(path: Path) -> dict[str, int]:
    listing = tool("arm-none-eabi-nm", "--defined-only", path)
    return {n: int(a, 16) for a, n in re.findall(r"^(\w+) [TtW] (\S+)$", listing, re.MULTILINE)}


# ---- The workload --------------------------------------------------------------------------


@dataclass(frozen=True)
class Options:
    ops: Sequence[str] = ()  # none: all that the library has
    work: int = 24576
    misalign: int = 0
    workload: Path = HERE / "workload.json"
    profile: bool = False


@dataclass(frozen=True)
class Trial:
    outcome: Outcome
    error: str | None
    attempts: int | None  # None: checked, but not timed


def judge(outcome: Outcome, attempts: int | None, accept: bool = True, **want: bytes) -> Trial:
    error = outcome.fault
    if not error and (outcome.result == 0) != accept:
        error = f"returned {outcome.result}" if accept else "accepted a forgery"
    if not error and (wrong := [n for n, value in want.items() if outcome.outputs[n] != value]):
        error = f"wrong {' and '.join(wrong)}"
    return Trial(outcome, error, attempts)


def trials(image: Image, level: int, op: str, load: Json, options: Options) -> Iterator[Trial]:
    def call(op: str, *args: Buffer | int) -> Outcome:
        return image.call(f"thimble_haetae{level}_{op}", *args, misalign=options.misalign)

    def message(msg: bytes) -> tuple[Buffer | int, ...]:
        return Buffer("msg", msg), len(msg), Buffer("ctx", b""), 0

    def pool(before: Outcome) -> tuple[Buffer, int]:
        return Buffer("pool", before.outputs["pool"], writable=True), POOL_BYTES

    def unhex(case: Json, *names: str) -> list[bytes]:
        return [bytes.fromhex(case[name]) for name in names]

    if op == "keygen":
        for case in load["keygen"]:
            seed, pk, sk = unhex(case, "seed", "pk", "sk")
            done = call(op, Buffer("pk", len(pk)), Buffer("sk", len(sk)), Buffer("seed", seed))
            yield judge(done, case["attempts"], pk=pk, sk=sk)
        return
    if op in ("pool_fill", "sign_online"):
        for case in load["sign_online"][: 1 if op == "pool_fill" else None]:
            secret = Buffer("sk", bytes.fromhex(load["keygen"][case["key"]]["sk"]))
            msg, rnd, sig = unhex(case, "msg", "rnd", "sig")
            started = call("pool_init", Buffer("pool", POOL_BYTES), POOL_BYTES, secret)
            filled = call("pool_fill", *pool(started), case["attempts"], Buffer("rnd", rnd), secret)
            done = call(
                "sign_online", Buffer("sig", len(sig)), *message(msg), secret, *pool(filled)
            )
            yield judge(started, None)
            yield judge(filled, case["attempts"] if op == "pool_fill" else None)
            yield judge(done, case["attempts"] if op == "sign_online" else None, sig=sig)
        return
    for case in load["sign"]:
        pk, sk = unhex(load["keygen"][case["key"]], "pk", "sk")
        msg, rnd, sig = unhex(case, "msg", "rnd", "sig")
        if op in ("sign", "sign_fast"):
            work = (Buffer("work", options.work, True), options.work) if op == "sign_fast" else ()
            inputs = *message(msg), Buffer("rnd", rnd), Buffer("sk", sk), *work
            yield judge(call(op, Buffer("sig", len(sig)), *inputs), case["attempts"], sig=sig)
            continue
        key = Buffer("pk", pk)
        if op != "verify":
            done = call("prepare", Buffer("prepared", PREPARED_BYTES, True), key)
            prepared = judge(done, 1)
            if op == "prepare" or prepared.error:
                yield prepared
                continue
            key = Buffer("prepared", done.outputs["prepared"][: done.written["prepared"]], True)
        yield judge(call(op, Buffer("sig", sig), len(sig), *message(msg), key), 1)
        forged = msg[:-1] + bytes([msg[-1] ^ 1])
        yield judge(call(op, Buffer("sig", sig), len(sig), *message(forged), key), None, False)


def at_mean(points: list[tuple[int, int]], mean: float) -> tuple[int, int, int]:
    """From (attempts, cost) pairs: the expected cost, that of one attempt, and of each retry."""
    singles = [cost for attempts, cost in points if attempts == 1]
    first = sum(singles) / len(singles)
    retries = sum(attempts - 1 for attempts, _ in points)
    retry = sum(cost - first for _, cost in points) / retries if retries else 0
    return round(first + (mean - 1) * retry), round(first), round(retry)


def measure(image: Image, level: int, op: str, load: Json, options: Options) -> Json:
    done = []
    for trial in trials(image, level, op, load, options):
        if trial.error:
            return {"correct": False, "error": trial.error}
        done.append(trial)
    timed = [(t.attempts, t.outcome) for t in done if t.attempts]
    mean = load["mean_attempts"].get(op.partition("_")[0], 1)
    report: Json = {"correct": True, "stack": max(t.outcome.stack for t in done)}
    for unit in ("cycles", "instructions"):
        costs = at_mean([(n, getattr(outcome, unit)) for n, outcome in timed], mean)
        report |= zip((unit, f"{unit}_one_attempt", f"{unit}_per_retry"), costs)
    if options.profile:
        names = timed[0][1].profile
        shares = {f: at_mean([(n, o.profile[f]) for n, o in timed], mean)[0] for f in names}
        report["profile"] = dict(sorted(shares.items(), key=lambda share: -share[1]))
    for buffer in ("work", "prepared"):
        if written := max(t.outcome.written.get(buffer, 0) for t in done):
            report[f"{buffer}_bytes"] = written
    cases = [{"attempts": n, "cycles": o.cycles, "instructions": o.instructions} for n, o in timed]
    return report | {"mean_attempts": mean, "cases": cases}


def measure_level(library: Path, level: int, options: Options) -> Json:
    def link(ops: Sequence[str]) -> Image:
        return Image(library, [f"thimble_haetae{level}_{op}" for op in ops])

    load = json.loads(options.workload.read_text())["levels"][str(level)]
    defined = symbols(library)
    present = [op for op in OPS if f"thimble_haetae{level}_{op}" in defined]
    ops = options.ops or [op for op in OPS if op in REQUIRED_OPS or op in present]
    needed = {*ops, "prepare"} if "verify_prepared" in ops else set(ops)
    present += ["pool_init"] * ("pool_fill" in present)
    if absent := sorted(f"thimble_haetae{level}_{op}" for op in needed - set(present)):
        raise SetupError(f"{library} does not define {', '.join(absent)}")
    image = link(present)  # the same whatever --op says, since alignment moves the cycles
    return {
        "static_ram": len(image.ram),
        "flash": link(REQUIRED_OPS).flash_bytes if set(REQUIRED_OPS) <= set(present) else None,
        "flash_verify_only": link(["verify"]).flash_bytes if "verify" in present else None,
        "flash_all_ops": image.flash_bytes,
        "ops": {op: measure(image, level, op, load, options) for op in ops},
    }
