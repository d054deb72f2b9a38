"""`mutate`: plants faults in the simulator, and counts those that the suite catches."""

import argparse
import json
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from fnmatch import fnmatchcase
from pathlib import Path

from conformance.backends.simulator import simulated_platform
from conformance.errors import InputError
from conformance.mutation.fault import Fault
from conformance.mutation.hunt import Catch, Fate, Hunt
from conformance.mutation.planting import faults_of
from conformance.spec.contract import Contract
from conformance.spec.editions import DEFAULT_EDITION, parse_edition
from conformance.spec.socs import parse_soc, socs
from conformance.suite.plan import Plan, Selection
from conformance.tables import text_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="folders of pages (default: the shipped ones)")
    add("--soc", default="atlas-a3", metavar="NAME", help="or `all` (default: atlas-a3)")
    add("--cann", default=DEFAULT_EDITION, metavar="EDITION")
    add("--op", action="append", default=[], metavar="NAME", help="only this operator; may be repeated")
    add("--fault", default="*", metavar="PATTERN", help="only the faults with such a name, as in 'tail-*'")
    add("--sample", type=int, metavar="N", help="only N faults, drawn at random")
    add("--seed", type=int, default=0, help="for --sample")
    add("--every-case", action="store_true", help="find all the cases that catch a fault, not just one")
    add("-v", "--verbose", action="store_true", help="list every fault, not just those that survive")
    add("--json", action="store_true", help="print one line of JSON a fault")


def run(options: argparse.Namespace) -> int:
    fates: dict[str, Counter[Fate]] = defaultdict(Counter)
    for catch in _catches(options):
        fates[catch.kind][catch.fate] += 1
        if options.json:
            print(json.dumps(asdict(catch)), flush=True)
        elif options.verbose or catch.fate is Fate.SURVIVED:
            detail = catch.reason or f"by {', '.join(catch.cases)}"
            print(f"{catch.fate.value:12} {catch.fault} on {catch.soc} ({catch.says}): {detail}", flush=True)
    total = sum(fates.values(), Counter[Fate]())
    observable = total[Fate.CAUGHT] + total[Fate.SURVIVED]
    if not options.json:
        rows = [
            [kind, *(counts[fate] for fate in Fate)] for kind, counts in [*fates.items(), ("total", total)]
        ]
        print(text_table(["kind", *(fate.value for fate in Fate)], rows))
        score = f"{total[Fate.CAUGHT] * 10000 // observable / 100:g}%" if observable else "none"
        print(f"caught {total[Fate.CAUGHT]} of {observable} observable faults, on the simulator: {score}")
    return 1 if total[Fate.SURVIVED] else 0


def _catches(options: argparse.Namespace) -> Iterator[Catch]:
    edition = parse_edition(options.cann)
    names = list(socs()) if options.soc.lower() == "all" else [parse_soc(options.soc).name]
    plan = Plan(
        Selection(
            names, edition, ops=[op for ops in options.op for op in ops.split(",")], paths=options.paths
        )
    )
    faults = [
        ((contract, soc), fault)
        for contract in plan.contracts()
        for soc in names
        if soc in contract.socs
        for fault in faults_of(contract, soc)
        if fnmatchcase(fault.name, options.fault)
    ]
    if not faults or (options.sample is not None and options.sample < 1):
        raise InputError("the selection has no fault to plant")
    chosen = random.Random(options.seed).sample(
        range(len(faults)), min(options.sample or len(faults), len(faults))
    )
    by_target: dict[tuple[Contract, str], list[Fault]] = defaultdict(list)
    for target, fault in (faults[index] for index in sorted(chosen)):
        by_target[target].append(fault)
    written = [item for file in plan.files for item in file.written]
    for number, ((contract, soc), planted) in enumerate(by_target.items(), 1):
        print(f"[{number}/{len(by_target)}] {contract.op} on {soc}: {len(planted)} faults", file=sys.stderr)
        hunt = Hunt(contract, written, simulated_platform(socs()[soc], edition), plan.library)
        yield from (hunt.catch(fault, options.every_case) for fault in planted)
