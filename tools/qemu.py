"""How firmware for boards/mps2 is run."""

from pathlib import Path


def command(firmware: Path, count_instructions: bool = False) -> list[str]:
    return [
        *("qemu-system-arm", "-M", "mps2-an386", "-kernel", str(firmware)),
        *("-display", "none", "-serial", "none", "-monitor", "none"),
        *("-nic", "user,restrict=on"),  # the board has a network port: this leads it nowhere
        *("-semihosting-config", "enable=on,target=native"),
        *(("-icount", "shift=0") if count_instructions else ()),
    ]
