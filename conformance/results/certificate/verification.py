"""Checks a package. Nothing in it is trusted, and no case is planned or run."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from pydantic import ValidationError

from conformance.errors import InputError
from conformance.results.certificate import signing
from conformance.results.certificate.admission import Evidence, objections_to_results, objections_to_runs
from conformance.results.certificate.assessment import assess
from conformance.results.certificate.required import KnownList, RequiredList, known_lists, sha256
from conformance.results.certificate.statement import (
    FORMAT_VERSION,
    HASHES_FILE,
    PDF_FILE,
    REHEARSAL_NOTICE,
    REQUIRED_FILE,
    SIGNATURE_FILE,
    SIGNER_FILE,
    STATEMENT_FILE,
    WAIVERS_FILE,
    Statement,
    encode_hashes,
    encode_waivers,
    findings_of,
    run_folders,
)
from conformance.results.record import Record
from conformance.results.report import REPORT_FILE
from conformance.spec.schema import adapter


@dataclass
class Verification:
    """`signer` is the fingerprint of a key whose signature holds; it is `trusted` if the reader gave it."""

    statement: Statement | None = None
    known_list: KnownList | None = None
    signer: str | None = None
    trusted: bool = False
    problems: list[str] = field(default_factory=list)


def verify(package: Path, key_file: Path | None = None) -> Verification:
    key = signing.load_public_key(key_file) if key_file else None
    if not any(os.path.lexists(package / name) for name in (HASHES_FILE, STATEMENT_FILE)):
        raise InputError(f"{package} is not a certification package: it has no {STATEMENT_FILE}")
    found, files = Verification(), dict(_walk(package))
    try:
        found.problems += _changed_files(package, files)
        if files.get(STATEMENT_FILE):
            found.statement = _read_statement(package)
        if found.statement and not found.problems:
            found.problems += _unexpected_files(found.statement, files)
        if found.statement and not found.problems:
            found.problems += _check_signature(package, found.statement, key, found)
            found.problems += _check_contents(package, found.statement, found)
    except InputError as error:
        found.problems.append(str(error))
    return found


def _walk(folder: Path, prefix: str = "") -> Iterator[tuple[str, str | None]]:
    """Each file with its hash. A link, a device or an empty folder has none, and is never opened."""
    for entry in os.scandir(folder):
        path, name = Path(entry.path), prefix + entry.name
        if entry.is_dir(follow_symlinks=False) and any(path.iterdir()):
            yield from _walk(path, f"{name}/")
        else:
            yield name, sha256(path.read_bytes()) if entry.is_file(follow_symlinks=False) else None


def _changed_files(package: Path, files: dict[str, str | None]) -> Iterator[str]:
    if not files.get(HASHES_FILE):
        yield f"{'not a plain file' if HASHES_FILE in files else 'removed'}: {HASHES_FILE}"
        return
    text = (package / HASHES_FILE).read_bytes()
    lines = re.findall(r"^([0-9a-f]{64})  ([\w./-]+)$", text.decode(errors="replace"), re.MULTILINE)
    listed = {name: digest for digest, name in lines}
    if encode_hashes(listed) != text:
        yield f"changed: {HASHES_FILE}"
        return
    for name in sorted((files.keys() | listed.keys()) - {HASHES_FILE}):
        if name not in files:
            yield f"removed: {name}"
        elif name not in listed and name != SIGNATURE_FILE:
            yield f"added: {name}"
        elif files[name] is None:
            yield f"changed: {name} is not a plain file"
        elif name in listed and files[name] != listed[name]:
            yield f"changed: {name} does not have the hash that {HASHES_FILE} gives"


def _read_statement(package: Path) -> Statement:
    text = (package / STATEMENT_FILE).read_bytes()
    try:
        version = adapter(dict[str, object]).validate_json(text).get("format_version")
        if version != FORMAT_VERSION:
            raise InputError(
                f"{STATEMENT_FILE} has format version {version!r}, and this release reads {FORMAT_VERSION}: "
                "if the package is newer, upgrade ascend-conformance"
            )
        return adapter(Statement).validate_json(text, strict=True)
    except ValidationError as failure:
        error = failure.errors()[0]
        raise InputError(
            ": ".join([f"{STATEMENT_FILE} is damaged", *map(str, error["loc"]), error["msg"]])
        ) from None


def _unexpected_files(statement: Statement, files: dict[str, str | None]) -> Iterator[str]:
    """For a file that came or went together with its hash."""
    if not 0 < statement.runs <= len(files):
        yield f"{STATEMENT_FILE} names {statement.runs} runs, and the package does not have them"
        return
    expected = statement.files() | {HASHES_FILE, *([SIGNATURE_FILE] if statement.signer else [])}
    yield from (f"added: {name}" for name in sorted(files.keys() - expected))
    yield from (f"removed: {name}" for name in sorted(expected - files.keys()))


def _check_signature(
    package: Path, statement: Statement, key: Ed25519PublicKey | None, found: Verification
) -> Iterator[str]:
    if not statement.signer:
        if key:
            yield "a key was given, but the package is not signed"
        return
    own = signing.load_public_key(package / SIGNER_FILE)
    signature, hashes = ((package / name).read_bytes() for name in (SIGNATURE_FILE, HASHES_FILE))
    if signing.fingerprint(own) != statement.signer:
        yield f"changed: {SIGNER_FILE} is not the key that {STATEMENT_FILE} names"
    elif not signing.is_signed_by(own, signature, hashes):
        yield f"the signature does not hold: {HASHES_FILE} or {SIGNATURE_FILE} was changed after signing"
    else:
        found.signer = statement.signer
        found.trusted = key is not None and signing.is_signed_by(key, signature, hashes)
        if key and not found.trusted:
            yield f"the package is signed, but not by the key that was given ({signing.fingerprint(key)})"


def _check_contents(package: Path, statement: Statement, found: Verification) -> Iterator[str]:
    text = (package / REQUIRED_FILE).read_bytes()
    found.known_list = known_lists().get(sha256(text))
    if found.known_list is None:
        yield (
            f"{REQUIRED_FILE} is not the required list of this or any earlier release: it was altered, "
            f"or the package needs a newer ascend-conformance (it says {statement.suite_version})"
        )
        return
    required = RequiredList.decode(text)
    evidence = [Evidence.of(Record(package / folder), folder) for folder in run_folders(statement.runs)]
    if objections := [*objections_to_runs(evidence), *objections_to_results(evidence, required)]:
        yield from objections
        return
    if any(statement.issued.isoformat() < item.run.started[:10] for item in evidence):
        yield f"{STATEMENT_FILE} is dated {statement.issued}, before a run that it rests on"
    findings = findings_of(package, evidence, assess(evidence, required, statement.issued))
    claimed = asdict(statement.findings)
    for name, value in asdict(findings).items():
        if claimed[name] != value:
            said, shown = json.dumps(claimed[name]), json.dumps(value)
            yield f"{STATEMENT_FILE} says {name}: {said}, but the records give {shown}"
    if (package / WAIVERS_FILE).read_bytes() != encode_waivers(evidence):
        yield f"{WAIVERS_FILE} does not have the waivers of the records"
    seal = statement.seal(sha256((package / STATEMENT_FILE).read_bytes()))
    headings = [
        f">{findings.verdict.value.capitalize()}</h1>",
        *([REHEARSAL_NOTICE] if findings.rehearsal else []),
    ]
    for name, marks in {PDF_FILE: [seal], REPORT_FILE: [seal, *headings]}.items():
        content = (package / name).read_bytes()
        if not all(mark.encode() in content for mark in marks):
            yield f"{name} does not agree with {STATEMENT_FILE} and the records"
