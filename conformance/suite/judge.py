"""Judges what a backend observed of a launched call. Both backends meet this one judge."""

import zlib
from typing import NamedTuple

import numpy as np

from conformance.backends.protocol import Observation, Request
from conformance.spec.contract import Names
from conformance.spec.socs import Overflow
from conformance.suite.buffers import storage_of
from conformance.suite.case import Expectation
from conformance.suite.judge_memory import memory_findings
from conformance.suite.judge_values import OutputJudge
from conformance.suite.reference import Reference
from conformance.suite.result import Finding
from conformance.tensors import layout
from conformance.tensors.dtypes import Array


class Judgement(NamedTuple):
    findings: list[Finding]
    note: str = ""


def output_codes(names: Names, observation: Observation) -> dict[str, Array]:
    return {
        path: layout.read_codes(tensor, storage_of(observation.buffers[path]))
        for path, tensor in names.call.tensors()
        if names.contract.writes(path)
    }


def digest(outputs: dict[str, Array]) -> str:
    checksum = 0
    for codes in outputs.values():
        checksum = zlib.crc32(np.ascontiguousarray(codes).reshape(-1).view(np.uint8).data, checksum)
    return f"{checksum:08x}"


def judge(
    names: Names, expectation: Expectation, request: Request, observation: Observation, overflow: Overflow
) -> Judgement:
    """`names` is of the call with its input values."""
    findings = list(memory_findings(names.contract, request, observation))
    reference = Reference(names)
    tensors = dict(names.call.tensors())
    ungraded = 0
    for path, codes in output_codes(names, observation).items():
        output = OutputJudge(reference, path, tensors[path], codes, overflow)
        finding = output.finding()
        if finding is None and path in expectation.values:
            finding = output.literal_finding(expectation.values[path], expectation.within)
        if finding:
            findings.append(finding)
        ungraded += output.ungraded
    note = f"{ungraded} elements differ from the reference where the documents give no result; not graded"
    return Judgement(findings, note if ungraded else "")
