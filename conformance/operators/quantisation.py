"""Scaling and rounding to a narrow dtype."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from conformance.operators import Domain, operator
from conformance.tensors import codec, small_floats
from conformance.tensors.dtypes import DTYPE_CODES, Array, DType, Format

_ROUNDINGS = {"round": np.rint, "ceil": np.ceil, "floor": np.floor, "trunc": np.trunc}
_NIBBLES_PER_WORD = 8


def _element_dtype(dst_type: int) -> DType:
    """An INT32 output is INT4, packed."""
    return DType.INT4 if dst_type == DType.INT32.code else DTYPE_CODES[dst_type]


def _narrowed(values: Array, round_mode: str, dst_type: int) -> Array:
    """Saturates, and makes 0 of NaN. Storing the result is what rounds it to an 8-bit float."""
    dtype = _element_dtype(dst_type)
    values = np.clip(np.nan_to_num(values), dtype.lowest, dtype.highest)
    if dtype.inexact:
        return values
    whole = _ROUNDINGS[round_mode](values).astype(np.int8)
    if dst_type != DType.INT32.code:
        return whole
    words = codec.pack(codec.encode(whole, DType.INT4), DType.INT4.bits).view("<i4")
    return words.reshape(*whole.shape[:-1], whole.shape[-1] // _NIBBLES_PER_WORD)


def _along(operand: Array | None, x: Array, axis: int) -> Array:
    """A scale or an offset, shaped to broadcast along one axis of x."""
    if operand is None:
        return np.zeros((), x.dtype)
    return operand.reshape(operand.size, *(1,) * (x.ndim - 1 - axis % x.ndim))


def _single(values: Array) -> Array:
    return values.astype(np.float32).astype(np.float64)


def _single_flushed(values: Array) -> Array:
    return np.where(np.abs(values) < DType.FLOAT.least_normal, 0, _single(values))


def _hifloat8_neighbour(values: Array, outward: bool) -> Array:
    """`hybrid` may step outward even from an exact value, except where HIFLOAT8 is at its finest."""
    table = small_floats.table(DType.HIFLOAT8)
    steps, size = np.unique(np.abs(table[np.isfinite(table)])), np.abs(values)
    index = np.searchsorted(steps, size, side="right") - 1
    stays = (steps[index] == size) & ((size == 0) | ((size >= 2**-3) & (size < 2**4)))
    return np.where(
        np.isnan(values), values, np.copysign(steps.take(index + (outward & ~stays), mode="clip"), values)
    )


def _in_single_precision(
    x: Array,
    scale: Array,
    offset: Array | None,
    sqrt_mode: bool,
    round_mode: str,
    dst_type: int,
    axis: int,
    *,
    squares_scale: bool = False,
    fused: bool = False,
    step: Callable[[Array], Array] = _single,
    outward: bool | None = None,
) -> Array:
    """The formula with each step rounded to FLOAT, which can move a result across a rounding boundary."""
    x, scale, offset = step(x), _along(scale, x, axis), _along(offset, x, axis)
    if sqrt_mode:
        x, scale = (x, step(scale * scale)) if squares_scale else (step(x * scale), scale)
    values = step((x * scale if fused else step(x * scale)) + offset)
    if round_mode == "hybrid" and outward is not None:
        values = _hifloat8_neighbour(values, outward)
    return _narrowed(values, round_mode, dst_type)


def _x_domain(call: Any) -> Domain:
    """One NaN would leave a whole row of packed words ungraded."""
    return Domain(least=call.x.dtype.lowest) if call.dst_type == DType.INT32.code else Domain()


def _scale_domain(call: Any) -> Domain:
    """Takes most of an x in [-5, 5] into the output's range, and the rest beyond it."""
    if call.x.format is Format.FRACTAL_NZ:
        return Domain.only(1, 1)
    high = _element_dtype(call.dst_type).highest / 3
    low, high = (math.sqrt(high / 4), math.sqrt(high)) if call.sqrt_mode else (high / 4, high)
    return Domain(low, high, least=2**-10, greatest=max(high, 4))


@operator(
    domains={"x": _x_domain, "scale": _scale_domain, "offset": Domain(-3, 3, least=-1000, greatest=1000)},
    readings=[
        *(
            partial(_in_single_precision, squares_scale=squares_scale, fused=fused)
            for squares_scale in (False, True)
            for fused in (False, True)
        ),
        partial(_in_single_precision, step=_single_flushed),
        *(partial(_in_single_precision, outward=outward) for outward in (False, True)),
    ],
)
def ascend_quant(
    x: Array, scale: Array, offset: Array | None, sqrt_mode: bool, round_mode: str, dst_type: int, axis: int
) -> Array:
    scale = _along(scale, x, axis)
    scaled = x * scale * scale if sqrt_mode else x * scale
    return _narrowed(scaled + _along(offset, x, axis), round_mode, dst_type)
