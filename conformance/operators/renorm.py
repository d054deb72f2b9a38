"""Scaling each slice of a tensor down to a norm."""

import math

import numpy as np

from conformance.operators import Domain, operator
from conformance.tensors import codec
from conformance.tensors.call import Tensor
from conformance.tensors.dtypes import Array


def _norms(slices: Array, p: Array, counts_zeros: bool) -> Array:
    if p == 0:
        return np.sum((slices != 0) | counts_zeros, axis=1).astype(slices.dtype)
    largest = np.max(slices, axis=1, initial=0)
    if p == math.inf:
        return largest
    # Relative to the largest element, so that no power overflows.
    powers = (slices / np.where(largest > 0, largest, 1)[:, None]) ** p
    return largest * np.sum(powers, axis=1) ** (1 / p)


def _factors(x: Array, p: Array, dim: int, max_norm: Array, counts_zeros: bool = False) -> Array:
    """One for each index along `dim`, shaped to broadcast over x."""
    moved = np.ascontiguousarray(np.moveaxis(np.abs(x), dim, 0))
    norms = _norms(moved.reshape(x.shape[dim], math.prod(moved.shape[1:])), p, counts_zeros)
    factors = np.where(norms > max_norm, max_norm / norms, 1)
    return factors.reshape(x.shape[dim], *(1,) * (x.ndim - 1 - dim % x.ndim))


def _counting_zeros(x: Array, p: Array, dim: int, max_norm: Array) -> Array:
    """No page defines the norm for p = 0. One kernel counts the elements that are not zero, another all."""
    return x * _factors(x, p, dim, max_norm, counts_zeros=True)


def _with_rounded_factor(x: Array, p: Array, dim: int, max_norm: Array, *, outputs: tuple[Tensor]) -> Array:
    """Before the 950 the factor has the tensor's dtype. In FLOAT16 a small one keeps only a few bits."""
    return x * codec.convert(_factors(x, p, dim, max_norm), outputs[0].dtype)


# Kernels sum the powers in FLOAT as they are, so data stays where a fourth power fits.
@operator(
    domains={"x": Domain(least=-(2**15), greatest=2**15)}, readings=[_counting_zeros, _with_rounded_factor]
)
def renorm(x: Array, p: Array, dim: int, max_norm: Array) -> Array:
    return x * _factors(x, p, dim, max_norm)
