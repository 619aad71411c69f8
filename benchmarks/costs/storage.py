"""The kilobytes that one guest can have stored in an hour of the server's clock."""

import json
import tempfile
from collections.abc import Callable
from itertools import count

import httpx
from sqlalchemy import Connection

from begum.rules import Rules
from benchmarks.costs import scenes
from tests.harness.device_games import body_of, post, random_game
from tests.harness.players import Player
from tests.harness.servers import ThreadServer

_LONGEST_REMARK = scenes.TOWER[:12] * 200


def kilobytes(connection: Connection) -> float:
    pages, size = (
        connection.exec_driver_sql(f"PRAGMA {name}").scalar_one()
        for name in ("page_count", "page_size")
    )
    return float(pages * size / 1000)


def stored(send: Callable[[Player], httpx.Response], window: int) -> float:
    """Sends until it is refused, and again in each `window` of the route's rate."""
    with (
        tempfile.TemporaryDirectory() as folder,
        ThreadServer(f"{folder}/begum.db", rate_limits=True) as server,
    ):
        [guest] = server.table(start=False)
        before = server.database.transact(kilobytes)
        for _ in range(3600 // window):
            while send(guest).is_success:
                server.clock.now += 1  # which makes up for the work
            server.clock.now += window - server.clock.now % window
        return float(server.database.transact(kilobytes) - before)


def main() -> None:
    names, uploads = scenes.upload(45, names=[scenes.TOWER] * 4), count()
    game = body_of(random_game(1, Rules(hands=35, tie="share")))

    def upload(guest: Player, file: bytes) -> httpx.Response:
        answer: httpx.Response = guest.http.post("/api/replays", content=file)
        return answer

    def named(guest: Player) -> httpx.Response:
        return upload(guest, names.replace(b"[0, 0, 0, 0]", b"[0, 0, 0, %d]" % next(uploads)))

    found = {
        "uploads with a padded seed": stored(lambda who: upload(who, scenes.padded_seed()), 600),
        "uploads with the longest names": stored(named, 600),
        "games from a device": stored(
            lambda who: post(who, game, f"long-game-{next(uploads)}"), 600
        ),
        "remarks": stored(lambda who: who.send("remarks", {"text": _LONGEST_REMARK}), 20),
    }
    print(json.dumps(found))


if __name__ == "__main__":
    main()
