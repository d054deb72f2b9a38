"""`--timing`: a seed grown to the sizes that models use, for a few tokens and for many."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.suite.case import FULL, TIMED, Case
from conformance.suite.sweeps.variant import Variant
from conformance.tensors.dtypes import DType

# A timed case is also judged, and the reference must stay affordable.
_MOST_ELEMENTS = 2**23
_POWERS = [2**power for power in range(3, 13)]
_FEW, _FEW_TOKENS, _MANY_TOKENS, _WIDTH = 8, 16, 2048, 4096
# By the names that the pages give their sizes. Any other is taken for the width of a layer.
_TOKENS = ("rows", "m", "tokens", "queries", "positions")
_CEILINGS = {
    **dict.fromkeys(("batch", "b", "experts", "g", "groups", "eighths"), _FEW),
    **dict.fromkeys(("heads", "s"), 16),
    **dict.fromkeys(("height", "width", "across", "channels", "ins", "outs", "pairs"), 64),
    "d": 128,
    "keys": 512,
}


def cases(typed: dict[DType, Variant]) -> Iterator[Case]:
    """The first of `typed` is the seed's own dtype."""
    choices = [*(typed[dtype] for dtype in (DType.BF16, DType.FLOAT16) if dtype in typed), *typed.values()]
    variant = next((choice for choice in choices if choice.accepted), None)
    if variant is None:
        return
    ceilings = {name: _ceiling(name, variant.sizes) for name in variant.sizes}
    few = _grown(variant, {}, ceilings, _MOST_ELEMENTS // 2)
    tokens = {name: _MANY_TOKENS for name in variant.sizes if name in _TOKENS}
    many = _grown(variant, few, tokens, _MOST_ELEMENTS)
    for sizes in [few] if many == few else [few, many]:
        in_order = {name: sizes[name] for name in variant.sizes if name in sizes}
        if case := variant.sized(in_order).case(FULL, "timing", timed=True):
            yield replace(case, level=TIMED)


def _ceiling(name: str, names: list[str]) -> int:
    if name == "k" and "m" not in names:  # It is no product's depth, but the k of a top-k.
        return _FEW
    if name == "n" and "b" in names and "m" not in names:  # Attention's number of heads.
        return _FEW
    return _FEW_TOKENS if name in _TOKENS else _CEILINGS.get(name, _WIDTH)


def _grown(variant: Variant, sizes: dict[str, int], ceilings: dict[str, int], room: int) -> dict[str, int]:
    """The sizes double in turn, for as long as the page accepts the call and it has the room."""
    for power in _POWERS:
        for name in (name for name in ceilings if sizes.get(name, 0) < power <= ceilings[name]):
            larger = variant.sized({**sizes, name: power})
            if larger.elements <= room and larger.accepted:
                sizes = {**sizes, name: power}
    return sizes
