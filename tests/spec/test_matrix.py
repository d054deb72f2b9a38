import csv
import io
import itertools
import json

import pytest

from conformance.spec import combinations, library
from conformance.spec.combinations import Aspect
from conformance.spec.editions import EDITIONS
from conformance.spec.library import Library, load_page
from conformance.spec.matrix import from_contract, label
from conformance.spec.page_files import CASES_FILE, shipped_folders
from conformance.spec.verdict import verdict_on
from conformance.suite.written import load_written
from conformance.tensors.call import Call, Scalar, Tensor, members
from conformance.tensors.dtypes import DType, Format
from tests.pages.rota import SOME, chosen_pages

# Each way in which clauses can combine, in a contract that is small enough to try every call of.
TANGLE = """
page: own tangle.md
operators:
  aclnnTangle: const aclTensor* self, const aclScalar* other, const char* mode, aclTensor* out
function: unary.erf
socs: [atlas-infer, atlas-a2, atlas-a3]
let: {compute: "promote(self, other)"}
clauses:
  self-dtype: {dtypes: [FLOAT, FLOAT16, BF16, INT32, INT8, DOUBLE], error: 161002}
  other-dtype: {dtypes: [FLOAT16, BF16, INT8, INT32], error: unpromised}
  out-dtype: {dtypes: [FLOAT, FLOAT16, BF16, INT8, BOOL], error: 161002}
  disputed: {says: Not INT8., socs: atlas-a3, require: self.dtype != INT8, error: unpromised}
  promotable: 161002
  promoted-dtype: {dtypes: {all: [FLOAT, FLOAT16, INT8], "atlas-a2, atlas-a3": BF16}, error: 161002}
  castable: 161002
  format: {says: ND or NZ., of: self, formats: [ND, NZ], error: 161002}
  mode: {says: "=A mode | <b>known</b>", of: mode, choices: [plain, fast, "=odd|<i>"], error: 161002}
  nz-mode: {says: NZ is fast., when: self.format == NZ, of: mode, choices: [fast], error: 161002}
  no-fast: {says: Not on the 310P., require: soc != "atlas-infer" or mode != "fast", error: 161002}
  same-shape: 161002
accuracy: {family: arithmetic}
editions:
  9.0:
    socs: [atlas-a2, atlas-a3]
    clauses: {disputed: null, max-rank: 161002}
"""
BEST_FIRST = ["accept", "unpromised", "reject"]


@pytest.fixture
def pages(tmp_path):
    (tmp_path / "tangle").mkdir()
    (tmp_path / "tangle" / "contract.yaml").write_text(TANGLE)
    return tmp_path


@pytest.fixture
def matrix(command):
    def run(*arguments):
        code, output, errors = command("matrix", *arguments)
        assert (code, errors) == (0, "")
        return output

    return run


@pytest.fixture
def cells(matrix):
    def run(parameter, aspect, value, *arguments):
        [operator] = json.loads(matrix("--json", *arguments))["operators"]
        key = (parameter, aspect, value)
        [row] = [row for row in operator["rows"] if (row["parameter"], row["aspect"], row["value"]) == key]
        return row["socs"]

    return run


def where(verdict, by_soc):
    return [soc for soc, cell in by_soc.items() if cell["verdict"] == verdict]


@pytest.mark.parametrize("soc", ["atlas-infer", "atlas-a2", "atlas-a3"])
def test_each_cell_is_the_best_verdict_of_any_call(pages, soc):
    contract = Library([pages]).contract("aclnnTangle", "9.1")
    dtypes = [
        DType[name] for name in ["FLOAT", "FLOAT16", "BF16", "DOUBLE", "INT8", "INT32", "BOOL", "COMPLEX64"]
    ]
    formats = [Format.ND, Format.FRACTAL_NZ, Format.NCHW]
    keys = ["self dtype", "other dtype", "out dtype", "self format", "mode value"]
    best = {}
    for choice in itertools.product(dtypes, dtypes, dtypes, formats, ["plain", "fast", "unheard-of"]):
        left, right, result, layout, mode = choice
        args = {"self": Tensor(left, (2,), layout), "other": Scalar(right, 1), "mode": mode}
        kind = verdict_on(contract, Call(contract.op, {**args, "out": Tensor(result, (2,))}), soc).kind
        for key in zip(keys, map(str, choice), strict=True):
            best[key] = min(best.get(key, kind), kind, key=BEST_FIRST.index)
    derived = from_contract(contract)
    assert {key: derived.cell(Aspect(*key[0].split()), key[1], soc).verdict for key in best} == best
    assert set(best.values()) == set(BEST_FIRST)


def check_against_written_cases(page, edition):
    derived = {op: from_contract(contract) for op, contract in page.contracts(edition).items()}
    for item in load_written(page, page.folder / CASES_FILE, edition):
        capabilities, call = derived[item.contract.op], item.call(8)
        for soc in capabilities.socs:
            accepted = verdict_on(item.contract, call, soc).kind == "accept"
            for aspect in capabilities.cells if accepted else ():
                for member in members(call.args[aspect.parameter]):
                    if member is not None:
                        plain = not isinstance(member, Tensor | Scalar)
                        value = member if plain else getattr(member, aspect.kind)
                        whole = type(value) is float and value.is_integer()
                        cell = capabilities.cell(aspect, label(int(value) if whole else value), soc)
                        assert cell.verdict == "accept", (edition, soc, item.name, aspect, value, cell)


@pytest.mark.parametrize("op", ["AscendQuantV3", "RemainderTensorScalar", "ForeachDivScalarList", "SetBias"])
def test_cells_allow_every_accepted_case(op):
    check_against_written_cases(Library().find(op)[0], "baseline")


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
def test_cells_allow_every_accepted_case_of_a_page(edition):
    for name in chosen_pages(SOME):
        check_against_written_cases(load_page(shipped_folders()[name]), edition)


def test_int4_on_the_950_is_unpromised_until_9_1(cells):
    baseline = cells("y", "dtype", "INT4", "--op=aclnnAscendQuantV3", "--cann=baseline")
    assert where("accept", baseline) == ["atlas-a2", "atlas-a3"]
    assert where("reject", baseline) == ["atlas-infer"]
    assert baseline["ascend-950"]["verdict"] == "unpromised"
    assert "ascend-950" in where("accept", cells("y", "dtype", "INT4", "--op=aclnnAscendQuantV3"))


def test_nz_is_for_a2_and_a3_and_has_conditions(cells):
    nz = cells("x", "format", "FRACTAL_NZ", "--op=aclnnAscendQuantV3")
    assert where("accept", nz) == ["atlas-a2", "atlas-a3"]
    assert {"nz-dtype", "nz-round-mode"} <= set(nz["atlas-a3"]["clauses"])
    assert "nz-output" in cells("y", "dtype", "INT8", "--op=aclnnAscendQuantV3")["atlas-a3"]["clauses"]


def test_a_cell_names_the_clauses_in_its_way(cells, pages):
    nz = cells("self", "format", "FRACTAL_NZ", "--op=Tangle", "--pages", pages)
    assert (nz["atlas-infer"]["verdict"], set(nz["atlas-infer"]["clauses"])) == (
        "reject",
        {"mode", "nz-mode", "no-fast"},
    )


def test_one_operator_is_shown_with_its_clauses_and_reads_no_other_contract(matrix, pages, monkeypatch):
    read = []
    monkeypatch.setattr(library, "load_page", lambda folder: read.append(folder.name) or library.Page(folder))
    assert "161002" in matrix("--op=aclnnErf")
    assert set(read) == {"erf"}
    lines = [" ".join(line.split()) for line in matrix("--op=tangle", "--pages", pages).splitlines()]
    assert "self format: FRACTAL_NZ - no - yes* yes* - -" in lines
    assert "When self.format == NZ." in lines
    assert "compute = promote(self, other) on atlas-infer: FLOAT FLOAT16 INT8." in lines


def test_the_overview_has_every_operator_in_100_columns(matrix):
    lines = matrix("--cann=baseline").splitlines()
    assert max(map(len, lines)) <= 100
    assert {contract.op for contract in Library().contracts("baseline")} <= {x.split(" ")[0] for x in lines}


@pytest.mark.slow
def test_the_whole_catalogue_fits_100_columns_too(matrix):
    lines = matrix("--all").splitlines()
    assert max(map(len, lines)) <= 100
    assert sum(line.startswith("aclnn") for line in lines) == 1061


def test_filters_take_the_vendors_spellings(matrix):
    text = matrix("--cann=baseline", "--soc=Ascend910B3,310p", "--dtype=acl_int4", "--format=CSV")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert list(rows[0])[-2:] == ["atlas-a2", "atlas-infer"]
    assert {row["value"] for row in rows} == {"", "INT4"}
    assert "aclnnErf" not in {row["op"] for row in rows}
    [row] = [row for row in rows if (row["op"], row["parameter"]) == ("aclnnAscendQuantV3", "y")]
    assert (row["atlas-a2"], row["atlas-infer"]) == ("accept*", "reject")


def test_a_dtype_that_nothing_takes_is_said_so(matrix):
    assert "No operator is promised with INT4" in matrix("--cann=baseline", "--soc=910", "--dtype=INT4")


def test_text_stays_text(matrix, pages):
    assert ",'=odd|<i>," in matrix("--op=Tangle", "--pages", pages, "--format=csv")
    markdown = matrix("--op=Tangle", "--pages", pages, "--format=markdown")
    assert r"=odd\|\<i\>" in markdown
    assert r"=A mode \| \<b\>known\</b\>" in markdown


def differences(matrix, *arguments):
    found = json.loads(matrix("--json", *arguments))["changes"]
    return {(item["change"], item["soc"], item["parameter"], item["value"]) for item in found}


def test_what_is_lost_between_two_socs(matrix, pages):
    arguments = ["--op=Tangle", "--pages", pages, "--from=atlas-a2", "--to=310P"]
    assert differences(matrix, *arguments) == {
        ("lost", "atlas-infer", "self", "FRACTAL_NZ"),
        ("lost", "atlas-infer", "mode", "fast"),
        ("changed", "atlas-infer", "", "no-fast"),
    }
    assert "aclnnTangle: format FRACTAL_NZ for self (accept -> reject)" in matrix(*arguments)
    assert "aclnnErf: the whole operator" in matrix("--op=Erf", "--from=a2", "--to=310P")
    assert "nothing differs" in matrix("--op=Erf", "--from=a2", "--to=a3", "--dtype=FLOAT")


def test_what_changed_between_two_editions(matrix, pages):
    arguments = ["--op=Tangle", "--pages", pages, "--from=9.0", "--to=9.1.0"]
    assert differences(matrix, *arguments) == {
        ("gained", "atlas-infer", "", ""),
        ("lost", "atlas-a3", "self", "INT8"),
        ("lost", "atlas-a3", "out", "INT8"),
        ("lost", "atlas-a3", "", "disputed"),
        ("gained", "atlas-a2", "", "max-rank"),
        ("gained", "atlas-a3", "", "max-rank"),
    }
    assert r"| lost | aclnnTangle | INT8 for self, out on A3 (accept -\> " in matrix(
        *arguments, "--format=markdown"
    )
    assert "aclnnTangle,contract,atlas-a3,lost,self,dtype,INT8,accept,unpromised" in matrix(
        *arguments, "--format=csv"
    )


@pytest.mark.parametrize("form", ["table", "markdown", "csv"])
def test_an_answer_from_the_catalogue_is_marked(matrix, form):
    assert "unreviewed" in matrix("--op=aclnnCtcLossBackward", f"--format={form}")
    assert "unreviewed" not in matrix("--op=aclnnErf", f"--format={form}")


def test_the_catalogue_shows_support_that_was_withdrawn(matrix):
    found = json.loads(matrix("--json", "--op=aclnnAddV3", "--from=9.0", "--to=9.1"))["changes"]
    assert [item["reviewed"] for item in found if item["change"] == "lost"] == [False] * 4


def test_an_operator_with_no_contract_is_never_graded(command, tmp_path):
    (tmp_path / "call.jsonl").write_text('{"soc": "atlas-a3", "op": "aclnnCtcLossBackward", "args": {}}')
    assert (
        ": not-covered (it has no contract; by an unreviewed" in command("check", tmp_path / "call.jsonl")[1]
    )
    code, _, errors = command("call", tmp_path / "call.jsonl", "--backend=simulator")
    assert (code, "cannot be run: it has no contract" in errors) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--op=aclnnCtcLosBackward"], "nearest is 'aclnnCtcLossBackward'"),
        (["--op=aclnnCtcLossBackward", "--cann=baseline"], "it is in 9.1"),
        (["--soc=910B"], "ambiguous"),
        (["--dtype=FLOT16"], "nearest is 'FLOAT16'"),
        (["--from=a2"], "go together"),
        (["--from=a2", "--to=9.1"], "two SoCs or two editions"),
        (["--from=9.2", "--to=9.1"], "unknown edition"),
        (["--from=a2", "--to=a3", "--soc=950"], "--soc has no meaning"),
        (["--pages=no-such-folder"], "found no contract.yaml"),
    ],
)
def test_bad_input_is_named(command, arguments, said):
    code, output, errors = command("matrix", *arguments)
    assert (code, output) == (2, "")
    assert said in errors


@pytest.fixture
def short_searches(monkeypatch):
    steps, extend = itertools.count(), combinations._Search.extend

    def counted(*arguments):
        assert next(steps) < 1000
        return extend(*arguments)

    monkeypatch.setattr(combinations._Search, "extend", counted)


def test_a_search_does_not_try_the_rows_that_a_late_column_rules_out(short_searches):
    search = combinations.Combinations(Library().contract("MlaPrologV3WeightNz", "9.1"))
    found = search.find("ascend-950", combinations.Aspect("tokenX", "dtype"), DType.FLOAT8_E4M3FN)
    assert found[combinations.Aspect("weightDq", "dtype")] is DType.FLOAT8_E4M3FN


def test_a_search_does_not_try_every_format_of_every_tensor(short_searches):
    """The weight is NZ, and an `all` asks ND of six others. Read to its end, it made 14 ** 6 sketches."""
    search = combinations.Combinations(Library().contract("QuantGroupedMatmulDequant", "9.1"))
    found = search.find("atlas-infer", combinations.Aspect("weight", "format"), Format.FRACTAL_NZ)
    assert found[combinations.Aspect("out", "format")] is Format.ND


def test_an_operator_with_a_flag_can_be_compared(command):
    code, output, _ = command("matrix", "--from=atlas-a2", "--to=310P", "--op=AscendQuantV3")
    assert (code, "BF16 for x" in output) == (0, True)
