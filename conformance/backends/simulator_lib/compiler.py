"""Builds a tree's shared libraries with the host's C compiler."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from conformance.errors import InputError

SOURCES = Path(__file__).parent / "src"


class Compiler:
    """`scratch` holds the generated sources, and `root` is the tree that is being written."""

    def __init__(self, scratch: Path, root: Path) -> None:
        if sys.platform != "linux":
            raise InputError("simulator-lib needs Linux, as CANN does")
        self.command = shlex.split(os.environ.get("CC", "")) or ["cc"]
        if not shutil.which(self.command[0]):
            raise InputError(
                f"simulator-lib needs a C compiler, and there is no {self.command[0]!r}. "
                "Install one (apt install gcc, or dnf install gcc), or name it in CC"
            )
        self.scratch, self.root = scratch, root

    def build(self, library: str, sources: Sequence[Path], needs: Sequence[str] = ()) -> None:
        """`library` and `needs` are paths in the tree. They find each other wherever the tree is moved."""
        output = self.root / library
        output.parent.mkdir(parents=True, exist_ok=True)
        search = os.path.relpath(self.root / "lib64", output.parent)
        arguments = [
            *("-std=gnu11", "-shared", "-fPIC", "-pthread", "-pipe"),
            *(f"-I{folder}" for folder in (SOURCES, self.scratch, self.root / "include")),
            *sources,
            *(self.root / needed for needed in needs),
            *(
                "-ldl",
                f"-Wl,-soname,{output.name},-rpath,$ORIGIN/{search},-Bsymbolic-functions",
                "-o",
                output,
            ),
        ]
        process = subprocess.run(
            [*self.command, *map(str, arguments)],
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        if process.returncode:
            raise InputError(f"{shlex.join(self.command)} could not build {output.name}:\n{process.stderr}")
