"""The C parameters of an operator's first phase, without the trailing `workspaceSize` and `executor`."""

import re
from dataclasses import dataclass

from conformance.errors import InputError, unknown

TENSOR_TYPES = ("aclTensor*", "aclTensorList*")
SCALAR_TYPES = ("aclScalar*", "aclScalarList*")
ARRAY_TYPES = {"aclIntArray*": "int64_t", "aclFloatArray*": "float", "aclBoolArray*": "bool"}
INTEGER_RANGES = {
    "int8_t": range(-(2**7), 2**7),
    "uint8_t": range(2**8),
    "int": range(-(2**31), 2**31),
    "int32_t": range(-(2**31), 2**31),
    "uint32_t": range(2**32),
    "int64_t": range(-(2**63), 2**63),
    "uint64_t": range(2**64),
}
TYPES = (
    *TENSOR_TYPES,
    *SCALAR_TYPES,
    *ARRAY_TYPES,
    *INTEGER_RANGES,
    *("bool", "float", "double", "char*", "aclDataType"),
)

_DECLARATION = re.compile(r"(const\s+)?(\w+)(\s*\*\s*|\s+)([A-Za-z]\w*)", re.ASCII)


@dataclass(frozen=True, slots=True)
class Parameter:
    """`type` is one of TYPES."""

    name: str
    type: str
    const: bool = False

    @property
    def pointer(self) -> bool:
        return self.type.endswith("*")

    def __str__(self) -> str:
        return f"{'const ' if self.const else ''}{self.type} {self.name}"


Prototype = tuple[Parameter, ...]


def parse_prototype(text: str) -> Prototype:
    parameters: dict[str, Parameter] = {}
    for declaration in text.split(","):
        match = _DECLARATION.fullmatch(declaration.strip())
        if not match:
            raise InputError(f"{declaration.strip()!r} is not a C parameter such as 'const aclTensor* self'")
        const, base, star, name = match.groups()
        c_type = base + star.strip()
        if c_type not in TYPES:
            raise unknown("C type", c_type, TYPES)
        if name in parameters:
            raise InputError(f"the parameter {name!r} is declared twice")
        parameters[name] = Parameter(name, c_type, bool(const))
    return tuple(parameters.values())
