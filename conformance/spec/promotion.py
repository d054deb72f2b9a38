"""The vendor's general rules for dtypes: promotion, and casting a result to an output."""

from conformance.tensors.dtypes import DType, Kind

_WIDE_UNSIGNED = {DType.UINT16, DType.UINT32, DType.UINT64}
_COMPLEX = {16: DType.COMPLEX32, 32: DType.COMPLEX64, 64: DType.COMPLEX128}
_TABLED = {dtype for dtype in DType if dtype.kind is not Kind.OPAQUE and dtype.bits >= 16} | {
    DType.INT8,
    DType.UINT8,
    DType.BOOL,
}


def promote(first: DType, second: DType) -> DType | None:
    """Tensor with tensor. None where the table has no entry."""
    if first is second:
        return first
    if not {first, second} <= _TABLED - _WIDE_UNSIGNED:
        return None
    low, high = sorted((first, second), key=lambda dtype: (dtype.kind, dtype.bits))
    if high.kind is Kind.COMPLEX and low.kind is Kind.FLOAT:
        return _COMPLEX[max(low.bits, high.bits // 2)]
    if low.kind is high.kind and low.bits == high.bits:
        return DType.FLOAT if high.inexact else DType.INT16
    return high


def promote_scalar(tensor: DType, scalar: DType) -> DType | None:
    """Tensor with scalar: the scalar counts only where it is of a later kind."""
    if not {tensor, scalar} <= _TABLED:
        return tensor if tensor is scalar else None
    if scalar is DType.DOUBLE and tensor.kind is Kind.COMPLEX:
        return DType.COMPLEX128
    if scalar.kind <= tensor.kind:
        return tensor
    if scalar.kind is Kind.COMPLEX:
        return _COMPLEX[tensor.bits] if tensor in (DType.FLOAT16, DType.DOUBLE) else DType.COMPLEX64
    if scalar.kind is Kind.FLOAT:
        return None if tensor in _WIDE_UNSIGNED else DType.FLOAT
    return None if scalar in _WIDE_UNSIGNED else scalar


def castable(result: DType, output: DType) -> bool:
    """Narrowing within a kind is allowed."""
    return result is output or Kind.OPAQUE < result.kind <= output.kind
