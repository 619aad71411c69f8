"""Throwaway PostgreSQL, PgBouncer and Redis servers on loopback, if they are installed."""

import getpass
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
from itertools import count
from pathlib import Path

import pytest


def program(name):
    """The path of an installed program. Without it the test is skipped, or in CI fails."""
    folders = [
        os.environ["PATH"],
        "/usr/sbin",
        *map(str, Path("/usr/lib/postgresql").glob("*/bin")),
    ]
    path = shutil.which(name, path=os.pathsep.join(folders))
    if path is None:
        (pytest.fail if os.environ.get("BEGUM_TEST_ALL") else pytest.skip)(
            f"{name} is not installed"
        )
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Service:
    ready_line: str
    stop_signal = signal.SIGKILL
    user = None

    def start(self):
        self.process = subprocess.Popen(
            self.command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            user=self.user,
        )
        heard = []
        for line in self.process.stdout:
            heard.append(line)
            if self.ready_line in line:
                # The log must go on being read, or the server would block on it.
                threading.Thread(target=self.process.stdout.read, daemon=True).start()
                return
        raise RuntimeError("".join(heard))

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


class Postgres(Service):
    ready_line = "ready to accept connections"
    stop_signal = signal.SIGQUIT  # as in a crash: it recovers from its log at the next start

    def __init__(self):
        initdb, self.port = Path(program("initdb")), free_port()
        self.user = "nobody" if getpass.getuser() == "root" else None  # it will not run as root
        self.folder = tempfile.mkdtemp(prefix="begum-postgres-")
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["-U", "begum", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"]
        subprocess.run(
            [initdb, *options, self.folder],
            check=True,
            capture_output=True,
            user=self.user,
            cwd="/",
        )
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.command = [initdb.with_name("postgres"), "-D", self.folder, *address]
        # Tests kill processes and never the machine, so what is written survives without fsync.
        self.command += ["-c", "fsync=off"]
        self._names = count()

    def new_database(self, options=""):
        import psycopg

        name, server = f"test{next(self._names)}", f"postgresql://begum@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return f"{server}/{name}"

    def set_read_only(self, url, is_on):
        """For new sessions. Turning it on ends the open ones, and turning it off does not."""
        import psycopg

        server, _, name = url.rpartition("/")
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {is_on}")
            if is_on:
                sessions = "FROM pg_stat_activity WHERE datname = %s"
                connection.execute(f"SELECT pg_terminate_backend(pid, 60000) {sessions}", [name])

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)


class PgBouncer(Service):
    """In transaction mode, and otherwise as it comes."""

    ready_line = "process up"

    def __init__(self, postgres, *settings):
        pgbouncer, self.port, self._postgres = program("pgbouncer"), free_port(), postgres
        self.user = postgres.user  # it will not run as root either
        folder = Path(postgres.folder)
        (folder / "users.txt").write_text('"begum" ""')
        lines = ["[databases]", f"* = host=127.0.0.1 port={postgres.port}", "[pgbouncer]"]
        lines += ["listen_addr = 127.0.0.1", f"listen_port = {self.port}", "unix_socket_dir ="]
        lines += ["auth_type = trust", f"auth_file = {folder / 'users.txt'}"]
        config = folder / f"pgbouncer-{self.port}.ini"
        config.write_text("\n".join([*lines, "pool_mode = transaction", *settings, ""]))
        self.command = [pgbouncer, config]

    def new_database(self, options=""):
        direct = self._postgres.new_database(options)
        return direct.replace(f":{self._postgres.port}/", f":{self.port}/")


class Redis(Service):
    ready_line = "Ready to accept connections"

    def __init__(self):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}"
        options = ["--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        self.command = [program("redis-server"), *options]
