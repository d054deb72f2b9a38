"""`certificate.pdf`: the declaration for a person to read."""

import json
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.results.certificate import typesetting as page
from conformance.results.certificate.admission import Evidence
from conformance.results.certificate.assessment import Assessment, Conformance, Standing
from conformance.results.certificate.required import RequiredList
from conformance.results.certificate.statement import Statement
from conformance.results.certificate.wording import Wording
from conformance.results.report.data import rerun_options, waiver_scope
from conformance.results.report.heading import distinct, moment
from conformance.results.run import PlatformEntry

_COLOURS = {
    Conformance.CONFORMANT: page.GOOD,
    Conformance.WITH_EXCEPTIONS: page.KNOWN,
    Conformance.NOT_CONFORMANT: page.BAD,
}
_COLUMNS = (Standing.PASSED, Standing.FAILED, Standing.DEVIATION, Standing.WAIVED)


def write_pdf(
    path: Path,
    statement: Statement,
    digest: str,
    evidence: Sequence[Evidence],
    required: RequiredList,
    assessment: Assessment,
) -> None:
    say = Wording(statement.language)
    parts = _Declaration(say, statement, digest, evidence, required, assessment)
    story = [
        *parts.verdict(),
        *parts.subject(),
        *parts.declaration(),
        *parts.checks(),
        *parts.failures(),
        *parts.deviations(),
        *parts.waivers(),
        *parts.untested(),
        *parts.clauses(),
        *parts.other_operators(),
        page.paragraph(say("end"), 8, page.SOFT, page.CENTRE, spaceBefore=14),
    ]
    rehearsal = (say("rehearsal-band"), say("rehearsal")) if assessment.rehearsal else None
    page.build(
        path,
        story,
        say("footer", digest=digest[:16]),
        say("page", page="{}"),
        rehearsal,
        title=distinct([rehearsal and rehearsal[1], say("title")], ": "),
        author=statement.submitter,
        subject=statement.product,
        creator=f"ascend-conformance {statement.suite_version}",
        keywords=statement.seal(digest),
        lang=statement.language,
    )


def _plain(value: Any) -> str:
    """A detail of a platform, whatever its shape."""
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_plain(inner)}" for name, inner in value.items())
    if isinstance(value, list):
        return ("\n" if any(isinstance(item, dict) for item in value) else ", ").join(map(_plain, value))
    return value if isinstance(value, str) else json.dumps(value)


def _numbers(cards: Any) -> str:
    return distinct(f"#{card}" for card in cards) if isinstance(cards, list) else ""


@dataclass(frozen=True)
class _Declaration:
    say: Wording
    statement: Statement
    digest: str
    evidence: Sequence[Evidence]
    required: RequiredList
    assessment: Assessment

    def verdict(self) -> Iterator[Any]:
        say, verdict, totals = self.say, self.assessment.verdict, self.assessment.totals
        yield page.paragraph(say("title"), 24, page.NAVY)
        yield page.paragraph(
            say("subtitle", edition=self.required.scope.edition), 10, page.SOFT, spaceAfter=14
        )
        counts = {standing.value: totals[standing] for standing in _COLUMNS}
        graded = sum(counts.values())
        name = (
            say("rehearsed", verdict=say(verdict.value)) if self.assessment.rehearsal else say(verdict.value)
        )
        means = say(f"{verdict.value}-means", graded=graded, **counts)
        yield page.box(
            [page.paragraph(name, 17, _COLOURS[verdict]), page.paragraph(means)], _COLOURS[verdict], 11
        )
        counts["ungraded"] = totals.total() - graded
        figures = [
            [
                page.paragraph(f"{count:,}", 14, align=page.CENTRE),
                page.paragraph(say(name), 8, page.SOFT, page.CENTRE),
            ]
            for name, count in counts.items()
        ]
        yield page.table([figures], [1] * len(figures))

    def subject(self) -> Iterator[Any]:
        say, statement, runs = self.say, self.statement, [item.run for item in self.evidence]
        platform, rehearsal = runs[0].platforms[0], self.assessment.rehearsal
        chip = say("chip-is", chip=platform.chip, cores=platform.cores, soc=platform.soc)

        def detail(key: str) -> str:
            value = platform.details.get(key)
            return _plain(value or say("none" if rehearsal or value is not None else "unknown"))

        size = {"cases": len(self.required.cases), "operators": len(self.required.scope.clauses)}
        period = (min(run.started for run in runs), max(run.finished or "" for run in runs))
        rows = {
            "product": statement.product,
            "submitter": statement.submitter or say("not-stated"),
            "ran-on": say(statement.findings.ran_on),
            "chip": say("imitated", chip=chip) if rehearsal else chip,
            "cards": say("none") if rehearsal else self._cards(),
            "cann": detail("cann"),
            "driver": detail("driver"),
            **{key: detail(key) for key in ("firmware", "planted_fault") if platform.details.get(key)},
            "custom": detail("custom_packages"),
            "list": say("list-is", version=runs[0].suite_version, **size),
            "period": " – ".join(map(moment, period)),
        }
        yield from page.heading(say("tested"))
        yield page.facts([(say(name), value) for name, value in rows.items()])

    def _cards(self) -> str:
        """A card was tested if it graded a case."""
        platforms: dict[str, PlatformEntry] = {}
        tested: dict[str, set[int]] = defaultdict(set)
        for item in self.evidence:
            platforms |= {platform.host or item.run.host: platform for platform in item.run.platforms}
            for result in item.results:
                if result.outcome.graded and result.card is not None:
                    tested[result.host or item.run.host].add(result.card)
        lines = [
            self.say(
                "cards-are",
                host=host,
                tested=_numbers(sorted(tested[host])) or self.say("none"),
                present=_numbers(platform.details.get("cards_present")) or self.say("unknown"),
            )
            for host, platform in platforms.items()
        ]
        each = all(
            item.run.each_card and not item.run.shard and not item.run.merged for item in self.evidence
        )
        alone = sum(map(len, tested.values())) == 1
        return "\n".join([*lines, self.say("every-card" if each or alone else "some-card")])

    def declaration(self) -> Iterator[Any]:
        say, statement = self.say, self.statement
        yield from page.heading(say("declaration"))
        yield page.body(say("declares"))
        rows = {
            "issued": str(statement.issued),
            "key": statement.signer or say("unsigned"),
            "signature": "\n\n",
        }
        yield page.facts([(say(name), value) for name, value in rows.items()])

    def checks(self) -> Iterator[Any]:
        say, statement, run = self.say, self.statement, self.evidence[0].run
        verify = ["ascend-conformance verify PACKAGE"]
        verify += ["--key PUBLIC_KEY"] * bool(statement.signer) + [
            "--accept-rehearsal"
        ] * self.assessment.rehearsal
        repeat = ["pytest", f"--soc={run.socs[0]}", *rerun_options(run), *["--each-card"] * run.each_card]
        yield from page.heading(say("check"), room=220)
        yield page.body(say("verify"))
        yield page.box([page.paragraph(" ".join(verify))], page.NAVY, 6)
        yield page.body(say("repeat", version=run.suite_version))
        yield page.box([page.paragraph(shlex.join(repeat))], page.NAVY, 6)
        digests = {"statement-digest": self.digest, "list-digest": statement.findings.required_digest}
        yield page.facts([(say(name), value) for name, value in digests.items()])

    def _listing(self, heads: dict[str, float], rows: Sequence[Sequence[Any]], title: str = "") -> Any:
        if not rows:
            return page.body(self.say("none"))
        return page.listing([self.say(head) for head in heads], list(heads.values()), rows, title)

    def failures(self) -> Iterator[Any]:
        if rows := [(*key, len(ids), ids[0]) for key, ids in sorted(self.assessment.failures.items())]:
            yield from page.heading(self.say("failures"))
            yield self._listing({"operator": 27, "symptom": 16, "cases": 8, "example": 49}, rows)

    def deviations(self) -> Iterator[Any]:
        rows = []
        for (op, name), count in sorted(self.assessment.deviations.items()):
            known = self.required.scope.deviations[op][name]
            rows.append((op, f"{name}: {known.says}", str(known.status), count))
        yield from page.heading(self.say("deviations"))
        yield page.body(self.say("deviations-are"))
        yield self._listing({"operator": 30, "description": 53, "status": 9, "cases": 8}, rows)

    def waivers(self) -> Iterator[Any]:
        rows = [
            (
                use.waiver.id,
                use.waiver.reason + "\n" + self.say("scope", scope=waiver_scope(use.waiver)),
                use.waiver.expires,
                use.accepted,
                use.refused,
            )
            for use in self.assessment.waivers
        ]
        yield from page.heading(self.say("waivers"))
        yield page.body(self.say("waivers-are"))
        yield self._listing(
            {"waiver": 18, "reason": 50, "expires": 11, "excused": 9, "not-excused": 12}, rows
        )

    def _graded_operators(self) -> list[str]:
        clauses = self.required.scope.clauses
        return [op for op in clauses if any(self.assessment.graded(op, name) for name in clauses[op])]

    def untested(self) -> Iterator[Any]:
        say, scope, totals = self.say, self.required.scope, self.assessment.totals
        graded = self._graded_operators()
        unsupported = [op for op in scope.clauses if op not in graded]
        counts = {
            "unpromised": totals[Standing.UNPROMISED],
            "model-only": totals[Standing.MODEL_ONLY],
            "clauses": sum(
                not self.assessment.graded(op, name) for op in graded for name in scope.clauses[op]
            ),
            "unsupported": len(unsupported),
        }
        others = len(scope.other_operators)
        yield from page.heading(say("untested"))
        yield page.bullet(
            distinct(
                [say("untested-operators"), say("untested-documented", count=others) * bool(others)], " "
            )
        )
        for name, count in counts.items():
            if count:
                yield page.bullet(say(f"untested-{name}", count=count, names=", ".join(unsupported)))
        yield page.bullet(say("untested-general"))

    def clauses(self) -> Iterator[Any]:
        yield from page.heading(self.say("clauses"))
        yield page.body(self.say("clauses-are"))
        heads = {
            "clause": 17,
            "description": 44,
            **{standing.value: 8.5 for standing in _COLUMNS},
            "result": 13,
        }
        for op in self._graded_operators():
            rows = []
            for name, says in self.required.scope.clauses[op].items():
                counts = [self.assessment.by_clause[op, name][standing] for standing in _COLUMNS]
                rows.append((name, says, *counts, self._result(*counts)))
            yield self._listing(heads, rows, op)

    def _result(self, passed: int, failed: int, deviation: int, waived: int) -> Any:
        if failed:
            name, colour = "failed", page.BAD
        elif deviation or waived:
            name, colour = "exception", page.KNOWN
        else:
            name, colour = ("held", page.GOOD) if passed else ("ungraded", page.SOFT)
        return page.paragraph(self.say(name), 8, colour)

    def other_operators(self) -> Iterator[Any]:
        if names := self.required.scope.other_operators:
            yield from page.heading(self.say("other-operators"))
            yield page.paragraph(", ".join(names), 7.5)
