"""The servers under test, each in a process of its own, on loopback."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import psutil

from benchmarks.load.begum_game import BegumGame
from benchmarks.load.clients import HOST, Address, LoadError
from benchmarks.load.game import Game
from benchmarks.load.peer_game import PeerGame
from tests.harness.services import Postgres

_PEER = Path(__file__).with_name("peer")
_SECONDS_TO_STOP = 20


@dataclass(frozen=True)
class Server:
    name: str
    address: Address
    process: psutil.Process
    new_game: Callable[[Random], Game]
    seconds_to_start: float
    store: psutil.Process | None = None  # a database server that works for this one alone

    def cpu_seconds(self) -> float:
        """Of all its threads and its store, in user and kernel code. Not of bots' workers."""
        times = self.process.cpu_times()
        return times.user + times.system + (cpu_with_children(self.store) if self.store else 0)

    def memory(self) -> int:
        return self.process.memory_info().rss


def cpu_with_children(parent: psutil.Process) -> float:
    """Seconds of CPU, with those of its children, living or ended."""
    seconds = 0.0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return seconds


@contextmanager
def begum(
    db: str | None = None, *, profile: str | None = None, command: Sequence[str] = (), **table: Any
) -> Iterator[Server]:
    """`begum serve` as it is shipped: each move reaches the disk before anyone hears of it."""
    port = _free_port()
    with tempfile.TemporaryDirectory(prefix="begum-load-") as folder:
        python = [sys.executable, *(["-m", "cProfile", "-o", profile] if profile else [])]
        options = ["--port", str(port), "--db", db or f"{folder}/begum.db", "--no-rate-limits"]
        command = command or [*python, "-m", "begum"]
        with _running([*command, "serve", *options]) as (process, seconds):
            new_game = partial(BegumGame, Address(port), **table)
            yield Server("Begum", Address(port), process, new_game, seconds)


@contextmanager
def baseline(python: str, **table: Any) -> Iterator[Server]:
    """The Begum of another installation."""
    with begum(command=[python, "-P", "-m", "begum"], **table) as server:
        yield replace(server, name="the baseline")


@contextmanager
def peer(store: str | None = None) -> Iterator[Server]:
    """`store` is a folder or a PostgreSQL URL. With none, the peer keeps its games in memory."""
    if not (_PEER / "node_modules" / "bgio-postgres").exists():
        subprocess.run(["npm", "ci", "--silent"], cwd=_PEER, check=True)
    address = Address(_free_port())
    command = ["node", str(_PEER / "server.js"), str(address.port), store or ""]
    with _running(command) as (process, seconds):
        yield Server("boardgame.io", address, process, partial(PeerGame, address), seconds)


@contextmanager
def peer_on_files() -> Iterator[Server]:
    with tempfile.TemporaryDirectory(prefix="begum-load-") as folder, peer(folder) as server:
        yield replace(server, name=f"{server.name}, files")


@contextmanager
def on_postgres(start: Callable[[str], AbstractContextManager[Server]]) -> Iterator[Server]:
    """A server with a PostgreSQL of its own, whose CPU is counted as the server's."""
    with Postgres() as postgres, start(postgres.new_database()) as server:
        store = psutil.Process(postgres.process.pid)
        yield replace(server, name=f"{server.name}, PostgreSQL", store=store)


@contextmanager
def _running(command: Sequence[str]) -> Iterator[tuple[psutil.Process, float]]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("BEGUM_")}
    environment = inherited | {"NODE_ENV": "production"}
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            assert process.stdout
            if not any("ready" in line for line in process.stdout):
                raise LoadError(f"The server did not start: {' '.join(command)}")
            yield psutil.Process(process.pid), time.perf_counter() - began
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.wait(_SECONDS_TO_STOP)
            except subprocess.TimeoutExpired:
                process.kill()


def _free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])
