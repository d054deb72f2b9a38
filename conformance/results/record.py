"""Reads a run's record: `run.json`, which says what ran on what, and `results.jsonl`, a line a case."""

import codecs
import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, TypeVar

from pydantic import ValidationError

from conformance.errors import InputError, Location, brief
from conformance.results.run import FORMAT_VERSION, Run
from conformance.spec.schema import adapter
from conformance.suite.result import Result

RUN_FILE = "run.json"
RESULTS_FILE = "results.jsonl"
REPRODUCERS = "reproducers"

T = TypeVar("T")


class Record:
    """A run's folder, opened for reading. What is not a sound record raises InputError."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.parent if folder.name in (RUN_FILE, RESULTS_FILE) else folder
        with self._open(RUN_FILE) as file:
            self.run = parse_run(file.read(), Location(str(self.folder / RUN_FILE), 1))
        if self.run.finished is None:
            self.run.complete = False
            self.run.counts = dict(Counter(result.outcome.value for result in self.results()))

    def _open(self, name: str) -> IO[bytes]:
        try:
            return (self.folder / name).open("rb")
        except OSError as error:
            raise InputError(f"{self.folder} holds no run: cannot read {name}: {error.strerror}") from None

    def check_unedited(self) -> None:
        """For whatever copies the results under a new digest."""
        with self._open(RESULTS_FILE) as file:
            if self.run.finished and hashlib.sha256(file.read()).hexdigest() != self.run.results_digest:
                raise InputError(f"{file.name} has been changed or truncated since its run finished")

    def results(self) -> Iterator[Result]:
        """That lines are missing shows only when the last has been read."""
        path, run = str(self.folder / RESULTS_FILE), self.run
        seen: set[str] = set()
        with self._open(RESULTS_FILE) as lines:
            for number, line in enumerate(lines, 1):
                if run.finished is None and not line.endswith(b"\n"):
                    break  # the run died while it wrote this line
                if line.isspace():
                    continue
                result = _parse(Result, line, Location(path, number))
                if result.id in seen:
                    raise InputError(f"a second result for {brief(result.id)}", Location(path, number))
                seen.add(result.id)
                yield result
        expected = run.planned if run.complete else sum(run.counts.values())
        if run.finished is not None and len(seen) != expected:
            raise InputError(f"{path} is truncated or was edited: it has {len(seen)} results, not {expected}")


@dataclass
class _Versioned:
    format_version: int


def parse_run(text: bytes, location: Location) -> Run:
    version = _parse(_Versioned, text, location).format_version
    if version != FORMAT_VERSION:
        advice = "upgrade ascend-conformance to read it" if version > FORMAT_VERSION else "there is no such"
        raise InputError(
            f"the record has format version {version}, and this release reads {FORMAT_VERSION}: {advice}",
            location,
        )
    return _parse(Run, text, location)


def _parse(shape: type[T], text: bytes, location: Location) -> T:
    try:
        return adapter(shape).validate_json(text.removeprefix(codecs.BOM_UTF8), strict=True)  # type: ignore[arg-type]
    except ValidationError as failure:
        error = failure.errors(include_url=False)[0]
    if error["type"] == "json_invalid":
        raise InputError(f"truncated or damaged: {error['msg']}", location)
    where = ".".join(map(str, error["loc"])) or "the whole"
    raise InputError(f"not a record of ascend-conformance: {where}: {error['msg']}", location)


def encode(data: dict[str, Any], indent: int | None = None) -> bytes:
    text = json.dumps(data, indent=indent)
    if "\\ud" in text:
        # A file name that is not UTF-8 has lone surrogates, which no strict JSON reader takes.
        return json.dumps(data, indent=indent, ensure_ascii=False).encode(errors="replace") + b"\n"
    return f"{text}\n".encode()
