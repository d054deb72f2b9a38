"""A page that `extends` another, and the modes that a contract does not cover."""

import json

import jsonschema
import pytest

from conformance.backends.simulator import Simulator, simulated_platform
from conformance.errors import InputError
from conformance.spec.library import load_page
from conformance.spec.socs import socs
from conformance.spec.yaml_file import read_yaml
from conformance.suite.plan import Plan, Selection
from conformance.suite.runner import run_case

FILES = {
    "shift-v2/contract.yaml": """
page: none
operators:
  aclnnShiftV2: >-
    const aclTensor* self, const aclTensor* biasOptional, int64_t by, char* mode, aclTensor* out,
    aclTensor* signOut
outputs: {out: {dtype: self.dtype, shape: self.shape}, signOut: {dtype: BOOL, shape: self.shape}}
optional: [biasOptional, signOut]
vary: {by: [0, 3]}
function: shift
socs: a2-a3
since: 9.0
let: {most: 9}
clauses:
  not-null: 161001
  output-shapes: 161002
  by-range: {says: by is small., require: by <= most, error: 161002}
  mode: {says: The modes., of: mode, choices: [plain, wrapped], error: 161002}
  wrapped: {says: The sum wraps around., require: "mode != 'wrapped'", error: not-covered}
  table:
    says: The dtypes are those of a row.
    combinations:
      - {self: INT32, biasOptional: [null, INT32]}
      - {self: INT64, biasOptional: INT64}
    error: 161002
accuracy: {family: movement}
editions: {9.0: {page: older, clauses: {by-range: {error: 561002}}}}
""",
    "shift-v2/cases.yaml": """
- name: basic
  clause: [result, table]
  sweep: deep
  each: {dtype: [INT32]}
  sizes: {rows: 3, n: 5}
  args: {self: {dtype: $dtype, shape: [rows, n]}, biasOptional: null, by: 2, mode: plain}
  expect: 0
- usual: {support: a2-a3, null-pointer: 161001, other-shape: 161002}
- name: known
  clause: result
  like: basic
  args: {self: {shape: [2], values: [-4, 1]}}
  expect: {values: {out: [-2, 3], signOut: [true, false]}}
- {name: bias, clause: table, like: basic, args: {biasOptional: {dtype: INT32, shape: [1]}}, expect: 0}
- {name: no-sign, clause: result, like: basic, args: {signOut: null}, expect: 0}
- {name: long, clause: table, like: basic, each: {dtype: [INT64]}, expect: 161002}
- {name: far, clause: by-range, like: basic, args: {by: 10}, expect: 161002, in_edition: {9.0: 561002}}
- {name: odd-mode, clause: mode, like: basic, args: {mode: odd}, expect: 161002}
- name: wrapped
  clause: wrapped
  like: basic
  each: {by: [2, 10]}
  args: {mode: wrapped, by: $by}
  expect: not-covered
""",
    "shift-v2/deviations.yaml": """
- common: {since: 9.0, evidence: read, source: none}
- {id: far, says: Far., clauses: by-range, only: aclnnShiftV2, status: 0}
- {id: any-mode, says: Any., clauses: mode, status: 0}
""",
    "shift/contract.yaml": """
extends: shift-v2
page: first
operators: {aclnnShift: "const aclTensor* x, int64_t by, aclTensor* out"}
lacks: {biasOptional: null, mode: plain, signOut: null}
let: {half: 2, most: 2 * half}
clauses: {wrapped: null}
""",
    "shift/cases.yaml": """
- {from: shift-v2}
- {name: far, clause: by-range, like: basic, args: {by: 5}, expect: 161002, in_edition: {9.0: 561002}}
""",
    "shift/deviations.yaml": "- {from: shift-v2}\n",
}
FUNCTION = """
from conformance.operators import operator

@operator()
def shift(x, bias, by, mode):
    assert mode == "plain"
    return x + by + (0 if bias is None else bias), x < 0
"""


@pytest.fixture
def pages(tmp_path):
    def write(old="", new=""):
        assert any(old in text for text in FILES.values())
        for name, text in FILES.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text.replace(old, new) if old else text)
            (tmp_path / name).with_name("function.py").write_text(FUNCTION)
        return tmp_path

    return write


def results_of(folder):
    plan = Plan(Selection(["atlas-a3"], "9.1", "smoke", paths=[folder]))
    simulator = Simulator(simulated_platform(socs()["atlas-a3"], "9.1"), "9.1", plan.library)
    return {case.name: run_case(case, simulator) for case in plan.cases()}


def test_a_version_takes_the_cases_that_it_can_make(pages, command):
    root = pages()
    assert command("lint", root)[:2] == (0, "pages: 2, problems: 0\n")
    results = results_of(root / "shift")
    assert {str(result.outcome) for result in results.values()} == {"passed"}
    assert {name for name in results if "swept" not in name} == {
        *("basic/dtype=INT32", "support", "null-pointer/arg=x", "null-pointer/arg=out", "other-shape"),
        *("known", "long/dtype=INT64", "far"),
    }


def test_clauses_editions_and_deviations_come_from_the_base(pages):
    page = load_page(pages() / "shift")
    newest, older = (page.contracts(edition)["aclnnShift"] for edition in ("9.1", "9.0"))
    assert list(newest.clauses) == ["support", "result", "not-null", "output-shapes", "by-range", "table"]
    assert (older.page, older.clauses["by-range"].statuses) == ("first", (561002,))
    assert newest.roles == {"self": "x", "by": "by", "out": "out"}
    assert len(newest.clauses["table"].table.rows) == 1
    assert [(each.id, each.only) for each in newest.deviations] == [("far", ("aclnnShift",))]


def test_a_page_may_rename_one_parameter_and_add_another(pages):
    added = 'int64_t extra, const aclTensor* x, int64_t by, aclTensor* out"}\nrenames: {x: self}'
    root = pages('const aclTensor* x, int64_t by, aclTensor* out"}', added)
    contract = load_page(root / "shift").contracts("9.1")["aclnnShift"]
    assert contract.roles["self"] == "x"
    assert contract.takes == ("self", "biasOptional", "by", "mode", "extra")


@pytest.mark.parametrize(
    ("renames", "message"),
    [("{y: self}", "under `renames`"), ("{x: me}", "'me'"), ("{x: by}", "the same one")],
)
def test_a_wrong_renaming_is_named(pages, renames, message):
    with pytest.raises(InputError, match=message):
        load_page(pages("page: first", f"page: first\nrenames: {renames}") / "shift")


def test_a_later_version_has_only_its_own_editions(pages):
    assert list(load_page(pages("page: first", "page: first\nsince: 9.1") / "shift").editions) == ["9.1"]


def test_a_mode_that_is_not_covered_is_neither_refused_nor_unpromised(pages):
    results = results_of(pages() / "shift-v2")
    assert [str(results[f"wrapped/by={by}"].outcome) for by in (2, 10)] == ["not-covered"] * 2


def test_the_matrix_shows_such_a_mode(pages, command):
    out = command("matrix", "--pages", pages(), "--op=ShiftV2", "--soc=a3,310p")[1]
    rows = [" ".join(line.split()) for line in out.splitlines()]
    assert {"mode: wrapped n/c -", "not covered: wrapped n/c", "mode: any other no -"} <= set(rows)


def test_a_whole_soc_can_be_left_out(pages, command):
    clause = "  other-form: {says: A3 has another., socs: atlas-a3, require: 'false', error: not-covered}\n"
    folder = pages("  not-null: 161001\n", f"  not-null: 161001\n{clause}")
    assert command("lint", folder)[0] == 0
    assert {str(result.outcome) for result in results_of(folder / "shift-v2").values()} == {"not-covered"}
    rows = (
        command("matrix", "--pages", folder, "--op=ShiftV2", "--soc=a2,a3")[1].split("\n\n")[0].splitlines()
    )
    assert rows[1].split()[1:] == ["yes", "n/c"]
    assert not [row for row in rows if row.endswith((" yes", " no"))]


def test_a_case_cannot_pass_such_a_mode_off_as_unpromised(pages, command):
    code, out, _ = command("lint", pages("expect: not-covered", "expect: unpromised"))
    assert code == 1 and "expects unpromised, but the contract says not-covered" in out


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("extends: shift-v2", "extends: shift-v3", "unknown page 'shift-v3'; the nearest is 'shift-v2'"),
        ("page: none", "page: none\nextends: shift", "extends itself"),
        ("page: first\n", "", "the key 'page' is missing"),
        ("mode: plain, signOut: null}", "signOut: null}", "has self, mode, and this prototype has x"),
        ("lacks: {", "lacks: {by: 1, ", "by is in the prototype"),
        ("lacks: {", "lacks: {bye: 1, ", "unknown parameter of shift-v2: 'bye'"),
        ("{from: shift-v2}\n- ", "{from: shift-v2, except: fart}\n- ", "the nearest is 'far'"),
        ("{from: shift-v2}\n- ", "{from: erf}\n- ", "unknown page that this extends: 'erf'"),
        ("args: {by: 5}", "args: {by: 5, mode: odd}", "it sets mode, which aclnnShift lacks"),
    ],
)
def test_a_mistake_is_named(pages, old, new, message):
    with pytest.raises(InputError, match=message) as caught:
        results_of(pages(old, new) / "shift")
    assert caught.value.location is not None


@pytest.mark.parametrize("kind", ["contract", "cases", "deviations"])
def test_the_schemas_take_these_files(pages, command, kind):
    jsonschema.validate(read_yaml(pages() / "shift" / f"{kind}.yaml"), json.loads(command("schema", kind)[1]))
