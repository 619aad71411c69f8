"""Keeps Python's garbage collections short, since every move waits while one runs.

10,000 sockets are two million objects, and a look through them all takes most of a second. So
whatever has survived is frozen, and the collector never has more than a few thousand to look at.
A frozen object is still freed when its last reference goes, unless it is part of a cycle. Whatever
lives as long as a connection or a table must therefore end without one.
"""

import gc
from collections.abc import Callable

from begum.infra.background import BackgroundTasks

_MOST_OLD = 20_000  # objects
_QUIET = 500  # sockets and tables, with which a look through everything is short
_FREEZES_BETWEEN_THAWS = 20


def collect_in_steps(background: BackgroundTasks, load: Callable[[], int]) -> None:
    """Call it once the modules are loaded. `load` counts the sockets and tables in memory."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    freezes = 0

    async def collect() -> None:
        nonlocal freezes
        # By itself it starts only when the number of objects grows: on a steady server, seldom.
        gc.collect(1)
        if _count_old() > _MOST_OLD:
            gc.collect()
            if _count_old() > _MOST_OLD / 2:
                gc.freeze()
                freezes += 1

    async def thaw_if_quiet() -> None:
        """Frees the few cycles that happened to be in use at a freeze."""
        nonlocal freezes
        if freezes >= _FREEZES_BETWEEN_THAWS and load() <= _QUIET:
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            freezes = 0

    background.every(0.25, collect)
    background.every(300, thaw_if_quiet)


def _count_old() -> int:
    """The list is made and dropped within one call, so no other thread runs while it exists.
    It holds that thread's half-built tuples, and CPython then fails them with SystemError."""
    return sum(map(len, map(gc.get_objects, [2])))
