from collections import Counter

import pytest

from conformance.results.record import Record
from conformance.results.run import Shard, digest_of_ids
from conformance.session.sharding import in_shard


def test_shards_are_balanced_and_stable():
    ids = [f"atlas-a3/aclnnErf/basic/n={n}" for n in range(8000)]
    sizes = Counter(index for name in ids for index in range(1, 5) if in_shard(name, Shard(index, 4)))
    assert sizes.total() == len(ids)
    assert max(sizes.values()) < 1.1 * min(sizes.values())
    # SHA-256 of "abc" starts with ba7816bf8f01cfea.
    assert in_shard("abc", Shard(0xBA7816BF8F01CFEA % 1000 + 1, 1000))


def test_merged_shards_are_the_whole_run(suite, command, null_gets_wrong_status, tmp_path):
    whole, parts = suite("whole"), [suite(f"part{n}", f"--shard={n}/3") for n in (1, 2, 3)]
    assert all(0 < len(part.results) < len(whole.results) for part in parts)
    assert command("merge", *(part.folder for part in parts), "--out", "merged")[0] == 0
    merged = Record(tmp_path / "merged")
    assert {result.id: result.outcome for result in merged.results()} == whole.outcomes
    assert (merged.run.complete, merged.run.shard) == (True, None)
    assert merged.run.plan_digest == digest_of_ids(whole.outcomes)
    assert command("diff", "whole", "merged")[0] == 0

    code, output, _ = command("merge", "part1", "part3", "--out", "gappy")
    assert code == 1
    assert "shard 2/3 is missing" in output
    assert f"{len(parts[1].results)} of {len(whole.results)} cases have no result" in output
    assert not Record(tmp_path / "gappy").run.complete
    assert suite("gappy", "--resume").outcomes == whole.outcomes


@pytest.fixture
def shard(record, result):
    plan = {"plan_size": 2, "plan_digest": digest_of_ids(result(name).id for name in "ab")}
    return lambda index, found, **changes: (
        record(found, **{**plan, "shard": Shard(index, 2), **changes}).folder
    )


@pytest.mark.parametrize(
    ("name", "changes", "expected"),
    [
        ("b", {"edition": "9.0"}, "the edition is '9.0', not '9.1'"),
        ("b", {"plan_digest": "other"}, "the digest of the case ids"),
        ("b", {"suite_digest": "other"}, "the digest of the case and contract files"),
        ("b", {"shard": None}, "is not a shard"),
        ("b", {"shard": Shard(1, 2)}, "are both shard 1/2"),
        ("b", {"shard": Shard(2, 3)}, "is shard 2/3"),
        ("a", {}, "both have a result"),
        ("c", {}, "not in their plan"),
    ],
)
def test_merge_refuses(shard, result, command, tmp_path, name, changes, expected):
    out = tmp_path / "out"
    code, _, errors = command("merge", shard(1, result("a")), shard(2, result(name), **changes), "--out", out)
    assert (code, out.exists()) == (2, False)
    assert expected in errors


def test_an_unfinished_shard_is_a_gap(shard, result, command, tmp_path):
    parts = shard(1, result("a")), shard(2, result("b", "not-run"), complete=False)
    code, output, _ = command("merge", *parts, "--out", tmp_path / "out")
    assert code == 1
    assert "shard 2/2 is incomplete: it ran 0 of 1" in output


def test_one_stand_in_makes_the_whole_no_hardware_run(shard, result, command, tmp_path):
    parts = shard(1, result("a")), shard(2, result("b", ran_on="stand-in"), platform={"host": "lab2"})
    assert command("merge", *parts, "--out", tmp_path / "out")[0] == 0
    run = Record(tmp_path / "out").run
    assert (run.ran_on, run.headline) == ("stand-in", "on stand-in + on hardware")
    assert [entry.host for entry in run.platforms] == ["lab1", "lab2"]


def test_merge_copies_reproducers_and_nothing_else(shard, result, command, tmp_path):
    (tmp_path / "private").mkdir()
    first = shard(1, result("a", "failed", reproducer="reproducers/a"))
    (first / "reproducers/a").mkdir(parents=True)
    (first / "reproducers/a/main.cpp").touch()
    second = shard(2, result("b", "failed", reproducer="../private"))
    assert command("merge", first, second, "--out", tmp_path / "out")[0] == 0
    assert [result.reproducer for result in Record(tmp_path / "out").results()] == ["reproducers/a", None]
    assert (tmp_path / "out/reproducers/a/main.cpp").exists()
