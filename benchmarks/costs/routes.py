"""The server's milliseconds of CPU for one request, without bots' and the coach's workers.

Every route of the API is asked as in `test_every_route`, and every page as a browser would. Those
whose cost depends on what is stored or sent are also asked for the worst that was found.
"""

import json
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random
from types import SimpleNamespace
from typing import Any

from begum.features.reviews import queries as reviews
from begum.infra.jobs.queries import Job
from begum.web import assets
from benchmarks.costs import scenes
from tests.harness.daily import TODAY, hold_expert
from tests.harness.device_games import GAME_ID, body_of, random_game
from tests.harness.members import play_short_game
from tests.harness.players import Player
from tests.harness.servers import ThreadServer
from tests.server.test_every_route import CALLERS, OK, ROUTES, set_scene

Ask = Callable[[], object]
Case = tuple[str, Callable[[], Ask]]  # what prepares each request is not measured

_TIMES = 3
_PAGES = (
    "/ /new /learn /learn/moon /learn/queen /rules /offline /offline/rules /d/1 /records /me /lobby"
    " /leaderboard /puzzles /offline/puzzles.json /daily /tournaments /tournaments/new /r/1"
    " /service-worker.js /manifest.webmanifest /favicon.ico /openapi.json /nothing"
)


def milliseconds(prepare: Callable[[], Ask]) -> float:
    """The median, after one request that is not counted. This thread is the client."""
    found = []
    for _ in range(1 + _TIMES):
        ask = prepare()
        began = time.process_time() - time.thread_time()
        ask()
        found.append(time.process_time() - time.thread_time() - began)
    return statistics.median(found[1:]) * 1000


def request(caller: Player, method: str, path: str, status: int = 200, **options: Any) -> Ask:
    """`status` is what is expected, or 0 for anything but a failure of the server."""

    def ask() -> None:
        response = caller.http.request(method, path, **options)
        caller.http.cookies.clear()
        assert response.status_code == status if status else response.status_code < 500, path

    return ask


def get(caller: Player, path: str, **options: Any) -> Callable[[], Ask]:
    return partial(request, caller, "GET", path, **options)


def ordinary(server: ThreadServer) -> Iterator[Case]:
    people = {name: server.guest(name.title()) for name in (*CALLERS, "asker")}
    host = people["host"]
    ended = play_short_game([host, people["player"]])["id"]
    link = host.command("share", {"number": 1})["id"]
    cast = SimpleNamespace(
        server=server, ended=ended, link=link, record=host.records()[0], **people
    )
    names = count()

    def prepare(route: str) -> Ask:
        row, (method, path) = ROUTES[route], route.split()
        scene, caller = set_scene(cast, row.at), "host" if row.answers[4] == OK else "player"
        ids = {"replay_id": scene.link, "person": scene.asker.id, "tournament_id": scene.club}
        ids |= {"puzzle_id": "0", "game_id": GAME_ID, "number": 1, "date": TODAY}
        path = path.replace("…", scene.host.at()).format(**ids)
        body = row.body(scene, caller) if callable(row.body) else row.body
        if route == "POST /api/account":
            body["name"] += str(next(names))
        return request(getattr(scene, caller), method, path, 0, json=body)

    for route, row in ROUTES.items():
        is_refused = OK not in row.answers[3:5]
        yield f"{route}{', refused' * is_refused}", partial(prepare, route)
    for path in (*_PAGES.split(), assets.url("policy.npz")):
        yield f"GET {path.replace(assets.build_id(), '…')}", get(host, path, status=0)
    plain = {"accept-encoding": "identity"}
    yield (
        "GET /offline/puzzles.json, not gzipped",
        get(host, "/offline/puzzles.json", headers=plain),
    )


def long_games(server: ThreadServer) -> Iterator[Case]:
    player, tables = server.guest(), server.services.tables
    table_id = scenes.long_game(server, player)

    def cold(path: str) -> Ask:
        tables.live.pop(table_id, None)
        return request(player, "GET", path)

    for path in (player.at("invitation"), f"/t/{table_id}", player.at("qr.svg")):
        yield f"GET {path.replace(table_id, '…')}, a game to 1,000, cold", partial(cold, path)
    for route in ("", "hands", "record", "result"):
        yield f"GET …/{route}, a game to 1,000", get(player, player.at(route))
    yield from _reviews(server, player)
    with player.connect() as socket:
        socket.next("view")

        def sync() -> None:
            socket.send({"type": "sync"})
            socket.next("view")

        yield "socket: sync, a game to 1,000", lambda: sync
        move = {"type": "move", "id": "new", "decision": "1-0", "pass": "2C " * 1300}
        yield "socket: a move of 4 KB", lambda: partial(socket.ask, move)
    yield "GET /api/me/data, a game to 1,000", get(player, "/api/me/data")

    collector = server.guest()
    unfinished = [scenes.long_game(server, collector, 100) for _ in range(3)]

    def cold_list() -> Ask:
        for each in unfinished:
            tables.live.pop(each, None)
        return request(collector, "GET", "/api/me/tables")

    yield "GET /api/me/tables, 3 games of 100 hands, cold", cold_list
    stats = get(collector, "/api/me/stats?unfinished=true")

    def cold_stats() -> Ask:
        server.restart()
        return stats()

    yield "GET /api/me/stats, the same games", stats
    yield "GET /api/me/stats, the same games, cold", cold_stats


def _reviews(server: ThreadServer, player: Player) -> Iterator[Case]:
    """One real review, stored for every hand."""
    while not (review := player.command("review", {"hand": 0})["review"]):
        time.sleep(0.5)
    server.services.jobs.register(reviews.REVIEW, lambda _: server._loop.create_future())
    for line in player.http.get(player.at("record")).text.splitlines():
        job = Job(reviews.REVIEW, reviews.key_of(line, 0))
        server.database.transact(reviews.finish, job, json.dumps(review), 0)
    ask = partial(request, player, "POST", player.at("review"))
    yield "POST …/review, a game to 1,000, all reviewed", ask
    yield "GET /api/me/mistakes, 100 reviewed hands", get(player, "/api/me/mistakes")


def records(server: ThreadServer) -> Iterator[Case]:
    player = server.guest()
    post = partial(request, player, "POST")

    def link() -> str:
        made = player.http.post("/api/replays", content=scenes.upload())
        return f"/api/replays/{made.json()['id']}"

    yield "GET /api/replays/…, 50 hands", get(player, known := link())
    yield "GET /api/replays/…, 50 hands, cold", lambda: request(player, "GET", link())
    yield "POST /api/replays/…/review, 50 hands", partial(post, f"{known}/review", json={"seat": 0})
    files: dict[str, Callable[[], bytes]] = {
        "50 hands": scenes.upload,
        "a padded seed": scenes.padded_seed,
        "unknown keys": lambda: json.dumps(scenes.unknown_keys(64_000)).encode(),
        "50 hands with unknown keys": lambda: "\n".join(
            json.dumps(scenes.unknown_keys(6500)) for _ in range(50)
        ).encode(),
        "lines of notes": lambda: (b"a note\n" * 150 + b"Hand 1\n") * 240,
        "random bytes": lambda: Random(1).randbytes(256_000),
    }

    def send(file: Callable[[], bytes]) -> Ask:
        return post("/api/replays", 0, content=file())

    def send_record(path: str) -> Ask:
        return post(path, 0, json={"record": scenes.unknown_keys(32_000), "seat": 0})

    for name, file in files.items():
        yield f"POST /api/replays, {name}", partial(send, file)
    for path in ("/api/records/text", "/api/practice"):
        yield f"POST {path}, unknown keys", partial(send_record, path)
    game, ids = body_of(random_game(1, scenes.LONG_GAME)[:35]), count()
    yield (
        "POST /api/device-games/…, 35 hands",
        lambda: post(f"/api/device-games/long-game-{next(ids)}", json=game),
    )
    for _ in range(100):
        player.http.post("/api/replays", content=scenes.upload(5, names=[scenes.TOWER] * 4))
    yield "GET /api/me/replays, 100 uploads", get(player, "/api/me/replays")
    yield "GET /api/me/data, 100 uploads", get(player, "/api/me/data")


def tournament(server: ThreadServer) -> Iterator[Case]:
    club = scenes.largest_tournament(server)

    def later(seconds: int, route: str) -> Ask:
        server.advance(seconds)
        return request(club.organiser, "GET", club.at(route))

    for route in ("", "standings.csv", "rounds/12", "room", "qr.svg"):
        name = f"GET /api/tournaments/…/{route}, 400 players and 12 rounds"
        yield name, get(club.organiser, club.at(route))
    yield "GET /api/tournaments/…/, the same, a second later", partial(later, 1, "")
    yield "GET /api/tournaments/…/rounds/12, the same, cold", partial(later, 60, "rounds/12")


def lobby(server: ThreadServer) -> Iterator[Case]:
    for number in range(200):
        server.table(start=number % 2, public=True, rules={"target": 25 + number})
    look = request(server.guest(), "GET", "/api/lobby")

    def busy() -> Ask:
        for _ in range(20):
            look()
        return look

    yield "GET /api/lobby, 200 public tables", lambda: look
    yield "GET /api/lobby, the same, when busy", busy


def main() -> None:
    found: dict[str, float] = {}
    for cases in (ordinary, long_games, records, tournament, lobby):
        with tempfile.TemporaryDirectory() as folder, ThreadServer(f"{folder}/begum.db") as server:
            hold_expert(server)
            if cases is not long_games:
                server.services.jobs.register(
                    reviews.REVIEW, lambda _: server._loop.create_future()
                )
            found |= {name: milliseconds(prepare) for name, prepare in cases(server)}
    print(json.dumps(found))


if __name__ == "__main__":
    main()
