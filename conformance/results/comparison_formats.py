"""A comparison as text, Markdown and JSON."""

import json
from collections import defaultdict
from dataclasses import asdict
from typing import Any

from conformance.results.changes import Change, ChangeKind, State
from conformance.results.comparison import Comparison
from conformance.results.record import Record
from conformance.suite.result import Duration
from conformance.tables import markdown_table, markdown_text, one_line

CASES_SHOWN = 5  # of one operator and clause. JSON has all.

# These are no news, and would bury what is.
_COUNTED_ONLY = (ChangeKind.STILL_EXCUSED, ChangeKind.NEWLY_GRADED, ChangeKind.ONE_EDITION)
_NAMES_SHOWN = 20


def kind_words(kind: ChangeKind) -> str:
    return kind.value.replace("_", " ")


def _verdict(comparison: Comparison) -> str:
    counts = [f"{kind_words(kind)}: {len(changes)}" for kind, changes in comparison.changes.items()]
    symbols = comparison.lost_symbols
    losses = {
        "lost cards": sum(len(lost.before) - len(lost.after) for lost in comparison.lost_cards),
        "lost symbols": sum(not symbol.withdrawn for symbol in symbols),
    }
    counts = [*(f"{name}: {count}" for name, count in losses.items() if count), *counts]
    if withdrawn := len(symbols) - losses["lost symbols"]:
        counts.append(f"withdrawn symbols: {withdrawn}")
    if not comparison.after.run.complete:
        counts.insert(0, "the new run is incomplete")
    return f"{'REGRESSION' if comparison.regressed else 'No regression'} ({', '.join(counts) or 'no change'})"


def _some(names: list[str]) -> str:
    rest = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(names[:_NAMES_SHOWN]) + rest


def findings(comparison: Comparison) -> list[str]:
    """What to look at, in a line each: losses, bad cards, the operators that regressed, and an upgrade."""
    lines = [
        f"Lost cards: {lost.host} can use the cards {lost.after}, and had {lost.before}"
        for lost in comparison.lost_cards
    ]
    lines += [
        f"Bad card: card {place.card} of {place.host}, with {count:,} of the regressions"
        for place, count in comparison.bad_cards.most_common()
    ]
    symbols = defaultdict(list)
    for symbol in comparison.lost_symbols:
        symbols[symbol.withdrawn, _some(symbol.hosts)].append(symbol.op)
    for (withdrawn, hosts), ops in sorted(symbols.items()):
        what = "Withdrawn symbols, which the new edition does not document," if withdrawn else "Lost symbols"
        lines.append(f"{what} on {hosts}: {_some(ops)}")
    for kind, changes in comparison.changes.items():
        if kind.is_regression:
            lines.append(f"{kind_words(kind).capitalize()}: {_some(sorted({c.case.op for c in changes}))}")
    if all(releases := comparison.environment.get("cann", ("", ""))):
        lines.append("CANN changed from {} to {}".format(*releases))
    return lines


def _runs(comparison: Comparison) -> list[str]:
    records = {"before": comparison.before, "after": comparison.after}
    return [f"{name}: {r.folder}, started {r.run.started}, {r.run.headline}" for name, r in records.items()]


def _groups(changes: list[Change]) -> list[tuple[tuple[str, str], list[Change]]]:
    """By operator, and by the first clause, which is the one that a case is about."""
    groups = defaultdict(list)
    for change in changes:
        groups[change.case.op, next(iter(change.case.clauses), "")].append(change)
    return [(key, sorted(groups[key], key=lambda change: change.case.id)) for key in sorted(groups)]


def row_of(kind: ChangeKind, change: Change) -> list[str]:
    """The case, before, after, and the message."""
    before, after = change
    if before and after and kind is ChangeKind.MORE_WORKSPACE:
        return [after.id, f"{before.workspace:,} bytes", f"{after.workspace:,} bytes", ""]
    if before and after and before.timing and after.timing:
        if kind is ChangeKind.SLOWER:
            return [after.id, *_slowdown(before.timing.device, after.timing.device)]
        if kind is ChangeKind.SLOWER_PHASE_1:
            return [after.id, *_slowdown(before.timing.phase_1, after.timing.phase_1)]

    def shown(state: State | None) -> str:
        if state is None:
            return "absent"
        return {ChangeKind.CHANGED_BITS: state.digest, ChangeKind.LEFT_HARDWARE: state.ran_on}.get(
            kind
        ) or str(state)

    return [change.case.id, shown(before), shown(after), change.case.message]


def _slowdown(before: Duration, after: Duration) -> list[str]:
    halves = " and ".join(f"from {each.low:,.1f} to {each.high:,.1f}" for each in (before, after))
    message = f"{after.median / before.median - 1:.0%} slower; the middle half of the samples went {halves}"
    return [f"{before.median:,.1f} us", f"{after.median:,.1f} us", message]


def as_text(comparison: Comparison) -> str:
    lines = [_verdict(comparison), *findings(comparison), *_runs(comparison)]
    lines += [*(f"{note}." for note in comparison.notes), ""]
    lines.append("Environment" if comparison.environment else "The environment is the same.")
    lines += [f"  {name}: {a or 'none'} -> {b or 'none'}" for name, (a, b) in comparison.environment.items()]
    for kind, changes in comparison.changes.items():
        lines += ["", f"{kind_words(kind).capitalize()}: {len(changes)}"]
        for (op, clause), group in _groups(changes):
            lines.append(f"  {op}, clause {clause}: {len(group)}")
            if kind not in _COUNTED_ONLY:
                for case, before, after, message in (row_of(kind, change) for change in group[:CASES_SHOWN]):
                    lines.append(f"    {case}: {before} -> {after}")
                    lines += [f"      {message}"] if message else []
                lines += [f"    and {len(group) - CASES_SHOWN} more"] if len(group) > CASES_SHOWN else []
    return "\n".join(map(one_line, lines))


def as_markdown(comparison: Comparison) -> str:
    heading = (*findings(comparison), *_runs(comparison), *comparison.notes)
    points = [f"- {markdown_text(line)}" for line in heading]
    facts = [[name, *values] for name, values in comparison.environment.items()]
    blocks = [f"# {_verdict(comparison)}", "\n".join(points), "## Environment"]
    blocks.append(markdown_table(["", "Before", "After"], facts) if facts else "The same.")
    for kind, changes in comparison.changes.items():
        headers, rows = ["Operator", "Clause", "Cases"], list[list[object]]()
        for key, group in _groups(changes):
            if kind in _COUNTED_ONLY:
                rows.append([*key, len(group)])
                continue
            headers = ["Operator", "Clause", "Case", "Before", "After", "Message"]
            rows += [[*key, *row_of(kind, change)] for change in group[:CASES_SHOWN]]
            if len(group) > CASES_SHOWN:
                rows.append([*key, f"and {len(group) - CASES_SHOWN} more", "", "", ""])
        blocks += [f"## {kind_words(kind).capitalize()}: {len(changes)}", markdown_table(headers, rows)]
    return "\n\n".join(blocks)


def as_json(comparison: Comparison) -> str:
    def run(record: Record) -> dict[str, Any]:
        fields = ("ran_on", "headline", "started", "complete", "counts")
        return {"folder": str(record.folder), **{name: getattr(record.run, name) for name in fields}}

    def state(state: State | None) -> dict[str, Any] | None:
        if state is None:
            return None
        fields = ("id", "outcome", "way", "ran_on", "digest", "message", "workspace")
        return {
            **{name: getattr(state, name) for name in fields},
            "timing": state.timing and asdict(state.timing),
        }

    def groups(kind: ChangeKind) -> list[dict[str, Any]]:
        return [
            {
                "op": op,
                "clause": clause,
                "cases": [
                    {"id": c.case.id, "before": state(c.before), "after": state(c.after)} for c in group
                ],
            }
            for (op, clause), group in _groups(comparison.changes.get(kind, []))
        ]

    answer = {
        "regression": comparison.regressed,
        "before": run(comparison.before),
        "after": run(comparison.after),
        "notes": comparison.notes,
        "environment": {name: {"before": a, "after": b} for name, (a, b) in comparison.environment.items()},
        "lost_symbols": [symbol._asdict() for symbol in comparison.lost_symbols],
        "lost_cards": [lost._asdict() for lost in comparison.lost_cards],
        "bad_cards": [{**place._asdict(), "cases": count} for place, count in comparison.bad_cards.items()],
        "counts": {kind.value: len(comparison.changes.get(kind, [])) for kind in ChangeKind},
        "changes": {kind.value: groups(kind) for kind in ChangeKind},
    }
    return json.dumps(answer, indent=1)


FORMATS = {"text": as_text, "markdown": as_markdown, "json": as_json}
