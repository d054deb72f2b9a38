"""`--huge`: tensors past 2^30, 2^31 and 2^32 elements, for operators that treat each row alone."""

from collections.abc import Iterator

import numpy as np

from conformance.spec.contract import Names
from conformance.suite.case import HUGE, Case
from conformance.suite.data import with_data
from conformance.suite.reference import Reference
from conformance.suite.sweeps.variant import Variant, accepted_of
from conformance.tensors.call import Call, Tensor
from conformance.tensors.dtypes import DType

POWERS = (30, 31, 32)
# Primes, so that an index which wraps at a power of two lands on other data.
SLICE_ROWS, SLICE_LENGTH = 1021, 1031


def cases(typed: dict[DType, Variant]) -> Iterator[Case | None]:
    """The call is many copies of one slice, laid end to end, so each slice has the same small reference."""
    variant = min(accepted_of(typed), key=lambda v: (v.lead_dtype is DType.BOOL, v.lead_dtype.bits))
    if len(variant.sizes) < 2 or not _rows_are_independent(variant):
        return
    rows, last = variant.sizes[0], variant.sizes[-1]
    piece = variant.sized({rows: SLICE_ROWS, last: SLICE_LENGTH})
    for power in POWERS if piece.call else ():
        slices = 2**power // max(tensor.size for _, tensor in piece.build(1).tensors()) + 2
        whole = variant.sized({rows: SLICE_ROWS * slices, last: SLICE_LENGTH})
        if whole.accepted:
            yield piece.edited(f"past-2^{power}").case(HUGE, "huge", whole=whole.build)


def _rows_are_independent(variant: Variant) -> bool:
    """Whether twice the rows of input give twice the rows of output."""
    contract = variant.contract
    single, double = (variant.sized({variant.sizes[0]: rows}) for rows in (3, 6))
    if not (single.accepted and double.accepted and single.call and double.call):
        return False
    small = with_data(contract, single.call, "rows")
    inputs = dict(small.tensors())

    def repeated(path: str, tensor: Tensor) -> Tensor:
        values = inputs[path].values
        return tensor if values is None else tensor.with_values(np.resize(values, tensor.shape))

    def results(call: Call) -> list[np.ndarray]:
        return list(Reference(Names(contract, call, variant.soc)).results.values())

    if [path for path, _ in double.call.tensors()] != list(inputs):
        return False
    pairs = zip(results(small), results(double.call.map_tensors(repeated)), strict=True)
    return all(
        twice.size == 2 * once.size and np.allclose(np.resize(once, twice.shape), twice, equal_nan=True)
        for once, twice in pairs
    )
