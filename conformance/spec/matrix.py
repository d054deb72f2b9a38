"""The capability matrix: for each operator and SoC, the dtypes, formats and attribute values promised."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from conformance.spec.catalogue import Entry
from conformance.spec.clauses import SUPPORT, Clause
from conformance.spec.combinations import DTYPE, FORMAT, UNNAMED, VALUE, Aspect, Combinations
from conformance.spec.contract import Contract
from conformance.spec.contract_file import Deviation
from conformance.spec.editions import release_of
from conformance.spec.socs import socs as known_socs
from conformance.spec.verdict import ACCEPT, NOT_COVERED, REJECT, UNPROMISED, kind_of
from conformance.tensors.dtypes import DType

# The catalogue's reader found no list of dtypes.
UNKNOWN = "unknown"
# The label of the values that no clause tells apart from nonsense.
OTHER = "other"
UNREAD = "unread"


class Cell(NamedTuple):
    """`verdict` is the best that a call with this value can get.

    `clauses` are those that stand in its way. If it is accepted, they are the conditions that come with it.
    `deviation` is one by which the vendor's code refuses every such call, though the page promises it.
    """

    verdict: str
    clauses: tuple[str, ...] = ()
    deviation: str | None = None

    @property
    def conditional(self) -> bool:
        return self.verdict == ACCEPT and bool(self.clauses)


@dataclass(frozen=True)
class Capabilities:
    """Of one operator in one edition. `cells` is by aspect, value and supported SoC.

    With no `contract` they come from the catalogue, and are unreviewed.
    """

    op: str
    edition: str
    page: str
    socs: tuple[str, ...]
    cells: Mapping[Aspect, Mapping[str, Mapping[str, Cell]]]
    contract: Contract | None = None
    needs_several_cards: bool = False

    def cell(self, aspect: Aspect, value: str, soc: str) -> Cell:
        if soc not in self.socs:
            return Cell(UNPROMISED, (SUPPORT,))
        by_value = self.cells[aspect]
        return by_value[value if value in by_value else OTHER][soc]


def label(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else OTHER if value is UNNAMED else str(value)


def from_contract(contract: Contract, socs: tuple[str, ...] | None = None) -> Capabilities:
    """`socs` saves the work for the others."""
    combinations = Combinations(contract)
    supported = tuple(soc for soc in contract.socs if socs is None or soc in socs)
    by_terms = {_terms_on(contract, soc): soc for soc in supported}
    worked_out = {terms: _cells_on(combinations, soc) for terms, soc in by_terms.items()}
    by_soc = {soc: worked_out[_terms_on(contract, soc)] for soc in supported}
    cells = {
        aspect: _fold(
            aspect,
            {
                label(value): {soc: by_soc[soc][aspect, value] for soc in supported}
                for value in combinations.domains[aspect]
            },
        )
        for aspect in combinations.aspects
    }
    return Capabilities(contract.op, contract.edition, contract.page, supported, cells, contract)


def _terms_on(contract: Contract, soc: str) -> Hashable:
    """Equal for SoCs that the contract treats alike."""
    clauses = contract.clauses.values()
    expressions = [*contract.let.values(), *(part for c in clauses for part in (c.when, c.require) if part)]
    refusals = _refusals(contract, soc)
    expressions += [deviation.when for deviation in refusals if deviation.when]
    named = any("soc" in expression.names and soc in expression.text for expression in expressions)
    return (
        named and soc,
        tuple(deviation.id for deviation in refusals),
        *(
            (c.id, c.allowed and c.allowed[soc], c.table and tuple(map(id, c.table.on(soc))))
            for c in clauses
            if soc in c.socs
        ),
    )


def deviations_on(contract: Contract, soc: str) -> list[Deviation]:
    """Those of the release that goes with the contract's edition."""
    release = release_of(contract.edition)
    known = contract.deviations if soc in contract.socs else ()
    return [d for d in known if release in d.releases and soc in (d.socs or [soc])]


def _refusals(contract: Contract, soc: str) -> list[Deviation]:
    return [d for d in deviations_on(contract, soc) if d.status and not d.clauses]


def _cells_on(combinations: Combinations, soc: str) -> dict[tuple[Aspect, Any], Cell]:
    cells = {}
    accepted: dict[Aspect, list[Any]] = {aspect: [] for aspect in combinations.aspects}
    for aspect in combinations.aspects:
        for value in combinations.domains[aspect]:
            found = combinations.find(soc, aspect, value)
            if isinstance(found, dict):
                accepted[aspect].append(value)
            else:
                cells[aspect, value] = _obstructed(combinations, soc, aspect, value, found)
    conditional = [c for c in combinations.contract.clauses.values() if c.when and c.test and soc in c.socs]
    refusals = _refusals(combinations.contract, soc)
    for aspect, values in accepted.items():
        bound = {c.id: _bound_by(c, combinations, soc, aspect, accepted) for c in conditional}
        for value in values:
            refusing = (d.id for d in refusals if combinations.always_meets(d.when, soc, aspect, value))
            conditions = tuple(name for name in bound if value in bound[name])
            cells[aspect, value] = Cell(ACCEPT, conditions, next(refusing, None))
    return cells


def _obstructed(
    combinations: Combinations, soc: str, aspect: Aspect, value: Any, obstacles: list[str]
) -> Cell:
    kinds = {kind_of(combinations.contract.clauses[name].statuses) for name in obstacles}
    if soc in combinations.contract.socs_not_covered:
        return Cell(NOT_COVERED)
    errors = obstacles if kinds <= {REJECT} else combinations.refusing_clauses(soc, aspect, value)
    if errors is not None:
        return Cell(REJECT, tuple(errors))
    return Cell(NOT_COVERED if NOT_COVERED in kinds else UNPROMISED, tuple(obstacles))


def _bound_by(
    clause: Clause, combinations: Combinations, soc: str, aspect: Aspect, accepted: dict[Aspect, list[Any]]
) -> list[Any]:
    """The accepted values that set off a conditional clause where others do not, or that it forbids."""
    values = accepted[aspect]
    binding = [value for value in values if combinations.may_bind(clause, soc, aspect, value, accepted)]
    subjects = [combinations.contract.roles.get(name) for name in clause.of]
    if clause.allowed and aspect.parameter in subjects and aspect.kind == _KIND_OF_TEST.get(clause.test):
        return [value for value in binding if value not in clause.allowed[soc]]
    return binding if len(binding) < len(values) else []


_KIND_OF_TEST: dict[str | None, str] = {"dtypes": DTYPE, "formats": FORMAT, "choices": VALUE}
# No page lists these, so what holds for them holds for anything that a contract does not name.
_NONSENSE = {DTYPE: "UNDEFINED", FORMAT: "NC1HWC0_C04"}


def _fold(aspect: Aspect, by_value: dict[str, dict[str, Cell]]) -> dict[str, dict[str, Cell]]:
    """Puts OTHER in place of the values that fare as nonsense does."""
    other = by_value.get(_NONSENSE.get(aspect.kind, OTHER))
    if other is None:
        return by_value

    def gist(cells: dict[str, Cell]) -> list[tuple[str, bool, bool]]:
        return [(cell.verdict, cell.conditional, bool(cell.deviation)) for cell in cells.values()]

    return {**{value: cells for value, cells in by_value.items() if gist(cells) != gist(other)}, OTHER: other}


def from_catalogue(entry: Entry, edition: str) -> Capabilities:
    """The catalogue holds no errors, so a dtype that a page does not list is unpromised."""

    def cells_of(parameter: str) -> Iterator[tuple[str, dict[str, Cell]]]:
        by_soc = entry.dtypes[parameter]
        for dtype in DType:
            cells = {}
            for soc, listed in by_soc.items():
                verdict = ACCEPT if dtype in listed else UNPROMISED if listed else UNKNOWN
                cells[soc] = Cell(verdict, (UNREAD,) if soc in entry.unread.get(parameter, ()) else ())
                # Many pages print one list for all products, and narrow it in prose or not at all.
                if verdict == ACCEPT and dtype.name in known_socs()[soc].lacks:
                    cells[soc] = Cell(UNPROMISED, (UNREAD,))
            yield dtype.name, cells

    aspects = [Aspect(parameter, DTYPE) for parameter in entry.dtypes]
    cells = {aspect: _fold(aspect, dict(cells_of(aspect.parameter))) for aspect in aspects}
    return Capabilities(entry.op, edition, entry.page, entry.socs, cells, None, entry.needs_several_cards)
