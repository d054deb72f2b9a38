"""Which backend a user means."""

from pathlib import Path

DEVICE_FOLDER = Path("/dev")
SIMULATOR, DEVICE = "simulator", "device"
DEFAULT_TIMEOUT = 120.0


def device_nodes() -> list[Path]:
    return sorted(DEVICE_FOLDER.glob("davinci*"))


def default_backend() -> str:
    return DEVICE if device_nodes() else SIMULATOR
