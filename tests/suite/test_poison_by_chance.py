"""An element that is not graded must be written, but a 16-bit result may happen to equal the poison."""

import numpy as np
import pytest

from conformance.backends.simulator import Simulator, simulated_platform
from conformance.spec.socs import socs
from conformance.suite.buffers import POISON
from conformance.suite.plan import Plan, Selection
from conformance.suite.runner import run_case

CONTRACT = """
page: none
operators: {aclnnVague: "const aclTensor* self, aclTensor* out"}
function: unary.erf
socs: atlas-a3
let: {compute: self.dtype}
clauses: {same-shape: 161002}
accuracy: {family: transcendental, undocumented: self > 0}
"""
CASES = """
- name: basic
  clause: result
  each: {dtype: [FLOAT16, FLOAT]}
  args: {self: {dtype: $dtype, shape: [1001], values: [0%s]}, out: {dtype: $dtype, shape: [1001]}}
  expect: 0
"""


@pytest.mark.parametrize(
    ("dtype", "differing", "poisoned", "symptom"),
    [
        ("FLOAT16", 1000, 2, None),
        ("FLOAT16", 1000, 16, "unwritten"),
        ("FLOAT16", 1, 1, "unwritten"),
        ("FLOAT", 1000, 1, "unwritten"),
    ],
)
def test_poison_is_chance_only_where_it_is_rare_among_16_bits(tmp_path, dtype, differing, poisoned, symptom):
    (tmp_path / "contract.yaml").write_text(CONTRACT)
    (tmp_path / "cases.yaml").write_text(CASES % (", 1" * 1000))
    plan = Plan(Selection(["atlas-a3"], "9.1", paths=[tmp_path]))

    class Chip(Simulator):
        def compute(self, names, overflow):
            out = np.array(
                super().compute(names, overflow)["out"], np.float16 if dtype == "FLOAT16" else "f4"
            )
            out[-differing:] = 7
            out[-poisoned:].view(np.uint8)[:] = POISON
            return {"out": out}

    (case,) = (case for case in plan.cases() if case.name == f"basic/dtype={dtype}")
    result = run_case(case, Chip(simulated_platform(socs()["atlas-a3"], "9.1"), "9.1", plan.library))
    assert (result.symptom, result.outcome.fails_run) == (symptom, bool(symptom))
