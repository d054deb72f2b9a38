"""The run record: `run.json`, which says what ran on what, and `results.jsonl`, a line a case."""

import codecs
import fcntl
import hashlib
import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime, timezone
from pathlib import Path
from typing import IO, Any, TypeVar

from pydantic import ValidationError

from conformance import __version__
from conformance.backends.protocol import Platform, RanOn
from conformance.errors import InputError, Location, brief
from conformance.results.waivers import Waiver
from conformance.spec.schema import adapter
from conformance.spec.socs import Overflow, parse_soc
from conformance.suite.result import Result

FORMAT_VERSION = 1
RUN_FILE = "run.json"
RESULTS_FILE = "results.jsonl"

T = TypeVar("T")


def now() -> str:
    return datetime.now(timezone.utc).isoformat(timespec="seconds")


def digest_of_ids(case_ids: Iterable[str]) -> str:
    """SHA-256 of the ids, sorted, each once and followed by a newline."""
    return hashlib.sha256("".join(f"{name}\n" for name in sorted(set(case_ids))).encode()).hexdigest()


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
    release: str = ""
    host: str = ""

    @classmethod
    def of(cls, platform: Platform, host: str = "") -> "PlatformEntry":
        return cls(
            platform.ran_on.value,
            platform.soc.name,
            platform.chip,
            platform.cores,
            platform.overflow.value,
            platform.deterministic,
            platform.card,
            json.loads(json.dumps(dict(platform.details))),
            platform.release,
            host,
        )

    def platform(self) -> Platform:
        return Platform(
            RanOn(self.ran_on),
            parse_soc(self.soc),
            self.chip,
            self.cores,
            Overflow(self.overflow),
            self.release,
            self.deterministic,
            self.card,
            self.details,
        )

    @property
    def installed_release(self) -> str:
        """`release` is only the nearest edition. It stands in where no version was found."""
        return str(self.details.get("cann") or self.release)


@dataclass(frozen=True)
class Shard:
    index: int  # from 1
    count: int

    def __str__(self) -> str:
        return f"{self.index}/{self.count}"


@dataclass
class Run:
    """What ran on what. The manual's page on the record describes each field."""

    ran_on: str  # the least real of the platforms
    headline: str
    edition: str
    edition_substituted: bool
    level: str
    socs: list[str]
    platforms: list[PlatformEntry]
    command: list[str]
    filters: dict[str, Any]  # each option that narrowed the plan, other than the shard
    suite_digest: str  # of the data files that were read
    clauses: dict[str, dict[str, str]]  # the sentence of each clause, by operator and id
    host: str
    planned: int = 0  # the lines that this record has when it is complete
    plan_size: int = 0  # the cases of all shards together, each once however many cards run it
    plan_digest: str = ""  # `digest_of_ids` of those cases
    huge: bool = False
    each_card: bool = False
    shard: Shard | None = None
    merged: list[Shard] = field(default_factory=list)  # the shards that `merge` made this from
    waivers: list[Waiver] = field(default_factory=list)  # those in force
    idle_waivers: list[Waiver] = field(default_factory=list)  # expired, or drafts with no reason
    counts: dict[str, int] = field(default_factory=dict)
    results_digest: str = ""  # SHA-256 of results.jsonl, once the run has finished
    complete: bool = False  # the run came to every planned case
    started: str = field(default_factory=now)
    resumed: list[str] = field(default_factory=list)
    finished: str | None = None  # null if the run was killed, or is still going
    suite_version: str = __version__
    format_version: int = FORMAT_VERSION

    def platform_of(self, result: Result) -> PlatformEntry | None:
        entries = (entry for entry in self.platforms if entry.soc == result.soc)
        return max(entries, key=lambda e: (e.host == result.host, e.card == result.card), default=None)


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


def check_unused(folder: Path) -> None:
    if any(os.path.lexists(folder / name) for name in (RUN_FILE, RESULTS_FILE)):
        raise InputError(
            f"{folder} already holds a run, and a run never overwrites another: "
            "name a new folder, or finish that run with --resume"
        )


def lock(folder: Path, name: str = RESULTS_FILE, mode: str = "r+b") -> IO[bytes]:
    """Opens a file of the record for this process alone. The lock cannot outlive the process."""
    with _writing(folder):
        file = (folder / name).open(mode)
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            raise InputError(f"another process is still writing the record in {folder}") from None
    return file


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write the record in {folder}: {error.strerror}") from None


class RecordWriter:
    """With `kept`, it replaces the record in the folder, whose `lock` the caller holds, by those results."""

    def __init__(self, folder: Path, run: Run, kept: Iterable[Result] | None = None) -> None:
        self.folder, self.run = folder, run
        run.counts, run.results_digest, run.complete, run.finished = {}, "", False, None
        self._hash = hashlib.sha256()
        if kept is None:
            check_unused(folder)
            with _writing(folder):
                folder.mkdir(parents=True, exist_ok=True)
            self._results = lock(folder, mode="xb")
            try:
                self.save_run()
            except InputError:
                (folder / RESULTS_FILE).unlink()
                raise
            return
        draft = folder / f"{RESULTS_FILE}.part"
        with _writing(folder), ExitStack() as tidy:
            tidy.callback(draft.unlink, missing_ok=True)
            self._results = lock(folder, draft.name, "wb")
            for result in kept:
                self.add(result)
            os.fsync(self._results)
            self.save_run()
            draft.replace(folder / RESULTS_FILE)

    def save_run(self) -> None:
        draft = self.folder / f"{RUN_FILE}.part"
        with _writing(self.folder), ExitStack() as tidy:
            tidy.callback(draft.unlink, missing_ok=True)
            with draft.open("wb") as file:
                file.write(encode(asdict(self.run), indent=1))
                file.flush()
                os.fsync(file)
            draft.replace(self.folder / RUN_FILE)

    def add(self, result: Result) -> None:
        line = encode(result.to_json())
        with _writing(self.folder):
            self._results.write(line)
            self._results.flush()
        self._hash.update(line)
        self.run.counts[result.outcome.value] = self.run.counts.get(result.outcome.value, 0) + 1

    def close(self, complete: bool) -> None:
        with _writing(self.folder):
            os.fsync(self._results)
        self.run.results_digest = self._hash.hexdigest()
        self.run.complete, self.run.finished = complete, now()
        self.save_run()
        self.abandon()

    def abandon(self) -> None:
        """Leaves the record as a killed run would."""
        with suppress(OSError):
            self._results.close()
