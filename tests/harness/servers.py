"""Real servers for tests: in a thread with an injected clock, or as a process."""

import asyncio
import re
import subprocess
import sys
import tempfile
import threading
from functools import cache
from pathlib import Path
from random import Random

from begum.bots.workers.bot_pool import BotPool
from begum.infra.database import Database
from begum.play.services import Services
from begum.server.app import create_app
from begum.server.uvicorn_server import Server, listen
from begum.web.site import Site
from tests.harness.players import PATIENCE, Player


class Clock:
    """Stands still until a test moves it."""

    def __init__(self):
        self.now = 1_800_000_000.0
        self._stepped = 0

    def __call__(self):
        return self.now

    def step(self, seconds):
        """Sets it back or forward, while no time passes."""
        self.now += seconds
        self._stepped += seconds

    def stopwatch(self):
        return self.now - self._stepped


@cache
def _empty_database():
    """The bytes of a new SQLite file, which are quicker to copy than to migrate for each test."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "begum.db"
        Database.open(str(path)).close()
        return path.read_bytes()


def make_database(location):
    Path(location).touch(0o600)
    Path(location).write_bytes(_empty_database())


class _Reachable:
    url: str

    def guest(self, name=None):
        player = Player(self.url, name)
        self._guests.append(player)
        return player

    def table(self, people=1, rules=None, start=True, bots="easy", **settings):
        """Guests seated in order at a new table."""
        players = [self.guest(f"Guest {seat}") for seat in range(people)]
        table_id = players[0].make_table(rules, bots, **settings)
        for player in players[1:]:
            player.join(table_id)
        if start:
            players[0].command("start")
        return players

    def _dismiss_guests(self):
        for player in self._guests:
            player.close()


class ThreadServer(_Reachable):
    def __init__(
        self, location, seed=1, clock=None, redis=None, site=None, trusted_proxies=(), **options
    ):
        self.location = str(location)
        self.clock = clock or Clock()
        self.port = 0
        self._chance = Random(seed)
        self._redis = redis
        self._site = site or Site()
        self._trusted_proxies = trusted_proxies
        self._options = {"rate_limits": False} | options
        self._guests = []
        self._thread = None
        if "://" not in self.location and not Path(location).exists():
            make_database(location)
        self.start()

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = Database.open(self.location, to_serve=True)
        bus = None
        if self._redis:
            from begum.infra.redis_bus import RedisBus

            bus = RedisBus(self._redis, self.clock.stopwatch)
        self.services = Services(
            self.database,
            BotPool(),
            bus=bus,
            clock=self.clock,
            stopwatch=self.clock.stopwatch,
            chance=self._chance,
            **self._options,
        )
        self.app = create_app(self.services, self._site)
        ready = threading.Event()

        def on_ready():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self._server = Server(self.app, on_ready, self._trusted_proxies)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        assert ready.wait(PATIENCE)
        if bus:
            self.run(bus.is_listening.wait())

    def stop(self):
        if self._thread:
            self.begin_to_stop()
            self._thread.join(PATIENCE)
            self._thread = None
            self.database.close()

    def begin_to_stop(self):
        """As on SIGTERM, without waiting for the end."""
        self._server.should_exit = True

    def restart(self, downtime=0):
        self.stop()
        self.clock.now += downtime
        self.start()

    def close(self):
        self._dismiss_guests()
        self.stop()

    def run(self, coroutine):
        """Runs a coroutine on the server's own loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def advance(self, seconds):
        """Moves the clock, and has the server do its regular background once."""
        self.run(self.services.background.run_now())
        self.clock.now += seconds
        self.run(self.services.background.run_now())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class ProcessServer(_Reachable):
    """`begum serve`, as a user starts it."""

    def __init__(
        self,
        location,
        *arguments,
        command=(sys.executable, "-m", "begum"),
        rate_limits=False,
        **popen,
    ):
        self.port = 0
        unlimited = [] if rate_limits else ["--no-rate-limits"]
        self._command = [*command, "serve", "--db", str(location), *unlimited, *arguments]
        self._popen = popen
        self._guests = []
        self.start()

    def start(self):
        command = [*self._command, "--port", str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **self._popen)
        greeting = self.process.stdout.readline()
        self.url, port = re.search(r"(http://[\d.]+:(\d+))", greeting).groups()
        self.port = int(port)

    def kill(self):
        self.process.kill()
        if not self.process.stdout.closed:  # it may have been killed before
            self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._dismiss_guests()
        self.kill()
