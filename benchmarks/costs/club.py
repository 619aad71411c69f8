"""Honest use under the default limits: a club of 200 at one address, which must not be refused.

Within a minute, each makes a first visit with no session and fetches all that a device keeps. They
then join one tournament, and poll it as its page does. For half a minute more, all poll the lobby.
"""

import json
import re
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil

from tests.harness.players import Player
from tests.harness.servers import ProcessServer

PEOPLE = 200
ARRIVING = 60  # seconds
IN_THE_LOBBY = 30


def first_visit(url: str) -> list[str]:
    script = httpx.get(f"{url}/service-worker.js").text
    site, _ = json.JSONDecoder().raw_decode(re.sub("^self.site = ", "", script))
    files = [f"/static/{site['build']}/{name}" for name in site["files"]]
    pages = [f"{path}?lang={code}" for path in site["pages"].values() for code in site["languages"]]
    return ["/service-worker.js", *files, *pages, *site["data"]]


def main() -> None:
    statuses: list[int] = []
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessServer(f"{folder}/begum.db", rate_limits=True) as server,
    ):
        code = server.guest().ok("POST", "/api/tournaments", {"name": "Club night"})["id"]
        paths, process = first_visit(server.url), psutil.Process(server.process.pid)
        before, began = sum(process.cpu_times()[:2]), time.monotonic()

        def poll(player: Player, path: str, every: float, until: float) -> None:
            while time.monotonic() < began + until:
                statuses.append(player.http.get(path).status_code)
                time.sleep(every)

        def attend(number: int) -> None:
            time.sleep(number * ARRIVING / PEOPLE)
            player = server.guest(f"Player {number}")
            token = player.http.headers.pop("authorization")
            statuses.extend(player.http.get(path).status_code for path in paths)
            player.http.headers["authorization"] = token
            statuses.append(player.http.post(f"/api/tournaments/{code}/join").status_code)
            poll(player, f"/api/tournaments/{code}", 2, ARRIVING)
            poll(player, "/api/lobby", 3, ARRIVING + IN_THE_LOBBY)

        with ThreadPoolExecutor(PEOPLE) as threads:
            list(threads.map(attend, range(PEOPLE)))
        found = {
            "requests": len(statuses),
            "refused": len(statuses) - Counter(statuses)[200],
            "seconds": time.monotonic() - began,
            "seconds of the server's CPU": sum(process.cpu_times()[:2]) - before,
        }
    print(json.dumps(found))


if __name__ == "__main__":
    main()
