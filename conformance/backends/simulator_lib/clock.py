"""The made-up times that a tree's events report, for rehearsing `--timing`. They describe no chip."""

import math
import random

# Its value seeds the noise. Without it there is none.
NOISE = "SIMULATOR_LIB_NOISE"

_PLAN_NANOSECONDS, _LAUNCH_NANOSECONDS, _BYTES_A_NANOSECOND = 20_000, 5_000, 1_000
# The standard deviations of the logarithm: of a whole card for one seed, of one call on it, and of each time.
_OF_A_CARD, _OF_A_CALL, _OF_A_SAMPLE = 0.015, 0.01, 0.05
# So often something else gets in the way, and adds up to twice the time.
_DISTURBED = 0.03


class Clock:
    """One card's. The noise follows from the seed, the call, and how often in a row it has been made."""

    def __init__(self, seed: str | None, card: int) -> None:
        self._seed = seed and f"{seed}/{card}"
        self._last: dict[str, tuple[str, float, random.Random]] = {}

    def plan(self, call: object) -> float:
        return _PLAN_NANOSECONDS * self.noise("plan", call)

    def launch(self, call: object, size: int) -> float:
        """`size` is that of all its tensors, in bytes."""
        return (_LAUNCH_NANOSECONDS + size / _BYTES_A_NANOSECOND) * self.noise("launch", call)

    def noise(self, phase: str, call: object) -> float:
        if not self._seed:
            return 1.0
        call = str(call)
        if phase not in self._last or self._last[phase][0] != call:
            draws = random.Random(f"{self._seed}/{phase}/{call}")
            offset = random.Random(f"{self._seed}/{phase}").gauss(0, _OF_A_CARD) + draws.gauss(0, _OF_A_CALL)
            self._last[phase] = call, offset, draws
        _, offset, draws = self._last[phase]
        disturbance = draws.uniform(1, 3) if draws.random() < _DISTURBED else 1
        return math.exp(draws.gauss(offset, _OF_A_SAMPLE)) * disturbance
