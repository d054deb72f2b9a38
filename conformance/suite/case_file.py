"""The format of `cases.yaml`, as it is written."""

import itertools
import math
from typing import Annotated, Any

from pydantic import Field

from conformance import limits
from conformance.errors import InputError, brief, unknown
from conformance.spec.fields import STATUSES_SCHEMA, Edition, Statuses
from conformance.spec.schema import Id, Many, Model, Parsed, as_list
from conformance.spec.yaml_file import Mapping
from conformance.suite.data import ORDINARY, PATTERNS

Row = dict[str, Any]


def _mapping(data: Any) -> Mapping:
    if not isinstance(data, Mapping):
        raise InputError(f"expected a mapping, not {brief(data)}")
    return data


def _rows(data: Any) -> list[Row]:
    """A mapping of lists gives every combination. A list of mappings gives just those rows."""
    if isinstance(data, list):
        rows = [dict(_mapping(row)) for row in data]
    else:
        columns = [as_list(values) for values in _mapping(data).values()]
        if math.prod(map(len, columns)) > limits.CASES_PER_FILE:
            raise InputError(f"`each` gives more than {limits.CASES_PER_FILE:,} cases")
        rows = [dict(zip(data, values, strict=True)) for values in itertools.product(*columns)]
    if not rows:
        raise InputError("`each` gives no case")
    return rows


def _pattern(name: Any) -> str:
    if str(name).lower() not in PATTERNS:
        raise unknown("data pattern", name, PATTERNS)
    return str(name).lower()


class ExpectationEntry(Model):
    status: Statuses = (0,)
    values: dict[str, Any] = Field(default={}, description="Literal outputs, by parameter name.")
    within: float = Field(
        default=0.0, ge=0, description="How far the page rounded the values that it prints."
    )


_EXPECT_SCHEMA = {
    "type": "object",
    "additionalProperties": {
        "anyOf": [
            STATUSES_SCHEMA,
            {"type": "string", "pattern": r"^\$"},
            {"type": "object", "propertyNames": {"enum": ["status", "values", "within"]}},
        ]
    },
}
_Expect = Annotated[Mapping, Parsed(_mapping, _EXPECT_SCHEMA)]
_Object = Annotated[Mapping, Parsed(_mapping, {"type": "object"})]


class CaseEntry(Model):
    """A written case."""

    name: Id
    clause: Many[Id] = Field(description="What it tests. It runs wherever the first of these exists.")
    like: Id | None = Field(
        default=None, description="An earlier case to start from: the accepted neighbour."
    )
    op: Many[str] | None = Field(default=None, description="The operators, if not all that the call suits.")
    editions: Many[Edition] | None = Field(default=None, description="The editions, if not all.")
    each: Annotated[list[Row], Parsed(_rows, {"type": ["object", "array"]})] = Field(
        default=[{}], description="Values for the $variables: a mapping of lists, or a list of rows."
    )
    sizes: _Object | None = Field(
        default=None, description="Names for use in shapes, each a number or formula."
    )
    sweep: bool = Field(
        default=False, description="Generate swept cases from this call, by varying its sizes."
    )
    data: Annotated[str, Parsed(_pattern, {"enum": list(PATTERNS)})] = ORDINARY
    args: _Object | None = Field(default=None, description="By parameter name. A key may name several.")
    expect: _Expect = Field(description="By SoC. `supported` and `others` stand for those not named.")
    in_edition: dict[str, _Expect] = Field(default={}, description="What an edition expects instead.")
