"""Expands a file of written cases for one edition."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from conformance import limits
from conformance.errors import InputError, check_known, located
from conformance.spec.clauses import DETERMINISTIC, SUPPORT
from conformance.spec.contract import Contract
from conformance.spec.fields import NOT_MODELLED
from conformance.spec.page import Page
from conformance.spec.verdict import kind_of
from conformance.suite.buffers import check_size
from conformance.suite.case import Case, Expectation
from conformance.suite.case_file import CaseEntry, Row, read_entries
from conformance.suite.expectations import bare_entry, by_soc, expectation_of, stated_expectations
from conformance.suite.template import MOST_CORES, Resized, Template
from conformance.suite.variables import LABEL, label_of
from conformance.tensors.call import Call

WRITTEN_ROUNDS = 3


@dataclass(frozen=True, eq=False, slots=True)
class Written:
    """One row of one entry, for one operator. `lineage` is the entries that it is `like`, then its own.

    A file may have very many rows, so each keeps only its variables, and makes its call when asked.
    """

    contract: Contract
    lineage: tuple[CaseEntry, ...]
    row: Row
    name: str
    expectations: dict[str, Expectation] = field(default_factory=dict)

    @property
    def entry(self) -> CaseEntry:
        return self.lineage[-1]

    @property
    def sizes(self) -> tuple[str, ...]:
        """Those that shape the call."""
        return _sizes_of(self)

    def call(self, cores: int, resized: Resized = ()) -> Call:
        """`resized` gives other formulas for some of the sizes."""
        return _call_of(self, cores, resized)

    def case(self, soc: str) -> Case:
        clauses = tuple(name for name in self.entry.clause if name in self.contract.clauses)
        return Case(
            soc,
            self.contract,
            self.name,
            clauses,
            self.expectations[soc],
            self.call,
            self.entry.location,
            data=self.entry.data,
            rounds=WRITTEN_ROUNDS if DETERMINISTIC in clauses else 1,
        )


@lru_cache(maxsize=64)
def _template_of(written: Written) -> Template:
    return Template(written.lineage, written.row)


@lru_cache(maxsize=64)
def _sizes_of(written: Written) -> tuple[str, ...]:
    return Template(written.lineage, written.row).sizes_used(written.contract)


@lru_cache(maxsize=1024)
def _call_of(written: Written, cores: int, resized: Resized) -> Call:
    """Sweeps ask for each size of a seed once for every dtype."""
    return _template_of(written).call(written.contract, cores, resized)


def load_written(page: Page, path: Path, edition: str) -> list[Written]:
    lineages: dict[str, tuple[CaseEntry, ...]] = {}
    written: dict[tuple[str, str], Written] = {}
    rows = 0
    for entry in read_entries(page, path):
        with located(entry.location, f"case {entry.name}"):
            if entry.name in lineages:
                raise InputError(
                    f"that name is already used on line {lineages[entry.name][-1].location.line}"
                )
            if (rows := rows + len(entry.each)) > limits.CASES_PER_FILE:
                raise InputError(f"a file may hold at most {limits.CASES_PER_FILE:,} cases")
            if _is_inherited(page, entry) and entry.like and entry.like not in lineages:
                continue
            check_known("earlier case", [entry.like] if entry.like else [], lineages)
            check_known("clause", entry.clause, page.clause_ids)
            check_known("operator", entry.op or (), page.operators)
            lineage = lineages[entry.name] = (*lineages.get(entry.like or "", ()), entry)
            if len(lineage) > limits.NESTING:
                raise InputError(f"`like` may be chained at most {limits.NESTING} deep")
            for item in _expand(page, lineage, edition):
                if written.setdefault((item.contract.op, item.name), item) is not item:
                    raise InputError(f"two rows have the id {item.name!r}: give each a `{LABEL}`")
    return list(written.values())


def _is_inherited(page: Page, entry: CaseEntry) -> bool:
    return page.base is not None and Path(entry.location.file).parent != page.folder


def _expand(page: Page, lineage: tuple[CaseEntry, ...], edition: str) -> Iterator[Written]:
    entry = lineage[-1]
    contracts = [
        contract
        for op, contract in page.contracts(edition).items()
        if (entry.op is None or op in entry.op)
        and entry.clause
        and entry.clause[0] in contract.clauses
        and edition in (entry.editions or [edition])
        and entry.is_in(edition)
    ]
    for row in entry.each if contracts else ():
        template = Template(lineage, row)
        name = "/".join(filter(None, (entry.name, label_of(row, template.used))))
        stated = stated_expectations(entry, template.variables, edition)
        for contract in contracts:
            if needed := template.lacked_but_needed(contract):
                if _is_inherited(page, entry):
                    continue
                raise InputError(f"it sets {', '.join(needed)}, which {contract.op} lacks")
            item, call = Written(contract, lineage, row, name), template.call(contract, MOST_CORES)
            check_size(call)
            unsuited = () if entry.op else template.unsuited(contract)
            for soc, expected in by_soc(stated, contract).items():
                if kind_of(expected.status) not in unsuited:
                    if soc not in contract.socs and SUPPORT not in entry.clause:
                        expected = bare_entry(())
                    elif soc in contract.socs_not_covered:
                        expected = bare_entry(NOT_MODELLED)
                    item.expectations[soc] = expectation_of(expected, contract, call)
            yield item
