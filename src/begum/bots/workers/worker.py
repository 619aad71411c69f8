"""One worker process: a loky executor of its own, so that killing it harms no other worker."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import loky
import psutil

FINALIZER_SECONDS = 3.0


class Setup(NamedTuple):
    """How each worker of a pool begins and ends. Both functions run in the worker."""

    initializer: Callable[[], None]
    finalizer: Callable[[], None] | None = None
    niceness: int = 0


class Worker:
    def __init__(self, setup: Setup) -> None:
        """The process starts with the first call."""
        self._setup = setup
        self._ours, self._theirs = Pipe()
        self._executor = loky.ProcessPoolExecutor(
            1,
            initializer=_begin,
            initargs=(setup, self._theirs),
            env={"OPENBLAS_NUM_THREADS": "1"},  # read only as numpy loads
        )

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        """Raises `BrokenExecutor`, here or from the future, once the process has died."""
        future: Future[Any] = self._executor.submit(function, *arguments)
        return future

    def close(self) -> None:
        """Give the finalizer a moment, then kill the process and all that it started."""
        with self._ours, self._theirs:
            if self._setup.finalizer:
                self._ours.send("stop")
                self._ours.poll(FINALIZER_SECONDS)
            self._executor.shutdown(kill_workers=True)


def _begin(setup: Setup, parent: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which stops us.
    if sys.platform != "win32":
        os.nice(setup.niceness)
    elif setup.niceness:
        low = (
            psutil.IDLE_PRIORITY_CLASS
            if setup.niceness > 10
            else psutil.BELOW_NORMAL_PRIORITY_CLASS
        )
        psutil.Process().nice(low)
    threading.Thread(target=_end_with_parent, args=(setup, parent), daemon=True).start()
    setup.initializer()


def _end_with_parent(setup: Setup, parent: Connection) -> None:
    """Only the parent holds the pipe's other end, so it closes however the parent dies."""
    try:
        with suppress(EOFError, OSError):
            parent.recv()
        if setup.finalizer:
            setup.finalizer()
        parent.send("done")
        parent.recv()  # A living parent kills us now, with any process that we started.
    finally:
        os._exit(0)  # even in the middle of a long call
