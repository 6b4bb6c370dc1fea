"""How firmware is run under QEMU."""

from __future__ import annotations

from pathlib import Path


def command(
    firmware: Path,
    count_instructions: bool = False,
    flash: dict[int, str] | None = None,
    machine: str = "mps2-an386",
) -> list[str]:
    """`flash` puts more files at addresses. Their names must have no comma."""
    loads = (f"loader,file={name},addr={at:#x},force-raw=on" for at, name in (flash or {}).items())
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
        *(word for load in loads for word in ("-device", load)),
    ]
