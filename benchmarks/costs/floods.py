"""The percentage of a core that one address takes by asking as fast as it can, on 8 connections.

A budget is first spent whole, and only then holds a caller to its share. So that a flood of seconds
shows the long run, the server's budgets have their default shares over a window of one second.
"""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from itertools import cycle, islice
from typing import Any

import psutil

from begum.infra.limits import Limits, Rate
from benchmarks.costs import scenes
from tests.harness.players import Player
from tests.harness.servers import ProcessServer

SECONDS = 10
CONNECTIONS = 8


def short_windows() -> list[str]:
    rates = {each.name: each.default for each in fields(Limits) if each.name.startswith("work_")}
    return [
        f"--limit={name}={rate.times // rate.seconds}/1"
        for name, rate in rates.items()
        if isinstance(rate, Rate)
    ]


def flood(server: ProcessServer, callers: list[Player], *request: str, **options: Any) -> float:
    process, began = psutil.Process(server.process.pid), time.monotonic()

    def keep_asking(caller: Player) -> None:
        while time.monotonic() < began + SECONDS:
            if caller.http.request(*request, **options).status_code == 429:
                time.sleep(0.05)  # or this would measure how fast the client can be refused

    before = sum(process.cpu_times()[:2])
    with ThreadPoolExecutor(CONNECTIONS) as threads:
        list(threads.map(keep_asking, islice(cycle(callers), CONNECTIONS)))
    return 100 * (sum(process.cpu_times()[:2]) - before) / (time.monotonic() - began)


def main() -> None:
    found = {}
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessServer(f"{folder}/begum.db", *short_windows(), rate_limits=True) as server,
    ):
        nobody, *guests = (server.guest() for _ in range(1 + CONNECTIONS))
        link = nobody.http.post("/api/replays", content=scenes.upload()).json()["id"]
        del nobody.http.headers["authorization"]
        page, text = ("GET", "/offline/rules"), ("POST", "/api/records/text")
        body = {"record": scenes.unknown_keys(32_000)}
        found["a replay, no session"] = flood(server, [nobody], "GET", f"/api/replays/{link}")
        found["the slowest page, no session"] = flood(server, [nobody], *page)
        found["a record as text, one session"] = flood(server, guests[:1], *text, json=body)
        found["a record as text, eight sessions"] = flood(server, guests, *text, json=body)
    print(json.dumps(found))


if __name__ == "__main__":
    main()
