"""A node that no slow machine can put out of patience, and that notices a fault at once."""

import json
import sys
from datetime import timedelta

from dragontable._server import launch, relay
from dragontable._stores.postgres import connections, session

from . import server

FOR_EVER = 600
TIMES = (
    (session, "HEARTBEAT_SECONDS", 0.1),
    (session, "RETRY_SECONDS", 0.05),
    (session, "SILENCE", timedelta(seconds=FOR_EVER)),
    (connections, "CONNECT_SECONDS", FOR_EVER),
    (connections, "STATEMENT_SECONDS", FOR_EVER),
    (connections, "ANSWER_SECONDS", FOR_EVER),
    (relay, "CONNECT_SECONDS", FOR_EVER),
    (launch, "NODE_PING_SECONDS", FOR_EVER),
)
LIMITS = server.ROOMY | {"hello_seconds": FOR_EVER, "ping_seconds": FOR_EVER}


class PatientNode(server.Server):
    """A test that wants it taken for frozen moves its last heartbeat into the past."""


if __name__ == "__main__":
    for module, name, value in TIMES:
        setattr(module, name, value)
    server._serve(json.loads(sys.stdin.readline()))
