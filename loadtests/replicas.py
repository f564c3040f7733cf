"""Three replicas behind nginx give identical games, and restarting one under load loses no request.

Exits with 1 if a check fails.
"""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import cycle

from loadtests.support import corpus
from loadtests.support.console import options, positive, row, table
from loadtests.support.nginx import nginx
from loadtests.support.server import CONNECTION_ERRORS, PATIENCE_SECONDS, Client, Request, Server

# A different number for each replica, since it must not reach a game.
WORKERS = (1, 2, 3)
CLIENTS = 8
# How long nginx avoids a replica that has refused a connection.
AVOID_SECONDS = 1
INTERRUPT_AFTER_SECONDS = 0.075

Expected = Sequence[tuple[Request, bytes]]


@dataclass(frozen=True)
class Exchange:
    is_right: bool
    """The answer was a 200, with the expected bytes."""
    began: float
    port: int | None = None
    """The replica that answered."""


def games(server: Server) -> Expected:
    """Requests of every kind, each with what `server` answers."""
    firsts = [request for requests in corpus.small_games().values() for request in requests[:4]]
    firsts += corpus.requests("crossword", "10")[:2] + corpus.requests("word-search", "dense-1.0")[:2]
    requests = [request.with_fields(seed=seed) for seed, request in enumerate(firsts)]
    requests += [Request(f"/v1/games/{server.send(it).json()['token']}") for it in requests[::4]]
    requests.append(corpus.as_pdf(requests[0]))
    return [(request, server.send(request).ok().body) for request in requests]


def exchange(client: Client, request: Request, expected: bytes) -> Exchange:
    began = time.monotonic()
    try:
        reply = client.send(request)
    except CONNECTION_ERRORS:
        return Exchange(is_right=False, began=began)
    # nginx lists every replica that it tried, and the last is the one that answered.
    port = reply.headers.get("Upstream", "").rpartition(":")[2]
    return Exchange(
        reply.status == 200 and reply.body == expected, began, int(port) if port.isdigit() else None
    )


def keep_asking(port: int, expected: Expected, stop: threading.Event) -> list[Exchange]:
    exchanges = []
    with Client(port) as client:
        for request, body in cycle(expected):
            exchanges.append(exchange(client, request, body))
            if stop.is_set():
                break
    return exchanges


def slow_game(server: Server) -> tuple[Request, bytes]:
    """The lightest crossword that lasts long enough on this machine to be interrupted, and its answer."""
    for effort in ("quick", "normal", "thorough"):
        request = corpus.Case("crossword", corpus.words(150), {"maxSize": 50, "effort": effort}).request()
        reply = server.send(request).ok()
        if reply.milliseconds > 4000 * INTERRUPT_AFTER_SECONDS:
            break
    return request, reply.body


def terminate_while_busy(replica: Server, slow: Request, expected: bytes) -> bool:
    """Whether a request that is under way at SIGTERM is answered.

    It goes straight to the replica, because nginx would hide its loss by sending it to another.
    """
    with Client(replica.port) as client, ThreadPoolExecutor(1) as thread:
        client.send(Request("/healthz")).ok()
        answer = thread.submit(exchange, client, slow, expected)
        time.sleep(INTERRUPT_AFTER_SECONDS)
        was_under_way = not answer.done()
        replica.process.terminate()
        return was_under_way and answer.result().is_right


def checks(replicas: Sequence[Server], port: int, seconds: int) -> dict[str, tuple[int, int]]:
    """For each check, how many passed and of how many."""
    expected = games(replicas[0])
    same = [other.send(request).body == body for other in replicas[1:] for request, body in expected]
    slow, slow_answer = slow_game(replicas[0])

    restarted, stop = replicas[1], threading.Event()
    with ThreadPoolExecutor(CLIENTS) as threads:
        clients = [threads.submit(keep_asking, port, expected, stop) for _ in range(CLIENTS)]
        try:
            time.sleep(seconds / 2)
            is_finished = terminate_while_busy(restarted, slow, slow_answer)
            exit_status = restarted.process.wait(PATIENCE_SECONDS)
            restarted.start()
            back_at = time.monotonic()
            # nginx counts whole seconds, so it may take one more to try the replica again.
            time.sleep(AVOID_SECONDS + 1 + seconds / 2)
        finally:
            stop.set()
    exchanges = [it for client in clients for it in client.result()]
    serving = {it.port for it in exchanges if it.is_right and it.began > back_at}
    return {
        "Games with the same bytes on the other replicas": (sum(same), len(same)),
        "Requests through nginx that got those bytes": (sum(it.is_right for it in exchanges), len(exchanges)),
        "Long requests under way at SIGTERM that were answered": (int(is_finished), 1),
        "Replicas that exited with 0 on SIGTERM": (int(exit_status == 0), 1),
        "Replicas serving after the restart": (len(serving), len(replicas)),
    }


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--seconds", type=positive, default=10, help="load around the restart (default: 10)")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        # With a drain period, the long request would be over before the server began to stop.
        settings = ({"FAIRGRID_WORKERS": count, "FAIRGRID_SHUTDOWN__DRAIN_SECS": 0} for count in WORKERS)
        replicas = [stack.enter_context(Server(arguments.binary, each)) for each in settings]
        proxy = stack.enter_context(nginx([replica.port for replica in replicas]))
        results = checks(replicas, proxy.port, arguments.seconds)
    table(f"{len(replicas)} replicas behind nginx, one restarted under load", "Check", "Seen", "Target")
    for name, (passed, total) in results.items():
        row(name, f"{passed:,}" if passed == total else f"**{passed:,}**", f"{total:,}")
    if any(passed != total for passed, total in results.values()):
        raise SystemExit("a check failed")


if __name__ == "__main__":
    main()
