"""Runs Python's garbage collector in small steps, since every move waits while it runs.

Left alone, it starts only when the number of objects grows. On a steady server that is seldom, and
by then every table has been rebuilt: at 10,000 sockets the pause is 150 ms.
"""

import gc
import sys

from begum.infra.background import BackgroundTasks

_GROWTH = 1.5  # of memory, after which everything is looked through


def collect_in_steps(background: BackgroundTasks) -> None:
    """Call it once the modules are loaded, and before the background tasks start."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    blocks = sys.getallocatedblocks()

    async def collect_the_young() -> None:
        gc.collect(1)

    async def collect_all_if_grown() -> None:
        nonlocal blocks
        blocks = min(blocks, now := sys.getallocatedblocks())
        if now > blocks * _GROWTH:
            gc.collect()
            blocks = sys.getallocatedblocks()

    background.every(1, collect_the_young)
    background.every(300, collect_all_if_grown)
