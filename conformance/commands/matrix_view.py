"""Writes the capability matrix out in each format."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from conformance import tables
from conformance.spec.clauses import RESULT, SUPPORT, Clause
from conformance.spec.combinations import DTYPE, FORMAT, Aspect
from conformance.spec.contract import Contract
from conformance.spec.contract_file import Deviation
from conformance.spec.matrix import OTHER, UNKNOWN, UNREAD, Capabilities, Cell, deviations_on, label
from conformance.spec.socs import socs
from conformance.spec.verdict import ACCEPT, NOT_COVERED, REJECT, UNPROMISED, kind_of

WIDTH = 100
_KNOWN = "known"
MARKS = {ACCEPT: "yes", REJECT: "no", UNPROMISED: "-", NOT_COVERED: "n/c", UNKNOWN: "?"}
UNREVIEWED = "unreviewed: read from the vendor's page by a program, with no contract, and never graded"
_LEGEND = {
    "yes": "yes: some call with it is promised",
    "yes*": "yes*: a conditional clause applies to it",
    "yes!": "yes!: promised, but the vendor's code is known to refuse it",
    "!": "!: a known deviation on promised calls",
    "no": "no: every call with it is rejected",
    "-": "-: not promised",
    "n/c": "n/c: not covered, as the contract leaves this mode out",
    "yes?": "yes?: listed, but the page says more than was read",
    "-?": "-?: not listed, but the page says more than was read",
    "?": "?: no list was read",
}


class Row(NamedTuple):
    """Parameters and values that fare alike on every SoC."""

    parameters: str
    aspect: str
    values: str
    marks: tuple[str, ...]


def mark(cell: Cell) -> str:
    if UNREAD in cell.clauses and cell.verdict != UNKNOWN:
        return f"{MARKS[cell.verdict]}?"
    return MARKS[cell.verdict] + ("!" if cell.deviation else "*" * cell.conditional)


def short_name(soc: str) -> str:
    return next(alias for alias in socs()[soc].aliases if "-" not in alias).upper()


@dataclass(frozen=True)
class View:
    """`named` operators are shown even if they take none of the `dtypes`."""

    matrix: Sequence[Capabilities]
    edition: str
    socs: Sequence[str]
    dtypes: Sequence[str]
    named: bool

    @property
    def detailed(self) -> bool:
        return self.named and len(self.matrix) == 1

    def render(self, form: str) -> str:
        shown = [item for item in self.matrix if self.named or not self.dtypes or any(self._rows(item))]
        return {"table": self._table, "markdown": self._markdown, "csv": self._csv, "json": self._json}[form](
            shown
        )

    def _cells(self, item: Capabilities) -> Iterator[tuple[Aspect, dict[str, list[Cell]]]]:
        for aspect, by_value in item.cells.items():
            if not set(item.socs).isdisjoint(self.socs) and (aspect.kind == DTYPE or not self.dtypes):
                values = self.dtypes or by_value
                yield aspect, {v: [item.cell(aspect, v, soc) for soc in self.socs] for v in values}

    def _support(self, item: Capabilities) -> list[Cell]:
        left_out = item.contract.socs_not_covered if item.contract else ()
        return [
            Cell(NOT_COVERED if soc in left_out else ACCEPT if soc in item.socs else UNPROMISED)
            for soc in self.socs
        ]

    def _rows(self, item: Capabilities) -> Iterator[Row]:
        alike: dict[tuple[str, Any], list[str]] = {}
        for aspect, by_value in self._cells(item):
            groups: dict[tuple[str, ...], list[str]] = {}
            for value in self._worth_showing(item, aspect, by_value):
                name = "any" if list(by_value) == [OTHER] else "any other" if value == OTHER else value
                groups.setdefault(tuple(map(mark, by_value[value])), []).append(name)
            rows = tuple((marks, " ".join(values)) for marks, values in groups.items())
            alike.setdefault((aspect.kind, rows), []).append(aspect.parameter)
        for (kind, rows), parameters in alike.items():
            yield from (Row(", ".join(parameters), kind, values, marks) for marks, values in rows)
        notes: dict[tuple[str, str, tuple[str, ...]], list[str]] = {}
        for clause in _modes_not_covered(item, self.socs):
            marks = tuple(MARKS[NOT_COVERED] if soc in clause.socs else "" for soc in self.socs)
            notes.setdefault(("not covered", "mode", marks), []).append(clause.id)
        for deviation, on in _deviations(item, self.socs):
            if not deviation.clauses:
                marks = tuple("!" if soc in on else "" for soc in self.socs)
                notes.setdefault(("known deviation", "deviation", marks), []).append(deviation.id)
        if item.needs_several_cards:
            marks = tuple(MARKS[NOT_COVERED] if soc in item.socs else "" for soc in self.socs)
            notes["not covered", "mode", marks] = ["it needs several cards"]
        for (title, kind, marks), names in () if self.dtypes else notes.items():
            yield Row(title, kind, " ".join(names), marks)

    def _worth_showing(
        self, item: Capabilities, aspect: Aspect, by_value: dict[str, list[Cell]]
    ) -> list[str]:
        """An overview leaves out what no SoC takes, what is free, and a format that is simply ND."""
        if self.detailed or (self.named and self.dtypes):
            return list(by_value)
        shown = (ACCEPT, NOT_COVERED, UNKNOWN)
        taken = [v for v, cells in by_value.items() if any(cell.verdict in shown for cell in cells)]
        if self.dtypes:
            return [v for v in taken if any(cell.verdict == ACCEPT for cell in by_value[v])]
        plain = all(by_value[value] == self._support(item) for value in taken)
        if plain and (len(taken) == len(by_value) or (aspect.kind == FORMAT and taken == ["ND"])):
            return []
        return list(by_value) if OTHER in taken else taken

    def _table(self, shown: list[Capabilities]) -> str:
        width = min(WIDTH - 5 * len(self.socs), 80)

        def line(text: str, marks: Sequence[str], indent: str = "") -> str:
            first, *rest = wrapped(text, indent, width - 1).split("\n")
            return "\n".join([(first.ljust(width) + "".join(m.ljust(5) for m in marks)).rstrip(), *rest])

        lines, marks = [], set[str]()
        for index, item in enumerate(shown):
            if index % 8 == 0:
                lines.append(line(f"Edition {self.edition}", [short_name(soc) for soc in self.socs]))
            support = [mark(cell) for cell in self._support(item)]
            lines.append(line(_title(item), support))
            rows = list(self._rows(item))
            lines += [line(f"{_subject(row)}: {row.values}", row.marks, "  ") for row in rows]
            lines.append("")
            marks.update(support, *(row.marks for row in rows))
            if self.detailed:
                lines += [*_clause_lines(item, self.socs), ""]
        return "\n".join([*lines, *(wrapped(note) for note in self._notes(shown, marks))])

    def _notes(self, shown: list[Capabilities], marks: set[str]) -> Iterator[str]:
        if not shown:
            yield f"No operator is promised with {' or '.join(self.dtypes)} on {', '.join(self.socs)}."
            return
        yield "; ".join(text for key, text in _LEGEND.items() if key in marks)
        if any(item.contract is None for item in shown):
            yield UNREVIEWED
        if not self.detailed:
            yield "Left out: what no SoC takes, and formats that are ND or free. --op=NAME shows one in full."
        if not self.named and all(item.contract for item in self.matrix):
            yield "--all adds the documented operators that have no contract."

    def _markdown(self, shown: list[Capabilities]) -> str:
        rows: list[Sequence[str]] = []
        for item in shown:
            rows.append([_title(item), "", "", *map(mark, self._support(item))])
            rows += [["", _subject(row), row.values, *row.marks] for row in self._rows(item)]
        parts = [tables.markdown_table([f"Edition {self.edition}", "Parameter", "Values", *self.socs], rows)]
        if self.detailed and (contract := shown[0].contract):
            clauses = [
                [
                    clause.id,
                    _outcome(clause),
                    " ".join([clause.says, *_particulars(contract, clause, self.socs)]),
                ]
                for clause in _clauses(contract, self.socs)
            ]
            parts.append(tables.markdown_table(["Clause", "If broken", "Says"], clauses))
        notes = self._notes(shown, {text for row in rows for text in row[3:]})
        return "\n\n".join([*parts, *map(tables.markdown_text, notes)])

    def _flat(self, item: Capabilities) -> Iterator[tuple[str, str, str, list[Cell]]]:
        yield "", SUPPORT, "", self._support(item)
        for aspect, by_value in self._cells(item):
            yield from ((aspect.parameter, aspect.kind, value, cells) for value, cells in by_value.items())
        for clause in _modes_not_covered(item, self.socs):
            cells = [Cell(NOT_COVERED if soc in clause.socs else UNPROMISED) for soc in self.socs]
            yield "", "mode", clause.id, cells

    def _flat_deviations(self, item: Capabilities) -> Iterator[tuple[str, str, str, list[Cell]]]:
        for deviation, on in () if self.dtypes else _deviations(item, self.socs):
            yield "", "deviation", deviation.id, [Cell(_KNOWN if soc in on else "") for soc in self.socs]

    def _csv(self, shown: list[Capabilities]) -> str:
        def word(cell: Cell) -> str:
            if cell.verdict not in MARKS:
                return cell.verdict
            return cell.verdict + mark(cell._replace(deviation=None)).removeprefix(MARKS[cell.verdict])

        rows = [
            [self.edition, item.op, "contract" if item.contract else "unreviewed", *key, *map(word, cells)]
            for item in shown
            for *key, cells in (*self._flat(item), *self._flat_deviations(item))
        ]
        return tables.csv_table(["edition", "op", "basis", "parameter", "aspect", "value", *self.socs], rows)

    def _json(self, shown: list[Capabilities]) -> str:
        operators = [
            {
                "op": item.op,
                "page": item.page,
                "reviewed": item.contract is not None,
                "needs_several_cards": item.needs_several_cards,
                "supported": [soc for soc in self.socs if soc in item.socs],
                "rows": [
                    {
                        "parameter": parameter,
                        "aspect": aspect,
                        "value": value,
                        "socs": {soc: cell._asdict() for soc, cell in zip(self.socs, cells, strict=True)},
                    }
                    for parameter, aspect, value, cells in self._flat(item)
                    if parameter
                ],
                "deviations": [
                    {"id": d.id, "says": d.says, "socs": on, "clauses": d.clauses, "status": d.status}
                    for d, on in _deviations(item, self.socs)
                ],
                "clauses": [
                    {
                        "id": clause.id,
                        "says": clause.says,
                        "source": clause.source,
                        "socs": clause.socs,
                        "when": clause.when and clause.when.text,
                        "statuses": clause.statuses if clause.test else None,
                        "verdict": kind_of(clause.statuses) if clause.test else None,
                    }
                    for clause in (_clauses(item.contract, self.socs) if item.contract else ())
                ],
            }
            for item in shown
        ]
        return json.dumps({"edition": self.edition, "socs": self.socs, "operators": operators})


def _title(item: Capabilities) -> str:
    return item.op if item.contract else f"{item.op} (unreviewed)"


def _deviations(item: Capabilities, shown: Sequence[str]) -> list[tuple[Deviation, list[str]]]:
    """Each with the SoCs that have it."""
    if (contract := item.contract) is None:
        return []
    by_soc = {soc: {deviation.id for deviation in deviations_on(contract, soc)} for soc in shown}
    found = ((d, [soc for soc in shown if d.id in by_soc[soc]]) for d in contract.deviations)
    return [(deviation, on) for deviation, on in found if on]


def _modes_not_covered(item: Capabilities, shown: Sequence[str]) -> list[Clause]:
    clauses = _clauses(item.contract, shown) if item.contract else []
    return [clause for clause in clauses if kind_of(clause.statuses) == NOT_COVERED]


def _subject(row: Row) -> str:
    return f"{row.parameters} {FORMAT}" if row.aspect == FORMAT else row.parameters


def wrapped(text: str, indent: str = "", width: int = WIDTH) -> str:
    hanging = f"{indent}    " if indent else ""
    return textwrap.fill(
        tables.one_line(text), width, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=False
    )


def _clauses(contract: Contract, shown: Sequence[str]) -> list[Clause]:
    own = (clause for clause in contract.clauses.values() if clause.id not in (SUPPORT, RESULT))
    return [clause for clause in own if not set(clause.socs).isdisjoint(shown)]


def _outcome(clause: Clause) -> str:
    if clause.test is None:
        return "a promise"
    return " or ".join(map(str, clause.statuses)) or kind_of(clause.statuses)


def _clause_lines(item: Capabilities, shown: Sequence[str]) -> Iterator[str]:
    yield f"Page: {tables.one_line(item.page)}"
    if contract := item.contract:
        for clause in _clauses(contract, shown):
            yield wrapped(f"{clause.id} ({_outcome(clause)}): {clause.says}", "  ")
            yield from (wrapped(text, " " * 6) for text in _particulars(contract, clause, shown))
    for deviation, on in _deviations(item, shown):
        departs = "in values" if deviation.status is None else f"status {deviation.status}"
        yield wrapped(f"deviation {deviation.id} ({departs}; {', '.join(on)}): {deviation.says}", "  ")


def _particulars(contract: Contract, clause: Clause, shown: Sequence[str]) -> Iterator[str]:
    """Where and when a clause binds, and any list of its that the cells do not show as it is."""
    if set(clause.socs) != set(contract.socs):
        yield f"On {', '.join(clause.socs)}."
    if clause.when and clause.test:
        yield f"When {clause.when.text}."
    for row in clause.table.rows if clause.table else ():
        if on := [soc for soc in shown if soc in clause.socs and soc in row.socs]:
            cells = (
                f"{contract.roles.get(role, role)}={'/'.join(str(dtype or 'null') for dtype in dtypes)}"
                for role, dtypes in row.dtypes.items()
            )
            yield f"{' '.join(cells)} on {', '.join(on)}{f', when {row.when.text}' if row.when else ''}."
    if clause.allowed and (clause.when or clause.test == "ranks" or contract.let.keys() & clause.of):
        lists: dict[str, list[str]] = {}
        for soc in (soc for soc in shown if soc in clause.socs):
            values = map(label, clause.allowed[soc])
            text = f"rank {' to '.join(values)}" if clause.test == "ranks" else " ".join(values) or "none"
            lists.setdefault(text, []).append(soc)
        subjects = ", ".join(
            dict.fromkeys(
                contract.roles.get(name) or f"{name} = {contract.let[name].text}" for name in clause.of
            )
        )
        for text, names in lists.items():
            where = f" on {', '.join(names)}" if len(lists) > 1 else ""
            yield f"{subjects}{where}: {text}."
