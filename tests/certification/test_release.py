"""Real runs, in a copy of the checkout that ships only Erf."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
LISTS = ("-m", "conformance.results.certificate")


def python(folder, *arguments, **variables):
    environment = {**os.environ, "PYTHONPATH": str(folder), **variables}
    command = [sys.executable, *map(str, arguments)]
    process = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, check=False
    )
    return process.returncode, process.stdout + process.stderr


@pytest.fixture
def checkout(tmp_path):
    for name in ("conformance", "cases/erf"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for path in filter(Path.is_file, (ROOT / "cases").iterdir()):
        shutil.copy(path, tmp_path / "cases")
    assert python(tmp_path, *LISTS, "--soc=atlas-a3", "--cann=9.1")[0] == 0
    return tmp_path


def run(checkout, name, *options, **variables):
    pytest_ = ("-m", "pytest", "-p", "conformance.plugin", "--soc=atlas-a3", f"--report-dir={name}")
    return python(checkout, *pytest_, *options, **variables)[0]


def tool(checkout, *arguments):
    return python(checkout, "-m", "conformance", *arguments)


def test_the_release_carries_its_own_required_lists():
    code, output = python(ROOT, *LISTS, "--check")
    assert code == 0, output


def test_shards_on_a_stand_in_make_a_rehearsal(checkout):
    assert tool(checkout, "simulator-lib", "cann", "--soc=atlas-a3")[0] == 0
    for index in (1, 2):
        options = ("--backend=device", f"--shard={index}/2")
        assert run(checkout, f"part{index}", *options, ASCEND_HOME_PATH=str(checkout / "cann")) == 0
    assert "shards are missing: 2/2" in tool(checkout, "certify", "part1", "--out=half")[1]
    assert tool(checkout, "merge", "part1", "part2", "--out=whole")[0] == 0
    for out, runs in {"joined": ["part1", "part2"], "merged": ["whole"]}.items():
        code, output = tool(checkout, "certify", *runs, "--out", out)
        assert code == 0, output
        code, output = tool(checkout, "verify", out, "--accept-rehearsal")
        assert (code, "REHEARSAL on a stand-in" in output) == (0, True), output


@pytest.mark.parametrize(
    ("fault", "verdict"),
    [("tail-dropped", "not conformant"), ("dropped/max-rank", "conformant with exceptions")],
)
def test_a_planted_fault_under_a_waiver(checkout, fault, verdict):
    assert tool(checkout, "simulator-lib", "cann", "--soc=atlas-a3", f"--plant=aclnnErf/{fault}")[0] == 0
    (checkout / "waivers.yaml").write_text("- {id: all, reason: Agreed., cases: '*', expires: 2999-01-01}")
    options = ("--backend=device", "--waivers=waivers.yaml")
    assert run(checkout, "night", *options, ASCEND_HOME_PATH=str(checkout / "cann")) == 0
    assert tool(checkout, "certify", "night", "--out=package")[0] == 0
    assert tool(checkout, "verify", "package")[1].startswith(f"verdict:   {verdict}\n")


@pytest.mark.parametrize("name", ["contract.yaml", "cases.yaml", "deviations.yaml"])
def test_an_edited_checkout_certifies_nothing(checkout, name):
    path = checkout / "cases" / "erf" / name
    original = path.read_bytes()
    path.write_bytes(original + b"# edited\n")
    assert run(checkout, "edited") == 0
    assert "not those of any release" in tool(checkout, "certify", "edited", "--out=package")[1]

    # Its owner can declare the edited list a release, but the customer's copy does not know that list.
    lists = checkout / "cases" / "required-lists.json"
    released = lists.read_bytes()
    python(checkout, *LISTS, "--soc=atlas-a3", "--cann=9.1")
    assert tool(checkout, "certify", "edited", "--out=package")[0] == 0
    lists.write_bytes(released)
    path.write_bytes(original)
    assert "not the required list" in tool(checkout, "verify", "package", "--accept-rehearsal")[1]
    assert "not those of the required list" in tool(checkout, "certify", "edited", "--out=again")[1]
