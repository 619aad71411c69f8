"""Runs any release of `begum`, and times its event loop and its garbage collections from inside.

    python pause_probe.py SOCKET serve ...

Each line sent to the Unix socket SOCKET names an order, and is answered with a line of JSON.
"""

import asyncio
import gc
import json
import runpy
import sys
from collections import Counter
from time import perf_counter, thread_time
from typing import Any

import uvicorn

_TICK = 0.005  # seconds


class Probe:
    def __init__(self) -> None:
        self._longest = {"wall": 0.0, "cpu": 0.0, "collection": 0.0, "collecting": 0.0}
        self._collection_began = 0.0
        gc.callbacks.append(self._time_collection)
        self._tick(perf_counter(), thread_time())

    def _note(self, name: str, seconds: float) -> None:
        self._longest[name] = max(self._longest[name], seconds)

    def _tick(self, wall_before: float, cpu_before: float) -> None:
        wall, cpu = perf_counter(), thread_time()
        self._note("wall", wall - wall_before)
        self._note("cpu", cpu - cpu_before)
        asyncio.get_running_loop().call_later(_TICK, self._tick, wall, cpu)

    def _time_collection(self, phase: str, _: object) -> None:
        if phase == "start":
            self._collection_began = thread_time()
        else:
            self._note("collection", seconds := thread_time() - self._collection_began)
            self._longest["collecting"] += seconds

    def pauses(self) -> object:
        """The longest since it was last asked, and the CPU of all collections."""
        longest, self._longest = self._longest, dict.fromkeys(self._longest, 0.0)
        return longest

    def collect(self) -> object:
        return gc.collect()

    def leaked(self) -> object:
        """The dead objects that only a thaw can free, by type."""
        gc.collect()
        gc.unfreeze()
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        gc.set_debug(0)
        kinds = Counter(type(each).__qualname__ for each in gc.garbage)
        gc.garbage.clear()
        return kinds

    def thaw(self) -> object:
        gc.unfreeze()
        found = gc.collect()
        gc.freeze()
        return found

    async def obey(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        async for order in reader:
            answer = getattr(self, order.decode().strip())()
            await asyncio.sleep(2 * _TICK)
            writer.write(json.dumps(answer).encode() + b"\n")


def main() -> None:
    path, start_up = sys.argv.pop(1), uvicorn.Server.startup

    async def start_up_probed(server: uvicorn.Server, sockets: Any = None) -> None:
        await asyncio.start_unix_server(Probe().obey, path)
        await start_up(server, sockets)

    uvicorn.Server.startup = start_up_probed  # type: ignore[assignment]
    runpy.run_module("begum", run_name="__main__")


if __name__ == "__main__":
    main()
