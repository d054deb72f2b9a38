"""The required list: the `standard` level of the shipped cases, for one SoC and edition."""

import hashlib
import json
from dataclasses import asdict, dataclass

from conformance import __version__
from conformance.spec.catalogue import documented_operators
from conformance.spec.schema import adapter
from conformance.spec.shipped import CASES
from conformance.spec.verdict import REJECT, kind_of
from conformance.suite.case import STANDARD
from conformance.suite.plan import Plan, Selection

KNOWN_LISTS = CASES / "required-lists.json"


@dataclass(frozen=True, slots=True)
class RequiredCase:
    """A swept case may turn out unpromised once it has its data. No device is given a `model_only` one."""

    id: str
    op: str
    clauses: list[str]
    expected: list[int]
    swept: bool
    model_only: bool


@dataclass(frozen=True)
class KnownDeviation:
    status: int | None
    says: str


@dataclass(frozen=True)
class Scope:
    """`suite_digest` is of the data files, so an edited bound changes the list though no id changes."""

    soc: str
    edition: str
    suite_digest: str
    clauses: dict[str, dict[str, str]]  # by operator and id, as are the deviations
    deviations: dict[str, dict[str, KnownDeviation]]
    other_operators: list[str]  # documented for this SoC, and not in the suite


@dataclass(frozen=True)
class RequiredList:
    scope: Scope
    cases: dict[str, RequiredCase]

    def encode(self) -> bytes:
        """JSON Lines: the scope, then a line a case."""
        cases = (self.cases[name] for name in sorted(self.cases))
        lines = [asdict(self.scope), *({name: getattr(c, name) for name in c.__slots__} for c in cases)]
        return "".join(json.dumps(line) + "\n" for line in lines).encode()

    @classmethod
    def decode(cls, text: bytes) -> "RequiredList":
        """Only for a text whose digest is known."""
        first, *lines = text.splitlines()
        cases = map(adapter(RequiredCase).validate_json, lines)
        return cls(adapter(Scope).validate_json(first), {case.id: case for case in cases})


@dataclass(frozen=True)
class KnownList:
    """`suite_version` is the first release that had it."""

    digest: str
    soc: str
    edition: str
    cases: int
    suite_version: str = __version__


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def required_plan(soc: str, edition: str) -> Plan:
    return Plan(Selection([soc], edition, STANDARD))


def required_list(plan: Plan) -> RequiredList:
    (soc,), edition = plan.selection.socs, plan.selection.edition
    contracts = sorted(plan.contracts(), key=lambda contract: contract.op)
    scope = Scope(
        soc,
        edition,
        plan.digest(),
        {c.op: {name: clause.says for name, clause in c.clauses.items()} for c in contracts},
        {c.op: {d.id: KnownDeviation(d.status, d.says or "") for d in c.deviations} for c in contracts},
        sorted(set(documented_operators(edition, soc)).difference(c.op for c in contracts)),
    )
    cases = {
        case.id: RequiredCase(
            case.id,
            case.contract.op,
            list(case.clauses),
            list(case.expectation.statuses),
            case.swept,
            case.contract.interface != "aclnn" and kind_of(case.expectation.statuses) == REJECT,
        )
        for case in plan.cases()
    }
    return RequiredList(scope, cases)


def known_lists() -> dict[str, KnownList]:
    """The required lists of this release and of all before it, by digest."""
    return {known.digest: known for known in adapter(list[KnownList]).validate_json(KNOWN_LISTS.read_bytes())}


def add_known_list(required: RequiredList) -> bool:
    """Whether it was new. None is ever removed, since a package somewhere may rest on it."""
    known, scope = known_lists(), required.scope
    entry = KnownList(sha256(required.encode()), scope.soc, scope.edition, len(required.cases))
    if entry.digest in known:
        return False
    lines = ",\n".join(json.dumps(asdict(item)) for item in (*known.values(), entry))
    KNOWN_LISTS.write_text(f"[\n{lines}\n]\n")
    return True
