"""The worker process. It reads calls from stdin, and writes each one's outcome to stdout."""

from __future__ import annotations

import os
import pickle
import queue
import signal
import struct
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NoReturn

HEADER = struct.Struct("<Q")


@dataclass(frozen=True)
class Outcome:
    """What a call returned, or else the traceback of what it raised; and the CPU time that it took."""

    value: Any = None
    trace: str | None = None
    seconds: float = 0.0


def attempt(call: Callable[[], Any]) -> Outcome:
    began = time.thread_time()
    try:
        return Outcome(call(), seconds=time.thread_time() - began)
    except Exception:
        return Outcome(trace=traceback.format_exc())


def packed(message: object) -> bytes:
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return HEADER.pack(len(body)) + body


def _listen(calls: queue.SimpleQueue[bytes]) -> NoReturn:
    with os.fdopen(0, "rb") as source:
        while len(header := source.read(HEADER.size)) == HEADER.size:
            calls.put(source.read(*HEADER.unpack(header)))
    # The window has gone. Do not finish a fit that nobody will see.
    os._exit(0)


def serve() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    replies = os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must not land among the replies.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[calls], daemon=True).start()
    while True:
        replies.write(packed(attempt(lambda: pickle.loads(calls.get())())))
        replies.flush()


if __name__ == "__main__":
    # Under its own name, so that the window can unpickle an Outcome.
    from regviz.model.jobs import process as worker

    worker.serve()
