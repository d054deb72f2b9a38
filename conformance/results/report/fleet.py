"""The fleet's page: each host's cards by night, with what is new on each since the host's run before."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from conformance.results.changes import ChangeKind
from conformance.results.comparison import Comparison, compare
from conformance.results.comparison_costs import Thresholds
from conformance.results.record import Record
from conformance.results.report.heading import distinct, evidence_notices, moment
from conformance.results.report.history import hosts_of, previous_run
from conformance.results.report.pages import REPORT_FILE, address_of, write_template
from conformance.suite.result import Outcome

_NEWS = {
    ChangeKind.NEW_FAILURE: "new",
    ChangeKind.NEWLY_FLAKY: "new",
    ChangeKind.OTHER_FAILURE: "changed",
    ChangeKind.SLOWER: "slower",
    ChangeKind.SLOWER_PHASE_1: "slower in phase 1",
    ChangeKind.MORE_WORKSPACE: "with more workspace",
}


class _Card(NamedTuple):
    host: str
    number: int | None  # None on the simulator, and for what a run never gave to a card


class _Cell(NamedTuple):
    tone: str
    lines: list[str]
    address: str | None = None
    title: str = ""


@dataclass
class _Host:
    chips: list[str] = field(default_factory=list)
    cells: dict[int | None, dict[str, list[_Cell]]] = field(default_factory=dict)  # by card and night

    def rows(self, nights: Sequence[str]) -> Iterator[tuple[str, list[list[_Cell]]]]:
        ran = {night for by_night in self.cells.values() for night in by_night}

        def gap(number: int | None, night: str) -> list[_Cell]:
            if night < min(self.cells[number]) or (number is None and night in ran):
                return []
            return [_Cell("lost", ["missing" if night in ran else "no run"])]

        for number in sorted(self.cells, key=lambda number: (number is None, number)):
            cells = [self.cells[number].get(night) or gap(number, night) for night in nights]
            yield "no card" if number is None else f"card {number}", cells


def night_of(record: Record) -> str:
    """Hosts start on either side of midnight, so a date in the folder's name counts before the clock."""
    named = re.search(r"\d{4}-\d\d-\d\d", record.folder.resolve().name)
    return named[0] if named else record.run.started[:10]


def write_fleet(records: Sequence[Record], path: Path, night_count: int, thresholds: Thresholds) -> None:
    records = sorted(records, key=lambda record: (night_of(record), record.run.started))
    nights = sorted(set(map(night_of, records)))[-night_count:]
    hosts: dict[str, _Host] = defaultdict(_Host)
    for index, record in enumerate(records):
        for entry in record.run.platforms:
            host = hosts[entry.host or record.run.host]
            host.chips.append(f"{entry.soc} ({entry.chip})")
            host.cells.setdefault(entry.card, {}).setdefault(night_of(record), [])
        if (night := night_of(record)) in nights:
            alike = [
                other
                for other in records[:index]
                if hosts_of(other.run) & hosts_of(record.run) and set(other.run.socs) == set(record.run.socs)
            ]
            before = previous_run(record.run, alike)
            comparison = compare(before, record, thresholds) if before else None
            for card, cell in _cells(record, comparison, path):
                hosts[card.host].cells.setdefault(card.number, {}).setdefault(night, []).append(cell)
    shown = [
        (name, distinct(host.chips), list(host.rows(nights)))
        for name, host in sorted(hosts.items(), key=lambda item: _natural(item[0]))
    ]
    wanting = [
        name
        for name, _, rows in shown
        if any(cell.tone in ("bad", "lost") for _, cells in rows for cell in cells[-1])
    ]
    notices = evidence_notices([record.run for record in records if night_of(record) in nights])
    write_template("fleet.html", path, nights=nights, hosts=shown, wanting=wanting, notices=notices)


def _natural(name: str) -> list[str]:
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


def _cells(record: Record, comparison: Comparison | None, page: Path) -> Iterator[tuple[_Card, _Cell]]:
    run = record.run
    entries = {_Card(entry.host or run.host, entry.card): entry for entry in run.platforms}
    outcomes: dict[_Card, Counter[Outcome]] = defaultdict(Counter, {card: Counter() for card in entries})
    for result in record.results():
        if result.outcome.graded or result.outcome.fails_run:
            outcomes[_Card(result.host or run.host, result.card)][result.outcome] += 1
    news = _news(comparison) if comparison else {}
    had = {(e.host, e.details.get("cann")) for e in comparison.before.run.platforms} if comparison else set()
    report = address_of(record.folder / REPORT_FILE, page)
    for card, counts in outcomes.items():
        tone, lines = _standing(counts, news.get(card, []), record, is_first=not comparison)
        if card in entries and (cann := entries[card].details.get("cann")) and (card.host, cann) not in had:
            lines.append(f"CANN {cann}")
        choice = {"host": card.host, **({} if card.number is None else {"card": card.number})}
        title = f"{record.folder}, started {moment(run.started)}: {run.headline}"
        yield card, _Cell(tone, lines, report and f"{report}#{urlencode(choice)}", title)


def _standing(
    counts: Counter[Outcome], news: list[str], record: Record, is_first: bool
) -> tuple[str, list[str]]:
    """A tone, and the lines of the cell. A card that nothing was graded on has not passed."""
    graded = sum(count for outcome, count in counts.items() if outcome.graded)
    failing = sum(count for outcome, count in counts.items() if outcome.graded and outcome.fails_run)
    not_run, run = counts[Outcome.NOT_RUN], record.run
    lines = [f"{failing:,} failing" if failing else f"{graded:,} held" if graded else "none graded", *news]
    lines += [f"{not_run:,} not run"] if not_run else [] if run.complete else ["incomplete"]
    if news or (failing and is_first):
        return "bad", lines
    if (not_run or not run.complete) and not run.out_of_time:
        return "lost", lines
    return "bad old" if failing else "good" if graded else "idle", lines


def _news(comparison: Comparison) -> dict[_Card, list[str]]:
    run = comparison.after.run
    counts: dict[_Card, Counter[str]] = defaultdict(Counter)
    for kind, word in _NEWS.items():
        for _, after in comparison.changes.get(kind, ()):
            if after and after.outcome.graded:
                counts[_Card(after.place.host or run.host, after.place.card)][word] += 1
    news = defaultdict(list, {card: [f"{n:,} {word}" for word, n in counts[card].items()] for card in counts})
    for place in comparison.bad_cards:
        news[_Card(place.host or run.host, place.card)].append("bad card")
    for entry in run.platforms:
        if lost := sum(entry.host in each.hosts and not each.withdrawn for each in comparison.lost_symbols):
            news[_Card(entry.host, entry.card)].append(f"{lost:,} lost symbol{'s' * (lost > 1)}")
    return news
