"""The pages here are our own, in the layouts that the vendor uses."""

import json
import shutil
from types import SimpleNamespace

import pytest

from conformance.spec.catalogue import catalogue, documented_operators, read_entries, write_entries
from conformance.spec.drift import PageCheck
from conformance.spec.editions import RELEASE_EDITIONS
from conformance.spec.library import Library, load_page
from conformance.spec.vendor.pages import read_page

A2 = "<term>Atlas A2 训练系列产品/Atlas A2 推理系列产品</term>"
A3 = "<term>Atlas A3 训练系列产品/Atlas A3 推理系列产品</term>"
INFER = "<term>Atlas 推理系列产品</term>"
TRAIN = "<term>Atlas 训练系列产品</term>"
SUPPORT = f"""| 产品 | 是否支持 |
| :-- | :-: |
| {A3} | √ |
| {A2} | ✓ |
| <term>Atlas 200I/500 A2 推理产品</term> | x |
| {INFER} | √ |
| {TRAIN} | × |"""
PARAMETERS = "const aclTensor *self, int64_t dim, aclTensor* out"
DECLARATION = "aclnnStatus {}GetWorkspaceSize({},\n  uint64_t* workspaceSize, aclOpExecutor **executor)"
PAGE = "toys/wobble/docs/aclnnWobble.md"
CONTRACT = f"""
page: ops-toys {PAGE}
operators:
  aclnnWobble: {PARAMETERS}
function: unary.erf
socs: [atlas-infer, atlas-a2, atlas-a3]
clauses:
  dtypes: {{dtypes: {{all: [FLOAT, FLOAT16], "atlas-a2, atlas-a3": BF16}}, error: 161002}}
accuracy: {{family: arithmetic}}
"""
NO_BF16 = f"  - {INFER}：不支持BFLOAT16数据类型。"


def table(self="FLOAT32、FLOAT16、BFLOAT16", out="FLOAT32、FLOAT16、BFLOAT16"):
    rows = [["self（aclTensor*）", "输入", self], ["dim", "输入", "INT64"], ["out", "输出", out]]
    body = "".join(f"<tr>\n{''.join(f'<td>{cell}</td>' for cell in row)}</tr>\n" for row in rows)
    header = "<tr><th>参数名</th><th>输入/输出</th><th>数据类型</th></tr>"
    return f'  <table style="width: 9px"><thead>{header}</thead>\n<tbody>{body}</tbody></table>'


def page(notes=NO_BF16, parameters=None, support=SUPPORT, op="aclnnWobble", constraints="无。"):
    return f"""# {op}

## 产品支持情况

{support}

## 函数原型

```Cpp
{DECLARATION.format(op, PARAMETERS)}
```

## {op}GetWorkspaceSize

- **参数说明：**

{parameters or table()}

{notes}

- **返回值：**

  - {A2}：不支持FLOAT16时报错。

## 约束说明

{constraints}

## 调用示例

{DECLARATION.format("aclnnSample", PARAMETERS)}
"""


def entry_of(text):
    [documented] = read_page("ops-toys page.md", text)
    return documented.entry


def names(entry, parameter, soc):
    return " ".join(sorted(map(str, entry.dtypes[parameter][soc])))


@pytest.mark.parametrize(
    "support",
    [
        SUPPORT,
        f"- {A3}：支持\n<!-- x -->\n- {A2}：支持\n- {INFER}：支持\n- {TRAIN}：不支持",
        f"<table><tr><td>{A3}<td>√<tr><td>{A2}<td>√<tr><td>{INFER}<td>√<tr><td>{TRAIN}<td>×</table>",
    ],
)
def test_support_is_read_in_each_layout(support):
    assert entry_of(page(support=support)).socs == ("atlas-infer", "atlas-a2", "atlas-a3")


@pytest.mark.parametrize(
    ("note", "self", "out"),
    [
        ("不支持BFLOAT16数据类型。", "FLOAT FLOAT16", "FLOAT FLOAT16"),
        ("参数`out`的数据类型不支持BFLOAT16, FLOAT16。", "BF16 FLOAT FLOAT16", "FLOAT"),
        ("self额外支持INT8，out额外支持BOOL。", "BF16 FLOAT FLOAT16 INT8", "BF16 BOOL FLOAT FLOAT16"),
        ("数据类型支持FLOAT16。", "FLOAT16", "FLOAT16"),
        ("\n    - self和out仅支持FLOAT、BF16；\n    - out不支持BF16。", "BF16 FLOAT", "FLOAT"),
        ("dim不能为负。", "BF16 FLOAT FLOAT16", "BF16 FLOAT FLOAT16"),
    ],
)
def test_plain_notes_amend_the_table_for_their_socs(note, self, out):
    entry = entry_of(page(f"  - {INFER}、{A2}：{note}"))
    assert (names(entry, "self", "atlas-infer"), names(entry, "out", "atlas-a2")) == (self, out)
    assert names(entry, "self", "atlas-a3") == "BF16 FLOAT FLOAT16"
    assert not entry.unread


@pytest.mark.parametrize(
    ("note", "unread"),
    [
        (f"- {A2}：当dim为0时，out不支持FLOAT16。", {"out": ("atlas-a2",)}),
        (f"- {A2}：\n  - 当dim为0时：\n    - out不支持FLOAT16。", {"out": ("atlas-a2",)}),
        (f"- {A2}：out的BFLOAT16仅支持该产品。", {"out": ("atlas-infer", "atlas-a2", "atlas-a3")}),
        (f"| 类型 | {A3} |\n| - | - |\n| FLOAT16 | 否 |", {"self": ("atlas-a3",), "out": ("atlas-a3",)}),
    ],
)
def test_any_other_note_is_flagged_and_not_applied(note, unread):
    entry = entry_of(page("", constraints=note))
    assert entry.unread == unread
    assert names(entry, "out", "atlas-a2") == "BF16 FLOAT FLOAT16"


def test_a_cell_may_refer_to_another_parameter_or_have_a_footnote():
    entry = entry_of(page(f"  - {INFER}：self不支持BFLOAT16。", table(out="与self一致")))
    assert (names(entry, "out", "atlas-infer"), entry.unread) == ("FLOAT FLOAT16", {})
    entry = entry_of(page("", table(self="INT4<sup>2</sup>、INT8", out="-")))
    assert (names(entry, "self", "atlas-a2"), set(entry.unread)) == ("INT4 INT8", {"self", "out"})


def test_a_stray_bar_before_a_product_is_passed_over():
    assert names(entry_of(page(NO_BF16.replace("- ", "- |"))), "self", "atlas-infer") == "FLOAT FLOAT16"


def test_parameters_may_be_bullets():
    bullets = f"""  * self(aclTensor\\*，计算输入)：[数据格式](a.md)支持ND，数据类型支持FLOAT、INT32。
  * out(aclTensor*, 计算输出)：结果。
    - {A2}、{A3}：FLOAT、BFLOAT16"""
    entry = entry_of(page("", bullets))
    assert (names(entry, "self", "atlas-infer"), names(entry, "out", "atlas-a3")) == (
        "FLOAT INT32",
        "BF16 FLOAT",
    )
    assert entry.unread == {"out": ("atlas-infer",)}


class Vendor:
    """A checkout of one page, a contract that agrees with it, and a catalogue that was written from it."""

    def __init__(self, folder, command):
        self.root, self.catalogue, self.command = folder / "ops-toys", folder / "catalogue.jsonl", command
        self.pages = folder / "own"
        (self.pages / "wobble").mkdir(parents=True)
        (self.pages / "wobble" / "contract.yaml").write_text(CONTRACT)
        self.write(PAGE, page())
        assert self.run("--write-catalogue")[0] == 0

    def write(self, path, text, encoding="utf-8"):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(text.encode(encoding))

    def run(self, *arguments):
        return self.command(
            "drift", self.root, "--catalogue", self.catalogue, "--pages", self.pages, *arguments
        )

    def findings(self, *arguments):
        code, output, errors = self.run("--json", *arguments)
        found = [json.loads(line) for line in output.splitlines()]
        assert (code, errors) == (int(bool(found)), "")
        return {finding["kind"]: finding["detail"] for finding in found}


@pytest.fixture
def vendor(tmp_path, command, monkeypatch):
    # The shipped contracts are of other repositories, and only take time to read.
    monkeypatch.setattr(Library, "pages", lambda library: library.user_pages)
    return Vendor(tmp_path, command)


def test_a_page_saved_on_windows_has_not_changed(vendor):
    vendor.write(PAGE, page().replace("\n", "\r\n"), "utf-8-sig")
    vendor.write("experimental/toys/docs/aclnnOther.md", page(op="aclnnOther"))
    vendor.write("toys/wobble/docs/aclnnWobble_en.md", page())
    code, output, _ = vendor.run()
    assert code == 0
    assert "contracts: 1 compared, 0 disagreements" in output
    assert "lists of dtypes: 6 compared" in output


def test_changed_prose_is_listed_until_the_catalogue_is_written(vendor):
    vendor.write(PAGE, page(constraints="dim不能为负。"))
    assert vendor.findings() == {"changed": "support and dtypes read the same"}
    assert vendor.findings("--write-catalogue") == vendor.findings() == {}


def test_a_support_cell_that_disagrees_outlasts_a_new_catalogue(vendor):
    vendor.write(PAGE, page(support=SUPPORT.replace("✓", "×")))
    assert vendor.findings() == {"changed": "drops atlas-a2", "support": "the page drops atlas-a2"}
    assert vendor.findings("--write-catalogue") == {"support": "the page drops atlas-a2"}


@pytest.mark.parametrize(
    ("note", "detail"),
    [
        ("out额外支持INT8", "out: the page lists INT8, which the contract does not (atlas-a3)"),
        ("self不支持BFLOAT16", "self: the contract accepts BF16, which the page does not list (atlas-a3)"),
        ("当dim为0时，self不支持BFLOAT16", None),
    ],
)
def test_dtype_cells_are_compared_where_they_were_read(vendor, note, detail):
    vendor.write(PAGE, page(f"{NO_BF16}\n  - {A3}：{note}。"))
    assert vendor.findings().get("dtypes") == detail


def test_a_reviewed_finding_is_left_out_but_hides_no_other(vendor, tmp_path, monkeypatch):
    (tmp_path / "reviewed.yaml").write_text("- {says: A misprint., findings: [aclnnWobble out]}")
    monkeypatch.setattr("conformance.spec.drift.REVIEWED_FILE", tmp_path / "reviewed.yaml")
    vendor.write(PAGE, page(f"{NO_BF16}\n  - {A3}：out额外支持INT8。"))
    assert vendor.findings("--write-catalogue") == {}
    assert "0 disagreements; 1 more are reviewed" in vendor.run()[1]
    assert vendor.findings("--reviewed")["dtypes"].startswith("out: the page lists INT8")
    vendor.write(PAGE, page(f"{NO_BF16}\n  - {A3}：self额外支持INT8。"))
    assert vendor.findings()["dtypes"].startswith("self: the page lists INT8")


def test_the_header_outranks_the_page(vendor):
    wrong = PARAMETERS.replace("int64_t", "int32_t")
    vendor.write(PAGE, page().replace(PARAMETERS, wrong))
    assert vendor.findings()["prototype"] == f"`int32_t dim` for our `int64_t dim` in ops-toys {PAGE}"
    header = "toys/wobble/op_api/aclnn_wobble.h"
    declarations = [DECLARATION.format("aclnnWobble", parameters) for parameters in (wrong, PARAMETERS)]
    vendor.write(header, "/* 旧 {}; */\nACLNN_API {};".format(*declarations), "gbk")
    assert "prototype" not in vendor.findings()
    vendor.write(header, declarations[1].replace("const ", ""))
    assert vendor.findings()["prototype"].endswith(f"for our `const aclTensor* self` in ops-toys {header}")


def test_pages_that_appear_move_and_go(vendor):
    vendor.write("toys/jiggle/docs/aclnnJiggle.md", page(op="aclnnJiggle"))
    assert "appeared  ops-toys toys/jiggle/docs/aclnnJiggle.md: aclnnJiggle [no contract]" in vendor.run()[1]
    (vendor.root / "toys/wobble").rename(vendor.root / "toys/wobble_v2")
    assert vendor.findings().keys() == {"appeared", "moved"}
    shutil.rmtree(vendor.root / "toys/wobble_v2")
    output = vendor.run()[1]
    assert f"gone      ops-toys {PAGE}: aclnnWobble" in output
    assert "gone      aclnnWobble: no page documents it" in output


def test_a_checkout_is_known_by_its_folders_whatever_its_name(vendor):
    vendor.root = vendor.root.rename(vendor.root.with_name("文档"))
    assert vendor.findings() == {}


def test_writing_one_edition_or_repository_keeps_the_others(vendor, command):
    vendor.run("--write-catalogue", "--cann=9.0")
    assert len(vendor.catalogue.read_text().splitlines()) == 1
    vendor.root = vendor.root.with_name("ops-games")
    vendor.write("games/docs/aclnnJiggle.md", page(op="aclnnJiggle"))
    vendor.run("--write-catalogue", "--cann=9.0")
    ops = {name: [entry.op for entry in read_entries(name, vendor.catalogue)] for name in RELEASE_EDITIONS}
    assert ops == {"9.1": ["aclnnWobble"], "9.0": ["aclnnJiggle", "aclnnWobble"], "8.5": []}


def test_bad_input_is_named_and_leaves_the_catalogue(vendor, tmp_path):
    before = vendor.catalogue.read_bytes()

    def refusal(root, *arguments):
        code, _, errors = vendor.command(
            "drift", root, *arguments, "--catalogue", vendor.catalogue, "--write-catalogue"
        )
        assert code == 2
        return errors

    assert "no such folder" in refusal(tmp_path / "nowhere")
    assert "found no docs/aclnn*.md" in refusal(vendor.pages)
    assert "not the top of one checkout" in refusal(tmp_path)
    assert "not the top of one checkout" in refusal(vendor.root / "toys")
    assert "one checkout of each" in refusal(vendor.root, vendor.root)
    assert "cannot drift" in refusal(vendor.root, "--cann=baseline")
    vendor.write(PAGE, page().replace("✓", "√"), "gbk")
    assert "aclnnWobble.md is not UTF-8" in refusal(vendor.root)
    assert vendor.catalogue.read_bytes() == before
    vendor.catalogue.write_bytes(before + b"<<<<<<< HEAD\n")
    assert "catalogue.jsonl:2" in refusal(vendor.root)


def test_the_shipped_catalogue_has_every_entry_point():
    assert [len(catalogue(edition)) for edition in RELEASE_EDITIONS] == [1061, 985, 904]
    assert "aclnnErf" in documented_operators("9.1", "atlas-a3")
    assert "aclnnErf" not in documented_operators("9.1", "atlas-infer")
    assert documented_operators("baseline", "atlas-a3") == []


def test_operators_for_several_cards_are_listed_as_not_covered(command):
    assert sum(entry.needs_several_cards for entry in catalogue("9.1").values()) == 58
    assert "not covered: it needs several cards" in command("matrix", "--op=MatmulAllReduce")[1]


def test_a_catalogue_reads_back_as_it_was_written(tmp_path):
    entries = list(catalogue("9.1").values())[::10]
    write_entries("9.1", entries, tmp_path / "catalogue.jsonl")
    assert read_entries("9.1", tmp_path / "catalogue.jsonl") == entries


@pytest.mark.slow
@pytest.mark.parametrize("edition", RELEASE_EDITIONS)
def test_each_contract_has_the_support_that_the_catalogue_read(edition):
    socs = {(entry.op, entry.page): set(entry.socs) for entry in read_entries(edition)}
    contracts = [contract for contract in Library().contracts(edition) if contract.interface == "aclnn"]
    assert [c.op for c in contracts if socs.get((c.op, c.page)) != set(c.socs)] == []


PRINTED_TABLES = f"""{INFER}

| self | out |
| -- | -- |
| FLOAT32/FLOAT16 | FLOAT16 |

{A2}、{A3}：

| 模式 | self | out |
| -- | -- | -- |
| 甲 | FLOAT32/FLOAT16 | FLOAT16 |
| 乙 | BFLOAT16 | null/ BFLOAT16 |

| self | out |
| -- | -- |
| (m, k) | (m, n) |
"""
ROWS = "[{self: FLOAT/FLOAT16, out: FLOAT16}, {self: BF16, out: null/BF16, socs: a2-a3}]"


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("", "", []),
        (
            "null/BF16",
            "BF16",
            ["the page's tables have self=BF16 out=null, which the contract's lack (atlas-a2, atlas-a3)"],
        ),
        (
            ", socs: a2-a3",
            "",
            ["the contract's tables have self=BF16 out=BF16 and 1 more, which the page's lack (atlas-infer)"],
        ),
    ],
)
def test_tables_of_dtypes_are_compared_by_soc(tmp_path, old, new, found):
    clause = f"  table: {{says: A row., combinations: {ROWS.replace(old, new)}, error: 161002}}\naccuracy"
    (tmp_path / "contract.yaml").write_text(CONTRACT.replace("accuracy", clause))
    documented = read_page(f"ops-toys {PAGE}", page(constraints=PRINTED_TABLES))
    checkout = SimpleNamespace(documented=documented, headers={})
    findings = PageCheck(load_page(tmp_path).contracts("9.1")["aclnnWobble"], [checkout]).findings
    assert [finding.detail for finding in findings if finding.kind == "table"] == found
