"""`verify`: check a certification package, offline."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from conformance.results.certificate.assessment import Conformance
from conformance.results.certificate.verification import Verification, verify

_UNPROVEN = (
    "As it is, it shows only that it agrees with itself. It does not prove who made it, that the runs took "
    "place, or that nobody rewrote the files and their hashes together."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("package", type=Path, metavar="DIR")
    add("--key", type=Path, metavar="PUBLIC", help="the submitter's Ed25519 public key; it must have signed")
    add("--accept-rehearsal", action="store_true", help="exit 0 also for a simulator or a stand-in library")


def run(options: argparse.Namespace) -> int:
    found = verify(options.package, options.key)
    refusal = _refusal(found, options.accept_rehearsal)
    for line in (*_describe(found), "", refusal or "Accepted."):
        # A package's own text must not be able to forge a line, or to steer the terminal.
        print("".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in line))
    return 1 if refusal else 0


def _refusal(found: Verification, accept_rehearsal: bool) -> str | None:
    if found.problems or found.statement is None:
        return "Not accepted: the package does not verify."
    if found.statement.findings.verdict is Conformance.NOT_CONFORMANT:
        return "Not accepted: the package is whole, and shows that the product is not conformant."
    if found.statement.findings.rehearsal and not accept_rehearsal:
        return (
            "Not accepted: a rehearsal certifies nothing. To check one all the same, give --accept-rehearsal."
        )
    return None


def _describe(found: Verification) -> Iterator[str]:
    statement, known = found.statement, found.known_list
    if found.problems or statement is None or known is None:
        claim = statement and ("a rehearsal" if statement.findings.rehearsal else "hardware")
        yield "verdict:   NOT VERIFIED"
        yield f"ran on:    not verified{f'; it claims {claim}' if claim else ''}"
        yield f"signer:    {_signer(found) if found.signer else 'not verified'}"
        yield ""
        yield from (f"  - {problem}" for problem in found.problems)
        return
    findings = statement.findings
    rehearsal = f"REHEARSAL on a {findings.ran_on}: no evidence about any chip"
    yield f"verdict:   {findings.verdict}"
    yield f"ran on:    {rehearsal if findings.rehearsal else 'hardware, as the records say'}"
    yield f"signer:    {_signer(found)}"
    yield f"product:   {statement.product} ({findings.soc}, {findings.chip})"
    yield f"software:  {f'CANN {findings.cann}, ' if findings.cann else ''}edition {findings.edition}"
    yield f"declared:  {statement.issued}, by {statement.submitter or 'an unnamed submitter'}"
    yield f"required:  {known.cases:,} cases, the list of ascend-conformance {known.suite_version}"
    yield f"cases:     {', '.join(f'{count:,} {name}' for name, count in findings.cases.items() if count)}"
    yield ""
    yield "The hashes hold, the required list is a released one, and the records give this verdict."
    if found.trusted:
        yield "The signature shows who declares this. Only a run of your own shows that it is true."
    elif found.signer:
        yield f"Anyone can sign with a key of their own: give the submitter's with --key. {_UNPROVEN}"
    else:
        yield f"The package is unsigned. {_UNPROVEN}"


def _signer(found: Verification) -> str:
    if found.signer is None:
        return "none: the package is unsigned"
    return f"{found.signer} ({'the key that you gave' if found.trusted else 'NOT a key that you gave'})"
