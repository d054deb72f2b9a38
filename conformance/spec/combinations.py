"""Which dtypes, formats and attribute values can stand together in one call of an operator.

The clauses are evaluated on a sketch of a call, which has those and nothing else. A clause that also needs a
shape or a tensor's values is taken to hold, since a caller is free to choose these.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from itertools import starmap
from math import inf
from typing import Any, NamedTuple

from conformance.spec.clauses import Clause
from conformance.spec.contract import Contract
from conformance.spec.dtype_table import DTypeTable, fits_cell
from conformance.spec.expressions import CONSTANTS, Expression, Undecidable
from conformance.tensors.dtypes import DType, Format
from conformance.tensors.prototype import ARRAY_TYPES, SCALAR_TYPES, TENSOR_TYPES

DTYPE, FORMAT, VALUE = "dtype", "format", "value"
# Stands for every value of an attribute that no clause names.
UNNAMED = object()
# UNDEFINED is no layout that a page could support, so it gets no row in the matrix.
_LAYOUTS = tuple(member for member in Format if member is not Format.UNDEFINED)


class Aspect(NamedTuple):
    """One thing that a caller chooses: the dtype of `self`, say."""

    parameter: str
    kind: str


Sketch = dict[Aspect, Any]
Domains = Mapping[Aspect, Iterable[Any]]
Answer = tuple[bool | Aspect | None, list[Aspect]]
Questions = list[tuple[str, "_Question | _TableQuestion"]]
Conflict = tuple[set[Aspect], dict[str, None]]

_SOC = Aspect("", "soc")
_NULL, _LENGTH = "null", "length"
_LIST_LENGTHS = (1, 2, 3, 4)
# That every call is refused is a stronger claim than that none is promised. It is made only if it is
# proved within so many steps, since arguments that no error clause narrows take minutes to go through.
_STEPS_TO_PROVE_A_REFUSAL = 2000


class _Open(Exception):
    """The sketch does not have this aspect yet."""


class _OutOfSteps(Exception):
    """A search ended before it had an answer."""


class _Operand:
    """A tensor or a scalar. To ask for its shape is an AttributeError, which leaves a clause undecided."""

    def __init__(self, parameter: str, names: "_SketchNames") -> None:
        self._parameter, self._names = parameter, names

    def __getattr__(self, kind: str) -> Any:
        return self._names.named(Aspect(self._parameter, kind))


class _SketchNames(dict[str, Any]):
    """What expressions see of a sketch. `read` lists the aspects that they asked for, in order."""

    stops_early = True

    def __init__(self, combinations: "Combinations", sketch: Sketch) -> None:
        self.combinations, self.sketch = combinations, sketch
        self.read: dict[Aspect, None] = {}
        # Set for a test of each member, since to try every length of every list takes for ever.
        self.any_length = False

    def chosen(self, aspect: Aspect) -> Any:
        if aspect not in self.combinations.domains:
            raise AttributeError(aspect.kind)
        self.read[aspect] = None
        if aspect not in self.sketch:
            raise _Open
        return self.sketch[aspect]

    def named(self, aspect: Aspect) -> Any:
        if (value := self.chosen(aspect)) is UNNAMED:
            raise AttributeError(aspect.kind)
        return value

    def argument(self, role: str, read: Callable[[Aspect], Any]) -> Any:
        parameter = self.combinations.contract.roles[role]
        c_type = self.combinations.types[parameter]
        if role in self.combinations.contract.optional and self.chosen(Aspect(parameter, _NULL)):
            return None
        if c_type.endswith("List*"):
            length = 1 if self.any_length else self.chosen(Aspect(parameter, _LENGTH))
            return (_Operand(parameter, self),) * length
        if c_type in TENSOR_TYPES + SCALAR_TYPES:
            return _Operand(parameter, self)
        return read(Aspect(parameter, DTYPE if c_type == "aclDataType" else VALUE))

    def __missing__(self, name: str) -> Any:
        contract = self.combinations.contract
        if name in contract.roles:
            return self.argument(name, self.named)
        if name in contract.let:
            return contract.let[name](self)
        if name == "every_tensor":
            types = self.combinations.types
            roles = (role for role, parameter in contract.roles.items() if types[parameter] in TENSOR_TYPES)
            return tuple(item for role in roles for item in _present(self[role]))
        return self.chosen(_SOC) if name == "soc" else CONSTANTS[name]


def _present(argument: Any) -> tuple[Any, ...]:
    return argument if type(argument) is tuple else () if argument is None else (argument,)


class _Question:
    """Something true, false or undecided (None) of a sketch. Answers are kept in a tree of what was read."""

    def __init__(self, combinations: "Combinations", ask: Callable[[_SketchNames], Any]) -> None:
        self.combinations, self.ask = combinations, ask
        self.tree: dict[Any, Any] = {}

    def answer(self, sketch: Sketch) -> Answer:
        """The answer, or else the aspect that it waits for; and the aspects that led there."""
        branches, key, path = self.tree, None, list[Aspect]()
        while key in branches:
            node = branches[key]
            if type(node) is not tuple:
                return node, path
            aspect, branches = node
            if aspect not in sketch:
                return aspect, path
            path.append(aspect)
            key = sketch[aspect]
        self._learn(sketch)
        return self.answer(sketch)

    def _learn(self, sketch: Sketch) -> None:
        names = _SketchNames(self.combinations, sketch)
        try:
            result: bool | None = bool(self.ask(names))
        except (_Open, Undecidable, AttributeError):
            result = None
        branches, key = self.tree, None
        for aspect in names.read:
            branches = branches.setdefault(key, (aspect, {}))[1]
            if aspect not in sketch:
                return
            key = sketch[aspect]
        branches[key] = result


class _TableQuestion:
    """Whether a sketch breaks a table. A row is out as soon as any of its cells is, whichever comes first."""

    def __init__(self, combinations: "Combinations", when: Expression | None, table: DTypeTable) -> None:
        @cache
        def misses(role: str, allowed: tuple[DType | None, ...]) -> _Question:
            return _Question(combinations, partial(_misses, role, allowed, table.optional))

        @cache
        def fails(condition: Expression) -> _Question:
            return _Question(combinations, lambda names: not condition(names))

        self.spares = when and fails(when)
        self.rows = [
            (row.socs, [*starmap(misses, row.dtypes.items()), *([fails(row.when)] if row.when else [])])
            for row in table.rows
        ]

    def answer(self, sketch: Sketch) -> Answer:
        spared, path = self.spares.answer(sketch) if self.spares else (False, [])
        if spared is not False:
            return (False if spared is True else spared), path
        answers, awaited = cache(lambda question: question.answer(sketch)), None
        for cells in (cells for socs, cells in self.rows if sketch[_SOC] in socs):
            waiting = None
            for answer, read in map(answers, cells):
                if answer is True:
                    path = path + read
                    break
                waiting = waiting or answer
            else:
                if not waiting:
                    return False, path
                awaited = awaited or waiting
        return awaited or True, [_SOC, *path]


class Combinations:
    def __init__(self, contract: Contract) -> None:
        self.contract = contract
        self.types = {parameter.name: parameter.type for parameter in contract.prototype}
        self.domains: dict[Aspect, tuple[Any, ...]] = {_SOC: contract.socs, **dict(self._domains())}
        self.aspects = [one for kind in (DTYPE, FORMAT, VALUE) for one in self.domains if one.kind == kind]
        tested = [clause for clause in contract.clauses.values() if clause.test not in (None, "ranks")]
        # Plain lists come first, since they rule out the most for the least.
        tested.sort(key=lambda clause: bool(clause.when or not clause.of or contract.let.keys() & clause.of))
        self._breaks: list[tuple[Clause, _Question | _TableQuestion]] = [
            *((c, _TableQuestion(self, c.when, c.table)) for c in tested if c.table),
            *(
                (clause, _Question(self, partial(_breaks, clause, subject)))
                for clause in tested
                if not clause.table
                for subject in clause.of or [""]
            ),
        ]
        self._questions: dict[tuple[str, bool], Questions] = {}
        self._last_found: dict[object, Sketch] = {}
        # The values that fail whatever the other arguments are.
        self._hopeless: dict[object, dict[Aspect, dict[Any, Conflict]]] = {}
        self._holds: dict[Expression, _Question] = {}
        self._spares = {
            clause.id: _Question(self, lambda names, when=clause.when: not when(names))  # type: ignore[misc]
            for clause in contract.clauses.values()
            if clause.when
        }

    def _domains(self) -> Iterator[tuple[Aspect, tuple[Any, ...]]]:
        for role, parameter in self.contract.roles.items():
            c_type = self.types[parameter]
            if c_type in (*TENSOR_TYPES, *SCALAR_TYPES, "aclDataType"):
                yield Aspect(parameter, DTYPE), tuple(DType)
            if c_type in TENSOR_TYPES:
                yield Aspect(parameter, FORMAT), _LAYOUTS
            if c_type.endswith("List*"):
                yield Aspect(parameter, _LENGTH), _LIST_LENGTHS
            if role in self.contract.optional:
                yield Aspect(parameter, _NULL), (True, False)
            named = [
                value
                for clause in self.contract.clauses.values()
                if clause.test == "choices" and role in clause.of
                for values in (clause.allowed or {}).values()
                for value in values
            ]
            if c_type == "bool":
                yield Aspect(parameter, VALUE), (False, True)
            elif named and c_type not in (*ARRAY_TYPES, "aclDataType"):
                yield Aspect(parameter, VALUE), (*dict.fromkeys(named), UNNAMED)

    def find(self, soc: str, aspect: Aspect, value: Any) -> Sketch | list[str]:
        """A sketch with that value that breaks no clause, or else the clauses that stand in its way."""
        return self._search(self._breaks_on(soc, errors_only=False), soc, aspect, value, self.domains)

    def refusing_clauses(self, soc: str, aspect: Aspect, value: Any) -> list[str] | None:
        """Clauses with an error, if it can be proved that every call with that value breaks one of them."""
        return self._proof(self._breaks_on(soc, errors_only=True), soc, aspect, value)

    def _breaks_on(self, soc: str, errors_only: bool) -> Questions:
        if (soc, errors_only) not in self._questions:
            self._questions[soc, errors_only] = [
                (clause.id, question)
                for clause, question in self._breaks
                if soc in clause.socs and (clause.statuses or not errors_only)
                if question.answer({_SOC: soc})[0] not in (False, None)
            ]
        return self._questions[soc, errors_only]

    def _proof(self, questions: Questions, soc: str, aspect: Aspect, value: Any) -> list[str] | None:
        try:
            found = self._search(questions, soc, aspect, value, self.domains, _STEPS_TO_PROVE_A_REFUSAL)
        except _OutOfSteps:
            return None
        return None if isinstance(found, dict) else found

    def always_meets(self, when: Expression | None, soc: str, aspect: Aspect, value: Any) -> bool:
        """Whether `when` holds of every accepted call with that value."""
        if when is None:
            return True
        if when not in self._holds:
            self._holds[when] = _Question(self, when)
        questions = [("", self._holds[when]), *self._breaks_on(soc, errors_only=False)]
        return self._proof(questions, soc, aspect, value) is not None

    def may_bind(self, clause: Clause, soc: str, aspect: Aspect, value: Any, domains: Domains) -> bool:
        """Whether the clause's `when` can hold of a call with that value, and others from `domains`."""
        found = self._search([(clause.id, self._spares[clause.id])], soc, aspect, value, domains)
        return isinstance(found, dict)

    def _search(
        self, questions: Questions, soc: str, aspect: Aspect, value: Any, domains: Domains, steps: float = inf
    ) -> Sketch | list[str]:
        sketch = {_SOC: soc, Aspect(aspect.parameter, _NULL): False, aspect: value}
        purpose = soc, len(questions), questions[0][1] if questions else None
        search = _Search({**self.domains, **domains}, self._hopeless.setdefault(purpose, {}), steps)
        # Among dozens of optional tensors most values fit into the last sketch found, with no search.
        near = {**self._last_found.get(purpose, {}), **sketch}
        for start in (near, sketch) if domains is self.domains else (sketch,):
            conflict = search.extend(questions, start)
            if conflict is None:
                if domains is self.domains:
                    self._last_found[purpose] = start
                return start
        assert conflict is not None
        return list(conflict[1])


def _breaks(clause: Clause, subject: str, names: _SketchNames) -> bool:
    if clause.when and not clause.when(names):
        return False
    if clause.require:
        return not clause.require(names)
    names.any_length = is_role = subject in names.combinations.contract.roles
    argument = names.argument(subject, names.chosen) if is_role else names[subject]
    if clause.allowed is None:
        return argument is None
    kind = {"dtypes": DTYPE, "formats": FORMAT}.get(clause.test or "", VALUE)
    values = (
        names.chosen(Aspect(item._parameter, kind)) if type(item) is _Operand else item
        for item in _present(argument)
    )
    return any(value not in clause.allowed[names["soc"]] for value in values)


def _misses(
    role: str, allowed: tuple[DType | None, ...], optional: tuple[str, ...], names: _SketchNames
) -> bool:
    names.any_length = True
    return not fits_cell(names[role], allowed, role in optional)


@dataclass
class _Search:
    domains: Domains
    hopeless: dict[Aspect, dict[Any, Conflict]]
    steps_left: float

    def extend(self, questions: Questions, sketch: Sketch) -> Conflict | None:
        """Fills in the sketch until no answer is yes. If it cannot: the aspects and the clauses to blame."""
        self.steps_left -= 1
        if self.steps_left < 0:
            raise _OutOfSteps
        waiting, awaited = [], None
        for name, question in questions:
            answer, path = question.answer(sketch)
            if answer is True:
                return set(path), {name: None}
            if isinstance(answer, Aspect):
                waiting.append((name, question))
                awaited = awaited or answer
        if awaited is None:
            return None
        aspects: set[Aspect] = set()
        clauses: dict[str, None] = {}
        hopeless = self.hopeless.setdefault(awaited, {})
        for value in self.domains[awaited]:
            if (conflict := hopeless.get(value)) is None:
                sketch[awaited] = value
                conflict = self.extend(waiting, sketch)
                if conflict is None:
                    return None
                del sketch[awaited]
                # No other value can mend a conflict that this aspect had no part in.
                if awaited not in conflict[0]:
                    return conflict
                if awaited.kind != _NULL and conflict[0] <= {awaited, _SOC, Aspect(awaited.parameter, _NULL)}:
                    hopeless[value] = conflict
            aspects |= conflict[0]
            clauses |= conflict[1]
        return aspects - {awaited}, clauses
