"""Swept cases: variations of the written calls that are marked `sweep`, kept where the contract grades them.

An id says what was varied, and data follows from the id, so neither changes when other cases are added.
"""

from collections.abc import Iterator, Sequence

from conformance.spec.verdict import SUCCESS
from conformance.suite.case import FULL, SMOKE, Case
from conformance.suite.sweeps import full, huge, smoke, standard
from conformance.suite.sweeps.variant import Variant
from conformance.suite.written import Written


def seeds_among(written: Sequence[Written], soc: str) -> list[Variant]:
    """A kernel of our own costs a build for each set of types, so only aclnn calls are varied."""
    return [
        Variant(item, soc)
        for item in written
        if item.entry.sweep
        and item.contract.interface == "aclnn"
        and soc in item.expectations
        and item.expectations[soc].statuses == (SUCCESS,)
    ]


def swept_cases(
    seeds: Sequence[Variant], level: str, with_huge: bool, others: Sequence[Case]
) -> Iterator[Case]:
    """The first seed gets the whole treatment. `others` are calls of other operators, for mixed sequences."""
    for index, seed in enumerate(seeds):
        typed = seed.in_each_dtype()
        topics = [smoke.cases(seed, typed, thorough=index == 0)]
        if level != SMOKE:
            topics.append(standard.cases(seed, typed, thorough=index == 0))
        if level == FULL:
            topics.append(full.cases(seed, typed, others, thorough=index == 0))
        if with_huge and index == 0:
            topics.append(huge.cases(typed))
        yield from {case.name: case for topic in topics for case in topic if case}.values()
