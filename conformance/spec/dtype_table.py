"""A table of the dtypes that may stand together, as a page prints it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from conformance.errors import InputError, Location, brief, located, unknown
from conformance.spec import yaml_file
from conformance.spec.editions import editions_between, parse_edition
from conformance.spec.expressions import Expression, parse_expression
from conformance.spec.fields import parse_socs
from conformance.spec.schema import as_list
from conformance.spec.socs import socs
from conformance.tensors.call import members
from conformance.tensors.dtypes import DType, parse_dtype

_CONDITIONS = ("socs", "since", "until", "when")


@dataclass(frozen=True)
class TableRow:
    """`dtypes` is by role, where None is a null pointer. A role that it lacks may be anything."""

    dtypes: Mapping[str, tuple[DType | None, ...]]
    socs: tuple[str, ...]
    editions: tuple[str, ...]
    when: Expression | None
    location: Location

    def admits(self, names: Mapping[str, Any], optional: tuple[str, ...]) -> bool:
        return (
            names["soc"] in self.socs
            and all(fits_cell(names[role], cell, role in optional) for role, cell in self.dtypes.items())
            and (self.when is None or bool(self.when(names)))
        )


def fits_cell(argument: Any, allowed: tuple[DType | None, ...], is_optional: bool) -> bool:
    """A null that is not optional is another clause's business."""
    for member in members(argument):
        dtype = member if member is None or type(member) is DType else member.dtype
        if dtype not in allowed and (dtype is not None or is_optional):
            return False
    return True


def parse_rows(data: Any) -> tuple[TableRow, ...]:
    """Each entry is a row by parameter name, or a table of `columns` and `rows`."""
    if not isinstance(data, list) or not data:
        raise InputError(f"expected a list of rows or tables, not {brief(data)}")
    rows: list[TableRow] = []
    for entry in data:
        if not isinstance(entry, yaml_file.Mapping) or not entry.keys() - _CONDITIONS:
            raise InputError(f"expected a row such as {{x: INT8, out: [FLOAT16, BF16]}}, not {brief(entry)}")
        with located(entry.location):
            rows += (_row(row, entry.location) for row in (_printed(entry) if "rows" in entry else [entry]))
    return tuple(rows)


def _printed(table: yaml_file.Mapping) -> Iterator[dict[str, Any]]:
    """The table's conditions hold for each row, unless the row ends in a mapping that replaces them."""
    columns, rows = table.get("columns"), table["rows"]
    if not (columns and isinstance(columns, list) and rows and isinstance(rows, list)):
        raise InputError("a table needs a list of `columns` and a list of `rows`")
    if len(set(map(str, columns))) < len(columns):
        raise InputError(f"a column comes twice in {brief(columns)}")
    for number, row in enumerate(rows, 1):
        cells = list(as_list(row))
        conditions = {key: value for key, value in table.items() if key not in ("columns", "rows")}
        conditions.update(cells.pop() if cells and isinstance(cells[-1], dict) else {})
        for key in conditions.keys() - _CONDITIONS:
            raise unknown("key", key, ["columns", "rows", *_CONDITIONS])
        if len(cells) != len(columns):
            raise InputError(f"row {number} has {len(cells)} cells, but there are {len(columns)} columns")
        yield {**dict(zip(map(str, columns), cells, strict=True)), **conditions}


def _row(data: Mapping[str, Any], location: Location) -> TableRow:
    since, until = (data.get(key) and parse_edition(data[key]) for key in ("since", "until"))
    return TableRow(
        {role: _cell(cell) for role, cell in data.items() if role not in _CONDITIONS},
        parse_socs(data["socs"]) if "socs" in data else tuple(socs()),
        editions_between(since, until),
        parse_expression(data["when"]) if "when" in data else None,
        location,
    )


def _cell(cell: Any) -> tuple[DType | None, ...]:
    """A list, or `null/INT32` as the pages have it."""
    names = [
        name.strip() for item in as_list(cell) for name in str("null" if item is None else item).split("/")
    ]
    if not names:
        raise InputError("a cell names at least one dtype, or null")
    return tuple(dict.fromkeys(None if name == "null" else parse_dtype(name) for name in names))


@dataclass(frozen=True)
class DTypeTable:
    """A clause's test: some row admits the call."""

    rows: tuple[TableRow, ...]
    optional: tuple[str, ...]

    def __call__(self, names: Mapping[str, Any]) -> bool:
        return any(row.admits(names, self.optional) for row in self.rows)

    def on(self, soc: str) -> tuple[TableRow, ...]:
        return tuple(row for row in self.rows if soc in row.socs)

    def listed(self) -> set[DType]:
        return {dtype for row in self.rows for dtypes in row.dtypes.values() for dtype in dtypes if dtype}
