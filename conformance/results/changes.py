"""How one case can change between two runs."""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple

from conformance.backends.protocol import RanOn
from conformance.results.naming import case_id_of, way_of_failing
from conformance.results.record import Record
from conformance.results.triage import OUT_OF_TIME
from conformance.suite.result import Outcome, Result, Timing

_EXCUSED = (Outcome.DEVIATION, Outcome.WAIVED)
_WORST_FIRST = [
    *(Outcome.CRASHED, Outcome.TIMEOUT, Outcome.FAILED, Outcome.FLAKY, Outcome.NOT_RUN),
    *(Outcome.WAIVED, Outcome.DEVIATION, Outcome.PASSED, Outcome.MODEL_ONLY),
    *(Outcome.NOT_COVERED, Outcome.UNPROMISED),
]


class ChangeKind(str, Enum):
    """In the order in which they are shown. Those before FIXED are regressions."""

    NEW_FAILURE = "new_failures"
    OTHER_FAILURE = "failing_in_another_way"
    NEWLY_FLAKY = "newly_flaky"
    MISSING = "missing"
    NOT_GRADED = "no_longer_graded"
    LEFT_HARDWARE = "no_longer_on_hardware"
    SLOWER = "slower"
    SLOWER_PHASE_1 = "slower_in_phase_1"
    MORE_WORKSPACE = "more_workspace"
    FIXED = "fixed"
    CHANGED_BITS = "changed_bits"
    NEWLY_EXCUSED = "newly_waived_or_deviating"
    STILL_FAILING = "still_failing"
    STILL_FLAKY = "still_flaky"
    STILL_EXCUSED = "still_waived_or_deviating"
    NEWLY_GRADED = "newly_graded"
    ONE_EDITION = "graded_in_one_edition_only"

    @property
    def is_regression(self) -> bool:
        kinds = list(ChangeKind)
        return kinds.index(self) < kinds.index(ChangeKind.FIXED)


class Place(NamedTuple):
    host: str | None
    card: int | None
    chip: str


class State(NamedTuple):
    """What a comparison keeps of a result."""

    id: str
    op: str
    clauses: tuple[str, ...]
    outcome: Outcome
    way: str  # of failing; else the outcome
    ran_on: str
    digest: str | None
    message: str  # its first line
    place: Place
    workspace: int | None
    timing: Timing | None

    def __str__(self) -> str:
        return str(self.outcome) if self.way == self.outcome else f"{self.outcome} ({self.way})"


class Change(NamedTuple):
    before: State | None
    after: State | None

    @property
    def case(self) -> State:
        state = self.after or self.before
        assert state
        return state

    @property
    def was_graded(self) -> bool:
        return self.before is not None and self.before.outcome.graded


def states_of(record: Record, other_soc: bool, by_card: bool) -> dict[str, State]:
    states: dict[str, State] = {}

    @cache
    def place(soc: str, host: str | None, card: int | None) -> Place:
        entry = record.run.platform_at(soc, host, card)
        return Place(host, card, entry.chip if entry else "")

    for result in record.results():
        key = result.id if by_card else case_id_of(result.id)
        key = key.partition("/")[2] if other_soc else key
        state = _state(result, place(result.soc, result.host, result.card))
        if other_card := states.get(key):
            digests = {*(other_card.digest or "").split("+"), state.digest or ""} - {""}
            state = min(other_card, state, key=lambda s: _WORST_FIRST.index(s.outcome))
            state = state._replace(digest="+".join(sorted(digests)) or None)
        states[key] = state
    return states


def _state(result: Result, place: Place) -> State:
    message, way = result.message.partition("\n")[0][:200], way_of_failing(result)
    return State(
        result.id,
        result.op,
        tuple(result.clauses),
        result.outcome,
        way,
        result.ran_on,
        result.digest,
        message,
        place,
        result.workspace,
        result.timing,
    )


def kinds_of_change(before: State | None, after: State | None) -> Iterator[ChangeKind]:
    was_graded = Change(before, after).was_graded
    if after and after.message == OUT_OF_TIME:
        return
    if after is None:
        if was_graded or (before and before.outcome is Outcome.NOT_RUN):
            yield ChangeKind.MISSING
        return
    if before and was_graded and before.ran_on == RanOn.HARDWARE and after.ran_on != RanOn.HARDWARE:
        yield ChangeKind.LEFT_HARDWARE
    if was_graded and not after.outcome.graded:
        yield ChangeKind.NOT_GRADED
    elif after.outcome.fails_run:
        yield _kind_of_failure(before, after)
    elif after.outcome in _EXCUSED:
        yield (
            ChangeKind.STILL_EXCUSED
            if before and before.outcome is after.outcome
            else ChangeKind.NEWLY_EXCUSED
        )
    elif after.outcome is Outcome.PASSED:
        if not before or not was_graded:
            yield ChangeKind.NEWLY_GRADED
        elif before.outcome is not Outcome.PASSED:
            yield ChangeKind.FIXED
        elif before.digest and after.digest and before.digest != after.digest:
            yield ChangeKind.CHANGED_BITS


def _kind_of_failure(before: State | None, after: State) -> ChangeKind:
    was = before.outcome if before else None
    failed = was in (Outcome.FAILED, Outcome.CRASHED, Outcome.TIMEOUT)
    if after.outcome is Outcome.FLAKY:
        return ChangeKind.STILL_FLAKY if failed or was is Outcome.FLAKY else ChangeKind.NEWLY_FLAKY
    if before and was is after.outcome and before.way == after.way:
        return ChangeKind.STILL_FAILING
    return ChangeKind.OTHER_FAILURE if failed else ChangeKind.NEW_FAILURE
