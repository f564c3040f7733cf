"""The limits of deploy/nginx.conf hold, with a real nginx in front of the server.

Exits with 1 if a check fails.
"""

import json
import socket
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from loadtests.support import corpus
from loadtests.support.console import options, row, table
from loadtests.support.extremes import book
from loadtests.support.nginx import Nginx, nginx
from loadtests.support.server import HOST, PATIENCE_SECONDS, Client, Reply, Request, Server, open_request

MIB = 2**20
POND = Request("/v1/scramble", {"list": ["otter", "heron", "newt"], "seed": 1})
HEALTH = Request("/healthz")
# Linux gives all of 127.0.0.0/8 to loopback. The server trusts only the address that nginx calls from.
ANN, BOB = "127.0.0.2", "127.0.0.3"
# The server waits far longer than nginx, so that the timeouts seen are nginx's.
SETTINGS = {"FAIRGRID_TRUSTED_PROXIES": HOST, "FAIRGRID_CLIENT_TIMEOUT_SECS": 600}


@contextmanager
def deployed(binary: Path, **settings: object) -> Iterator[tuple[Server, Nginx]]:
    with Server(binary, SETTINGS | settings) as server, nginx([server.port]) as proxy:
        yield server, proxy


def send(proxy: Nginx, request: Request, source: str = ANN) -> Reply:
    with Client(proxy.port, source=source) as client:
        return client.send(request)


def begin(proxy: Nginx, text: str) -> socket.socket:
    """Sends the start of a request, and never the rest."""
    connection = socket.create_connection((HOST, proxy.port), PATIENCE_SECONDS, (ANN, 0))
    connection.sendall(text.encode())
    return connection


def head_of_post(length: int) -> str:
    return f"POST /v1/scramble HTTP/1.1\r\nHost: test\r\nContent-Length: {length}\r\n\r\n"


def is_problem(reply: Reply, status: int, code: str) -> bool:
    is_labelled = reply.headers["Content-Type"] == "application/problem+json"
    return reply.status == status and is_labelled and json.loads(reply.body)["code"] == code


def soon(holds: Callable[[], bool], seconds: float = 20) -> bool:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


def games_pass_unchanged(binary: Path) -> bool:
    with deployed(binary) as (server, proxy):
        return send(proxy, POND).ok().body == server.send(POND).ok().body


def a_long_token_reaches_the_server(binary: Path) -> bool:
    with deployed(binary) as (_, proxy):
        return is_problem(send(proxy, Request("/v1/games/" + "A" * 60_000)), 400, "bad-token")


def the_metrics_are_hidden(binary: Path) -> bool:
    with deployed(binary) as (_, proxy):
        return all(send(proxy, Request(path)).status == 404 for path in ("/metrics", "/%6detrics"))


def no_path_is_logged_when_the_server_is_down(binary: Path) -> bool:
    with deployed(binary) as (server, proxy):
        server.process.kill()
        server.process.wait()
        status = send(proxy, Request("/v1/games/wombat")).status
        return status == 502 and "wombat" not in proxy.log.read_text()


def clients_are_told_apart_and_cannot_pose_as_others(binary: Path) -> bool:
    posing = Request(POND.path, POND.body, {"X-Forwarded-For": "127.0.0.9"})
    with deployed(binary, FAIRGRID_REQUESTS_PER_MINUTE=1) as (_, proxy):
        replies = [send(proxy, POND), send(proxy, posing), send(proxy, POND, BOB)]
        return [reply.status for reply in replies] == [200, 429, 200]


def only_a_body_that_no_route_takes_is_refused(binary: Path) -> bool:
    with deployed(binary) as (_, proxy):
        largest, larger = (send(proxy, Request(POND.path, bytes(38 * MIB + more))) for more in (0, 1))
        # Only the server gives a request an id.
        has_passed = "X-Request-Id" in largest.headers
        is_stopped = "X-Request-Id" not in larger.headers and is_problem(larger, 413, "body-too-large")
        return has_passed and is_stopped


def one_address_has_256_requests_at_once(binary: Path) -> bool:
    with deployed(binary) as (_, proxy), ExitStack() as held:
        for _ in range(255):
            held.enter_context(begin(proxy, head_of_post(100)))
        has_room = send(proxy, HEALTH).status == 200
        held.enter_context(begin(proxy, head_of_post(100)))
        is_full = soon(lambda: is_problem(send(proxy, HEALTH), 429, "rate-limited"), 5)
        return has_room and is_full and send(proxy, POND, BOB).status == 200


def one_address_has_8_large_bodies_at_once(binary: Path) -> bool:
    large = Request(POND.path, bytes(MIB))
    with deployed(binary) as (_, proxy), ExitStack() as held:
        for _ in range(8):
            held.enter_context(begin(proxy, head_of_post(MIB)))
        is_full = soon(lambda: is_problem(send(proxy, large), 429, "rate-limited"), 5)
        return is_full and send(proxy, POND).status == 200 and send(proxy, large, BOB).status != 429


def a_stalled_head_or_body_is_dropped(binary: Path) -> bool:
    def is_closed(connection: socket.socket) -> bool:
        # nginx would wait for a minute by default.
        connection.settimeout(30)
        with connection, suppress(TimeoutError):
            with suppress(ConnectionResetError):
                connection.makefile("rb").read()
            return True
        return False

    with deployed(binary) as (_, proxy):
        stalled = [begin(proxy, "GET /hea"), begin(proxy, head_of_post(100))]
        return all(is_closed(connection) for connection in stalled)


def a_stalled_reader_is_dropped(binary: Path) -> bool:
    # More than the kernel's buffers hold.
    cards = corpus.Case("bingo", [word * 8 for word in corpus.words(48)], {"cards": 10_000}).request()
    request = Request("/v1/bingo?format=text", cards.body)
    with deployed(binary) as (server, proxy), open_request(proxy.port, request, ANN):

        def held() -> float:
            return server.metric("fairgrid_buffered_bytes")

        is_held = soon(lambda: held() > MIB, PATIENCE_SECONDS)
        time.sleep(10)
        return is_held and held() > MIB and soon(lambda: held() == 0, 40)


def a_hang_up_stops_the_work(binary: Path) -> bool:
    crossword = corpus.Case("crossword", corpus.words(40), {"effort": "thorough"}).request()
    with deployed(binary) as (server, proxy):
        with open_request(proxy.port, book(crossword, 60), ANN):
            has_begun = soon(lambda: server.metric("fairgrid_queue_running") == 1)
        is_noticed = soon(lambda: server.metric("fairgrid_abandoned_total") == 1)
        return has_begun and is_noticed and soon(lambda: server.metric("fairgrid_queue_running") == 0)


CHECKS = (
    a_stalled_reader_is_dropped,
    a_stalled_head_or_body_is_dropped,
    a_hang_up_stops_the_work,
    one_address_has_256_requests_at_once,
    one_address_has_8_large_bodies_at_once,
    only_a_body_that_no_route_takes_is_refused,
    clients_are_told_apart_and_cannot_pose_as_others,
    games_pass_unchanged,
    a_long_token_reaches_the_server,
    the_metrics_are_hidden,
    no_path_is_logged_when_the_server_is_down,
)


def main() -> None:
    binary = options(__doc__).parse_args().binary
    with ThreadPoolExecutor(2) as threads:
        results = list(threads.map(lambda check: check(binary), CHECKS))
    table("The server behind deploy/nginx.conf", "Check", "Holds")
    for check, holds in zip(CHECKS, results, strict=True):
        row(check.__name__.replace("_", " ").capitalize(), "yes" if holds else "**no**")
    if not all(results):
        raise SystemExit("a check failed")


if __name__ == "__main__":
    main()
