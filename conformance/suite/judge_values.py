"""Judges the elements of one output."""

import numpy as np

from conformance.operators import evaluation
from conformance.spec.socs import Overflow
from conformance.suite.buffers import POISON
from conformance.suite.expected import ExpectedOutput
from conformance.suite.reference import Reference, widen
from conformance.suite.result import Finding, Symptom
from conformance.suite.tolerance import BEYOND_VENDOR, VENDOR_SHARE, WITHIN, WRONG, grade, same
from conformance.tensors import codec
from conformance.tensors.call import Tensor
from conformance.tensors.dtypes import Array, DType

WORST_SHOWN = 5
PLOTTED = 100
_RARE = 256


class OutputJudge(ExpectedOutput):
    """`codes` are the output's elements as they came back. After `finding`, `ungraded` counts those that
    differ from the reference where the documents give no result."""

    def __init__(
        self, reference: Reference, path: str, tensor: Tensor, codes: Array, overflow: Overflow
    ) -> None:
        super().__init__(reference, path, tensor, overflow)
        self.codes = codes.reshape(-1)[: self.wanted.size]
        self.actual = codec.decode(self.codes, tensor.dtype)
        self.ungraded = 0

    def finding(self) -> Finding | None:
        if self.bound.void:
            self.ungraded = self.actual.size
            return None
        grades = self.grades(self.wanted)
        if not grades.any():
            return None
        if accepts := self.reference.operator.accepts:
            mask = accepts(*self.reference.operands, actual=self.actual.reshape(self.tensor.shape))
            grades[np.asarray(mask).reshape(-1)] = WITHIN
        for reading in self.reference.other_readings(may_flush=self.tolerance is not None):
            grades = np.minimum(grades, self.grades(reading[self.path].reshape(-1)))
            if not grades.any():
                return None
        excused = self.undocumented() & (grades != WITHIN)
        excused &= ~self.unwritten_among(excused)
        self.ungraded = int(excused.sum())
        grades[excused] = WITHIN
        if (wrong := np.flatnonzero(grades == WRONG)).size:
            problem = "are outside the bound" if self.tolerance else "differ from the exact result"
            if self.reference.operator.together:
                problem = f"agree with no right answer for all the outputs, and {problem} of one"
            return self.describe(wrong, f"{problem} ({self.bound.reason.rstrip('.')})")
        if (beyond := np.flatnonzero(grades == BEYOND_VENDOR)).size > VENDOR_SHARE * grades.size:
            return self.describe(beyond, f"miss the vendor's own tolerance, which {VENDOR_SHARE:.0%} may")
        return None

    def literal_finding(self, literal: Array, within: float) -> Finding | None:
        """Against the values that a case states. They may be as far off as the bound, plus `within`."""
        if self.path in self.reference.names.contract.returns_shapes and literal.size != self.actual.size:
            message = f"{self.path} has {self.actual.size} elements, but the case states {literal.size}"
            return Finding(Symptom.WRONG_SHAPE, message)
        self.wanted = widen(literal.reshape(-1))[: self.actual.size]
        wrong = self.grades(self.wanted) == WRONG
        if within:
            wrong &= ~(np.abs(widen(self.actual) - self.wanted) <= within + self.allowed())
        return self.describe(np.flatnonzero(wrong), "differ from the case's values") if wrong.any() else None

    def grades(self, wanted: Array) -> Array:
        if self.tolerance:
            grades = grade(self.actual, wanted, self.tolerance, self.magnitude)
        else:
            expected = evaluation.stored(wanted, self.compute, self.tensor.dtype)
            actual = self.codes if self.tensor.dtype is DType.BOOL else self.actual
            grades = ~same(actual, expected, self.bound.copies_bits) * np.uint8(WRONG)
        if self.saturates_result and wanted.dtype.kind in "fiu":
            self.grade_saturation(wanted, grades)
        return grades

    def grade_saturation(self, wanted: Array, grades: Array) -> None:
        highest, large = self.saturation()
        wanted = wanted.astype(np.float64, copy=False)
        over = np.flatnonzero((np.abs(wanted) > highest) & np.isfinite(wanted))
        actual = widen(self.actual[over])
        holds = (actual.real * np.sign(wanted[over]) >= large) & np.isfinite(actual) & (actual.imag == 0)
        grades[over] = np.where(holds, WITHIN, WRONG)

    def poisoned(self) -> Array:
        """The elements that still have the bits that the output started with."""
        if self.reference.names.contract.reads(self.path) or self.tensor.dtype.bits < 8:
            return np.zeros(self.codes.size, bool)
        raw = np.ascontiguousarray(self.codes).view(np.uint8).reshape(-1, self.codes.itemsize)
        return np.asarray((raw == POISON).all(axis=1))

    def unwritten_among(self, ungraded: Array) -> Array:
        """A fault whatever the value should be, but a narrow dtype can hit the poison by chance."""
        poisoned, bits = ungraded & self.poisoned(), self.tensor.dtype.bits
        by_chance = bits <= 8 or (bits == 16 and poisoned.sum() * _RARE <= ungraded.sum())
        return poisoned & (not by_chance)

    def allowed(self) -> Array:
        if self.tolerance is None:
            return np.zeros(self.wanted.size)
        with np.errstate(all="ignore"):
            return self.tolerance.allowed(np.abs(self.wanted).astype(np.float64), self.magnitude)

    def describe(self, wrong: Array, problem: str) -> Finding:
        allowed = self.allowed()[wrong]
        with np.errstate(all="ignore"):
            errors = np.abs(self.actual[wrong].astype(np.complex128) - self.wanted[wrong])
            excess = np.nan_to_num(errors / np.where(allowed > 0, allowed, 1), nan=1e30, posinf=1e30)
        unwritten = self.poisoned()[wrong].all()
        problem = "were never written: they still hold the poison" if unwritten else problem
        lines = [f"{wrong.size} of {self.wanted.size} elements of {self.path} {problem}"]
        shown = self.codes if self.tensor.dtype is DType.BOOL else self.actual
        worst = np.argsort(-excess, kind="stable")[:WORST_SHOWN]
        for rank in worst:
            flat = wrong[rank]
            index = [int(axis) for axis in np.unravel_index(flat, self.tensor.shape)]
            line = f"  {self.path}{index}: got {shown[flat].item()!r}, expected {self.wanted[flat].item()!r}"
            if self.tolerance:
                line += f", error {errors[rank]:.3g}, allowed {allowed[rank]:.3g}"
            lines.append(line + self.inputs_at(flat))
        if (allowed[worst] > 0).any():
            # One plot has one unit, and the message tells which: see `Result.errors_have_limit`.
            excess = np.where(allowed > 0, excess, 1e30)
        sample = np.unique(np.linspace(0, wrong.size - 1, PLOTTED).astype(int))
        plot = [(int(wrong[rank]), float(f"{excess[rank]:.3g}")) for rank in sample]
        return Finding(Symptom.UNWRITTEN if unwritten else Symptom.WRONG_VALUES, "\n".join(lines), plot)

    def inputs_at(self, flat: int) -> str:
        """The inputs at the same index, where they have the output's shape."""
        pairs = zip(self.reference.names.contract.takes, self.reference.operands, strict=True)
        shown = [
            f"{role} {operand.flat[flat].item()!r}"
            for role, operand in pairs
            if isinstance(operand, np.ndarray) and operand.shape == self.tensor.shape
        ]
        return f" (there: {', '.join(shown)})" if shown else ""
