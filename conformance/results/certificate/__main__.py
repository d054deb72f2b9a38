"""For maintainers: adds the digests of the current required lists to those that the release carries."""

import argparse
import sys

from conformance.results.certificate import required
from conformance.spec.editions import EDITIONS
from conformance.spec.socs import socs


def main() -> int:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit 1 at the first that is missing"
    )
    parser.add_argument("--soc", choices=socs(), action="append", help="default: all")
    parser.add_argument("--cann", choices=EDITIONS, action="append", help="default: all")
    options = parser.parse_args()
    for edition in options.cann or EDITIONS:
        for soc in options.soc or socs():
            current = required.required_list(required.required_plan(soc, edition))
            if options.check and required.sha256(current.encode()) not in required.known_lists():
                print(f"{required.KNOWN_LISTS} lacks the list of {soc}, edition {edition}: run {parser.prog}")
                return 1
            state = "added" if required.add_known_list(current) else "known"
            print(f"{state}: {soc}, edition {edition}, {len(current.cases):,} cases", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
