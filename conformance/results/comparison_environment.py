"""The facts about a run's plan and hosts, which a comparison shows where they differ."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from conformance.results.run import PlatformEntry, Run


def environment_changes(old: Run, new: Run) -> dict[str, tuple[str, str]]:
    before, after = _environment(old), _environment(new)
    values = {name: (before.get(name, ""), after.get(name, "")) for name in {**before, **after}}
    return {name: (was, now) for name, (was, now) in values.items() if was != now}


def _environment(run: Run) -> dict[str, str]:
    plan = {
        "ran_on": run.ran_on,
        "edition": run.edition + (" (substituted)" if run.edition_substituted else ""),
        "level": run.level,
        "huge": run.huge,
        "each_card": run.each_card,
        "timing": run.timing,
        "repeat": run.repeat,
        "filters": run.filters,
        "shard": run.shard,
        "waivers": {waiver.id: f"until {waiver.expires}" for waiver in run.waivers},
        "suite_version": run.suite_version,
        "suite_digest": run.suite_digest[:12],
    }
    return _facts([plan, *map(_fields, run.platforms)])


def platform_facts(entry: PlatformEntry) -> dict[str, str]:
    return _facts([_fields(entry)])


def _fields(entry: PlatformEntry) -> dict[str, Any]:
    return {**asdict(entry), "details": None, **entry.details}


def _facts(sources: list[dict[str, Any]]) -> dict[str, str]:
    """By dotted name, every value that the sources have for it."""
    facts: dict[str, set[str]] = defaultdict(set)
    for name, value in _flattened(sources, ""):
        facts[name].add(value)
    return {name: ", ".join(sorted(values)) for name, values in facts.items()}


def _flattened(value: Any, name: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _flattened(inner, f"{name}.{key}" if name else key)
    elif isinstance(value, list):
        for inner in value:
            yield from _flattened(inner, name)
    elif value is not None:
        yield name, str(value)
