import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from conformance.cli import main

ROOT = Path(__file__).parent.parent


class SuiteRun:
    def __init__(self, process, folder):
        self.code, self.output, self.folder = process.returncode, process.stdout, folder

    @property
    def run(self):
        return json.loads((self.folder / "run.json").read_text())

    @property
    def results(self):
        return [json.loads(line) for line in (self.folder / "results.jsonl").read_text().splitlines()]

    @property
    def outcomes(self):
        return {result["id"]: result["outcome"] for result in self.results}


@pytest.fixture
def run_suite(tmp_path):
    """Runs `pytest ARGUMENTS` in a process of its own, from an empty folder."""

    def run(*arguments, env=None, folder=None):
        folder = folder or tmp_path / f"run-{len(list(tmp_path.glob('run-*')))}"
        command = [sys.executable, "-m", "pytest", "-p", "conformance.plugin", "-p", "no:hypothesispytest"]
        # Under tox, pytest's default is one cache for all, so tests that run at once would spoil `--lf`.
        command += ["-o", f"cache_dir={tmp_path / '.pytest_cache'}"]
        process = subprocess.run(
            [*command, f"--report-dir={folder}", *map(str, arguments)],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(ROOT), **(env or {})},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        return SuiteRun(process, folder)

    return run


@pytest.fixture
def command(capsys):
    """Runs `ascend-conformance ARGUMENTS` in this process. Gives the exit code, the output and the errors."""

    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return run
