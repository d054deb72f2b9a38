"""`lint`: do the written cases agree with their contracts, and cover every clause?"""

import argparse
from pathlib import Path

from conformance.commands.options import pages_in
from conformance.spec.library import load_page
from conformance.spec.shipped import CASES
from conformance.suite.coverage import problems


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folders", nargs="*", type=Path, metavar="DIR", help="default: the shipped pages")


def run(options: argparse.Namespace) -> int:
    pages = [load_page(folder) for root in options.folders or [CASES] for folder in pages_in(root)]
    found = [problem for page in pages for edition in page.editions for problem in problems(page, edition)]
    print(*found, f"pages: {len(pages)}, problems: {len(found)}", sep="\n")
    return 1 if found else 0
