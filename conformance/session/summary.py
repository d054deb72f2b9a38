"""What the terminal and JUnit say of a run as a whole."""

from collections import Counter
from typing import Any

import pytest
from tabulate import tabulate

from conformance.results.report import REPORT_FILE
from conformance.session.recording import Recording
from conformance.session.target import Target
from conformance.suite.result import Outcome

FAILURES_SHOWN = 20


class Summary:
    def __init__(self, config: pytest.Config, target: Target, recording: Recording) -> None:
        self.target, self.recording = target, recording
        # pytest's own list of failures takes time that grows with the square of their number.
        self.lists_failures = config.getoption("tbstyle", None) == "auto"
        if self.lists_failures:
            config.option.tbstyle = "no"
        if config.getoption("reportchars", None) == "fE":
            config.option.reportchars = "E"

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        for plugin in session.config.pluginmanager.get_plugins():
            if hasattr(plugin, "add_global_property"):
                plugin.add_global_property("ran_on", self.target.ran_on.value)
                plugin.add_global_property("headline", self.target.headline())

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        write = terminalreporter.write_line
        if self.lists_failures:
            failures = [*terminalreporter.getreports("error"), *terminalreporter.getreports("failed")]
            for report in failures[:FAILURES_SHOWN]:
                terminalreporter.write_sep("_", report.head_line or report.nodeid, red=True, bold=True)
                write(report.longreprtext)
            if len(failures) > FAILURES_SHOWN:
                write(f"\n... and {len(failures) - FAILURES_SHOWN} more failures, which are in the report")
        terminalreporter.write_sep("=", "ascend-conformance")
        total = sum(self.recording.counts.values(), Counter[Outcome]())
        if total:
            outcomes = [outcome for outcome in Outcome if total[outcome]]
            rows = [*sorted(self.recording.counts.items()), ("total", total)]
            table = [[op, *(counts[outcome] for outcome in outcomes)] for op, counts in rows]
            write(tabulate(table, ["operator", *map(str, outcomes)], tablefmt="plain"))
        if not any(outcome.graded for outcome in total):
            write("Nothing was graded, so this run is not a success.", red=True)
        write(f"report: {self.recording.folder / REPORT_FILE}")
        write(self.target.headline(), bold=True)
