"""`diff`: what changed between two runs."""

import argparse
from pathlib import Path

from conformance.results.comparison import compare
from conformance.results.comparison_formats import FORMATS
from conformance.results.record import Record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("before", type=Path, metavar="BASELINE", help="the folder of the earlier run")
    parser.add_argument("after", type=Path, metavar="RUN", help="the folder of the later run")
    parser.add_argument("--format", type=str.lower, choices=FORMATS, default="text")


def run(options: argparse.Namespace) -> int:
    comparison = compare(Record(options.before), Record(options.after))
    print(FORMATS[options.format](comparison))
    return 1 if comparison.regressed else 0
