"""Draft waivers for a run's failures. None applies until a person gives it a reason."""

import hashlib
from datetime import timedelta
from typing import Any

import yaml

from conformance.results.naming import way_of_failing
from conformance.results.run import Run
from conformance.results.triage import Cause, Group
from conformance.results.waivers import today
from conformance.suite.result import Outcome
from conformance.tables import one_line

_DAYS = 30
_IDS_LISTED = 200
_HEADER = """\
# Drafts from `ascend-conformance triage`. A waiver applies only once it has a reason.
# Delete those that you do not accept.
"""


def draft_waivers(run: Run, groups: list[Group]) -> str:
    """What a repair mends, such as a broken installation, gets no draft. Nor does a case that was not run."""
    text = _HEADER
    for group in groups:
        if group.cause is not Cause.INSTALLATION and group.example.outcome is not Outcome.NOT_RUN:
            title = one_line(group.title)
            text += f"\n# Likely cause: {group.cause}. {title}. Cases that failed: {len(group.ids)}.\n"
            text += yaml.safe_dump([_draft(run, group)], sort_keys=False, allow_unicode=True)
    return text


def _draft(run: Run, group: Group) -> dict[str, Any]:
    example, way = group.example, way_of_failing(group.example)
    releases = {entry.installed_release for entry in run.platforms if entry.soc == example.soc}
    return {
        "id": f"{example.op[:60]}-{way}-{hashlib.sha256(group.title.encode()).hexdigest()[:6]}",
        "reason": "",
        "cases": group.ids if len(group.ids) <= _IDS_LISTED else [f"{example.soc}/{example.op}/*"],
        "socs": [example.soc],
        "releases": sorted(releases),
        "symptoms": [way],
        "expires": (today() + timedelta(days=_DAYS)).isoformat(),
    }
