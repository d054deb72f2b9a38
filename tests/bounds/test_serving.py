"""The fused rotary embeddings, the merging of attention, and the copies of GatherPaKvCache."""

from functools import partial

import numpy as np
import pytest

from conformance.operators.families import rotary, rotary_serving
from tests.bounds.elementwise_kernels import VectorUnit
from tests.bounds.harness import is_caught, outcomes
from tests.bounds.sum_models import BF16, FLOAT, FLOAT16, in_float16, in_lanes, rounded
from tests.bounds.test_gradients import telling

pytestmark = pytest.mark.slow

INFER, A2, A950 = "atlas-infer", "atlas-a2", "ascend-950"


def turning(products):
    def turn(x, cos, sin, mode):
        own, partner, signs = rotary.pairing(x.shape[-1], mode)
        return rounded(x[..., own] * cos, products) + rounded(x[..., partner] * signs * sin, products)

    return turn


def both(names, *operands, products=None):
    narrow = names["cos"].dtype is FLOAT16 and names["soc"] != A950
    return rotary_serving.turn_both(turning(products or (FLOAT16 if narrow else FLOAT)), *operands)


def pairs_into_halves(names, x, cos, sin, products=FLOAT):
    return turning(products)(x, cos, sin, rotary.INTERLEAVE_HALF)


def by_table(names, *operands, products=FLOAT):
    return rotary_serving.turn_by_table(turning(products), *operands)


def merge(names, logs, parts, _mode, shares_dtype=FLOAT):
    unit, logs = VectorUnit(names), np.stack(logs)
    merged = logs.max(0) + unit.log(unit.exp(logs - logs.max(0)).cumsum(0)[-1])
    shares = rounded(unit.exp(logs - merged), shares_dtype)
    return (np.stack(parts) * shares[..., None]).cumsum(0)[-1], merged


def normalise_rotate_and_cache(names, kv, gamma, cos, sin, index, *rest, total=in_lanes):
    unit, (latent, rope), (epsilon, mode) = VectorUnit(names), np.split(kv, [gamma.size], -1), rest[6:8]
    root = unit.sqrt(total(latent * latent) * np.float32(1 / gamma.size) + np.float32(epsilon))
    parts = pairs_into_halves(names, rope, cos, sin), unit.divide(latent, root) * gamma
    caches = []
    for role, cache, scale, part in zip(["kCacheRef", "ckvCacheRef"], rest, rest[2:], parts, strict=False):
        tokens = part if scale is None else np.clip(np.rint(part * scale), -128, 127)
        caches.append(rotary_serving.cached(cache, names[role].dtype, index, tokens, mode))
    return *caches, *parts


# Each operator's model, the SoCs on which it holds, and the options that put a defect into it.
KERNELS = {
    "aclnnApplyRotaryPosEmb": (both, [A2], {"products": BF16}),
    "aclnnApplyRotaryPosEmbV2": (both, [INFER, A2, A950], {"products": FLOAT16}),
    "aclnnAttentionUpdate": (merge, [A2], {"shares_dtype": FLOAT16}),
    "aclnnInterleaveRope": (pairs_into_halves, [A950], {"products": FLOAT16}),
    "aclnnKvRmsNormRopeCache": (normalise_rotate_and_cache, [A950], {"total": in_float16}),
    "aclnnRopeWithSinCosCache": (by_table, [A950], {"products": FLOAT16}),
    "aclnnRopeWithSinCosCacheV2": (by_table, [A2], {"products": FLOAT16}),
}


@pytest.mark.parametrize(("op", "soc"), [(op, soc) for op, (_, socs, _) in KERNELS.items() for soc in socs])
def test_a_real_kernel_passes(op, soc):
    assert outcomes(op, KERNELS[op][0], soc, only=telling) == ({}, {})


@pytest.mark.parametrize("op", KERNELS)
def test_a_defect_fails_in_float16(op):
    kernel, socs, defect = KERNELS[op]

    def in_float16_cases(case):
        return telling(case) and FLOAT16 in {tensor.dtype for _, tensor in case.build(1).tensors()}

    assert is_caught(op, partial(kernel, **defect), socs[-1], only=in_float16_cases)


def gather_by_copies(names, key_cache, value_cache, table, lengths, key, value, starts, _mode, sums, unit=32):
    """One copy for each block of each sequence, of as many whole units of bytes as its tokens fill."""
    block, per_unit = key_cache.shape[1], unit * 8 // names["keyCache"].dtype.bits
    results = [np.array(key), np.array(value)]
    for cache, result in zip((key_cache, value_cache), results, strict=True):
        flat, width, first = result.reshape(-1), result[0].size, 0
        for row, length in enumerate(np.diff(lengths) if sums else lengths):
            skipped = 0 if starts is None else starts[row] // block
            for done in range(0, length, block):
                count = min(block, length - done) * width // per_unit * per_unit
                source = cache[table[row, skipped + done // block]].reshape(-1)
                flat[(first + done) * width :][:count] = source[:count]
            first += length
        result[...] = flat.reshape(result.shape)
    return tuple(results)


def test_a_gather_may_drop_part_of_32_bytes_but_no_more():
    def dense(case):
        return all(t.contiguous and 0 < t.size < 50_000 for _, t in case.build(40).tensors())

    failed, deviations = outcomes("aclnnGatherPaKvCache", gather_by_copies, only=dense)
    assert (failed, list(deviations)) == ({}, ["whole-32-bytes-only"])
    assert is_caught("aclnnGatherPaKvCache", partial(gather_by_copies, unit=64), only=dense)
