"""`certify`: make a certification package from complete runs."""

import argparse
from pathlib import Path

from conformance.results.certificate.wording import LANGUAGES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("runs", nargs="+", type=Path, metavar="RUN", help="whole runs, or all the shards of one")
    add("--out", type=Path, required=True, metavar="DIR", help="a new or empty folder")
    add(
        "--product",
        type=_name,
        metavar="NAME",
        help="what is being declared (default: the SoC's product line)",
    )
    add("--submitter", type=_name, default="", metavar="NAME", help="who declares it")
    add("--language", type=str.lower, choices=LANGUAGES, default=LANGUAGES[0], help="of the PDF")
    add("--sign", type=Path, metavar="KEY", help="an Ed25519 private key, in a PEM file")


def _name(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise argparse.ArgumentTypeError("its bytes are not text in this terminal's encoding") from None
    return text


def run(options: argparse.Namespace) -> int:
    from conformance.results.certificate.package import Submission, certify
    from conformance.results.certificate.statement import PDF_FILE

    submission = Submission(options.runs, options.product, options.submitter, options.language, options.sign)
    statement = certify(submission, options.out)
    findings = statement.findings
    kind = (
        f"REHEARSAL on a {findings.ran_on}: no evidence about any chip" if findings.rehearsal else "hardware"
    )
    print(f"verdict: {findings.verdict}")
    print(f"ran on:  {kind}")
    print(f"signer:  {statement.signer or 'none'}")
    print(f"package: {options.out}, with {PDF_FILE}")
    return 0
