"""Each route of the OpenAPI description, as each kind of caller. A new route needs a row here."""

import json
import re
from types import SimpleNamespace

import httpx
import pytest

from tests.harness.daily import TODAY, hold_expert
from tests.harness.device_games import GAME_ID, body_of, random_game
from tests.harness.members import PASSWORD, appoint, play_short_game, sign_up
from tests.harness.servers import ThreadServer
from tests.harness.tournaments import Club

# The stranger asks while the table is closed, and the watcher once the host has allowed watching.
# The moderator has no seat. Unless a row says otherwise, they are answered as the stranger is.
CALLERS = ("nobody", "moderator", "stranger", "watcher", "player", "host")
OK, NO_SESSION, NOT_SEATED = "ok", "no_session", "not_seated"


def anyone(answer=OK):
    return (answer,) * 5


def known(answer=OK):
    return (NO_SESSION, *[answer] * 4)


def seated(answer=OK):
    return (NO_SESSION, NOT_SEATED, NOT_SEATED, answer, answer)


ONLOOKERS = (NO_SESSION, NOT_SEATED, OK, OK, OK)
HOST = (NO_SESSION, NOT_SEATED, NOT_SEATED, "not_host", OK)
ORGANISER = (NO_SESSION, *["not_organiser"] * 3, OK)


def row(answers, body=None, at="playing", moderator=None):
    """`body` may be a function of the scene and the caller's name. `at` is the table's stage."""
    answers = (answers[0], moderator or answers[1], *answers[1:])
    return SimpleNamespace(answers=answers, body=body, at=at)


def moderators(body=None, answer=OK):
    return row(known("not_moderator"), body, "accused", moderator=answer)


def players_move(scene, _):
    return scene.player.move_for(scene.view_of_player)


def about_the_other(scene, caller):
    return {"person": (scene.player if caller == "host" else scene.host).id, "reason": "abuse"}


def the_player(scene, _):
    return {"person": scene.player.id}


def latecomer(scene, _):
    return {"person": scene.asker.id, "seat": 3}


def practice(scene, _):
    return {"record": scene.record | {"plays": []}, "seat": 0}


def new_account(scene, caller):
    return {"name": caller, "password": PASSWORD}


CLUB = "/api/tournaments/{tournament_id}"
ACCUSED = "/api/moderation/players/{person}"
WRONG = {"name": "Host", "password": "a guess", "recovery_code": "0", "new_password": PASSWORD}
ROUTES = {
    "GET /healthz": row(anyone()),
    "GET /readyz": row(anyone()),
    "GET /api/presets": row(anyone()),
    "GET /api/lobby": row(anyone()),
    "GET /api/leaderboard": row(anyone()),
    "POST /api/sessions": row(anyone()),
    "POST /api/tables": row(known()),
    "POST /api/practice": row(known(), practice),
    "POST /api/device-games/{game_id}": row(known(), body_of(random_game()[:1])),
    "POST /api/coach/hint": row(known("bad_position"), {"position": {}}),
    "POST /api/coach/warning": row(known("bad_position"), {"position": {}, "play": "2C"}),
    "GET …/invitation": row(anyone()),
    "GET …/qr.svg": row(anyone()),
    "GET …": row(ONLOOKERS),
    "GET …/result": row(ONLOOKERS, at="over"),
    "POST …/join": row((NO_SESSION, "game_started", "game_started", OK, OK)),
    "POST …/ask": row(known(), at="asked"),
    "POST …/claim": row((NO_SESSION, "bad_link", "bad_link", OK, OK), {"code": "a-guess"}),
    # All send the player's own move, and the player's is the only one to count.
    "POST …/moves": row((*seated()[:4], "stale_decision"), players_move, "dealt"),
    "POST …/entropy": row(seated(), {"commitment": "old", "value": "0" * 32}),
    "POST …/take-back": row(seated("not_allowed")),
    "POST …/hint": row(seated("hints_off")),
    "POST …/warning": row(seated("hints_off"), {"play": "2C"}),
    "POST …/leave": row(seated(), at="waiting"),
    "POST …/resume": row(seated()),
    "POST …/give-up": row(seated("not_allowed")),
    "POST …/cover": row(seated("not_allowed"), {"seat": 1}),
    "POST …/shuffle": row(HOST, at="waiting"),
    "POST …/handover": row(seated()),
    "POST …/again": row(seated(), at="over"),
    "GET …/record": row(seated(), at="over"),
    "GET …/hands": row(seated(), at="over"),
    "POST …/share": row(seated(), {"number": 1}, "over"),
    "POST …/review": row(seated("no_hand")),
    "GET …/remarks": row(seated()),
    "POST …/remarks": row(seated(), {"phrase": "hello"}),
    "POST …/report": row(seated(), about_the_other),
    "POST …/start": row(HOST, at="waiting"),
    "POST …/swap": row(HOST, {"seats": [0, 1]}, "waiting"),
    "POST …/remove": row(HOST, {"seat": 1}, "waiting"),
    "POST …/bots": row(HOST, {"seat": 2, "level": "medium"}, "waiting"),
    "POST …/settings": row(HOST, {"hints": True}, "waiting"),
    "POST …/admit": row(HOST, latecomer, "asked"),
    "POST /api/replays": row(known(), lambda scene, _: scene.record),
    "POST /api/records/text": row(anyone(), practice),
    "GET /api/replays/{replay_id}": row(anyone()),
    "POST /api/replays/{replay_id}/review": row(known("no_hand"), {"hand": 99}),
    "DELETE /api/replays/{replay_id}": row((*known("no_replay")[:4], OK), at="linked"),
    "GET /api/me": row(known()),
    "PATCH /api/me": row(known()),
    "GET /api/me/tables": row(known()),
    "GET /api/me/games": row(known()),
    "GET /api/me/stats": row(known()),
    "GET /api/me/mistakes": row(known()),
    "GET /api/me/replays": row(known()),
    "GET /api/me/puzzles": row(known()),
    "GET /api/puzzles/next": row(known()),
    "POST /api/puzzles/{puzzle_id}/answer": row(known("no_puzzle"), {"play": "2C"}),
    "GET /api/daily": row(anyone()),
    "POST /api/daily": row(known(), at="apart"),
    "GET /api/daily/calendar": row(anyone()),
    "GET /api/daily/{date}": row(anyone()),
    "POST /api/daily/{date}": row(known(), at="apart"),
    "GET /api/daily/{date}/standings": row(anyone()),
    "GET /api/me/tournaments": row(known()),
    "POST /api/tournaments": row(known(), {"name": "Club night"}),
    f"GET {CLUB}": row(anyone(), at="round"),
    f"GET {CLUB}/qr.svg": row(anyone(), at="entered"),
    f"GET {CLUB}/standings.csv": row(anyone(), at="round"),
    f"GET {CLUB}/rounds/{{number}}": row(anyone("round_running"), at="round"),
    f"GET {CLUB}/room": row(ORGANISER, at="round"),
    f"POST {CLUB}/join": row(known(), at="entered"),
    f"POST {CLUB}/leave": row(known(), at="entered"),
    f"POST {CLUB}/ready": row(known("not_allowed"), at="entered"),
    f"POST {CLUB}/report": row((*known()[:4], "no_person"), {"reason": "name"}, "entered"),
    f"POST {CLUB}/start": row(ORGANISER, at="entered"),
    f"POST {CLUB}/end-round": row(ORGANISER, at="entered"),
    f"POST {CLUB}/remove": row(ORGANISER, the_player, "entered"),
    f"POST {CLUB}/readmit": row(ORGANISER, the_player, "entered"),
    f"POST {CLUB}/settings": row(ORGANISER, {"open": False}, "entered"),
    f"POST {CLUB}/call-off": row(ORGANISER, at="entered"),
    "GET /api/me/data": row(known(), at="apart"),  # or a puzzle of their own shows cards
    "GET /api/me/blocks": row(known()),
    "PUT /api/me/blocks/{person}": row(known()),
    "DELETE /api/me/blocks/{person}": row(known()),
    "GET /api/announcement": row(anyone()),
    "GET /api/moderation": row(known("not_moderator"), moderator=OK),
    "GET /api/moderation/log": moderators(),
    "GET /api/moderation/players": moderators(),
    f"POST {ACCUSED}/dismiss": moderators({"report": "a-guess"}, "report_closed"),
    f"PUT {ACCUSED}/mute": moderators({"minutes": 1}),
    f"DELETE {ACCUSED}/mute": moderators(),
    f"PUT {ACCUSED}/ban": moderators({"minutes": None}),
    f"DELETE {ACCUSED}/ban": moderators(),
    f"PUT {ACCUSED}/name": moderators({"name": "Polite"}),
    f"DELETE {ACCUSED}/name": moderators(),
    "PUT /api/moderation/announcement": moderators({"texts": {"en": "Hello"}, "minutes": 1}),
    "DELETE /api/moderation/announcement": moderators(),
    "GET /api/queue": row(known()),
    "POST /api/queue": row(known(), at="apart"),
    "DELETE /api/queue": row(known()),
    "POST /api/queue/bots": row(known("not_allowed")),
    "POST /api/account": row(known(), new_account, "apart", moderator="not_allowed"),
    "POST /api/account/sign-in": row(anyone("wrong_password"), WRONG),
    "POST /api/account/recover": row(anyone("wrong_code"), WRONG),
    "POST /api/account/password": row(known("wrong_password"), WRONG),
    "POST /api/account/sign-out": row(known("not_allowed"), at="apart", moderator=OK),
    "POST /api/me/delete": row(known(), at="apart", moderator="wrong_password"),
}


@pytest.fixture(scope="module")
def cast(tmp_path_factory):
    with ThreadServer(tmp_path_factory.mktemp("routes") / "begum.db") as server:
        hold_expert(server)
        people = {name: server.guest(name.title()) for name in (*CALLERS, "asker")}
        appoint(server, sign_up(people["moderator"], "Moderator"))
        del people["nobody"].http.headers["authorization"]
        host = people["host"]
        ended = play_short_game([host, people["player"]])["id"]
        link = host.command("share", {"number": 1})["id"]
        yield SimpleNamespace(
            server=server, ended=ended, link=link, record=host.records()[0], **people
        )


def set_scene(cast, stage):
    scene = SimpleNamespace(**vars(cast))
    if stage == "apart":  # these routes change who the callers are
        vars(scene).update({name: cast.server.guest() for name in CALLERS[1:]})
        appoint(cast.server, sign_up(scene.moderator, scene.moderator.id))
    if stage == "accused":
        scene.asker = cast.server.guest()
    host, player = scene.host, scene.player
    if stage == "linked":
        scene.link = host.ok("POST", "/api/replays", cast.record)["id"]
    scene.club, scene.private_words = None, "only for the seats"
    if stage in ("entered", "round"):
        club = Club(cast.server, organiser=host)
        scene.club = club.do("join", by=player)["id"]
        if stage == "round":
            club.do("start")
    if stage == "over":
        host.table_id = player.table_id = cast.ended
        host.command("settings", {"watchers": False})
        return scene
    player.join(host.make_table())
    scene.private_words = f"only for the seats at {host.table_id}"
    host.command("remarks", {"text": scene.private_words})
    if stage not in ("waiting", "apart", "accused", "entered", "round"):
        host.command("start")
        scene.view_of_player = player.until(lambda view: sum(view["has_passed"]) == 2)
    if stage == "asked":
        scene.asker.table_id = host.table_id
        scene.asker.command("ask")
    return scene


def secrets_from(scene, caller):
    """What the caller must not be sent, on any route."""
    people = {name: getattr(scene, name) for name in CALLERS[1:]}
    secrets = [person.token for name, person in people.items() if name != caller]
    if caller not in ("player", "host"):
        secrets.append(scene.private_words)
    for name in {"player", "host"} - {caller}:
        if holding := scene.holdings[name]:
            secrets.append(json.dumps(holding, separators=(",", ":")))
    return secrets


def test_every_route_has_a_row(cast):
    described = {
        f"{method.upper()} {path.replace('/api/tables/{table_id}', '…')}"
        for path, methods in httpx.get(f"{cast.server.url}/openapi.json").json()["paths"].items()
        for method in methods
    }
    assert described == ROUTES.keys()


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_answers_each_caller_as_it_should(cast, route):
    expected, (method, path) = ROUTES[route], route.split()
    scene = set_scene(cast, expected.at)
    table = scene.server.services.tables.live[scene.host.table_id]
    scene.holdings = {name: getattr(scene, name).view()["hand"] for name in ("player", "host")}
    ids = {"replay_id": scene.link, "person": scene.asker.id, "puzzle_id": "0", "game_id": GAME_ID}
    ids |= {"tournament_id": scene.club, "number": 1}
    path = path.replace("…", scene.host.at()).format(**ids, date=TODAY)

    answers = []
    for caller in CALLERS:
        if caller == "watcher":
            scene.host.command("settings", {"watchers": True})
        body = expected.body(scene, caller) if callable(expected.body) else expected.body
        http, seq = getattr(scene, caller).http, table.table.seq
        response = http.request(method, path, json=body)
        http.cookies.clear()
        answers.append(OK if response.is_success else response.json()["error"])
        assert [each for each in secrets_from(scene, caller) if each in response.text] == []
        if not response.is_success:
            assert table.table.seq == seq
        if caller in CALLERS[:4] and not re.search("replays|puzzles", path):
            assert not re.search(r'"[2-9TJQKA][CDHS]"', response.text)
    assert tuple(answers) == expected.answers
