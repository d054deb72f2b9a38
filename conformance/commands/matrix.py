"""`matrix`: the capability matrix, and what differs in it between two SoCs or two editions."""

import argparse
from collections.abc import Iterator

from conformance.commands import matrix_changes_view, matrix_view
from conformance.commands.matrix_changes_view import Found
from conformance.commands.options import add_pages, library_with, socs_named
from conformance.errors import InputError, unknown
from conformance.spec.catalogue import catalogue, documented_name, documented_names
from conformance.spec.editions import DEFAULT_EDITION, EDITIONS, parse_edition
from conformance.spec.matrix import Capabilities, from_catalogue, from_contract
from conformance.spec.matrix_changes import Side, changes
from conformance.spec.page import Page
from conformance.spec.schema import split_key
from conformance.spec.socs import parse_soc, socs
from conformance.tensors.dtypes import parse_dtype


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--soc", action="append", default=[], help="only these SoCs")
    add("--op", action="append", default=[], help="only these operators; one alone is shown in detail")
    add("--dtype", action="append", default=[], help="only these dtypes, and the operators that take them")
    add("--cann", metavar="EDITION", help=f"default: {DEFAULT_EDITION}")
    add("--all", action="store_true", help="also the documented operators that have no contract")
    add("--from", dest="before", metavar="SOC|EDITION", help="show what differs from this SoC or edition ...")
    add("--to", dest="after", metavar="SOC|EDITION", help="... on this one")
    add("--format", type=str.lower, choices=["table", "markdown", "csv", "json"], default="table")
    add("--json", action="store_const", dest="format", const="json", help="the same as --format=json")
    add_pages(parser)


def run(options: argparse.Namespace) -> int:
    edition = parse_edition(options.cann or DEFAULT_EDITION)
    chosen = tuple(
        soc.name for soc in socs_named([name for name in _each(options.soc) if name.lower() != "all"])
    )
    dtypes = tuple(dict.fromkeys(parse_dtype(name).name for name in _each(options.dtype)))
    operators = _Operators(options)
    if options.before is not None or options.after is not None:
        print(_comparison(options, operators, edition, chosen, dtypes))
        return 0
    shown = chosen or tuple(socs())
    matrix = [found for op in operators.pages if (found := operators.capabilities(op, edition, shown))]
    print(matrix_view.View(matrix, edition, shown, dtypes, named=bool(options.op)).render(options.format))
    return 0


def _each(values: list[str]) -> list[str]:
    return [name for value in values for name in split_key(value)]


class _Operators:
    """The operators that were asked for, each with the page of its contract if it has one."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.library = library_with(options.pages)
        self.named = bool(options.op)
        self.unreviewed = self.named or options.all
        self.pages: dict[str, Page | None] = dict(map(self._find, _each(options.op)))
        if not self.named:
            pages: dict[str, Page | None] = dict.fromkeys(documented_names() if options.all else ())
            pages |= {op: page for page in self.library.pages() for op in page.operators}
            self.pages = {op: pages[op] for op in sorted(pages, key=_twins_together)}

    def _find(self, name: str) -> tuple[str, Page | None]:
        if found := self.library.lookup(name):
            return found[1], found[0]
        if op := documented_name(name):
            return op, None
        ours = [op for page in self.library.pages() for op in page.operators]
        raise unknown("operator", name, [*ours, *documented_names()])

    def capabilities(
        self, op: str, edition: str, shown: tuple[str, ...], comparing: bool = False
    ) -> Capabilities | None:
        """Where a contract leaves an edition out, a comparison takes that side from the catalogue."""
        page = self.pages[op]
        if page and op in page.contracts(edition):
            return from_contract(page.contracts(edition)[op], shown)
        if (self.unreviewed or comparing) and op in catalogue(edition):
            return from_catalogue(catalogue(edition)[op], edition)
        if self.named and not comparing:
            having = [
                name for name in EDITIONS if op in catalogue(name) or (page and op in page.contracts(name))
            ]
            raise InputError(f"edition {edition} has no page for {op}; it is in {', '.join(having)}")
        return None


def _twins_together(op: str) -> tuple[str, bool]:
    return op.removeprefix("aclnn").removeprefix("Inplace").lower(), "Inplace" in op


def _comparison(
    options: argparse.Namespace,
    operators: _Operators,
    edition: str,
    chosen: tuple[str, ...],
    dtypes: tuple[str, ...],
) -> str:
    if options.before is None or options.after is None:
        raise InputError("--from and --to go together")
    first, second = _soc_or_edition(options.before), _soc_or_edition(options.after)
    by_edition = first in EDITIONS
    if by_edition != (second in EDITIONS):
        raise InputError(f"--from and --to take two SoCs or two editions, not {first} and {second}")
    if options.cann if by_edition else chosen:
        raise InputError(
            f"--{'cann' if by_edition else 'soc'} has no meaning with --from {first} --to {second}"
        )

    def found() -> Iterator[Found]:
        for op in operators.pages:
            if by_edition:
                shown = chosen or tuple(socs())
                old, new = (operators.capabilities(op, name, shown, True) for name in (first, second))
                pairs = [(Side(old, soc), Side(new, soc)) for soc in shown]
            else:
                old = new = operators.capabilities(op, edition, (first, second))
                pairs = [(Side(old, first), Side(new, second))]
            reviewed = all(side.contract for side in (old, new) if side)
            for before, after in pairs:
                yield from (Found(op, reviewed, after.soc, item) for item in changes(before, after, dtypes))

    return matrix_changes_view.render(
        list(found()), first, second, None if by_edition else edition, options.format
    )


def _soc_or_edition(name: str) -> str:
    """No SoC's name has a dot."""
    looks_like_edition = "." in name or name.strip().lower().startswith("base")
    return parse_edition(name) if looks_like_edition else parse_soc(name).name
