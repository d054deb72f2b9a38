"""`report`: write a run's report.html again, with the trend over earlier runs."""

import argparse
from pathlib import Path

from conformance.results.record import Record
from conformance.results.report import REPORT_FILE, write_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="RUN")
    parser.add_argument(
        "--history",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="RUN",
        help="earlier runs, in any order; the run itself is left out if it is among them",
    )
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help=f"default: {REPORT_FILE} in the run's folder"
    )


def run(options: argparse.Namespace) -> int:
    record = Record(options.folder)
    history = {old.folder.resolve(): old for old in map(Record, options.history)}
    history.pop(record.folder.resolve(), None)
    path = options.out or record.folder / REPORT_FILE
    write_report(record, list(history.values()), path)
    print(f"report: {path}")
    return 0
