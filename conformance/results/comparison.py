"""What changed between two runs: across nights, CANN releases or chips."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from conformance.errors import InputError
from conformance.results.changes import Change, ChangeKind, Place, kinds_of_change, states_of
from conformance.results.comparison_costs import Thresholds, cost_changes, slow_cards
from conformance.results.comparison_environment import environment_changes
from conformance.results.comparison_hosts import LostCards, LostSymbol, lost_cards, lost_symbols
from conformance.results.naming import case_id_of
from conformance.results.record import Record
from conformance.results.run import Run
from conformance.results.triage import Cause, likely_causes
from conformance.suite.plan import Plan, Selection
from conformance.suite.result import Outcome

# With the SoCs and the filters, these choose a run's cases among those of its edition.
_SELECTION = ("level", "profile", "huge", "timing", "shard", "nearest_promise")


@dataclass
class Comparison:
    """`environment` has each fact that differs, with its values before and after.

    `bad_cards` counts, for each card, the regressions that another card does not have.
    """

    before: Record
    after: Record
    changes: dict[ChangeKind, list[Change]]
    environment: dict[str, tuple[str, str]]
    notes: list[str]
    lost_symbols: list[LostSymbol]
    lost_cards: list[LostCards]
    bad_cards: Counter[Place]

    @property
    def regressed(self) -> bool:
        """What an unfinished run did not reach may hide anything, unless its user set the time."""
        run = self.after.run
        return (
            not (run.complete or run.out_of_time)
            or any(kind.is_regression for kind in self.changes)
            or any(not symbol.withdrawn for symbol in self.lost_symbols)
            or bool(self.lost_cards)
        )


def compare(before: Record, after: Record, thresholds: Thresholds | None = None) -> Comparison:
    old, new = before.run, after.run
    notes = [
        f"{name} is incomplete" + (": its time budget was spent" if run.out_of_time else "")
        for name, run in (("The reference run", old), ("The new run", new))
        if not run.complete
    ]
    other_soc = len(old.socs) == len(new.socs) == 1 and old.socs != new.socs
    if other_soc:
        notes.append("The SoCs differ, so cases are matched by operator and name")
    by_card = old.each_card and new.each_card and _cards(old) == _cards(new)
    if (old.each_card or new.each_card) and not by_card:
        notes.append("The cards differ, so a case that ran on several counts by its worst outcome")
    earlier, later = (states_of(record, other_soc, by_card) for record in (before, after))
    pairs = [Change(earlier.get(key), later.get(key)) for key in {**later, **earlier}]
    changes = cost_changes(pairs, thresholds or Thresholds(), notes)
    by_edition = old.edition != new.edition and _selection(old) == _selection(new)
    if old.edition != new.edition and not by_edition:
        notes.append("The runs also chose their cases differently, so an edition's own cannot be set apart")
    for change in pairs:
        for kind in kinds_of_change(*change):
            apart = by_edition and _is_of_one_edition(kind, change, old, new)
            changes[ChangeKind.ONE_EDITION if apart else kind].append(change)
    cores = {entry.cores for entry in (*old.platforms, *new.platforms)}
    if {entry.cores for entry in old.platforms} != {entry.cores for entry in new.platforms}:
        notes.append("The chips differ in their cores, so the bits of cases sized by them are not compared")
        changes[ChangeKind.CHANGED_BITS] = _with_the_same_data(changes[ChangeKind.CHANGED_BITS], new, cores)
    found = {kind: changes[kind] for kind in ChangeKind if changes[kind]}
    losses = lost_symbols(old, new), list(lost_cards(old, new))
    bad_cards = _failing_cards(after, found) + slow_cards(pairs, changes[ChangeKind.SLOWER])
    return Comparison(before, after, found, environment_changes(old, new), notes, *losses, bad_cards)


def _cards(run: Run) -> set[tuple[str, int | None]]:
    """Of a run of one SoC, which may be compared with another's, the numbers alone."""
    return {(entry.soc if len(run.socs) > 1 else "", entry.card) for entry in run.platforms}


def _selection(run: Run) -> list[Any]:
    filters = {name: value for name, value in run.filters.items() if name != "deselected"}
    return [sorted(run.socs), filters, *(getattr(run, name) for name in _SELECTION)]


def _is_of_one_edition(kind: ChangeKind, change: Change, old: Run, new: Run) -> bool:
    """A case may also be absent from a run that was killed, or ungraded because the host lacks something."""
    if kind in (ChangeKind.MISSING, ChangeKind.NOT_GRADED):
        state, run = change.after, new
    elif kind is ChangeKind.NEWLY_GRADED or (kind is ChangeKind.NEWLY_EXCUSED and not change.was_graded):
        state, run = change.before, old
    else:
        return False
    return state.outcome is not Outcome.NOT_RUN if state else run.complete or run.out_of_time


def _failing_cards(record: Record, changes: dict[ChangeKind, list[Change]]) -> Counter[Place]:
    states = {c.after.id: c.after for kind in changes if kind.is_regression for c in changes[kind] if c.after}
    groups = (group for group in likely_causes(record) if group.cause is Cause.CARD) if states else ()
    return Counter(states[name].place for group in groups for name in group.ids if name in states)


def _with_the_same_data(changes: list[Change], run: Run, cores: set[int]) -> list[Change]:
    """A swept case names a size by its formula. A written one need not, so a shipped one is built to see."""
    changes = [change for change in changes if "cores" not in change.case.id]
    ids = {case_id_of(change.case.id) for change in changes}
    sized = set()
    for op in {change.case.op for change in changes}:
        with suppress(InputError):  # an operator of the user's own
            for case in Plan(Selection(run.socs, run.edition, run.level, [op])).cases():
                if case.id in ids and len({str(case.build(count)) for count in cores}) > 1:
                    sized.add(case.id)
    return [change for change in changes if case_id_of(change.case.id) not in sized]
