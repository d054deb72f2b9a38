"""The names by which results are matched and grouped: the id, and the way of failing."""

import re

from conformance.suite.result import Outcome, Result

# The outcomes that have no symptom of their own stand for one.
MISHAPS = (Outcome.CRASHED, Outcome.TIMEOUT, Outcome.FLAKY)


def result_id(case_id: str, card: int | None) -> str:
    """A case that runs on every card has a result for each."""
    return case_id if card is None else f"{case_id}@card{card}"


def case_id_of(name: str) -> str:
    """Without the `@cardN` that `--each-card` adds."""
    return re.sub(r"@card\d+$", "", name) if "@" in name else name


def way_of_failing(result: Result) -> str:
    """The symptom, or else the outcome, waived or not."""
    outcome = result.waived_outcome or result.outcome
    return str(outcome if outcome in MISHAPS else result.symptom or outcome)
