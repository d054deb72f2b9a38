"""Expands a file of written cases for one edition."""

from collections.abc import Iterator
from dataclasses import dataclass, field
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
from conformance.spec.verdict import SUCCESS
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


@dataclass(frozen=True, eq=False)
class Written:
    """One row of one entry, for one operator. `controls` names the entries that it is `like`."""

    contract: Contract
    entry: CaseEntry
    name: str
    controls: tuple[str, ...]
    args: Mapping
    sizes: dict[str, Any]
    expectations: dict[str, Expectation] = field(default_factory=dict)
    _calls: dict[Any, Call] = field(default_factory=dict)

    def call(self, cores: int, resized: tuple[tuple[str, str], ...] = ()) -> Call:
        """`resized` gives other formulas for some of the sizes."""
        key = cores, resized
        if key not in self._calls:
            names = {"cores": cores}
            for name, formula in {**self.sizes, **dict(resized)}.items():
                names[name] = formula if type(formula) is int else _evaluate(formula, names)
            self._calls[key] = self.contract.parse_call(self.args, lambda text: _evaluate(text, names))
        return self._calls[key]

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
    entries: dict[str, CaseEntry] = {}
    written: dict[tuple[str, str], Written] = {}
    rows = 0
    for entry in load(path, list[CaseEntry]):
        with located(entry.location, f"case {entry.name}"):
            if entry.name in entries:
                raise InputError(f"that name is already used on line {entries[entry.name].location.line}")
            if (rows := rows + len(entry.each)) > limits.CASES_PER_FILE:
                raise InputError(f"a file may hold at most {limits.CASES_PER_FILE:,} cases")
            check_known("earlier case", [entry.like] if entry.like else [], entries)
            check_known("clause", entry.clause, page.clause_ids)
            check_known("operator", entry.op or (), page.operators)
            entries[entry.name] = entry
            lineage = [entry]
            while lineage[0].like and len(lineage) <= limits.NESTING:
                lineage.insert(0, entries[lineage[0].like])
            for item in _expand(page, lineage, edition):
                if written.setdefault((item.contract.op, item.name), item) is not item:
                    raise InputError(f"two rows have the id {item.name!r}: give each a `{LABEL}`")
    return list(written.values())


def _expand(page: Page, lineage: list[CaseEntry], edition: str) -> Iterator[Written]:
    entry = lineage[-1]
    contracts = [
        contract
        for op, contract in page.contracts(edition).items()
        if op in (entry.op or [op])
        and entry.clause[0] in contract.clauses
        and edition in (entry.editions or [edition])
    ]
    inherited: Row = {name: value for ancestor in lineage[:-1] for name, value in ancestor.each[0].items()}
    controls = tuple(ancestor.name for ancestor in lineage[:-1])
    for row in entry.each if contracts else ():
        variables, used = {**inherited, **row}, set[str]()
        layers = [substitute(member.args, variables, used) for member in lineage if member.args is not None]
        sizes: dict[str, Any] = {}
        for member in lineage:
            sizes.update(substitute(member.sizes, variables, used) or {})
        name = "/".join(filter(None, (entry.name, label_of(row, used))))
        stated = _stated_expectations(entry, variables, edition)
        for contract in contracts:
            args = _merge(layers, contract, entry.location)
            item = Written(contract, entry, name, controls, _by_parameter(args, contract), sizes)
            call = item.call(_MOST_CORES)
            check_size(call)
            own = _merge(layers[-1:], contract, entry.location) if entry.args else {}
            for soc, expected in _by_soc(stated, contract).items():
                if entry.op or _suits(contract, args, own, expected):
                    if soc not in contract.socs and SUPPORT not in entry.clause:
                        expected = _UNPROMISED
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


def _suits(contract: Contract, args: Mapping, own: dict[str, Any], expected: ExpectationEntry) -> bool:
    """An in-place twin has no output of its own, so it skips a call that is about one."""
    if len(contract.prototype) == len(contract.roles):
        return True
    source, output = args.get(contract.inputs[0]), args.get(contract.outputs[0])
    if isinstance(source, dict) and isinstance(output, dict):
        keys = {"dtype", "shape", "format", *output} - {"values"}
        if all(source.get(key) == output.get(key) for key in keys):
            return True
    return contract.outputs[0] not in own and expected.status != (SUCCESS,)


_UNPROMISED = ExpectationEntry.model_construct(status=())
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
                    expected = ExpectationEntry.model_construct(status=parse_statuses(value), values={})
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
