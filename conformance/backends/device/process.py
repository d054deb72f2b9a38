"""The parent's side of a worker: it starts the process, holds it to a deadline, and says how it ended."""

import ctypes
import mmap
import os
import pickle
import select
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from multiprocessing.connection import Pipe
from pathlib import Path
from typing import Any

import conformance
from conformance.backends.device.installation import HostError, Installation
from conformance.backends.device.logs import Logs, with_last_words
from conformance.backends.device.worker.messages import HEADER_BYTES, KEPT_BYTES, Refusal, Step
from conformance.backends.protocol import Mishap

# Opening a card takes seconds, however short the calls are.
LEAST_START_SECONDS = 10.0
_CLOSE_SECONDS = 5.0
# A child of the library may hold the socket open, so the worker's death is also looked for this often.
_POLL_MILLISECONDS = 100
_PROGRAM = (
    f"import sys; sys.path[0] = {str(Path(conformance.__file__).parent.parent)!r}; "
    "from conformance.backends.device.worker.main import serve; serve()"
)
_PLACES = {
    Step.LOAD: "while loading and initialising CANN",
    Step.OPEN: "while opening the card",
    Step.UPLOAD: "while copying to the card",
    Step.DESCRIBE: "while making the arguments",
    Step.PLAN: "in phase 1",
    Step.LAUNCH: "in phase 2",
    Step.SYNCHRONISE: "in synchronise",
    Step.DOWNLOAD: "while copying from the card",
    Step.RELEASE: "while releasing the call's objects",
    Step.CLOSE: "while shutting down",
}


def _memory_file() -> int:
    """Not in /dev/shm, which is small in a container. Conda's Python, for one, has no `os.memfd_create`."""
    if hasattr(os, "memfd_create"):
        return os.memfd_create("ascend-conformance")
    number = {"x86_64": 319, "aarch64": 279}[os.uname().machine]
    return ctypes.CDLL(None).syscall(ctypes.c_long(number), b"ascend-conformance", ctypes.c_long(0))


class WorkerLost(Exception):
    def __init__(self, mishap: Mishap, message: str) -> None:
        super().__init__(message)
        self.mishap, self.message = mishap, message


class Worker:
    """Start it from the main thread: the kernel kills it when the thread that started it ends."""

    def __init__(self, installation: Installation, executor_cache: bool = False) -> None:
        try:
            self._start(installation, executor_cache)
        except OSError as error:
            fix = "free some memory, processes or room in TMPDIR"
            raise HostError(f"cannot start a worker: {error}", fix) from None

    def _start(self, installation: Installation, executor_cache: bool) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="ascend-conformance-", ignore_cleanup_errors=True)
        self.logs = Logs(self._folder.name)
        environment = {**installation.environment(), "ASCEND_PROCESS_LOG_PATH": self._folder.name}
        # Phase 1 looks in the cache before it validates. Any value at all switches the cache off.
        environment["DISABLE_L2_CACHE"] = "1"
        if executor_cache:
            del environment["DISABLE_L2_CACHE"]
        self._shared_file = _memory_file()
        self._resize(HEADER_BYTES)
        self._channel, far_end = Pipe()
        with far_end:
            files = (far_end.fileno(), self._shared_file)
            self._process = subprocess.Popen(
                [sys.executable, "-c", _PROGRAM, str(os.getpid()), *map(str, files)],
                stdin=subprocess.DEVNULL,
                stdout=self.logs.output,
                stderr=subprocess.STDOUT,
                env=environment,
                pass_fds=files,
                start_new_session=True,
            )
        self.pid = self._process.pid
        self._poll = select.poll()
        self._poll.register(self._channel, select.POLLIN)
        self._unanswered = 0

    @property
    def step(self) -> Step:
        return Step(min(self._shared[0], Step.CLOSE))

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def shared(self, size: int) -> memoryview:
        """The memory in which a call's buffers travel."""
        if HEADER_BYTES + size > len(self._shared):
            self._resize(HEADER_BYTES + size)
        return memoryview(self._shared)[HEADER_BYTES : HEADER_BYTES + size]

    def _resize(self, size: int) -> None:
        os.ftruncate(self._shared_file, size)
        self._shared = mmap.mmap(self._shared_file, size)

    def release_shared(self, start: int) -> None:
        """Gives back the pages of a large call's buffers from `start` on."""
        first = -(-(HEADER_BYTES + max(start, KEPT_BYTES)) // mmap.PAGESIZE) * mmap.PAGESIZE
        if first < len(self._shared):
            with suppress(OSError):  # Some sandboxes cannot; the pages then go with the worker.
                self._shared.madvise(mmap.MADV_REMOVE, first)

    def send(self, order: str, *arguments: Any) -> None:
        self._unanswered += 1
        with suppress(ConnectionError):  # `receive` says how it died.
            self._channel.send_bytes(pickle.dumps((order, arguments)))

    def receive(self, seconds: float) -> Any:
        """Raises what the worker raised, or WorkerLost."""
        deadline = time.monotonic() + seconds
        while not self._poll.poll(_POLL_MILLISECONDS):
            if not self.alive:
                raise self._death()
            if time.monotonic() > deadline:
                self._kill()
                message = f"no answer after {seconds:g} s {_PLACES[self.step]}, so the worker was killed"
                raise WorkerLost(Mishap.TIMEOUT, message)
        try:
            reply = self._channel.recv()
        except (EOFError, OSError):
            raise self._death() from None
        self._unanswered -= 1
        if isinstance(reply, Exception):
            raise reply
        return reply

    def ask(self, seconds: float, order: str, *arguments: Any) -> Any:
        self.send(order, *arguments)
        return self.receive(seconds)

    def _death(self) -> WorkerLost:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_CLOSE_SECONDS)
        self._kill()
        code = self._process.returncode
        if code is None or code >= 0:
            how = f"the library ended the process with exit code {code}"
        else:
            names = {member.value: member.name for member in signal.Signals}
            how = f"the worker was killed by {names.get(-code, 'a signal')} (signal {-code})"
        return WorkerLost(Mishap.CRASHED, f"{how} {_PLACES[self.step]}")

    def _kill(self) -> None:
        """With whatever it started. A process that is stuck in the driver cannot be waited for."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_CLOSE_SECONDS)

    def close(self, orderly: bool = True) -> str:
        """Gives the last of its log. After a fault it is not orderly: closing a card waits for its work."""
        trouble = None
        if orderly and not self._unanswered and self.alive:
            try:
                self.ask(_CLOSE_SECONDS, "close")
            except (WorkerLost, Refusal) as error:
                trouble = f"warning: CANN did not shut down cleanly: {error.message}"
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_CLOSE_SECONDS)
        self._kill()
        log = self.logs.read()
        if trouble:
            print(with_last_words(trouble, log), file=sys.stderr)
        self._channel.close()
        os.close(self._shared_file)
        self.logs.close()
        self._folder.cleanup()
        return log
