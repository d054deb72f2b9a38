"""What one edition of a page promises for one operator."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from conformance.errors import InputError, Location
from conformance.spec.clauses import Clause
from conformance.spec.contract_file import Bound, Deviation, Variation
from conformance.spec.expressions import CONSTANTS, Expression, Undecidable
from conformance.spec.fields import NOT_MODELLED
from conformance.tensors.call import Call, Tensor, members, parameter_of
from conformance.tensors.dtypes import DType, Format
from conformance.tensors.json_form import Formula, parse_call
from conformance.tensors.prototype import Prototype

COMPUTE = "compute"
# What a rule may give an output.
RULED_ASPECTS = ("dtype", "shape", "format")


def rule_name(role: str, aspect: str) -> str:
    """The rule for an output's dtype, shape or format is a `let` with this name."""
    return f"{aspect}_of_{role}"


@dataclass(frozen=True, eq=False)
class Contract:
    """Clauses speak of roles: the parameter names of the page's first operator.

    `roles` maps each to this operator's parameter. In an in-place twin `self` and `out` are both `selfRef`.
    `inputs` and `outputs` are roles. `takes` and `gives` are the function's arguments and results, in order:
    the same roles, and those that the operator `lacks`, each of which is a `let` with a constant value.
    """

    op: str
    edition: str
    folder: Path
    location: Location
    page: str
    interface: str
    prototype: Prototype
    roles: Mapping[str, str]
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    takes: tuple[str, ...]
    gives: tuple[str, ...]
    lacks: Mapping[str, Any]
    optional: tuple[str, ...]
    function: str
    socs: tuple[str, ...]
    let: Mapping[str, Expression]
    converts: tuple[str, ...]
    nz_columns: Mapping[str, int | Mapping[DType, int]]
    vary: Mapping[str, Variation]
    clauses: Mapping[str, Clause]
    bounds: tuple[Bound, ...]
    undocumented: Expression | None
    deviations: tuple[Deviation, ...]
    returns_shapes: tuple[str, ...] = ()  # the parameters whose shape the launch sets
    becomes_nz: tuple[str, ...] = ()  # the parameters that are given as ND, and left in NZ
    # Set only on what `departing` gives.
    documented: "Contract | None" = None
    departures: tuple[Deviation, ...] = ()

    @property
    def in_library(self) -> bool:
        """Whether a CANN library exports the operator, which then checks each call and brings its own kernel.

        If not, it is a method inside a kernel that we build, once for each set of types. Nothing else reads
        `interface`.
        """
        return self.interface == "aclnn"

    def is_model_only(self, statuses: tuple[int, ...]) -> bool:
        """Whether no device may be given such a call: where nothing checks it, a violation is undefined."""
        return not self.in_library and any(statuses)

    @cached_property
    def socs_not_covered(self) -> set[str]:
        """Those that the page supports, but on which a clause says of every call that it is not covered."""
        modes = (clause for clause in self.clauses.values() if clause.statuses == NOT_MODELLED)
        whole = (c for c in modes if c.require and not c.when and c.require.text.lower() == "false")
        return {soc for clause in whole for soc in clause.socs}

    @property
    def only_moves_data(self) -> bool:
        return (self.documented or self).bounds[0].copies_bits

    def departing(self, *deviations: Deviation) -> "Contract":
        """What the page would have promised if it described these deviations in values."""
        key = tuple(deviation.id for deviation in deviations)
        if key not in self._departing:
            masks = [self.undocumented, *(deviation.unpredictable for deviation in deviations)]
            ungraded = " | ".join(f"({mask.text})" for mask in masks if mask)
            self._departing[key] = replace(
                self,
                function=next((d.computes for d in deviations if d.computes), self.function),
                let={**self.let, **{name: e for d in reversed(deviations) for name, e in d.let.items()}},
                bounds=(*(bound for d in deviations for bound in d.bounds), *self.bounds),
                undocumented=Expression(ungraded) if ungraded else None,
                documented=self,
                departures=deviations,
            )
        return self._departing[key]

    @cached_property
    def _departing(self) -> dict[tuple[str, ...], "Contract"]:
        return {}

    @cached_property
    def overwritten(self) -> dict[str, str]:
        """By input parameter, the output parameter whose result it gets too."""
        pairs = (pair for deviation in self.departures for pair in deviation.overwrites.items())
        return {self.roles[source]: self.roles[output] for source, output in pairs}

    def leaves_unwritten(self, path: str) -> bool:
        return any(self.roles[role] == parameter_of(path) for d in self.departures for role in d.unwritten)

    def as_written(self, call: Call) -> Call:
        """With each output laid out as the deviations say that it is written."""
        dense = {self.roles[role] for deviation in self.departures for role in deviation.dense}
        if not dense:
            return call
        return call.map_tensors(
            lambda path, tensor: (
                replace(tensor, strides=None, storage=tensor.storage_shape)
                if parameter_of(path) in dense
                else tensor
            )
        )

    def as_left(self, path: str, tensor: Tensor) -> Tensor:
        """The tensor as it is laid out after the launch."""
        if path not in self.becomes_nz:
            return tensor
        return replace(
            tensor, format=Format.FRACTAL_NZ, strides=None, storage=(math.prod(tensor.storage_shape),)
        )

    def with_room(self, call: Call) -> Call:
        """The caller allocates whole blocks for a tensor that is left in NZ."""

        def roomy(path: str, tensor: Tensor) -> Tensor:
            needed = self.as_left(path, tensor).reach if path in self.becomes_nz else 0
            return replace(tensor, storage=(needed,)) if needed > math.prod(tensor.storage_shape) else tensor

        return call.map_tensors(roomy) if self.becomes_nz else call

    @cached_property
    def reads_values(self) -> bool:
        """Whether a verdict can depend on the data."""
        return any(clause.reads_values for clause in self.clauses.values())

    @cached_property
    def _read(self) -> set[str]:
        return {self.roles[role] for role in self.inputs}

    @cached_property
    def _written(self) -> set[str]:
        return {self.roles[role] for role in self.outputs}

    def reads(self, path: str) -> bool:
        return parameter_of(path) in self._read

    def writes(self, path: str) -> bool:
        return parameter_of(path) in self._written

    @cached_property
    def ruled_outputs(self) -> dict[str, tuple[str, ...]]:
        """By role, which of its dtype, shape and format a rule gives. An operand in place keeps its own."""
        aspects = {
            role: tuple(aspect for aspect in RULED_ASPECTS if rule_name(role, aspect) in self.let)
            for role in self.outputs
            if not self.reads(self.roles[role])
        }
        return {role: ruled for role, ruled in aspects.items() if ruled}

    def parse_call(self, args: object, formula: Formula | None = None) -> Call:
        call = parse_call(self.op, self.prototype, args, formula)
        return call.map_tensors(self._blocked) if self.nz_columns else call

    def _blocked(self, path: str, tensor: Tensor) -> Tensor:
        columns = self.nz_columns.get(parameter_of(path))
        if isinstance(columns, Mapping):
            columns = columns.get(tensor.dtype)
        if columns and tensor.blocked and tensor.storage is None:
            return replace(tensor, storage=tensor.nz_storage(columns))
        return tensor


class Names(dict[str, Any]):
    """What a contract's expressions see of one call. A `let` is evaluated when it is first needed."""

    def __init__(self, contract: Contract, call: Call, soc: str) -> None:
        args = call.args
        super().__init__({role: args[parameter] for role, parameter in contract.roles.items()})
        self["soc"] = soc
        self.contract = contract
        self.call = call

    def __missing__(self, name: str) -> Any:
        if name in self.contract.let:
            value = self[name] = self.contract.let[name](self)
            return value
        if name == "every_tensor":
            arguments = (self[role] for role in self.contract.roles)
            return tuple(item for argument in arguments for item in members(argument) if type(item) is Tensor)
        return CONSTANTS[name]

    def with_elements(self, elements: Mapping[str, Any]) -> "Names":
        """The same call, with some names standing for arrays."""
        names = Names(self.contract, self.call, self["soc"])
        names.update(elements)
        return names

    def evaluate(self, expression: Expression) -> Any:
        """For an accepted call, where every expression must have a value."""
        try:
            return expression(self)
        except Undecidable as error:
            raise InputError(f"cannot evaluate {error}", self.contract.location) from None

    def compute_dtype(self) -> DType | None:
        if COMPUTE not in self.contract.let:
            return None
        dtype = self.evaluate(self.contract.let[COMPUTE])
        if not isinstance(dtype, DType):
            raise InputError(f"`{COMPUTE}` must give a dtype, not {dtype!r}", self.contract.location)
        return dtype
