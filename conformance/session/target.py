"""What a session runs on: its backend, SoCs and edition."""

import pytest

from conformance.backends.protocol import Backend, Platform, RanOn
from conformance.backends.simulator import Simulator, simulated_platform
from conformance.errors import InputError
from conformance.spec.editions import DEFAULT_EDITION, parse_edition
from conformance.spec.library import Library
from conformance.spec.socs import parse_soc, socs


class Target:
    """`platforms` has one entry for each SoC on the simulator, and one for each card of a device.

    `pinned_cards` has the cards that each case must run on, or only None if any will do.
    """

    def __init__(self, config: pytest.Config) -> None:
        name = config.getoption("soc")
        if config.getoption("backend") == "device":
            raise InputError("the device backend is not built yet")
        self.edition = parse_edition(config.getoption("cann") or DEFAULT_EDITION)
        chosen = list(socs().values()) if name.lower() == "all" else [parse_soc(name)]
        self.socs = [soc.name for soc in chosen]
        self.platforms: list[Platform] = [simulated_platform(soc, self.edition) for soc in chosen]
        self.ran_on = RanOn.SIMULATOR
        self.edition_substituted = False
        self.pinned_cards: list[int | None] = [None]
        self._backends: dict[str, Backend] = {}

    def backend(self, library: Library, soc: str, card: int | None = None) -> Backend:
        """On the given card, or else on this process's own."""
        if soc not in self._backends:
            platform = next(platform for platform in self.platforms if platform.soc.name == soc)
            self._backends[soc] = Simulator(platform, self.edition, library)
        return self._backends[soc]

    def headline(self) -> str:
        """What ran on what, in one line."""
        return f"SIMULATED {', '.join(self.socs)}, edition {self.edition}: no evidence about any chip"

    def pytest_report_header(self) -> str:
        return f"ascend-conformance: {self.headline()}"

    def pytest_unconfigure(self) -> None:
        for backend in self._backends.values():
            backend.close()
