"""Loads a server with wrk, over keep-alive connections."""

import json
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from loadtests.support.console import program
from loadtests.support.server import HOST, Request, Server

SCRIPT = Path(__file__).with_name("traffic.lua")


@dataclass(frozen=True)
class Outcome:
    seconds: float
    ok: int
    shed: int
    """Answered 503 with Retry-After."""
    failed: int
    """Any other status, a broken connection or a timeout."""
    median_ms: float
    p99_ms: float
    worst_ms: float

    @property
    def total(self) -> int:
        return self.ok + self.shed + self.failed


def load(
    server: Server, requests: Sequence[Request], seconds: int, connections: int, pause_ms: int = 0
) -> Outcome:
    """Sends `requests` in turn, each with a new seed. A connection pauses for `pause_ms` on average."""
    with tempfile.NamedTemporaryFile() as file:
        for request in requests:
            body = request.with_fields(seed="@seed").encoded() or b""
            file.write(f"{request.method} {request.path} ".encode() + body + b"\n")
        file.flush()
        command = [program("wrk"), "-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "30s"]
        command += ["-s", str(SCRIPT), f"http://{HOST}:{server.port}", "--", file.name, str(pause_ms)]
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return Outcome(**json.loads(output.splitlines()[-1]))


def cpu_microseconds(server: Server, requests: Sequence[Request], seconds: int, connections: int) -> float:
    """The server's CPU time for one of `requests`, on average."""
    before = server.cpu_milliseconds()
    outcome = load(server, requests, seconds, connections)
    if outcome.ok == 0 or outcome.ok != outcome.total:
        raise SystemExit(f"not every request for {requests[0].path} succeeded: {outcome}")
    return (server.cpu_milliseconds() - before) * 1000 / outcome.ok
