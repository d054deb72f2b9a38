"""Swept cases."""

from conformance.suite.case import Case
from conformance.suite.written import Written


def swept_cases(written: list[Written], soc: str, level: str) -> list[Case]:
    return []
