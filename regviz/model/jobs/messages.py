"""Pickling the messages between the window and a worker process, without sending large points twice.

While λ is dragged, every call and every reply holds the same points, which may be megabytes. So both ends
keep the large `Points` of the latest call that had any, and later messages refer to those by a number.
"""

from __future__ import annotations

import copyreg
import io
import pickle
import struct
from collections.abc import Callable
from typing import Any

from regviz.scene.points import Points

# It comes before each message, and holds the length of the message's body.
HEADER = struct.Struct("<Q")
# Points with fewer inputs in all than this are simply sent each time.
_LEAST_KEPT_CELLS = 10_000


class MessageCodec:
    """One end of the connection to one process. It must see all messages, in order."""

    def __init__(self) -> None:
        # The number of a set of points is its `id` in the window's process, where this keeps it alive.
        self._kept: dict[int, Points] = {}

    def encode_call(self, call: object) -> bytes:
        """Return the message for a call, with its header."""
        used: dict[int, Points] = {}

        def number_of(points: Points) -> int | None:
            if points.inputs.size < _LEAST_KEPT_CELLS:
                return None
            used[id(points)] = points
            return id(points)

        body = _pickled(call, number_of)
        unsent = {number: None if number in self._kept else points for number, points in used.items()}
        self._kept = used or self._kept
        return _with_header(pickle.dumps((unsent, body), pickle.HIGHEST_PROTOCOL))

    def decode_call(self, message: bytes) -> Any:
        """Return the call in a message that has no header."""
        unsent, body = pickle.loads(message)
        used = {number: self._kept[number] if points is None else points for number, points in unsent.items()}
        self._kept = used or self._kept
        return self.decode_reply(body)

    def encode_reply(self, reply: object) -> bytes:
        """Return the message for a reply, with its header."""
        numbers = {id(points): number for number, points in self._kept.items()}
        return _with_header(_pickled(reply, lambda points: numbers.get(id(points))))

    def decode_reply(self, message: bytes) -> Any:
        """Return the reply in a message that has no header."""
        unpickler = _Unpickler(io.BytesIO(message))
        unpickler.kept = self._kept
        return unpickler.load()


def _kept_points(number: int) -> Points:
    """Stand, within a pickle, for the kept points of this number. `_Unpickler` replaces this function."""
    raise pickle.UnpicklingError(f"only a MessageCodec knows the points {number}")


class _Unpickler(pickle.Unpickler):
    kept: dict[int, Points]

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == (__name__, _kept_points.__name__):
            return self.kept.__getitem__
        return super().find_class(module, name)


def _pickled(value: object, number_of: Callable[[Points], int | None]) -> bytes:
    """Pickle the value. Points for which `number_of` gives a number are replaced by that."""

    def reduce(points: Points) -> Any:
        number = number_of(points)
        return (Points, (points.inputs, points.targets)) if number is None else (_kept_points, (number,))

    file = io.BytesIO()
    pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
    # `persistent_id` is meant for this, but it costs a Python call for each of thousands of objects.
    pickler.dispatch_table = {**copyreg.dispatch_table, Points: reduce}
    pickler.dump(value)
    return file.getvalue()


def _with_header(body: bytes) -> bytes:
    return HEADER.pack(len(body)) + body
