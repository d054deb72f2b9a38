import csv
import io

import pytest

from conformance.tables import csv_table, markdown_table, text_table


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "@SUM(A1)", "  =1", "\t1"])
def test_csv_text_that_starts_like_a_formula_stays_text(text):
    assert list(csv.reader(io.StringIO(csv_table(["a"], [[text]])))) == [["a"], [f"'{text}"]]


def test_csv_keeps_numbers_commas_quotes_and_line_breaks():
    table = csv_table(["a", "b", "c"], [[-1, '说明, "x"', "one\rtwo"]])
    assert list(csv.reader(io.StringIO(table, newline="")))[1] == ["-1", '说明, "x"', "one\rtwo"]


def test_markdown_cells_hold_no_markup():
    table = markdown_table(["a|b"], [["<b>*x*</b>\n[y](z) _w_ FRACTAL_NZ"]])
    assert table.splitlines() == [
        r"| a\|b |",
        "| --- |",
        r"| \<b\>\*x\*\</b\> \[y\](z) \_w\_ FRACTAL_NZ |",
    ]


def test_text_tables_wrap_keep_versions_and_drop_escape_codes():
    lines = text_table(["edition", "note"], [["9.10", "\x1b[2Jone two three"]], [None, 8]).splitlines()
    assert [line.split() for line in lines[2:]] == [["9.10", "[2Jone"], ["two"], ["three"]]


def test_a_table_may_have_no_rows():
    assert text_table(["a", "b"], [], [None, 8]).split()[:2] == ["a", "b"]
