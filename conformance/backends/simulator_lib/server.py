"""The child process behind the C libraries. It answers phase 1, and runs a launch on the shared memory.

A request is a line: the call, a tab, and `[card]` for phase 1 or `[card, overflow mode, workspace size,
place of the workspace, place of each tensor...]` for a launch. src/server.c has the other end. The reply to a
launch that returns shapes has, in place of a message, the number, rank and lengths of each such tensor.
"""

import json
import mmap
import os
import socket
import struct
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from conformance.backends.simulator import Answer, Simulator
from conformance.backends.simulator_lib.arguments import letters_of, read_call
from conformance.backends.simulator_lib.clock import NOISE, Clock
from conformance.backends.simulator_lib.settings import Settings
from conformance.errors import InputError
from conformance.spec.socs import Overflow
from conformance.spec.verdict import PARAM_INVALID, SUCCESS
from conformance.tensors.call import Call
from conformance.tensors.dtypes import Array

# In the order of aclrtFloatOverflowMode.
OVERFLOW_MODES = (Overflow.SATURATE, Overflow.INF_NAN)

_CHANNEL, _MEMORY = 3, 4
_REPLY = struct.Struct("=QQiI")
_CRASH, _KERNEL_FAULT, _NO_START, _INTERNAL_ERROR = -1, 507015, 507033, 561000

# The offset in the shared memory, the bytes from there on, and those with the padding; or what is wrong.
Place = list[int] | str


def serve(
    settings: Settings, make_simulators: Callable[[Settings], list[Simulator]], crash: type[Exception]
) -> None:
    """Returns when the parent has gone. `make_simulators` gives one for each physical card.

    A simulator with a planted fault raises `crash` to end the program that called it.
    """
    with socket.socket(fileno=_CHANNEL) as channel:

        def reply(answer: Answer, nanoseconds: float = 0) -> None:
            message = answer.message.encode(errors="replace")
            size = min(answer.workspace_size, 2**64 - 1)
            channel.sendall(_REPLY.pack(size, round(nanoseconds), answer.status, len(message)) + message)

        try:
            memory = np.frombuffer(mmap.mmap(_MEMORY, 0), np.uint8)
            server = _Server(settings, make_simulators(settings), memory, crash)
        except (InputError, OSError) as error:
            return reply(Answer(_NO_START, str(error)))
        reply(Answer(SUCCESS))
        for line in channel.makefile("rb"):
            reply(*server.answer(line))
    return None


class _Server:
    def __init__(
        self, settings: Settings, simulators: list[Simulator], memory: Array, crash: type[Exception]
    ) -> None:
        self.settings, self.simulators, self.memory, self.crash = settings, simulators, memory, crash
        self.clocks = [Clock(os.environ.get(NOISE), card) for card in range(len(simulators))]
        # The launch sends the text of phase 1 again, so nothing here has to follow an executor's life.
        self.call = lru_cache(maxsize=16)(self._call)

    def answer(self, line: bytes) -> tuple[Answer, float]:
        """With the nanoseconds that it is said to have taken."""
        text, _, rest = line.partition(b"\t")
        card, *launch = json.loads(rest)
        simulator, clock, settings = self.simulators[card], self.clocks[card], self.settings
        try:
            call = self.call(text)
            if launch:
                size = sum(tensor.storage_bytes for _, tensor in call.tensors())
                taken = clock.launch(call, size) * settings.slower.get(call.op, 1)
                return self.launch(simulator, call, *launch), taken
            answer = simulator.plan(call)
            answer = answer._replace(
                message=str(answer.launch_error) if answer.launch_error else answer.message,
                workspace_size=answer.workspace_size + int(settings.more_workspace.get(call.op, 0) * 2**20),
            )
            return answer, clock.plan(call) * settings.slower_phase_1.get(call.op, 1)
        except self.crash as error:
            return Answer(_CRASH, str(error)), 0
        except InputError as error:
            return Answer(_KERNEL_FAULT if launch else PARAM_INVALID, str(error)), 0
        except Exception as error:
            # A user's function may raise anything, and the program must get a status.
            return Answer(_KERNEL_FAULT if launch else _INTERNAL_ERROR, f"the simulator failed: {error!r}"), 0

    def _call(self, text: bytes) -> Call:
        op, letters, *arguments = json.loads(text)
        prototype = self.simulators[0].contract(op).prototype
        if letters != letters_of(prototype):
            raise LookupError(f"the prototype of {op} has changed: run simulator-lib again")
        return read_call(op, prototype, arguments)

    def launch(
        self, simulator: Simulator, call: Call, mode: int, size: int, workspace: Place, *places: Place
    ) -> Answer:
        storage = {
            path: self.reach(
                f"{call.op}: the data of {path}", place, -(-tensor.reach * tensor.dtype.bits // 8)
            )
            for (path, tensor), place in zip(call.tensors(), places, strict=True)
        }
        scratch = self.reach(f"{call.op}: the workspace", workspace, size)
        answer = simulator.launch(call, storage, scratch, OVERFLOW_MODES[mode])
        if answer.shapes:
            paths = [path for path, _ in call.tensors()]
            numbers = (n for path, shape in answer.shapes for n in (paths.index(path), len(shape), *shape))
            return Answer(SUCCESS, " ".join(map(str, numbers)))
        # Only a kernel sees values, so bad ones are a fault at the synchronise.
        return Answer(_KERNEL_FAULT, answer.message) if answer.status == PARAM_INVALID else answer

    def reach(self, what: str, place: Place, needed: int) -> Array:
        """Where nothing is needed, any address will do."""
        if isinstance(place, str):
            if needed:
                raise InputError(f"{what} {place}")
            return self.memory[:0]
        offset, size, padded = place
        if needed > size:
            raise InputError(f"{what} takes {needed} bytes, but its allocation ends after {size}")
        return self.memory[offset : offset + padded]
