"""Whether a case takes more time or more workspace than it did."""

import math
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from statistics import NormalDist, median
from typing import NamedTuple

import numpy as np

from conformance.results.changes import Change, ChangeKind, Place
from conformance.suite.result import Duration

# The chance that noise alone, if it is normal, makes any case of a night count as slower.
_FALSE_ALARMS = 1 / 2000
# With fewer cases on a card, their scatter says too little about the noise between two runs.
CROWD = 10
_MOST_PAIRED = 1000
# Of a normal distribution: the standard deviation, over the distance between the quartiles and over the
# first quartile of the distances between two draws; and the error of a median, over that of a mean.
_PER_QUARTILE_RANGE, _PER_DISTANCE, _MEDIAN_ERROR = 0.7413, 2.219, 1.2533


@dataclass(frozen=True)
class Thresholds:
    """Growth up to these is no regression. All but the last are percentages."""

    slowdown: float = 10
    phase_1_slowdown: float = 50  # It runs on the host, beside the suite's own arithmetic.
    workspace: float = 10
    workspace_bytes: float = 64 * 1024

    def workspace_grew(self, before: int, after: int) -> bool:
        return after - before > max(self.workspace_bytes, before * self.workspace / 100)


class Measured(NamedTuple):
    duration: Duration
    samples: int

    @property
    def error(self) -> float:
        """The standard error of the median, as a fraction of it."""
        spread = (self.duration.high - self.duration.low) / self.duration.median
        return _MEDIAN_ERROR * _PER_QUARTILE_RANGE * spread / math.sqrt(self.samples)


class TimedTwice(NamedTuple):
    card: Hashable  # of the later run
    before: Measured
    after: Measured

    @property
    def growth(self) -> float:
        """The logarithm of the ratio."""
        return math.log(self.after.duration.median / self.before.duration.median)


def cost_changes(
    pairs: list[Change], thresholds: Thresholds, notes: list[str]
) -> defaultdict[ChangeKind, list[Change]]:
    """Adds to `notes` what could be compared."""
    changes, timed, unlike, once = defaultdict(list), [], 0, 0
    for before, after in pairs:
        if not (before and after) or before.workspace is None or after.workspace is None:
            continue
        if (before.ran_on, before.place.chip) != (after.ran_on, after.place.chip):
            unlike += 1
            continue
        if thresholds.workspace_grew(before.workspace, after.workspace):
            changes[ChangeKind.MORE_WORKSPACE].append(Change(before, after))
        if before.timing and after.timing:
            timed.append((Change(before, after), before.timing, after.timing))
        once += bool(before.timing) != bool(after.timing)
    for kind, part, where, percent in (
        (ChangeKind.SLOWER, "device", "on the device", thresholds.slowdown),
        (ChangeKind.SLOWER_PHASE_1, "phase_1", "in phase 1", thresholds.phase_1_slowdown),
    ):
        cases = {
            change: TimedTwice(change.case.place, *(Measured(getattr(t, part), t.samples) for t in timings))
            for change, *timings in timed
            if all(getattr(t, part).median > 0 and t.samples > 0 for t in timings)
        }
        limits = slowdown_limits(list(cases.values()), percent)
        changes[kind] = [c for c, limit in zip(cases, limits, strict=True) if cases[c].growth > limit]
        if limits:
            usual = f"{math.expm1(median(limits)):.0%}"
            notes.append(f"Of {len(cases):,} cases timed {where}, the typical one is slower above {usual}")
    if unlike:
        notes.append(f"{unlike:,} cases ran on another chip or backend, so their costs are not compared")
    if once:
        notes.append(f"{once:,} cases were timed in only one of the runs")
    return changes


def slow_cards(pairs: list[Change], slower: list[Change]) -> Counter[Place]:
    """Those on which most of many cases are slower, while none is on another card of the same chip."""
    timed = Counter(new.place for old, new in pairs if old and new and old.timing and new.timing)
    slow = Counter(change.case.place for change in slower)
    sound_chips = {place.chip for place, count in timed.items() if count >= CROWD and not slow[place]}
    suspects = (place for place in slow if place.chip in sound_chips and timed[place] >= CROWD)
    return Counter({place: slow[place] for place in suspects if 2 * slow[place] > timed[place]})


def slowdown_limits(cases: Sequence[TimedTwice], percent: float) -> list[float]:
    """For each case, the `growth` above which it is slower: `percent`, or its noise if that is more.

    Samples that follow each other do not show how a card differs from one night to the next. The scatter
    of all its cases does. The more cases there are, the further the unluckiest strays, so the limit grows.
    """
    threshold = math.log1p(percent / 100)
    deviations = NormalDist().inv_cdf(1 - _FALSE_ALARMS / max(len(cases), 1))
    by_card = defaultdict(list)
    for case in cases:
        by_card[case.card].append(case.growth)
    noise = {card: _noise(growths, threshold, deviations) for card, growths in by_card.items()}

    def limit(case: TimedTwice) -> float:
        drift, scatter = noise[case.card]
        return max(
            threshold, drift + deviations * max(scatter, math.hypot(case.before.error, case.after.error))
        )

    return list(map(limit, cases))


def _noise(growths: list[float], threshold: float, deviations: float) -> tuple[float, float]:
    """What a card's cases have in common, and their scatter around that.

    Slower cases must not pass for noise, however many they are. So it starts from those under the threshold,
    and takes in others only while the noise so far explains them. A drift past the threshold is a slow card.
    """
    if len(growths) < CROWD:
        return 0, 0
    ordered = sorted(growths)
    taken, explained = 0, max(CROWD, bisect(ordered, threshold))
    while explained > taken:
        taken = explained
        drift, scatter = median(ordered[:taken]), _scatter(ordered[:taken])
        explained = bisect(ordered, drift + deviations * scatter)
    return (drift if 0 < drift <= threshold else 0), scatter


def _scatter(growths: list[float]) -> float:
    """Rousseeuw and Croux's Qn: a standard deviation that a few outliers do not move."""
    some = np.array(growths[:: -(-len(growths) // _MOST_PAIRED)])
    first, second = np.triu_indices(some.size, 1)
    return _PER_DISTANCE * float(np.quantile(np.abs(some[first] - some[second]), 0.25))
