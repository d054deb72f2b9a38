"""The files of a package, and `certificate.json`, which is the declaration for a program to read."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path

from conformance import __version__
from conformance.results.certificate.admission import Evidence
from conformance.results.certificate.assessment import Assessment, Conformance, Standing, waivers_of
from conformance.results.certificate.required import sha256
from conformance.results.record import RESULTS_FILE, RUN_FILE, encode
from conformance.results.report import REPORT_FILE

FORMAT_VERSION = 1
STATEMENT_FILE = "certificate.json"
PDF_FILE = "certificate.pdf"
REQUIRED_FILE = "required.jsonl"
WAIVERS_FILE = "waivers.json"
HASHES_FILE = "SHA256SUMS"
SIGNATURE_FILE = "SHA256SUMS.sig"
SIGNER_FILE = "signer.pem"
REHEARSAL_NOTICE = "REHEARSAL: no chip was tested, so this package certifies nothing"


@dataclass(frozen=True)
class Findings:
    """All that follows from the records and the required list. `verify` works it out again."""

    verdict: Conformance
    rehearsal: bool
    ran_on: str
    soc: str
    chip: str
    cann: str
    edition: str
    cases: dict[str, int]
    required_digest: str
    records_digest: str


@dataclass(frozen=True)
class Statement:
    """`signer` is the fingerprint of the key."""

    product: str
    submitter: str
    issued: date
    language: str
    signer: str | None
    runs: int
    findings: Findings
    suite_version: str = __version__
    format_version: int = FORMAT_VERSION

    def encode(self) -> bytes:
        return encode({**asdict(self), "issued": self.issued.isoformat()}, indent=1)

    def files(self) -> set[str]:
        """Those that are hashed."""
        records = (
            f"{folder}/{name}" for folder in run_folders(self.runs) for name in (RUN_FILE, RESULTS_FILE)
        )
        signer = [SIGNER_FILE] if self.signer else []
        return {STATEMENT_FILE, PDF_FILE, REPORT_FILE, REQUIRED_FILE, WAIVERS_FILE, *records, *signer}

    def seal(self, digest: str) -> str:
        """Ties the PDF and the report to the statement, whose file has this digest."""
        kind = "rehearsal" if self.findings.rehearsal else "hardware"
        return f"{STATEMENT_FILE} {digest}, {self.findings.verdict}, {kind}"


def run_folders(count: int) -> list[str]:
    return [f"runs/{number}" for number in range(1, count + 1)]


def findings_of(package: Path, evidence: Sequence[Evidence], assessment: Assessment) -> Findings:
    run, platform = evidence[0].run, evidence[0].run.platforms[0]
    names = (f"{folder}/{name}" for folder in run_folders(len(evidence)) for name in (RUN_FILE, RESULTS_FILE))
    return Findings(
        assessment.verdict,
        assessment.rehearsal,
        run.ran_on,
        platform.soc,
        platform.chip,
        str(platform.details.get("cann") or ""),
        run.edition,
        {standing.value: assessment.totals[standing] for standing in Standing},
        sha256((package / REQUIRED_FILE).read_bytes()),
        sha256(encode_hashes({name: sha256((package / name).read_bytes()) for name in names})),
    )


def encode_waivers(evidence: Sequence[Evidence]) -> bytes:
    waivers = [asdict(waiver) for waiver in waivers_of(evidence)]
    return (json.dumps(waivers, indent=1, ensure_ascii=False) + "\n").encode()


def encode_hashes(hashes: Mapping[str, str]) -> bytes:
    """As `sha256sum` writes them."""
    return "".join(f"{hashes[name]}  {name}\n" for name in sorted(hashes)).encode()
