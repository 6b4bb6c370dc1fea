"""How firmware for boards/mps2 is run."""

from __future__ import annotations

from pathlib import Path


def command(
    firmware: Path, count_instructions: bool = False, flash: dict[int, str] | None = None
) -> list[str]:
    """`flash` puts more files at addresses. Their names must have no comma."""
    loads = (f"loader,file={name},addr={at:#x},force-raw=on" for at, name in (flash or {}).items())
    return [
        *("qemu-system-arm", "-M", "mps2-an386", "-kernel", str(firmware)),
        *("-display", "none", "-serial", "none", "-monitor", "none"),
        *("-nic", "user,restrict=on"),  # the board has a network port: this leads it nowhere
        *("-semihosting-config", "enable=on,target=native"),
        *(("-icount", "shift=0") if count_instructions else ()),
        *(word for load in loads for word in ("-device", load)),
    ]
