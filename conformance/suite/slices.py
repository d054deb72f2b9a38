"""Runs a huge call that is made of copies of one slice, and gives it back a slice at a time."""

import os
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from conformance.backends.protocol import (
    GUARD_BYTES,
    Backend,
    Mishap,
    Observation,
    Phase,
    RanOn,
    Request,
    padded_bytes,
)
from conformance.suite.buffers import storage_of
from conformance.tensors.call import Call
from conformance.tensors.dtypes import Array


def observe_in_slices(backend: Backend, request: Request, whole: Call) -> Iterator[Observation]:
    """`request` is for one slice. Gives the first slice, and each later one whose bytes differ from it."""
    sizes = {path: tensor.storage_bytes for path, tensor in request.call.tensors()}
    whole_sizes = {path: tensor.storage_bytes for path, tensor in whole.tensors()}
    if lack := _lack_of_memory(backend, whole):
        yield Observation(Phase.PLAN, None, lack, mishap=Mishap.NOT_RUN)
        return
    buffers = {}
    for path, piece in request.buffers.items():
        size = padded_bytes(whole_sizes[path], backend.platform.soc) + 2 * GUARD_BYTES
        buffers[path] = np.full(size, piece[0], np.uint8)
        storage_of(buffers[path])[: whole_sizes[path]].reshape(-1, sizes[path])[:] = storage_of(piece)[
            : sizes[path]
        ]
    observation = backend.run(replace(request, call=whole.descriptors(), buffers=buffers))
    if not observation.buffers:
        yield observation
        return

    def slice_of(path: str, index: int) -> Array:
        after, piece = observation.buffers[path], request.buffers[path].copy()
        piece[:GUARD_BYTES], piece[-GUARD_BYTES:] = after[:GUARD_BYTES], after[-GUARD_BYTES:]
        start = index * sizes[path] % whole_sizes[path]
        storage_of(piece)[: sizes[path]] = storage_of(after)[start : start + sizes[path]]
        return piece

    first = {path: slice_of(path, 0) for path in sizes}
    for index in range(max(whole_sizes[path] // sizes[path] for path in sizes)):
        pieces = {path: slice_of(path, index) for path in sizes}
        if index == 0 or not all(np.array_equal(pieces[path], first[path]) for path in sizes):
            yield replace(
                observation, buffers=pieces, log=f"This is slice {index} of {whole}.\n{observation.log}"
            )


def _lack_of_memory(backend: Backend, whole: Call) -> str | None:
    needed = 3 * sum(tensor.storage_bytes for _, tensor in whole.tensors())
    if backend.platform.ran_on is not RanOn.HARDWARE:
        # The simulator's operands and results, with floats in FLOAT at least.
        needed += sum(
            2 * t.size * max(t.dtype.holder.itemsize, 4 * t.dtype.inexact) for _, t in whole.tensors()
        )
    present = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    if needed <= present:
        return None
    return f"it needs about {needed / 2**30:.0f} GiB of memory, and the host has {present / 2**30:.0f}"
