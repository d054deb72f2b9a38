"""Elementwise functions of one tensor."""

from conformance.operators import operator
from conformance.tensors.dtypes import Array


@operator()
def erf(x: Array) -> Array:
    from scipy import special  # slow to import, and most runs of one operator do not need it

    return special.erf(x)
