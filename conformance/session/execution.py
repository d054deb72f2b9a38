"""Runs each item's case, and puts the result on pytest's report, which takes it to the controller."""

from collections.abc import Generator
from typing import Any

import pytest

from conformance.session.collection import CaseItem
from conformance.session.target import Target
from conformance.suite.plan import Plan
from conformance.suite.result import Result
from conformance.suite.runner import run_case

_ATTRIBUTE = "conformance_result"


def result_of(report: pytest.TestReport) -> Result | None:
    data = getattr(report, _ATTRIBUTE, None)
    return data and Result.from_json(data)


class Execution:
    def __init__(self, config: pytest.Config, plan: Plan, target: Target) -> None:
        self.plan, self.target = plan, target

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self, item: CaseItem) -> None:
        result = run_case(item.case, self.target.backend(self.plan.library, item.case.soc, item.card))
        result.id = item.name
        item.result = result
        if item.config.getoption("xmlpath", None):
            item.user_properties += [
                ("ran_on", result.ran_on),
                ("soc", result.soc),
                ("op", result.op),
                ("clauses", " ".join(result.clauses)),
                ("outcome", str(result.outcome)),
            ]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: CaseItem, call: pytest.CallInfo[None]
    ) -> Generator[None, Any, Any]:
        report = yield
        if call.when == "call" and item.result is not None:
            setattr(report, _ATTRIBUTE, item.result.to_json())
        elif call.when == "teardown":
            item.result = None
        return report
