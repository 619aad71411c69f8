"""Another program as a player, over the bot protocol."""

import json
import os
import select
import signal
import subprocess
import time
from contextlib import suppress

from begum.bots.arena.errors import Forfeit
from begum.formats.json_text import parse_json
from begum.rules import Cards, Position, RuleError, parse_cards

MAX_ANSWER_BYTES = 65_536
# Seconds that a program gets to finish by itself once its input is closed.
GRACE = 0.5


class ExternalPlayer:
    """Runs a shell command, writes it one position a line, and reads one answer a line."""

    def __init__(self, command: str, timeout: float) -> None:
        self._command = command
        self._timeout = timeout
        self._process: subprocess.Popen[bytes] | None = None
        self._unread = b""

    def choose(self, position: Position, seed: int) -> Cards:
        """Ask the program. It brings its own randomness, so the seed is not sent."""
        answer = self._ask(json.dumps(position.to_json()).encode() + b"\n")
        return _cards_in(answer, "pass" if position.must_pass else "play")

    def close(self) -> None:
        """End the program and anything that it started."""
        process, self._process = self._process, None
        if process is None:
            return
        assert process.stdin is not None
        assert process.stdout is not None
        process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(GRACE)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        process.stdout.close()

    def _ask(self, question: bytes) -> str:
        if self._process is None:
            self._process = subprocess.Popen(
                self._command,
                shell=True,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
                start_new_session=True,
            )
        process = self._process
        assert process.stdin is not None
        assert process.stdout is not None
        deadline = time.monotonic() + self._timeout

        # A program that never reads would fill the pipe, so writing has the deadline too.
        if not select.select([], [process.stdin], [], self._timeout)[1]:
            raise Forfeit(f"read nothing for {self._timeout:g} s")
        with suppress(BrokenPipeError):
            process.stdin.write(question)

        while b"\n" not in (unread := self._unread.lstrip()):
            if len(self._unread) > MAX_ANSWER_BYTES:
                raise Forfeit(f"wrote over {MAX_ANSWER_BYTES:,} bytes without an answer")
            wait = max(0.0, deadline - time.monotonic())
            if not select.select([process.stdout], [], [], wait)[0]:
                raise Forfeit(f"gave no answer in {self._timeout:g} s (does it flush each line?)")
            more = process.stdout.read(MAX_ANSWER_BYTES)
            if not more:
                raise Forfeit(_exit_reason(process))
            self._unread += more
        line, _, self._unread = unread.partition(b"\n")
        return line.decode("utf-8-sig", errors="replace").strip()


def _exit_reason(process: subprocess.Popen[bytes]) -> str:
    try:
        status = process.wait(GRACE)
    except subprocess.TimeoutExpired:
        return "closed its output without answering"
    if status < 0:
        return f"was ended by signal {-status} without answering"
    return f"exited with status {status} without answering"


def _cards_in(line: str, key: str) -> Cards:
    with suppress(RuleError):
        answer = parse_json(line)
        if isinstance(answer, dict) and key in answer:
            return parse_cards(answer[key])
    shown = line if len(line) <= 200 else line[:200] + "…"
    raise Forfeit(f'answered {shown!r} when asked for a "{key}"')
