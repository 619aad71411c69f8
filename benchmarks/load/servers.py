"""The servers under test, each in a process of its own, on loopback."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import psutil

from benchmarks.load.begum_game import BegumGame
from benchmarks.load.game import Game
from benchmarks.load.peer_game import PeerGame
from benchmarks.load.wires import HOST, Door, LoadError

_PEER = Path(__file__).with_name("peer")
_SECONDS_TO_STOP = 20


@dataclass(frozen=True)
class Server:
    name: str
    door: Door
    process: psutil.Process
    new_game: Callable[[Random], Game]
    seconds_to_start: float

    def cpu_seconds(self) -> float:
        """Of all its threads, in user and kernel code. Bots' workers are processes apart."""
        times = self.process.cpu_times()
        return times.user + times.system

    def memory(self) -> int:
        return self.process.memory_info().rss


@contextmanager
def begum(db: str | None = None, *, profile: str | None = None, **table: Any) -> Iterator[Server]:
    """`begum serve` as it is shipped: each move reaches the disk before anyone hears of it."""
    port = _free_port()
    with tempfile.TemporaryDirectory(prefix="begum-load-") as folder:
        python = [sys.executable, *(["-m", "cProfile", "-o", profile] if profile else [])]
        options = ["--port", str(port), "--db", db or f"{folder}/begum.db", "--no-rate-limits"]
        with _running([*python, "-m", "begum", "serve", *options]) as (process, seconds):
            new_game = partial(BegumGame, Door(port), **table)
            yield Server("Begum", Door(port), process, new_game, seconds)


@contextmanager
def peer() -> Iterator[Server]:
    if not (_PEER / "node_modules").exists():
        subprocess.run(["npm", "ci", "--silent"], cwd=_PEER, check=True)
    port = _free_port()
    with _running(["node", str(_PEER / "server.js"), str(port)]) as (process, seconds):
        yield Server("boardgame.io", Door(port), process, partial(PeerGame, Door(port)), seconds)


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
