"""A run beside earlier ones. What has changed is what `diff` says, so that the two cannot disagree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from conformance.results.changes import Change, ChangeKind
from conformance.results.comparison import Comparison, compare
from conformance.results.comparison_costs import Thresholds
from conformance.results.comparison_formats import findings, kind_words, row_of
from conformance.results.naming import case_id_of, way_of_failing
from conformance.results.record import Record
from conformance.results.report.heading import moment
from conformance.results.run import Run
from conformance.suite.result import Result

RUNS_OF_A_CASE = 7  # each is read whole
MISSING_SHOWN = 100
_MARKS = {ChangeKind.OTHER_FAILURE: "changed", ChangeKind.STILL_FAILING: "old", ChangeKind.STILL_FLAKY: "old"}
_TIMES = (ChangeKind.SLOWER, ChangeKind.SLOWER_PHASE_1)


class History:
    """Of `others`, those that started after the run are left out."""

    def __init__(
        self,
        record: Record,
        others: Iterable[Record] = (),
        reference: Record | None = None,
        thresholds: Thresholds | None = None,
    ) -> None:
        self.record = record
        earlier = (other for other in others if other.run.started <= record.run.started)
        self.earlier = sorted(earlier, key=lambda other: other.run.started)
        bases = {"previous": previous_run(record.run, self.earlier), "reference": reference}
        self.comparisons = {name: compare(base, record, thresholds) for name, base in bases.items() if base}
        self._changes: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for name, comparison in self.comparisons.items():
            for kind, change in _each_change(comparison):
                if change.after:
                    self._changes[change.after.id].append((f"{name}:{kind.value}", _in_words(kind, change)))
        self._marks = self._find_marks()
        self._outcomes = self._earlier_outcomes()

    def _find_marks(self) -> dict[str, str]:
        """Where the cards differ, one result stands for its case on all of them."""
        comparison = next(iter(self.comparisons.values()), None)
        marks: dict[str, str] = {}
        for kind, (_, after) in _each_change(comparison) if comparison else ():
            if after and after.outcome.fails_run and marks.get(after.id, "new") == "new":
                marks[after.id] = marks[case_id_of(after.id)] = _MARKS.get(kind, "new")
        return marks

    def _earlier_outcomes(self) -> dict[str, list[tuple[str, str, str]]]:
        outcomes = defaultdict(list)
        wanted = set(self._marks)
        for comparison in self.comparisons.values():
            wanted.update(change.case.id for change in comparison.changes.get(ChangeKind.FIXED, ()))
        for other in self.earlier[-RUNS_OF_A_CASE:] if wanted else ():
            for result in (result for result in other.results() if result.id in wanted):
                outcomes[result.id].append(
                    (_started(other.run), result.outcome.value, way_of_failing(result))
                )
        return outcomes

    def of_case(self, result: Result) -> dict[str, Any]:
        fails = result.outcome.fails_run and result.outcome.graded
        return {
            "mark": self._marks.get(result.id, self._marks.get(case_id_of(result.id))) if fails else None,
            "changes": tuple(self._changes.get(result.id, ())),
            "earlier": tuple(self._outcomes.get(result.id, ())),
        }

    def page_data(self) -> dict[str, Any]:
        runs = [record.run for record in (*self.earlier, self.record)] if self.earlier else []
        return {
            "comparisons": [_summary(name, comparison) for name, comparison in self.comparisons.items()],
            "trend": [_trend_point(run) for run in runs],
        }


def previous_run(run: Run, earlier: Sequence[Record]) -> Record | None:
    """The latest that is most like it. A killed or narrowed run would make old failures look new."""

    def likeness(other: Record) -> tuple[bool, ...]:
        old = other.run
        same_plan = (old.level, old.filters, old.shard) == (run.level, run.filters, run.shard)
        whole = old.complete or old.out_of_time
        return set(old.socs) == set(run.socs), whole, same_plan, hosts_of(old) == hosts_of(run)

    return max(reversed(earlier), key=likeness, default=None)


def hosts_of(run: Run) -> set[str]:
    return {entry.host or run.host for entry in run.platforms}


def _started(run: Run) -> str:
    return moment(run.started)[:16]


def _each_change(comparison: Comparison) -> Iterator[tuple[ChangeKind, Change]]:
    return ((kind, change) for kind, changes in comparison.changes.items() for change in changes)


def _in_words(kind: ChangeKind, change: Change) -> str:
    if kind is ChangeKind.CHANGED_BITS:
        return ""  # Two digests tell a reader nothing, and every case may have them.
    _, before, after, remark = row_of(kind, change)
    return f"{before} → {after}" + f": {remark}" * (kind in _TIMES)


def _summary(name: str, comparison: Comparison) -> dict[str, Any]:
    kinds = [
        {
            "key": f"{name}:{kind.value}",
            "words": kind_words(kind),
            "count": len(changes),
            "regression": kind.is_regression,
            "absent": sum(not change.after for change in changes),
            "examples": [change.case.id for change in changes if not change.after][:MISSING_SHOWN],
        }
        for kind, changes in comparison.changes.items()
    ]
    before = comparison.before
    return {
        "name": name,
        "run": f"{before.folder.resolve().name}, started {moment(before.run.started)}",
        "regressed": comparison.regressed,
        "findings": findings(comparison),
        "kinds": kinds,
        "notes": comparison.notes,
        "environment": [[fact, *values] for fact, values in comparison.environment.items()],
    }


def _trend_point(run: Run) -> dict[str, Any]:
    labels = [_started(run), f"{run.ran_on}, {run.edition}", *([] if run.complete else ["incomplete"])]
    return {"counts": run.counts, "headline": run.headline, "labels": labels}
