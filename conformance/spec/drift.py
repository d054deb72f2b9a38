"""Where a checkout of the vendor's documents has moved away from our contracts and our catalogue."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from conformance.spec.catalogue import Entry, by_operator
from conformance.spec.combinations import DTYPE, Aspect
from conformance.spec.contract import Contract
from conformance.spec.fields import Edition
from conformance.spec.matrix import from_contract
from conformance.spec.schema import Many, Model, load
from conformance.spec.shipped import CASES
from conformance.spec.table_drift import rows_on, table_differences
from conformance.spec.vendor.checkout import Checkout
from conformance.spec.vendor.pages import Documented
from conformance.spec.verdict import ACCEPT
from conformance.tensors.dtypes import DType
from conformance.tensors.prototype import Prototype

REVIEWED_FILE = CASES / "reviewed-findings.yaml"


class Drift(NamedTuple):
    """`kind` is changed, moved, appeared or gone for a page; support, dtypes, table or prototype for an
    operator."""

    kind: str
    subject: str
    detail: str
    has_contract: bool = True


class _Review(Model):
    """Findings in which the contract is right, as `aclnnName parameter` for dtypes, or `aclnnName table`."""

    says: str
    findings: list[str]
    editions: Many[Edition] = ()


def without_reviewed(findings: Iterable[Drift], edition: str) -> list[Drift]:
    reviews = (r for r in load(REVIEWED_FILE, list[_Review]) if edition in (r.editions or [edition]))
    reviewed = {name for review in reviews for name in review.findings}

    def name_of(finding: Drift) -> str:
        topic = finding.detail.partition(":")[0] if finding.kind == "dtypes" else finding.kind
        return f"{finding.subject} {topic}"

    return [finding for finding in findings if name_of(finding) not in reviewed]


def page_findings(checkout: Checkout, known: Iterable[Entry], contracted: set[str]) -> Iterator[Drift]:
    """Against the catalogue, which has the digest of each page as it was when the contracts were written."""
    before = _by_page(entry for entry in known if entry.repository == checkout.repository)
    after = _by_page(item.entry for item in checkout.documented)
    gone = {_names(entries): page for page, entries in before.items() if page not in after}
    for page, entries in after.items():
        names = _names(entries)
        ours = not contracted.isdisjoint(names)
        former = page if page in before else gone.pop(names, None)
        if former is None:
            yield Drift("appeared", page, ", ".join(names), ours)
            continue
        if former != page:
            yield Drift("moved", page, f"was {former}", ours)
        if before[former][0].digest != entries[0].digest:
            ours = ours or not contracted.isdisjoint(_names(before[former]))
            yield Drift("changed", page, "; ".join(_differences(before[former], entries)), ours)
    for names, page in gone.items():
        yield Drift("gone", page, ", ".join(names), not contracted.isdisjoint(names))


def _by_page(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    pages: dict[str, list[Entry]] = {}
    for entry in entries:
        pages.setdefault(entry.page, []).append(entry)
    return pages


def _names(entries: Iterable[Entry]) -> tuple[str, ...]:
    return tuple(sorted(entry.op for entry in entries))


def _differences(before: Sequence[Entry], after: Sequence[Entry]) -> list[str]:
    old, new = by_operator(before), by_operator(after)
    found = _gained_and_lost(list(old), list(new)) + _gained_and_lost(before[0].socs, after[0].socs)
    for op in (op for op in new if op in old):
        shared = [soc for soc in new[op].socs if soc in old[op].socs]
        changed = [
            name
            for name, by_soc in new[op].dtypes.items()
            if name not in old[op].dtypes or any(by_soc[soc] != old[op].dtypes[name][soc] for soc in shared)
        ]
        found += [f"other dtypes for {', '.join(changed)} of {op}"] if changed else []
    return found or ["support and dtypes read the same"]


def _gained_and_lost(before: Sequence[str], after: Sequence[str]) -> list[str]:
    lists = {"adds": [x for x in after if x not in before], "drops": [x for x in before if x not in after]}
    return [f"{verb} {', '.join(names)}" for verb, names in lists.items() if names]


class PageCheck:
    """One contract against its page. It counts the lists of dtypes, one a parameter and SoC, as it goes."""

    def __init__(self, contract: Contract, checkouts: Sequence[Checkout]) -> None:
        self.contract = contract
        self.compared = self.unread = 0
        self.findings: list[Drift] = []
        pages = {
            item.entry.page: (checkout, item)
            for checkout in checkouts
            for item in checkout.documented
            if item.entry.op == contract.op
        }
        if not pages:
            self._report("gone", f"no page documents it; the contract names {contract.page}")
            return
        page = contract.page
        if page not in pages:
            page = by_operator(item.entry for _, item in pages.values())[contract.op].page
            self._report("moved", f"its page is {page}; the contract names {contract.page}")
        checkout, documented = pages[page]
        self._support(documented.entry)
        self._dtypes(documented)
        self._tables(documented)
        self._prototype(checkout.headers.get(contract.op) or {page: documented.prototype})

    def _report(self, kind: str, detail: str) -> None:
        self.findings.append(Drift(kind, self.contract.op, detail))

    def _support(self, entry: Entry) -> None:
        if differences := _gained_and_lost(self.contract.socs, entry.socs):
            self._report("support", f"the page {' and '.join(differences)}")

    def _dtypes(self, documented: Documented) -> None:
        """A dtype that the page lists may still be of no use, as when no output could take the result. So
        the page is right to list whatever the contract's own lists have, and whatever it accepts."""
        entry, contract = documented.entry, self.contract
        capabilities = from_contract(contract)
        socs_by_detail: dict[str, list[str]] = {}
        for ours, theirs in _paired(contract.prototype, documented.prototype):
            aspect = Aspect(ours, DTYPE)
            if aspect not in capabilities.cells or theirs not in entry.dtypes:
                continue
            for soc in (soc for soc in contract.socs if soc in entry.socs):
                if soc in entry.unread.get(theirs, ()):
                    self.unread += 1
                    continue
                self.compared += 1
                listed = entry.dtypes[theirs][soc]
                cells = {dtype: capabilities.cell(aspect, dtype.name, soc) for dtype in DType}
                accepted = {dtype for dtype, cell in cells.items() if cell.verdict == ACCEPT}
                for dtypes, text in (
                    (accepted - listed, "the contract accepts {}, which the page does not list"),
                    (
                        _left_out(contract, ours, soc, listed),
                        "the page lists {}, which the contract does not",
                    ),
                ):
                    if names := " ".join(dtype.name for dtype in DType if dtype in dtypes):
                        socs_by_detail.setdefault(f"{ours}: {text.format(names)}", []).append(soc)
        for detail, socs in socs_by_detail.items():
            self._report("dtypes", f"{detail} ({', '.join(socs)})")

    def _tables(self, documented: Documented) -> None:
        """Only where the contract has a table: another may say the same in clauses."""
        socs_by_detail: dict[str, list[str]] = {}
        for soc in (soc for soc in self.contract.socs if soc in documented.entry.socs):
            ours, printed = rows_on(self.contract, soc), [row for row in documented.rows if soc in row.socs]
            if ours and printed:
                self.compared += 1
                for detail in table_differences(ours, printed):
                    socs_by_detail.setdefault(detail, []).append(soc)
            elif ours:
                self.unread += 1
        for detail, socs in socs_by_detail.items():
            self._report("table", f"{detail} ({', '.join(socs)})")

    def _prototype(self, declared: dict[str, Prototype]) -> None:
        if self.contract.prototype not in declared.values():
            source, theirs = next(iter(declared.items()))
            ours = self.contract.prototype
            pairs = [(a, b) for a, b in zip_longest(theirs, ours, fillvalue="nothing") if a != b]
            self._report("prototype", "; ".join(f"`{a}` for our `{b}`" for a, b in pairs) + f" in {source}")


def _paired(ours: Prototype, theirs: Prototype) -> list[tuple[str, str]]:
    """By place, since a page may name a parameter otherwise than its header does."""
    if len(ours) == len(theirs) and {p.name for p in ours} != {p.name for p in theirs}:
        return [(a.name, b.name) for a, b in zip(ours, theirs, strict=True)]
    return [(parameter.name, parameter.name) for parameter in ours]


def _left_out(contract: Contract, parameter: str, soc: str, listed: frozenset[DType]) -> set[DType]:
    """Those of `listed` that the parameter's own lists refuse, whatever the rest of the call."""
    return {
        dtype
        for clause in contract.clauses.values()
        if clause.test == "dtypes" and clause.allowed and clause.when is None and soc in clause.socs
        if parameter in map(contract.roles.get, clause.of)
        for dtype in listed.difference(clause.allowed[soc])
    }
