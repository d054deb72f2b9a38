from conformance.spec.library import Library
from conformance.spec.page_files import shipped_folders
from tests.pages.rota import choose, pages_touched_by
from tests.pages.terms import alike

PAGES = [f"page-{number}" for number in range(1000)]


def test_changed_pages_come_first_and_the_room_is_kept():
    chosen = choose(PAGES, {"page-7", "page-900"}, 5, 12)
    assert (set(chosen[:2]), len(set(chosen))) == ({"page-7", "page-900"}, 12)
    assert len(set(choose(PAGES, set(PAGES), 5, 12))) == 12


def test_the_slice_reaches_every_page():
    assert {page for seed in range(84) for page in choose(PAGES, set(), seed, 12)} == set(PAGES)


def test_no_slice_is_mostly_one_family():
    pages = list(shipped_folders())
    for seed in range(len(pages) // 12):
        assert sum("attention" in page or "matmul" in page for page in choose(pages, set(), seed, 12)) <= 6


def test_a_page_is_changed_with_its_files_or_its_function():
    folder = Library().find("Neg")[0].folder
    assert pages_touched_by([str(folder / "cases.yaml"), "README.md"]) == {"neg"}
    touched = pages_touched_by(["conformance/operators/families/unary.py"])
    assert ({"neg", "erf"} <= touched, "add" in touched) == (True, False)


def test_only_the_same_terms_are_taken_for_one():
    def places_like(op, soc, edition):
        groups = [{(c.op, s, c.edition) for c, s, _ in group} for group in alike(Library().find(op)[0])]
        return {place[1:] for group in groups if (op, soc, edition) in group for place in group}

    assert {("atlas-a2", "9.1"), ("atlas-a3", "8.5")} <= places_like("aclnnNeg", "atlas-a3", "9.1")
    # Another list of dtypes by SoC, another by edition, and a `let` that names the SoC.
    assert ("atlas-a2", "9.1") not in places_like("aclnnErf", "atlas-a3", "9.1")
    assert ("atlas-a3", "8.5") not in places_like("aclnnSigmoid", "atlas-a3", "9.1")
    assert ("atlas-infer", "9.1") not in places_like("aclnnCos", "atlas-train", "9.1")
