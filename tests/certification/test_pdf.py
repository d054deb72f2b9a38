import subprocess

import pytest
from pypdf import PdfReader

from conformance.suite.result import Outcome


def pages(package):
    return ["".join(page.extract_text().split()) for page in PdfReader(package / "certificate.pdf").pages]


def test_holds_what_a_customer_asks_for(make_run, faults, certify, simulated):
    run = make_run(faults["deviation"] | faults["wrong-status"], waive={"reason": "Ticket 12"})
    text = "".join(pages(certify(run, "--product=Server 9", "--submitter=Acme")))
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
        "pytest --soc=atlas-a3 --cann=9.1 --backend=device --level=standard",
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
