"""Faults in how a kernel treats the view of one of its tensors."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from conformance.mutation.fault import Fault, Site
from conformance.spec.contract import Contract
from conformance.spec.verdict import PARAM_INVALID
from conformance.tensors import layout
from conformance.tensors.call import Call, Tensor, parameter_of
from conformance.tensors.dtypes import Array
from conformance.tensors.prototype import TENSOR_TYPES

Test = Callable[[Tensor], object]


def view_faults(contract: Contract) -> Iterator[Fault]:
    for parameter in contract.prototype:
        if parameter.type in TENSOR_TYPES:
            yield from _faults_in(parameter.name, contract.writes(parameter.name))


def _strided(tensor: Tensor) -> bool:
    return not tensor.contiguous and not layout.overlaps_itself(tensor)


def _faults_in(parameter: str, written: bool) -> Iterator[Fault]:
    def own(site: Site) -> dict[str, Tensor]:
        return {path: t for path, t in site.call.tensors() if parameter_of(path) == parameter and t.size}

    def fault(name: str, says: str, test: Test, **hooks: Callable[..., object]) -> Fault:
        def triggers(site: Site) -> bool:
            return site.accepted and any(map(test, own(site).values()))

        return Fault(f"{name}/{parameter}", "view", says, triggers, **hooks)  # type: ignore[arg-type]

    def ignoring(name: str, says: str, test: Test, change: Callable[[Tensor], Tensor]) -> Fault:
        def believed(site: Site) -> Call:
            return site.call.map_tensors(lambda path, t: change(t) if path in own(site) and test(t) else t)

        return fault(name, says, test, arguments=believed)

    def overwrite_gaps(site: Site, storage: Mapping[str, Array], _: Array) -> None:
        for path, tensor in own(site).items():
            kept = layout.read_codes(tensor, storage[path]).copy()
            storage[path][: tensor.storage_bytes] = 0
            layout.write_codes(tensor, storage[path], kept)

    def change_last_byte(site: Site, storage: Mapping[str, Array], _: Array) -> None:
        for path, tensor in own(site).items():
            storage[path][tensor.storage_bytes - 1] ^= 1

    def zeros(site: Site, path: str, values: Array) -> Array:
        return values * 0 if path in own(site) and layout.overlaps_itself(site.inputs[path]) else values

    def dense(tensor: Tensor) -> Tensor:
        return replace(tensor, strides=None)

    yield ignoring(
        "strides-ignored",
        "a view with gaps is taken as dense",
        lambda t: _strided(t) and t.reach > t.size,
        dense,
    )
    yield ignoring(
        "transpose-ignored",
        "a transposed view is taken as dense",
        lambda t: _strided(t) and t.reach == t.size,
        dense,
    )
    yield ignoring(
        "offset-ignored", "the offset is taken as 0", lambda t: t.offset, lambda t: replace(t, offset=0)
    )
    yield fault(
        "slice-refused",
        "a dense part of larger storage is refused",
        lambda t: t.contiguous and not t.blocked and t.storage_shape != t.shape,
        status=lambda _: PARAM_INVALID,
    )
    if written:
        says = "the gaps of the view are overwritten"
        yield fault(
            "gaps-overwritten", says, lambda t: _strided(t) and t.reach > t.size, afterwards=overwrite_gaps
        )
    else:
        yield fault(
            "input-changed", "the input's last byte is changed", lambda _: True, afterwards=change_last_byte
        )
        yield fault(
            "stride-0-skipped", "a view with a stride of 0 is not read", layout.overlaps_itself, operand=zeros
        )
