"""How firmware is run under QEMU."""

from __future__ import annotations

import subprocess
from pathlib import Path


def _loader(name: str | Path, address: int, machine: str) -> str:
    if machine != "sifive_e":
        return f"loader,file={name},addr={address:#x},force-raw=on"
    # There a raw file may be no larger than the RAM, even if it goes into flash.
    convert = ["objcopy", "-Ibinary", "-Oihex", f"--change-addresses={address}"]
    subprocess.run([*convert, name, f"{name}.hex"], check=True)
    return f"loader,file={name}.hex"


def command(
    firmware: Path,
    count_instructions: bool = False,
    flash: dict[int, str | Path] | None = None,
    machine: str = "mps2-an386",
) -> list[str]:
    """`flash` puts more files at addresses. Their names must have no comma."""
    loads = (_loader(name, address, machine) for address, name in (flash or {}).items())
    return [
        *(
            "qemu-system-riscv32" if machine == "sifive_e" else "qemu-system-arm",
            "-M",
            machine,
            "-kernel",
            str(firmware),
        ),
        *("-display", "none", "-serial", "none", "-monitor", "none"),
        *("-nic", "user,restrict=on" if "mps2" in machine else "none"),  # an MPS2 warns of none
        *("-semihosting-config", "enable=on,target=native"),
        *(("-icount", "shift=0") if count_instructions else ()),
        *(("-global", "nrf51-soc.flash-size=0x800000") if flash and machine == "microbit" else ()),
        *(word for load in loads for word in ("-device", load)),
    ]
