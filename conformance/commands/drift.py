"""`drift`: compare the contracts and the catalogue with checkouts of the vendor's documents."""

import argparse
import json
from pathlib import Path

from conformance.commands.options import add_pages, library_with
from conformance.errors import InputError
from conformance.spec.catalogue import CATALOGUE_FILE, read_entries, write_entries
from conformance.spec.drift import PageCheck, page_findings, without_reviewed
from conformance.spec.editions import BASELINE, DEFAULT_EDITION, parse_edition
from conformance.spec.vendor.checkout import Checkout
from conformance.tables import one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "checkouts",
        nargs="+",
        type=Path,
        metavar="CHECKOUT",
        help="the top of ops-math, ops-nn, ops-cv or ops-transformer",
    )
    add("--cann", metavar="EDITION", help=f"the edition to compare with; default: {DEFAULT_EDITION}")
    add("--json", action="store_true", help="print one line of JSON a finding")
    add("--reviewed", action="store_true", help="also report the findings in which the contract is right")
    add_pages(parser)
    add("--catalogue", type=Path, default=CATALOGUE_FILE, metavar="FILE", help="default: the shipped one")
    add("--write-catalogue", action="store_true", help="first record these pages as the edition's")


def run(options: argparse.Namespace) -> int:
    edition = parse_edition(options.cann or DEFAULT_EDITION)
    if edition == BASELINE:
        raise InputError("the baseline edition is in no repository, so it cannot drift")
    if not options.write_catalogue and not options.catalogue.is_file():
        raise InputError(f"no such file: {options.catalogue}")
    known = read_entries(edition, options.catalogue)
    checkouts = [Checkout(root, known) for root in options.checkouts]
    repositories = [checkout.repository for checkout in checkouts]
    if len(set(repositories)) < len(repositories):
        raise InputError(f"give one checkout of each repository, not {', '.join(repositories)}")
    contracts = library_with(options.pages).contracts(edition)
    if options.write_catalogue:
        known = [entry for entry in known if entry.repository not in repositories]
        known += [item.entry for checkout in checkouts for item in checkout.documented]
        write_entries(edition, known, options.catalogue)

    inside = [contract for contract in contracts if contract.page.partition(" ")[0] in repositories]
    comparisons = [PageCheck(contract, checkouts) for contract in inside]
    contracted = {contract.op for contract in contracts}
    pages = [finding for checkout in checkouts for finding in page_findings(checkout, known, contracted)]
    found = [finding for comparison in comparisons for finding in comparison.findings]
    disagreements = found if options.reviewed else without_reviewed(found, edition)
    findings = sorted(pages + disagreements, key=lambda finding: not finding.has_contract)
    for finding in findings:
        text = f"{finding.kind:9} {finding.subject}: {finding.detail}"
        text += "" if finding.has_contract else " [no contract]"
        print(json.dumps(finding._asdict()) if options.json else one_line(text))
    if not options.json:
        read = {item.entry.page for checkout in checkouts for item in checkout.documented}
        differing = {finding.subject for finding in pages}
        print(
            f"edition {edition} against {', '.join(repositories)}",
            f"pages: {len(read)} read, {len(differing)} differ from the catalogue"
            + f" (written to {options.catalogue})" * options.write_catalogue,
            f"contracts: {len(inside)} compared, {len(disagreements)} disagreements; "
            f"{len(found) - len(disagreements)} more are reviewed; "
            f"{len(contracts) - len(inside)} are of other repositories",
            f"lists of dtypes: {sum(item.compared for item in comparisons)} compared; "
            f"{sum(item.unread for item in comparisons)} not, as the page says more than was read",
            sep="\n",
        )
    return 1 if findings else 0
