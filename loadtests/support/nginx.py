"""Runs nginx on loopback with the configuration that deploy/ ships."""

import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from loadtests.support.console import ROOT, program
from loadtests.support.server import HOST

TEMPORARY_FILES = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")


@dataclass(frozen=True)
class Nginx:
    port: int
    log: Path


def configuration(port: int, replicas: Sequence[int]) -> str:
    """Changes addresses and paths and no limit, and adds a header that names the replicas tried."""
    text = (ROOT / "deploy/nginx.conf").read_text()
    servers = " ".join(f"server {HOST}:{replica} fail_timeout=1s;" for replica in replicas)
    changes = {
        "server 127.0.0.1:8080 fail_timeout=1s;": servers,
        "listen 80;": f"listen {HOST}:{port}; add_header Upstream $upstream_addr always;",
        "pid /run/nginx.pid;": "pid nginx.pid; daemon off; master_process off;",
        "http {": "http {" + "".join(f" {kind}_temp_path temp;" for kind in TEMPORARY_FILES),
    }
    for old, new in changes.items():
        if text.count(old) != 1:
            raise SystemExit(f"deploy/nginx.conf must have `{old}` once")
        text = text.replace(old, new)
    return text


@contextmanager
def nginx(replicas: Sequence[int]) -> Iterator[Nginx]:
    """Balances over the servers on the ports `replicas`."""
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        config, log = Path(folder, "nginx.conf"), Path(folder, "error.log")
        config.write_text(configuration(port, replicas))
        command = [program("nginx"), "-p", folder, "-c", str(config), "-e", "stderr"]
        with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
            try:
                while not is_listening(port):
                    if process.poll() is not None:
                        raise SystemExit(f"nginx did not start: {log.read_text()}")
                    time.sleep(0.02)
                yield Nginx(port, log)
            finally:
                process.kill()


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
