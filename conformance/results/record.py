"""The run record: `run.json`, which says what ran on what, and `results.jsonl`, a line a case."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from conformance import __version__
from conformance.backends.protocol import Platform
from conformance.errors import InputError
from conformance.suite.result import Result

FORMAT_VERSION = 1
RUN_FILE = "run.json"
RESULTS_FILE = "results.jsonl"


def now() -> str:
    return datetime.now(timezone.utc).isoformat(timespec="seconds")


@dataclass
class PlatformEntry:
    """`details` is what the device backend found: versions, libraries with their hashes, custom packages."""

    ran_on: str
    soc: str
    chip: str
    cores: int
    overflow: str
    deterministic: bool
    card: int | None = None
    details: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, platform: Platform) -> "PlatformEntry":
        return cls(
            platform.ran_on.value,
            platform.soc.name,
            platform.chip,
            platform.cores,
            platform.overflow.value,
            platform.deterministic,
            platform.card,
            dict(platform.details),
        )


@dataclass
class Run:
    """`clauses` has the sentence of every clause of every selected operator, by operator and id.

    `filters` has each option that narrowed the plan. `suite_digest` is of the data files that were read.
    """

    ran_on: str
    headline: str
    edition: str
    edition_substituted: bool
    level: str
    socs: list[str]
    platforms: list[PlatformEntry]
    command: list[str]
    filters: dict[str, Any]
    suite_digest: str
    clauses: dict[str, dict[str, str]]
    host: str
    planned: int = 0
    counts: dict[str, int] = field(default_factory=dict)
    complete: bool = False
    started: str = field(default_factory=now)
    finished: str | None = None
    suite_version: str = __version__
    format_version: int = FORMAT_VERSION


class RecordWriter:
    def __init__(self, folder: Path, run: Run) -> None:
        self.folder, self.run = folder, run
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._results = (folder / RESULTS_FILE).open("x", encoding="utf-8", buffering=1)
        except FileExistsError:
            raise InputError(f"{folder} already holds a run, and a run never overwrites another") from None
        except OSError as error:
            raise InputError(f"cannot write the record in {folder}: {error.strerror}") from None
        self.save_run()

    def save_run(self) -> None:
        draft = self.folder / f"{RUN_FILE}.part"
        draft.write_text(json.dumps(asdict(self.run), indent=1) + "\n", encoding="utf-8")
        draft.replace(self.folder / RUN_FILE)

    def add(self, result: Result) -> None:
        self._results.write(json.dumps(result.to_json()) + "\n")
        self.run.counts[result.outcome.value] = self.run.counts.get(result.outcome.value, 0) + 1

    def close(self, complete: bool) -> None:
        self._results.close()
        self.run.complete, self.run.finished = complete, now()
        self.save_run()


class Record:
    """A run's folder, opened for reading."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        data = json.loads((folder / RUN_FILE).read_bytes())
        self.run = Run(**{**data, "platforms": [PlatformEntry(**entry) for entry in data["platforms"]]})

    def results(self) -> Iterator[Result]:
        with (self.folder / RESULTS_FILE).open("rb") as lines:
            for line in lines:
                yield Result.from_json(json.loads(line))
