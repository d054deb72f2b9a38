"""Tells a failing card from a failing operator, so that a dead card does not cost a restart a case."""

from collections import Counter
from collections.abc import Callable

from conformance.backends.protocol import Request

# In a row: failures to open the card or to copy, and statuses that name the card itself.
CARD_FAULTS = 3
# In a row: kernel faults and hangs, which may be the operator's doing.
KERNEL_FAULTS = 10
# With no launch that has ever worked there is nothing to compare with, so more patience is due.
FIRST_FAULTS = 40
FIRST_OPERATORS = 8
_WITNESS_BYTES = 2**20


class Health:
    """A crash in the host's own code is never held against the card."""

    def __init__(self, card: int, problem: str | None = None) -> None:
        self.card = card
        self.given_up = problem and f"card {card} cannot be opened: {problem}"
        self._card_faults = 0
        self._kernel_faults = Counter[str]()
        self._witness: Request | None = None
        self._suspects: dict[str, str] = {}

    def reason_to_skip(self, request: Request) -> str | None:
        return self.given_up or (self._suspects.get(request.call.op) if request.launch else None)

    def launched(self, request: Request, size: int) -> None:
        self._card_faults = 0
        self._kernel_faults.clear()
        self._suspects.clear()
        if self._witness is None or size <= _WITNESS_BYTES:
            self._witness = request

    def card_fault(self, cause: str) -> None:
        self._card_faults += 1
        if self._card_faults >= CARD_FAULTS:
            self._give_up(f"{CARD_FAULTS} faults in a row", cause)

    def kernel_fault(self, op: str, cause: str, still_works: Callable[[Request], bool]) -> None:
        """After a string of faults, a launch that once worked is tried again, to see which is to blame."""
        self._kernel_faults[op] += 1
        if self._kernel_faults.total() < (KERNEL_FAULTS if self._witness else FIRST_FAULTS):
            return
        if self._witness is not None:
            self._kernel_faults.clear()
            if not still_works(self._witness):
                self._give_up(
                    f"{KERNEL_FAULTS} faults in a row, and a call that had worked failed too", cause
                )
        elif len(self._kernel_faults) >= FIRST_OPERATORS:
            self._give_up(f"faults in {FIRST_OPERATORS} operators, with no launch that worked", cause)
        elif self._kernel_faults[op] >= KERNEL_FAULTS:
            self._suspects[op] = (
                f"card {self.card} has completed no launch, and {op} failed {self._kernel_faults[op]} times "
                f"in a row; the last: {cause}"
            )

    def _give_up(self, history: str, cause: str) -> None:
        self.given_up = f"card {self.card} was given up after {history}; the last: {cause}"
