"""Expands a file of written cases for one edition."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from conformance import limits
from conformance.errors import InputError, Location, brief, located, unknown
from conformance.spec.clauses import DETERMINISTIC, SUPPORT
from conformance.spec.contract import Contract
from conformance.spec.editions import parse_edition
from conformance.spec.expressions import Undecidable, parse_expression
from conformance.spec.fields import parse_statuses
from conformance.spec.page import Page, check_known
from conformance.spec.schema import load, split_key, validate
from conformance.spec.socs import parse_soc, socs
from conformance.spec.verdict import ACCEPT, REJECT, UNPROMISED, kind_of
from conformance.spec.yaml_file import Mapping
from conformance.suite.buffers import check_size
from conformance.suite.case import Case, Expectation
from conformance.suite.case_file import CaseEntry, ExpectationEntry, Row
from conformance.suite.variables import LABEL, label_of, substitute
from conformance.tensors.call import Call, Tensor, members
from conformance.tensors.dtypes import Array, DType, Kind
from conformance.tensors.json_form import parse_tensor_values

CASES_FILE = "cases.yaml"
WRITTEN_ROUNDS = 3
_MOST_CORES = 72

Resized = tuple[tuple[str, str], ...]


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
        """Those that shape the call: through `like`, a case may inherit some that it has no use for."""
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


class _Template:
    """A row's arguments and sizes, with its variables filled in."""

    def __init__(self, lineage: tuple[CaseEntry, ...], row: Row) -> None:
        inherited = {name: value for earlier in lineage[:-1] for name, value in earlier.each[0].items()}
        self.variables = {**inherited, **row}
        self.location = lineage[-1].location
        self.used: set[str] = set()
        self.layers: list[Mapping] = [
            substitute(entry.args or Mapping(entry.location), self.variables, self.used) for entry in lineage
        ]
        self.sizes: dict[str, Any] = {}
        self.formulas: set[str] = set()
        for entry in lineage:
            self.sizes.update(substitute(entry.sizes, self.variables, self.used) or {})

    def call(self, contract: Contract, cores: int, resized: Resized = ()) -> Call:
        names = {"cores": cores}
        for name, formula in {**self.sizes, **dict(resized)}.items():
            names[name] = formula if type(formula) is int else _evaluate(formula, names)
        args = _by_parameter(_merge(self.layers, contract, self.location), contract)

        def evaluate(formula: Any) -> Any:
            self.formulas.add(str(formula))
            return _evaluate(formula, names)

        return contract.parse_call(args, evaluate)


@lru_cache(maxsize=64)
def _template_of(written: Written) -> _Template:
    return _Template(written.lineage, written.row)


@lru_cache(maxsize=64)
def _sizes_of(written: Written) -> tuple[str, ...]:
    template = _Template(written.lineage, written.row)
    template.call(written.contract, _MOST_CORES)
    used = {name for formula in template.formulas for name in _names_in(formula, template.sizes)}
    for name in reversed(template.sizes):
        if name in used:
            used |= _names_in(str(template.sizes[name]), template.sizes)
    return tuple(name for name in template.sizes if name in used)


def _names_in(formula: str, sizes: dict[str, Any]) -> set[str]:
    return {formula} if formula in sizes else parse_expression(formula).names


@lru_cache(maxsize=1024)
def _call_of(written: Written, cores: int, resized: Resized) -> Call:
    """Sweeps ask for each size of a seed once for every dtype."""
    return _template_of(written).call(written.contract, cores, resized)


def _evaluate(formula: Any, names: dict[str, int]) -> Any:
    if isinstance(formula, str) and formula in names:
        return names[formula]
    expression = parse_expression(formula)
    expression.check_names(names)
    try:
        return expression(names)
    except Undecidable as error:
        raise InputError(f"cannot evaluate {error}") from None


def load_written(page: Page, path: Path, edition: str) -> list[Written]:
    lineages: dict[str, tuple[CaseEntry, ...]] = {}
    written: dict[tuple[str, str], Written] = {}
    rows = 0
    for entry in load(path, list[CaseEntry]):
        with located(entry.location, f"case {entry.name}"):
            if entry.name in lineages:
                raise InputError(
                    f"that name is already used on line {lineages[entry.name][-1].location.line}"
                )
            if (rows := rows + len(entry.each)) > limits.CASES_PER_FILE:
                raise InputError(f"a file may hold at most {limits.CASES_PER_FILE:,} cases")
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


def _expand(page: Page, lineage: tuple[CaseEntry, ...], edition: str) -> Iterator[Written]:
    entry = lineage[-1]
    contracts = [
        contract
        for op, contract in page.contracts(edition).items()
        if op in (entry.op or [op])
        and entry.clause[0] in contract.clauses
        and edition in (entry.editions or [edition])
    ]
    for row in entry.each if contracts else ():
        template = _Template(lineage, row)
        name = "/".join(filter(None, (entry.name, label_of(row, template.used))))
        stated = _stated_expectations(entry, template.variables, edition)
        for contract in contracts:
            item, call = Written(contract, lineage, row, name), template.call(contract, _MOST_CORES)
            check_size(call)
            unsuited = () if entry.op else _unsuited(contract, template)
            for soc, expected in _by_soc(stated, contract).items():
                if kind_of(expected.status) not in unsuited:
                    if soc not in contract.socs and SUPPORT not in entry.clause:
                        expected = _bare_entry(())
                    item.expectations[soc] = _expectation(expected, contract, call)
            yield item


def _merge(layers: list[Mapping], contract: Contract, location: Location) -> Mapping:
    """By role. A later layer replaces an argument, or only those keys of a tensor or scalar that it gives."""
    roles = {
        **{contract.roles[role]: role for role in reversed(list(contract.roles))},
        **{r: r for r in contract.roles},
    }
    merged = Mapping(location)
    for layer in layers:
        for key, value in layer.items():
            for name in split_key(key):
                if name not in roles:
                    raise unknown("argument", name, roles, layer.locations[key])
                combined = merged.get(roles[name])
                if isinstance(combined, Mapping) and isinstance(value, Mapping):
                    combined = combined.copy()
                    combined.update(value)
                    combined.locations.update(value.locations)
                else:
                    combined = value
                merged.put(roles[name], combined, layer.locations[key])
    return merged


def _by_parameter(args: Mapping, contract: Contract) -> Mapping:
    """An in-place twin takes its one tensor from the input's role."""
    result = Mapping(args.location)
    for role, parameter in contract.roles.items():
        if role in args and parameter not in result:
            result.put(parameter, args[role], args.locations[role])
    return result


def _unsuited(contract: Contract, template: _Template) -> tuple[str, ...]:
    """The verdicts that a row cannot show for an in-place twin, which has no output of its own."""
    if len(contract.prototype) == len(contract.roles):
        return ()
    args, own = (
        _merge(layers, contract, template.location) for layers in (template.layers, template.layers[-1:])
    )
    source, output = args.get(contract.inputs[0]), args.get(contract.outputs[0])
    if isinstance(source, dict) and isinstance(output, dict):
        keys = {"dtype", "shape", "format", *output} - {"values"}
        if all(source.get(key) == output.get(key) for key in keys):
            return ()
    return (ACCEPT, REJECT, UNPROMISED) if contract.outputs[0] in own else (ACCEPT,)


@cache
def _bare_entry(statuses: tuple[int, ...]) -> ExpectationEntry:
    return ExpectationEntry.model_construct(status=statuses)


_bare_expectation = cache(Expectation)
_SUPPORTED, _OTHERS = "supported", "others"


def _stated_expectations(entry: CaseEntry, variables: Row, edition: str) -> list[dict[str, ExpectationEntry]]:
    """The case's own, then its edition's, each by SoC or by one of the two words."""
    stated = []
    for key, expect in [(edition, entry.expect), *entry.in_edition.items()]:
        by_name = {}
        with located(expect.location):
            editions = [parse_edition(name) for name in split_key(key)]
        expect = substitute(expect, variables, set())
        for names, value in expect.items():
            with located(expect.locations[names]):
                if isinstance(value, Mapping):
                    expected = validate(value, ExpectationEntry, expect.locations[names])
                else:
                    expected = _bare_entry(parse_statuses(value))
                for name in map(str.lower, split_key(names)):
                    name = name if name in (_SUPPORTED, _OTHERS) else parse_soc(name).name
                    if name in by_name:
                        raise InputError(f"{name} has two expectations")
                    by_name[name] = expected
        if edition in editions:
            stated.append(by_name)
    return stated


def _by_soc(stated: list[dict[str, ExpectationEntry]], contract: Contract) -> dict[str, ExpectationEntry]:
    result = {}
    for by_name in stated:
        for soc in socs():
            names = (soc, _SUPPORTED, _OTHERS) if soc in contract.socs else (soc, _OTHERS)
            if name := next((name for name in names if name in by_name), None):
                result[soc] = by_name[name]
    return result


def _expectation(expected: ExpectationEntry, contract: Contract, call: Call) -> Expectation:
    if not expected.values:
        return _bare_expectation(expected.status)
    values = {}
    with located(expected.location):
        for name, literal in expected.values.items():
            check_known(
                "output", [name], [*contract.outputs, *(contract.roles[role] for role in contract.outputs)]
            )
            parameter = contract.roles.get(name, name)
            output = call.args[parameter]
            if type(output) is not tuple:
                values[parameter] = _literal(literal, output)
            elif isinstance(literal, list) and len(literal) == len(output):
                for index, member in enumerate(members(output)):
                    values[f"{parameter}[{index}]"] = _literal(literal[index], member)
            else:
                raise InputError(f"{name} needs a list of values for each tensor, not {brief(literal)}")
    return Expectation(expected.status, values, expected.within)


def _literal(data: Any, tensor: Tensor | None) -> Array:
    """Floats are kept as they are written, not rounded to the output's dtype."""
    if tensor is None:
        raise InputError("a null output has no values")
    dtype = {Kind.FLOAT: DType.DOUBLE, Kind.COMPLEX: DType.COMPLEX128}.get(tensor.dtype.kind, tensor.dtype)
    return np.asarray(parse_tensor_values(data, dtype, tensor.shape))
