"""Passwords and recovery codes. Argon2 runs in threads of its own, so no move waits for it."""

import asyncio
import hashlib
import secrets
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from begum.infra.limits import server_full
from begum.table import Refusal
from begum.table.codes import ALPHABET, read_code

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 256

# Argon2id with 19 MiB and two passes, on one thread: light enough for a small server.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_THREADS = 2
_MOST_WAITING = 256
_RECOVERY_GROUPS = 4  # of five letters: 100 bits, which need no slow hash

_Result = TypeVar("_Result")


class Passwords:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_THREADS, "begum-argon2")
        self._waiting = 0

    async def hash(self, password: str) -> str:
        if not SHORTEST_PASSWORD <= len(password.strip()) <= LONGEST_PASSWORD:
            message = f"A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters."
            raise Refusal("bad_password", message)
        return await self._run(lambda: _HASHER.hash(_as_meant(password)))

    async def matches(self, stored: str, password: str) -> bool:
        try:
            return await self._run(lambda: _HASHER.verify(stored, _as_meant(password)))
        except VerificationError:
            return False

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _run(self, job: Callable[[], _Result]) -> _Result:
        if self._waiting >= _MOST_WAITING:
            raise server_full()
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, job)
        finally:
            self._waiting -= 1


def _as_meant(password: str) -> bytes:
    """Keyboards spell the same letter in different ways, and a phone's adds a space."""
    return unicodedata.normalize("NFKC", password).strip().encode(errors="surrogatepass")


def new_recovery_code() -> str:
    groups = ("".join(secrets.choice(ALPHABET) for _ in range(5)) for _ in range(_RECOVERY_GROUPS))
    return "-".join(groups)


def hash_recovery_code(typed: str) -> str:
    return hashlib.sha256(read_code(typed).encode()).hexdigest()
