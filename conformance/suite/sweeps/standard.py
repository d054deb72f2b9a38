"""`standard`: what it takes to catch the kinds of fault that the vendor's own fixes show."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import replace

from conformance.spec.clauses import DETERMINISTIC
from conformance.suite.case import EARLY, FIRST, STANDARD, Case
from conformance.suite.data import MILD
from conformance.suite.sweeps import edits
from conformance.suite.sweeps.sizes import (
    EVERY_CORE,
    MANY,
    at_start_of_storage,
    block_dtypes,
    elements_in,
    long,
    roomy,
    to_repeat_often,
    top_rank_tensors,
    unequal,
    with_leading_axes,
)
from conformance.suite.sweeps.smoke import lone_dtypes, with_dtype, with_narrower_output
from conformance.suite.sweeps.variant import Variant, accepted_of, one_of_each_width
from conformance.tensors.call import Scalar, Tensor
from conformance.tensors.dtypes import DType, Kind


def cases(seed: Variant, typed: dict[DType, Variant], thorough: bool) -> Iterator[Case | None]:
    variants = accepted_of(typed)
    widths = one_of_each_width(variants)
    for variant in variants if thorough else variants[:1]:
        yield from _tails(variant)
    for variant in variants if thorough else widths:
        yield from _data(variant)
        yield from _splits(
            variant, every_kind=any(variant is other for other in (widths if thorough else widths[:1]))
        )
        yield _mixed_views(variant).case(STANDARD, "views", ["non-contiguous"], tier=EARLY)
    for variant in variants[:1] if seed.contract.returns_shapes else ():
        races = [_repeated(to_repeat_often(variant), 50)] if thorough else []
        yield from _filled((*_tails(variant), *_splits(variant, every_kind=True), *races))
    for variant in variants[:2]:
        for size in seed.sizes:
            empty = variant.sized({size: 0})
            yield empty.case(STANDARD, "empty", ["empty"]) or empty.rejection(STANDARD, "empty")
    for variant in variants[:1]:
        yield from _views(variant)
        yield from _large(variant)
    yield from _repeats(widths, thorough)
    if thorough:
        yield from _mixed_dtypes(seed, variants)
    for variant in variants if thorough else ():
        yield from _narrower_outputs(variant)
        yield from _scalars(variant)
        yield variant.edited("0", edits.set_shape(top_rank_tensors(seed), edits.with_rank(0))).case(
            STANDARD, "rank"
        )


def _tails(variant: Variant) -> Iterator[Case | None]:
    """Around a block, a vector repeat and two repeats: in all, and along the last axis."""
    if not variant.sizes:
        return
    edges = {elements_in(size, dtype) for size in (32, 256, 512) for dtype in block_dtypes(variant)}
    for length in sorted({1, *(edge + step for edge in edges for step in (-1, 0, 1))}):
        yield variant.along(variant.sizes[-1], length).case(STANDARD, "tail")
        yield variant.last_size(length).case(STANDARD, "tail")
    yield at_start_of_storage(variant).last_size(min(edges) + 1).case(STANDARD, "tail")


def _splits(variant: Variant, every_kind: bool) -> Iterator[Case | None]:
    if not variant.sizes:
        return
    first, last = variant.sizes[0], variant.sizes[-1]
    yield long(variant, last, MANY).case(STANDARD, "split", tier=FIRST)
    if every_kind:
        block = elements_in(32, variant.lead_dtype)
        for step in ("-1", "", "+1"):
            yield variant.sized({first: f"cores{step}"}).case(STANDARD, "split")
            yield long(variant, last, f"{block}*cores{step}").case(STANDARD, "split")


def _repeats(widths: list[Variant], thorough: bool) -> Iterator[Case | None]:
    """A few rounds in each width, and in the first enough of them for a rare race."""
    often = _repeated(to_repeat_often(widths[0]), 50) if thorough and widths else None
    for variant in widths if thorough else widths[:1]:
        few = _repeated(variant.last_size(EVERY_CORE), 3)
        if few and not (often and often.name == few.name):
            yield few
    yield often


def _repeated(variant: Variant, rounds: int) -> Case | None:
    return variant.case(STANDARD, "repeat", [DETERMINISTIC], rounds=rounds)


def _filled(cases: Iterable[Case | None]) -> Iterator[Case]:
    """An output whose shape the call returns reaches the end of its room only if no input is zero."""
    return (replace(case, name=f"{case.name},{MILD}", data=MILD) for case in cases if case)


def _large(variant: Variant) -> Iterator[Case | None]:
    for size in variant.sizes:
        yield long(variant, size, MANY).case(STANDARD, "split")
        yield long(variant, size, 2**16 + 1).case(STANDARD, "width", tier=EARLY)
    for size in variant.sizes[1:-1]:
        yield variant.sized({size: "cores+1"}).case(STANDARD, "split")
    if variant.sizes:
        yield long(variant, variant.sizes[-1], MANY).case(STANDARD, "split", data="lone-last")
    uneven = unequal(variant)
    yield uneven.case(STANDARD, "split")
    yield _mixed_views(uneven).case(STANDARD, "views", ["non-contiguous"])
    for extra in ((3,), (2, 3)):
        yield with_leading_axes(uneven, extra).case(STANDARD, "split")


def _data(variant: Variant) -> Iterator[Case | None]:
    kind, larger = variant.lead_dtype.kind, roomy(variant)
    for pattern in ("special", "wide", "coarse", "lone-last") if kind is not Kind.BOOL else ("lone-last",):
        yield larger.case(STANDARD, "values", data=pattern, tier=FIRST if pattern == "special" else EARLY)
    if kind is Kind.FLOAT:
        yield larger.case(STANDARD, "values", data="fine")
        for pattern in ("nan-first", "nan-last", "nan-all"):
            yield variant.case(STANDARD, "values", data=pattern)


def _mixed_dtypes(seed: Variant, variants: list[Variant]) -> Iterator[Case | None]:
    """Operands of two dtypes go through a cast, which has its own ways to lose a special value."""
    for variant in lone_dtypes(seed, variants):
        if variant.accepted:
            yield roomy(variant).case(STANDARD, "mixed", data="special")
    # Only beside DOUBLE must an integer keep the bits that a cast to FLOAT would lose.
    for double in (variant for variant in variants if variant.lead_dtype is DType.DOUBLE):
        inputs = [name for name in double.parameters(Tensor) if double.contract.reads(name)]
        for name, dtype in itertools.product(inputs if len(inputs) > 1 else (), (DType.INT32, DType.INT64)):
            if double.dtypes[name] is DType.DOUBLE:
                yield roomy(with_dtype(double, name, dtype)).case(STANDARD, "mixed", data="wide")


def _narrower_outputs(variant: Variant) -> Iterator[Case | None]:
    for narrower in with_narrower_output(variant):
        yield narrower.case(STANDARD, "narrower", ["castable"])
        yield narrower.case(STANDARD, "narrower", ["castable"], data="wide")


def _scalars(variant: Variant) -> Iterator[Case | None]:
    for name in variant.parameters(Scalar):
        dtype = variant.dtypes[name]
        values = (-2.5, 0.3, 0.0) if dtype.inexact else (-3, 0, 2**24 + 1, 2**53 + 1)
        for value in values if dtype.kind in (Kind.INTEGER, Kind.FLOAT) else ():
            changed = variant.edited(f"{name}={value}", edits.set_scalar(name, value))
            yield changed.case(STANDARD, "scalar", **({"data": "special"} if value > 2**24 else {}))


def _views(variant: Variant) -> Iterator[Case | None]:
    """In place, an operator may leave most elements as they are, so a small view can hide a wrong layout."""
    for name in variant.parameters(Tensor):
        in_place = variant.contract.reads(name) and variant.contract.writes(name)
        for base in (variant, roomy(variant)) if in_place else (variant,):
            for kind in edits.VIEWS:
                view = base.edited(f"{name}={kind}", edits.set_view(name, kind))
                yield view.case(STANDARD, "view", ["non-contiguous"], tier=EARLY)


def _mixed_views(variant: Variant) -> Variant:
    """Each operand laid out in another way, as far as the page allows."""
    mixed = variant
    for index, name in enumerate(variant.parameters(Tensor)):
        trial = mixed.edited("", edits.set_view(name, ("transposed", "stepped", "window")[index % 3]))
        mixed = trial if trial.accepted else mixed
    return mixed
