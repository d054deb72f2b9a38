"""`--resume`: what an earlier record already has, and whether this run may continue it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from conformance.backends.device.survey import VISIBLE
from conformance.errors import InputError
from conformance.results.comparison_environment import platform_facts
from conformance.results.merge import check_same_pages, check_same_plan, joined
from conformance.results.record import RESULTS_FILE, RUN_FILE, Record
from conformance.results.record_writer import lock
from conformance.results.run import PlatformEntry, Run, now
from conformance.suite.result import Outcome, Result

# A container gets a new name, a card may have died, and -n decides how many cards are used.
_MAY_CHANGE = ("host", "card", "cards_present", "cards_tested", f"environment.{VISIBLE}")
# What a record lacks if it was merged from too few shards of whole pages.
_OF_ALL_PAGES = (
    "pages",
    "plan_size",
    "plan_digest",
    "suite_digest",
    "clauses",
    "filters",
    "unpromised_operators",
)


class Earlier:
    """Holds the record's lock from the start, so that nothing changes between reading and writing."""

    def __init__(self, folder: Path) -> None:
        if not all((folder / name).exists() for name in (RUN_FILE, RESULTS_FILE)):
            raise InputError(f"{folder} holds no run to resume; leave out --resume to start one")
        self.lock = lock(folder)
        self.record = Record(folder)
        self.record.check_unedited()
        self.done = {result.id for result in self.kept()}

    def kept(self) -> Iterator[Result]:
        return (result for result in self.record.results() if result.outcome is not Outcome.NOT_RUN)

    def continued_by(self, run: Run) -> Run:
        earlier, problem = self.record.run, f"cannot resume the run in {self.record.folder}"
        if run.shard != earlier.shard:
            raise InputError(f"{problem}: the shard is {run.shard or 'all'}, not {earlier.shard or 'all'}")
        if earlier.has_some_pages and not earlier.shard:
            check_same_pages(earlier, run, f"{problem}, which has another plan")
            earlier = replace(earlier, **{name: getattr(run, name) for name in _OF_ALL_PAGES})
        check_same_plan(earlier, run, f"{problem}, which has another plan")
        for entry in (entry for entry in run.platforms if "problem" not in entry.details):
            differences = min(
                (_differences(known, entry) for known in earlier.platforms), key=len, default=[]
            )
            if differences:
                raise InputError(f"{problem}, which had another platform: {'; '.join(differences[:3])}")
        if run.each_card and {e.card for e in run.platforms} != {e.card for e in earlier.platforms}:
            raise InputError(f"{problem}: --each-card needs the same cards as before")
        # A finished record's own Run is still needed to read its lines, so this is a copy.
        return replace(joined([earlier, run]), planned=run.planned, resumed=[*earlier.resumed, now()])


def _differences(known: PlatformEntry, entry: PlatformEntry) -> list[str]:
    before, after = platform_facts(known), platform_facts(entry)
    return [
        f"{name} is {after.get(name, 'absent')}, not {before.get(name, 'absent')}"
        for name in {**before, **after}
        if before.get(name) != after.get(name) and name not in _MAY_CHANGE
    ]
