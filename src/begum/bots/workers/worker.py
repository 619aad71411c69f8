"""A worker process: it gets its kernels ready, then runs the calls that its parent sends it.

Calls and answers are pickles, each after its length, on the standard streams. Only the parent
holds the other ends, so when it dies, in whatever way, the input ends and so does the worker.
"""

import os
import pickle
import queue
import signal
import struct
import sys
import threading
from typing import BinaryIO

from begum.rules import DECK, Direction, Position, Rules

LENGTH = struct.Struct("!I")


def frame(value: object) -> bytes:
    body = pickle.dumps(value)
    return LENGTH.pack(len(body)) + body


def _listen(stream: BinaryIO, calls: queue.SimpleQueue[bytes]) -> None:
    while len(header := stream.read(LENGTH.size)) == LENGTH.size:
        calls.put(stream.read(LENGTH.unpack(header)[0]))
    os._exit(0)  # even in the middle of a long call


def warm_up() -> None:
    """Compile every kernel that a decision needs, or load it from the cache."""
    from begum.bots.search.rollouts import Rollouts

    for rules in (Rules(), Rules(teams=True)):
        opening = Position(rules, 1, (0,) * 4, Direction.NONE, 0, DECK[::4], leader=0)
        Rollouts(opening, seed=0).estimate([(rules.opening_card,)], worlds=1)


def main(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which closes us.
    if hasattr(os, "nice"):
        os.nice(niceness)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A stray print must not garble an answer.
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, calls), daemon=True).start()
    warm_up()
    answer = frame((True, None))
    while True:
        answers.write(answer)
        answers.flush()
        try:
            function, arguments = pickle.loads(calls.get())
            answer = frame((True, function(*arguments)))
        except Exception as error:
            answer = frame((False, error))


if __name__ == "__main__":
    main(int(sys.argv[1]))
