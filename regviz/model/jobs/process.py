"""The worker process. It reads pickled calls from standard input, and replies on standard output.

`regviz.model.jobs.messages` gives their form. Nothing here imports Qt.
"""

from __future__ import annotations

import os
import queue
import signal
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, BinaryIO, NoReturn

from regviz.model.jobs.messages import HEADER, MessageCodec

_STDIN, _STDOUT = 0, 1

Call = Callable[[], Any]


@dataclass(frozen=True)
class Outcome:
    """What a call returned and the CPU time that it took, or else the traceback of what it raised."""

    value: Any = None
    trace: str | None = None
    seconds: float = 0.0


def attempt(call: Call) -> Outcome:
    """Make the call and return its outcome, also if it raises an exception."""
    began = time.thread_time()
    try:
        return Outcome(call(), seconds=time.thread_time() - began)
    except Exception:
        return Outcome(trace=traceback.format_exc())


def serve() -> NoReturn:
    """Answer calls until the window's process closes the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # On Windows, importing NumPy or SciPy touches standard input, and hangs while another thread is reading
    # from it (https://github.com/numpy/numpy/issues/24290).
    call_pipe = os.fdopen(_take_over(_STDIN), "rb")
    # Whatever a library prints must not land among the replies.
    reply_pipe = os.fdopen(_take_over(_STDOUT), "wb")
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read_calls, args=[call_pipe, calls], daemon=True).start()
    codec = MessageCodec()
    while True:
        outcome = attempt(lambda: codec.decode_call(calls.get())())
        reply_pipe.write(codec.encode_reply(outcome))
        reply_pipe.flush()
        # After the first reply, so that neither it nor a later drag waits for this import.
        import_module("scipy.linalg")


def _take_over(descriptor: int) -> int:
    """Return a private duplicate of a standard stream, and put the null device in its place."""
    duplicate = os.dup(descriptor)
    null_device = os.open(os.devnull, os.O_RDWR)
    os.dup2(null_device, descriptor)
    os.close(null_device)
    return duplicate


def _read_calls(pipe: BinaryIO, calls: queue.SimpleQueue[bytes]) -> NoReturn:
    while len(header := pipe.read(HEADER.size)) == HEADER.size:
        (length,) = HEADER.unpack(header)
        calls.put(pipe.read(length))
    # The window has gone. Do not finish a fit that nobody will see.
    os._exit(0)


if __name__ == "__main__":
    # Import this module under its own name, since the window could not unpickle a `__main__.Outcome`.
    from regviz.model.jobs import process as worker

    worker.serve()
