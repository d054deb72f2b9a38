"""Which backend and chip a user means."""

from pathlib import Path

from conformance.spec.socs import soc_of_chip

DEVICE_FOLDER = Path("/dev")
SIMULATOR, DEVICE = "simulator", "device"
DEFAULT_TIMEOUT = 120.0


def device_nodes() -> list[Path]:
    return sorted(DEVICE_FOLDER.glob("davinci*"))


def default_backend() -> str:
    return DEVICE if device_nodes() else SIMULATOR


def chip_named(name: str) -> str | None:
    """The chip, as the runtime would spell it, if `name` is that of a chip and not of a whole SoC."""
    bare = name.strip().lower().removeprefix("ascend").lstrip("-_ ")
    chip = "Ascend" + bare.upper().replace("PRO", "Pro").replace("PREMIUM", "Premium")
    return chip if soc_of_chip(chip) else None
