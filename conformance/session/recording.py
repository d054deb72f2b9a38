"""On the controller: records each result as it arrives, and leaves no planned case without one."""

import socket
from collections import Counter, defaultdict
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import pytest

from conformance.errors import InputError
from conformance.results.record import PlatformEntry, Record, RecordWriter, Run
from conformance.results.report import write_report
from conformance.session.collection import result_id
from conformance.session.execution import result_of
from conformance.session.target import Target
from conformance.suite.plan import Plan
from conformance.suite.result import Outcome, Result
from conformance.suite.runner import blank_result

_FILTER_OPTIONS = ("keyword", "markexpr", "deselect", "lf", "op", "case", "shard")


class Recording:
    def __init__(self, config: pytest.Config, plan: Plan, target: Target) -> None:
        self.config, self.plan, self.target = config, plan, target
        self.counts: dict[str, Counter[Outcome]] = defaultdict(Counter)
        self.pending: set[str] = set()
        self.lost: dict[str, str] = {}

    @property
    def folder(self) -> Path:
        return self.writer.folder

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        named = self.config.getoption("report_dir")
        stamp = datetime.now(timezone.utc).strftime("%Y%m%d-%H%M%S-%f")
        folder = self.config.invocation_params.dir / (named or f"reports/{stamp}")
        try:
            self.writer = RecordWriter(folder, self.describe_run())
        except InputError as error:
            raise pytest.UsageError(str(error)) from None

    def describe_run(self) -> Run:
        target, selection = self.target, self.plan.selection
        filters = {name: value for name in _FILTER_OPTIONS if (value := self.config.getoption(name, None))}
        if selection.paths:
            filters["paths"] = [str(path) for path in selection.paths]
        return Run(
            ran_on=target.ran_on.value,
            headline=target.headline(),
            edition=target.edition,
            edition_substituted=target.edition_substituted,
            level=selection.level,
            socs=list(target.socs),
            platforms=[PlatformEntry.of(platform) for platform in target.platforms],
            command=["pytest", *map(str, self.config.invocation_params.args)],
            filters=filters,
            suite_digest=self.plan.digest(),
            clauses={
                c.op: {name: clause.says for name, clause in c.clauses.items()} for c in self.plan.contracts()
            },
            host=socket.gethostname(),
        )

    def planned(self, node_ids: list[str]) -> None:
        if not self.writer.run.planned:
            self.pending = {node_id.partition("::")[2] for node_id in node_ids}
            self.writer.run.planned = len(self.pending)
            self.writer.save_run()

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.planned([item.nodeid for item in session.items])

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, node: Any, ids: list[str]) -> None:
        self.planned(ids)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if result := result_of(report):
            self.add(result)
        elif report.failed:
            self.lost[report.nodeid.partition("::")[2]] = report.longreprtext

    def add(self, result: Result) -> None:
        self.pending.discard(result.id)
        self.counts[result.op][result.outcome] += 1
        self.writer.add(result)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        complete = self.writer.run.planned > 0 and self.pending <= self.lost.keys()
        for case in self.plan.cases() if self.pending else ():
            for card in self.target.pinned_cards:
                if (name := result_id(case, card)) in self.pending:
                    platform = next(p for p in self.target.platforms if p.soc.name == case.soc)
                    outcome = Outcome.CRASHED if name in self.lost else Outcome.NOT_RUN
                    result = blank_result(case, platform, outcome, self.lost.get(name, "the run ended first"))
                    result.id, result.card = name, card
                    self.add(result)
        self.writer.close(complete)
        write_report(Record(self.folder))
        outcomes = {outcome for counts in self.counts.values() for outcome in counts}
        if session.exitstatus == pytest.ExitCode.OK and any(outcome.fails_run for outcome in outcomes):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        elif session.exitstatus == pytest.ExitCode.OK and not any(outcome.graded for outcome in outcomes):
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED
