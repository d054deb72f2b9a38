"""What the vendor's code does with paged caches, where that is not what the pages say."""

from typing import Any

import numpy as np

from conformance.operators import operator
from conformance.operators.families.paged_caches import Pair, gather_keys_and_values
from conformance.tensors.dtypes import Array

_BITS_IN_A_COPY = 256


@operator()
def gather_whole_32_bytes(*arguments: Any, outputs: Any) -> Pair:
    """The tokens of a sequence in one block are one copy, which leaves out its last part of 32 bytes."""
    key_cache, _, _, lengths, key, value, _, _, cumulative = arguments
    block = key_cache.shape[1]
    lengths = np.diff(lengths) if cumulative else lengths
    runs = np.array(
        [min(block, length - done) for length in lengths for done in range(0, length, block)], int
    )

    def copied(new: Array, old: Array, bits: int) -> Array:
        sizes = runs * np.prod(new.shape[1:], dtype=int)
        places = np.arange(new.size) - np.repeat(np.cumsum(sizes) - sizes, sizes)
        written = places < np.repeat(sizes - sizes % (_BITS_IN_A_COPY // bits), sizes)
        return np.where(written.reshape(new.shape), new, old)

    keys, values = gather_keys_and_values(*arguments)
    return copied(keys, key, outputs[0].dtype.bits), copied(values, value, outputs[1].dtype.bits)
