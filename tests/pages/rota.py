"""Which pages a run takes in depth, so that CI's time does not grow with their number.

PAGES=all takes every page, and PAGES=erf,neg those. Otherwise the changed pages come first, and a slice of
the rest fills the room that is left. The slice moves with each commit; SLICE_SEED sets it.
"""

import os
import re
import subprocess
import zlib
from functools import cache
from pathlib import Path

from conformance.spec.library import load_page
from conformance.spec.page_files import CONTRACT_FILE, shipped_folders

ROOT = Path(__file__).parent.parent.parent
# How many pages a check takes, from one that costs many seconds a page to one that costs least.
IN_DEPTH, SOME, LIGHTLY = 12, 40, 150
# However much has changed, the slice keeps this share of the room.
_ROTATING_SHARE = 0.25


def choose(pages, changed, seed, room):
    first = _rotated([page for page in pages if page in changed], seed, room - int(room * _ROTATING_SHARE))
    return first + _rotated([page for page in pages if page not in first], seed, room - len(first))


def _rotated(pages, seed, count):
    """Not in the order of their names, where the costly versions of one operator stand together."""
    pages = sorted(pages, key=lambda page: zlib.crc32(page.encode()))
    start = seed * count % len(pages) if pages else 0
    return (pages[start:] + pages[:start])[:count]


def _git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, text=True).stdout.split()


def _base():
    """CHANGED_SINCE, or where the branch left main, or on main the last commit of a day before."""
    if base := os.environ.get("CHANGED_SINCE"):
        return [base]
    fork = _git("merge-base", "HEAD", "origin/main")
    if fork and fork != _git("rev-parse", "HEAD"):
        return fork
    time = int("".join(_git("log", "-1", "--format=%ct")) or 0)
    return _git("rev-list", "-1", f"--before={time - 24 * 3600}", "HEAD") or ["HEAD"]


def pages_touched_by(files):
    """A page's own files, the module that has its function, or a page that it extends."""
    folders, modules = (
        {(ROOT / file).parent for file in files},
        {Path(file).stem for file in files if file.endswith(".py")},
    )

    def is_touched(folder):
        text = (folder / CONTRACT_FILE).read_text("utf-8")
        return (
            folder in folders
            or modules.intersection(re.findall(r"^function: (\w+)\.", text, re.M))
            or any(
                is_touched(shipped_folders()[base]) for base in re.findall(r"^extends: ([\w-]+)", text, re.M)
            )
        )

    return {name for name, folder in shipped_folders().items() if is_touched(folder)}


@cache
def changed_pages():
    return pages_touched_by(
        _git("diff", "--name-only", *_base()) + _git("ls-files", "-o", "--exclude-standard")
    )


@cache
def chosen_pages(room=IN_DEPTH):
    pages, named = list(shipped_folders()), os.environ.get("PAGES")
    if named:
        names = pages if named == "all" else named.split(",")
        assert set(names) <= set(pages), f"PAGES names no such page: {sorted(set(names) - set(pages))}"
        return names
    seed = os.environ.get("SLICE_SEED") or "".join(_git("rev-list", "--count", "HEAD")) or 0
    return choose(pages, changed_pages(), int(seed), room)


def operators_of(pages, edition="9.1"):
    return [op for page in pages for op in load_page(shipped_folders()[page]).contracts(edition)]
