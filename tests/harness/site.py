"""Servers on PostgreSQL and Redis behind nginx, all on loopback."""

import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from begum.infra.database import Database
from tests.harness.proxy import Nginx
from tests.harness.servers import ProcessServer
from tests.harness.services import Postgres, Redis


class Site:
    def __init__(self, servers=3):
        self._count = servers

    def __enter__(self):
        with ExitStack() as stack:
            self.postgres = stack.enter_context(Postgres())
            self.redis = stack.enter_context(Redis())
            location = self.postgres.new_database()
            self._log = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "servers.log"
            log = stack.enter_context(self._log.open("a"))
            options = ["--redis", self.redis.url, "--trusted-proxy", "127.0.0.1"]

            def start(_):
                server = ProcessServer(location, *options, "--log-format", "json", stderr=log)
                return stack.enter_context(server)

            with ThreadPoolExecutor(self._count) as threads:
                self.servers = list(threads.map(start, range(self._count)))
            self.nginx = stack.enter_context(Nginx([server.port for server in self.servers]))
            self.database = stack.enter_context(closing(Database.open(location)))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def logged_errors(self):
        """Outages are warnings. An error, or a line that is not JSON, is a fault of the server."""
        return [
            line
            for line in self._log.read_text().splitlines()
            if not line.startswith("{") or json.loads(line)["level"] not in ("info", "warning")
        ]
