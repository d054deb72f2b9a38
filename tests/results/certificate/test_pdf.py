import subprocess

import pytest
from pypdf import PdfReader

from conformance.results.certificate import typesetting, wording
from conformance.spec.editions import EDITIONS
from conformance.spec.library import Library
from conformance.spec.profiles import profile_operators
from conformance.suite.result import Outcome


def pages(package):
    return ["".join(page.extract_text().split()) for page in PdfReader(package / "certificate.pdf").pages]


def test_holds_what_a_customer_asks_for(make_run, faults, certify, simulated):
    run = make_run(
        faults["deviation"] | faults["wrong-status"],
        waive={"reason": "Ticket 12"},
        details={"serial": "0210A"},
        profile="core-1",
    )
    options = ("--product=Server 9", "--submitter=Acme", "--report-number=LAB-7", "--serial=0210B")
    found = pages(certify(run, *options))
    assert all("LAB-7" in page and f"Page{at}of{len(found)}" in page for at, page in enumerate(found, 1))
    text = "".join(found)
    passed = sum(result.outcome is Outcome.PASSED for result in simulated[2]) - 2
    wanted = [
        *("Conformant with exceptions", f"{passed} Passed", "Server 9", "Acme", "Ascend910_9391"),
        *("bench: tested #0; present #0, #1", "CANN 9.1.0", "Driver 25.3.0", "acme_ops"),
        *(
            "format-unchecked",
            "Ticket 12",
            "2999-01-01",
            "aclnnAbs",
            "not-null",
            "submitter's own declaration",
        ),
        "pytest --soc=atlas-a3 --cann=9.1 --backend=device --level=standard --profile=core-1",
        *("bench #0: 0210A", "0210B (as the submitter states)", "Tested by", "Approved by"),
        *("a language model's reading", "Result per operator", "Tolerances", "× ε × |reference|"),
        "the 2 graded operators of the 2 in the list: 1 conformant, 1 conformant with exceptions",
    ]
    assert [item for item in wanted if item.replace(" ", "") not in text] == []
    assert "REHEARSAL" not in text


@pytest.mark.parametrize(("language", "mark"), [("en", "certifiesnothing"), ("zh", "不构成任何认证")])
def test_every_page_of_a_rehearsal_says_so(make_run, certify, language, mark):
    found = pages(certify(make_run(ran_on="simulator"), "--language", language))
    assert len(found) > 1
    assert all(mark in page and "REHEARSAL" in page for page in found)


def test_text_stays_text_however_long(make_run, faults, certify):
    name = '昇腾<b>&amp;<img src="x"/>{0}'
    run = make_run(faults["wrong-status"], waive={"reason": f"{name}{'很长的理由。' * 600}完"})
    text = "".join(pages(certify(run, "--product", name, "--submitter", "A\x07🙂")))
    assert text.count(name.replace(" ", "")) == 2
    assert text.count("很") == 600
    assert "A[U+0007][U+1F642]" in text


def test_a_dispute_is_printed_with_its_reason(make_run, faults, certify, tmp_path):
    (tmp_path / "disputes.yaml").write_text("- {cases: '*/known-values', reason: <b>Rounded</b> twice.}")
    found = pages(certify(make_run(faults["wrong-values"]), "--disputes", tmp_path / "disputes.yaml"))
    assert all(mark in found[0] for mark in ("Notconformant", "0Failed1Disputed", "disputes1ofthefailures"))
    assert "<b>Rounded</b>twice.1atlas-a3/aclnnErf/known-values" in "".join(found)


def test_no_word_is_broken(tmp_path):
    heads, name = ["Operator", "Description", "Deviation", "Disputed"], "aclnnInplaceRemainderTensorScalar"
    listing = typesetting.listing(heads, [5, 90, 2, 2], [[name, "A sentence.", 1_234_567, 1]])
    typesetting.build(tmp_path / "table.pdf", [listing], "", lambda at, pages: "", None)
    assert {*heads, name} <= set(PdfReader(tmp_path / "table.pdf").pages[0].extract_text().split())


def test_one_is_singular():
    say = wording.Wording("en")
    assert [say("untested-clauses", count=count).split()[:2] for count in (1, 1200)] == [
        ["1", "clause"],
        ["1,200", "clauses"],
    ]


def test_clauses_are_in_chinese_where_there_is_a_translation(make_run, certify, monkeypatch):
    monkeypatch.delitem(wording.translated_clauses("zh"), "A tensor may be non-contiguous.")
    text = "".join(pages(certify(make_run(), "--language=zh")))
    assert ("必选参数均不是空指针" in text, "Norequiredargument" in text) == (True, False)
    assert "Atensormaybenon-contiguous." in text


def test_the_font_has_every_letter_of_ours():
    sentences = [
        *wording.translated_clauses("zh").values(),
        *(s for both in wording._SENTENCES.values() for s in both),
    ]
    assert [text for text in sentences if typesetting.printable(text) != text] == []


@pytest.mark.slow
@pytest.mark.parametrize("profile", ["core-1", "llm-1", "train-1"])
def test_every_clause_of_a_profile_has_its_translation(profile):
    contracts = [
        Library().contract(op, edition) for edition in EDITIONS for op in profile_operators(profile, edition)
    ]
    sentences = {clause.says for contract in contracts for clause in contract.clauses.values()}
    assert sorted(sentences.difference(wording.translated_clauses("zh"))) == [], (
        "add them to cases/clauses.zh.yaml"
    )


@pytest.mark.slow
def test_chinese_needs_no_font_of_the_viewer(make_run, certify, tmp_path):
    pdf = certify(make_run(), "--language=zh") / "certificate.pdf"
    fonts = subprocess.run(["pdffonts", pdf], capture_output=True, text=True, check=True).stdout
    embedded = [line.split()[-5] for line in fonts.splitlines() if "WenQuanYi" in line]
    assert set(embedded) == {"yes"}
    drawn = subprocess.run(
        ["pdftoppm", "-png", "-r", "30", pdf, tmp_path / "page"], capture_output=True, check=True
    )
    assert drawn.stderr == b""
    assert (
        "一致性声明"
        in subprocess.run(["pdftotext", pdf, "-"], capture_output=True, check=True).stdout.decode()
    )
