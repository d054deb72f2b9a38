"""Runs a failure on a device again: on the same card, and then on another."""

from collections.abc import Callable, Sequence

from conformance.suite.result import Attempt, Outcome, Result, Symptom

_HOPELESS = (Symptom.BAD_CASE, Symptom.MISSING_OPERATOR)
_RETRIED = (Outcome.FAILED, Outcome.CRASHED, Outcome.TIMEOUT)
# Each costs a whole --case-timeout. After so many in one process, a timeout is taken at its word.
TIMEOUTS_IN_RETRIES = 4


class Retries:
    """`cards` are those that a case may move to."""

    def __init__(self, times: int, cards: Sequence[int | None]) -> None:
        self.times, self.cards = times, list(cards)
        self.timeouts = 0

    def confirm(self, result: Result, run_on: Callable[[int | None], Result]) -> None:
        """The result keeps the message and the log of its first failure."""
        if result.outcome not in _RETRIED or result.symptom in _HOPELESS:
            return
        timed_out = result.outcome is Outcome.TIMEOUT
        for card in (card for card in self._cards_after(result.card) for _ in range(self.times)):
            if timed_out and self.timeouts >= TIMEOUTS_IN_RETRIES:
                return
            again = run_on(card)
            result.retries.append(Attempt(card, again.outcome, again.symptom))
            if again.outcome is Outcome.TIMEOUT:
                timed_out, self.timeouts = True, self.timeouts + 1
            if again.outcome in (Outcome.PASSED, Outcome.DEVIATION):
                where = "the same card" if card == result.card else f"card {card}"
                result.message = f"{result.outcome}, then held on {where}: {result.message}"
                result.outcome = Outcome.FLAKY
                return

    def _cards_after(self, card: int | None) -> list[int | None]:
        if card not in self.cards or len(self.cards) < 2:
            return [card]
        return [card, self.cards[(self.cards.index(card) + 1) % len(self.cards)]]
