"""An edition is one set of the vendor's documents."""

import re

from conformance.errors import unknown

DEFAULT_EDITION = "9.1"
BASELINE = "baseline"
RELEASE_EDITIONS = ("9.1", "9.0", "8.5")
EDITIONS = (*RELEASE_EDITIONS, BASELINE)


def parse_edition(name: object) -> str:
    """Also takes a release with its patch number, such as `9.1.0`."""
    edition = re.sub(r"^(\d+\.\d+)\.\d+$", r"\1", str(name).strip().lower())
    if edition not in EDITIONS:
        raise unknown("edition", name, EDITIONS)
    return edition


def release_of(edition: str) -> str:
    """Whose deviations apply when no release is installed. The baseline pages belong to no one release."""
    return DEFAULT_EDITION if edition == BASELINE else edition
