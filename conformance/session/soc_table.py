"""For a few cases on several SoCs: what each SoC answered."""

from collections.abc import Iterable, Sequence

from conformance.suite.result import Outcome, Result
from conformance.tables import text_table

MOST_CASES = 40


def soc_table(results: Iterable[Result], socs: Sequence[str]) -> str | None:
    """None for a run that it would not make clearer."""
    cells: dict[str, dict[str, str]] = {}
    for result in results if len(socs) > 1 else ():
        cells.setdefault(result.id.removeprefix(f"{result.soc}/"), {})[result.soc] = _cell(result)
        if len(cells) > MOST_CASES:
            return None
    rows = [[case, *(answers.get(soc, "") for soc in socs)] for case, answers in sorted(cells.items())]
    return (
        f"{text_table(['case', *socs], rows)}\nok: accepted; a number: refused with it; -: unpromised"
        if rows
        else None
    )


def _cell(result: Result) -> str:
    if result.outcome is Outcome.PASSED:
        return str(result.status or "ok")
    return "-" if result.outcome is Outcome.UNPROMISED else result.outcome.upper()
