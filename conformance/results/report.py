"""`report.html`."""

import html

from conformance.results.record import Record

REPORT_FILE = "report.html"


def write_report(record: Record) -> None:
    (record.folder / REPORT_FILE).write_text(f"<h1>{html.escape(record.run.headline)}</h1>", encoding="utf-8")
