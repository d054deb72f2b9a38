"""Labels each case for allure-pytest."""

import allure
import pytest

from conformance.session.collection import CaseItem
from conformance.session.target import Target
from conformance.suite.plan import Plan


class AllureView:
    def __init__(self, config: pytest.Config, plan: Plan, target: Target) -> None:
        self.target = target

    def pytest_runtest_setup(self, item: CaseItem) -> None:
        case = item.case
        allure.dynamic.label("soc", case.soc)
        allure.dynamic.label("operator", case.contract.op)
        allure.dynamic.label("clause", *case.clauses)
        allure.dynamic.label("ran_on", self.target.ran_on.value)
