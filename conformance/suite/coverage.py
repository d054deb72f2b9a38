"""Checks a page's written cases against its contract, in both directions."""

from collections.abc import Iterator

from conformance.spec.clauses import SUPPORT, Clause
from conformance.spec.contract import Contract, Names
from conformance.spec.expression_functions import ValuesOmitted
from conformance.spec.expressions import Undecidable
from conformance.spec.page import Page
from conformance.spec.page_files import case_files
from conformance.spec.socs import socs
from conformance.spec.verdict import ACCEPT, REJECT, Verdict, verdict_on
from conformance.suite.written import Written, load_written


def problems(page: Page, edition: str) -> list[str]:
    """Cases that disagree with the contract, clauses without a case on each side, rejections without a
    control. The control of a case is an accepted row of its own, or of a case that it is `like`."""
    written = [item for path in case_files(page.folder) for item in load_written(page, path, edition)]
    socs_by_problem: dict[str, list[str]] = {}
    for contract in page.contracts(edition).values():
        for soc in socs():
            own = [item for item in written if item.contract is contract and soc in item.expectations]
            for problem in _problems_on(contract, own, soc):
                socs_by_problem.setdefault(problem, []).append(soc)
    return [f"{problem} [{edition}: {', '.join(names)}]" for problem, names in socs_by_problem.items()]


def _problems_on(contract: Contract, written: list[Written], soc: str) -> Iterator[str]:
    if soc in contract.socs_not_covered:
        return
    cores = socs()[soc].cores()
    verdicts = {item: verdict_on(contract, item.call(cores), soc) for item in written}
    accepted = [item for item in written if verdicts[item].kind == ACCEPT]

    def controls(item: Written) -> list[Written]:
        return [other for other in accepted if any(other.entry is entry for entry in item.lineage)]

    for item, verdict in verdicts.items():
        where = f"{item.entry.location}: {contract.op}/{item.name}"
        expected = item.expectations[soc].statuses
        if verdict.statuses != expected:
            yield f"{where} expects {Verdict(expected)}, but the contract says {verdict}"
        elif soc in contract.socs and verdict.clauses and set(item.entry.clause).isdisjoint(verdict.clauses):
            yield f"{where} breaks {', '.join(verdict.clauses)}, and none of the clauses that it names"
        elif verdict.kind == REJECT and not controls(item):
            yield f"{where} has no accepted neighbour: make it `like` a case that is accepted"

    for clause in contract.clauses.values():
        if soc not in clause.socs and clause.id != SUPPORT:
            continue
        naming = [item for item in written if clause.id in item.entry.clause]
        where = f"{contract.location.file}: {contract.op}: the clause {clause.id}"
        if clause.id == SUPPORT:
            if not naming:
                yield f"{where} has no case"
            continue
        if clause.test and not any(clause.id in verdicts[item].clauses for item in naming):
            yield f"{where} has no case that breaks it"
        holding = [item for item in naming if item in accepted]
        if clause.test:
            holding += [control for item in naming for control in controls(item)]
        if not any(_binds(clause, Names(contract, item.call(cores), soc)) for item in holding):
            yield f"{where} has no accepted case that it binds"


def _binds(clause: Clause, names: Names) -> bool:
    try:
        return clause.binds(names)
    except (Undecidable, ValuesOmitted):
        return False
