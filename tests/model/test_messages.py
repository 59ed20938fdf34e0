"""Large points cross the pipe to a worker once."""

import numpy as np

from regviz.model.jobs.messages import HEADER, MessageCodec
from regviz.scene.points import Points


def test_large_points_are_sent_once_and_come_back_as_the_same_object():
    window, worker = MessageCodec(), MessageCodec()
    first, second = (Points(np.full((500, 40), value), np.ones(500)) for value in (1.0, 2.0))
    are_sent = []
    for call in ([first], [first], ["no points"], [first, second], [second], [first]):
        message = window.encode_call(call)
        received = worker.decode_call(message[HEADER.size :])
        assert received == call
        reply = worker.encode_reply(received)
        assert len(reply) < 1000
        returned = window.decode_reply(reply[HEADER.size :])
        assert all(
            one is other for one, other in zip(returned, call, strict=True) if isinstance(other, Points)
        )
        are_sent.append(len(message) // first.inputs.nbytes)
    assert are_sent == [1, 0, 0, 1, 0, 1]
