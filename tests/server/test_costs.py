"""What a caller spends is counted, on any route. The CPU's clock ticks once whenever it is read."""

import json
import threading
from itertools import count

import httpx
import pytest

from begum.features.history import queries as history
from begum.features.lobby import queries as lobby_queries
from begum.features.lobby.service import Lobby
from begum.features.replays import models
from begum.features.tournaments import views
from begum.formats import records
from begum.formats.text.lines import read_line
from begum.infra.limits import Limits, Rate
from begum.play import pages
from begum.rules import STANDARD, Hand, Proof, Record, record_keys
from begum.web import assets
from tests.harness.device_games import body_of, post, random_game, send
from tests.harness.players import error_of
from tests.harness.servers import ThreadServer
from tests.harness.tournaments import Club

GAME = random_game()


class Ticks(threading.local):
    def __init__(self):
        self.ticks = count()

    def __call__(self):
        return next(self.ticks) / 1000


@pytest.fixture
def server(tmp_path):
    limits = Limits(storage_per_person=Rate(20, 86_400), storage_per_address=Rate(30, 86_400))
    with ThreadServer(tmp_path / "begum.db", rate_limits=True, limits=limits) as server:
        server.waits = []

        async def sleep(seconds):
            server.waits.append(seconds)

        server.services.budgets.cpu_clock, server.services.budgets.sleep = Ticks(), sleep
        yield server


def budgets_of(server, limit):
    return [each for (name, _), each in server.services.budgets._budgets.items() if name == limit]


def overspend(server, limit, seconds):
    for budget in budgets_of(server, limit):
        budget.spent(server.clock.now, seconds)


def upload(player, *hands):
    lines = (json.dumps(record.to_json()) for record in hands)
    return player.http.post("/api/replays", content="\n".join(lines))


def test_a_route_that_knows_nothing_of_budgets_is_held_to_them(server):
    @server.app.get("/new-page")
    async def new_page():
        await server.database.read(
            lambda _: [server.services.budgets.cpu_clock() for _ in range(20_000)]
        )

    player = server.guest()
    assert httpx.get(f"{server.url}/new-page").status_code == 200
    refused = httpx.get(f"{server.url}/new-page")
    assert (*error_of(refused), refused.headers["retry-after"]) == (429, "rate_limited", "5")
    page = httpx.get(f"{server.url}/?lang=hi", headers={"accept": "text/html"})
    assert (page.status_code, page.headers["content-language"]) == (429, "hi")
    with httpx.Client(base_url=server.url, headers={"accept": "text/html"}) as browser:
        assert (
            browser.get("/healthz").is_success
            and browser.get(assets.url("art/logo.svg")).is_success
        )
        assert sum("<html" in browser.get("/").text for _ in range(30)) == 19
    assert player.ok("GET", "/api/me") and not server.waits
    server.clock.now += 60
    assert httpx.get(f"{server.url}/").status_code == 200


def test_a_socket_is_slowed_and_keeps_playing_while_a_new_one_is_turned_away(server):
    [player] = server.table()
    with player.connect() as socket:
        view = socket.until(lambda view: view["decision"])
        overspend(server, "work_per_session", 60)
        assert socket.ask({"type": "move", **player.move_for(view)})["type"] == "ack"
        assert server.waits == [5]
    assert player.connect("?heartbeat=1").receive()["error"] == "rate_limited"


def test_a_program_that_polls_as_fast_as_it_may_never_waits(server):
    [player] = server.table()
    for _ in range(200):
        server.clock.now += 1 / 60
        player.view()
    assert not server.waits


def test_hands_are_replayed_once_and_names_and_removal_still_show(server, monkeypatch):
    player, replayed, settled_at = server.guest("Asha"), [], models._settled_at
    monkeypatch.setattr(models, "_settled_at", lambda at: replayed.append(at) or settled_at(at))
    models._replayed.cache_clear()
    send(player, GAME[:1])
    link = f"/api/replays/{player.command('share', {'number': 1})['id']}"
    for name in ("Mira", "Dev"):
        player.ok("PATCH", "/api/me", {"name": name})
        answer = httpx.get(server.url + link).json()
        assert models.Hands.model_validate(answer).model_dump() == answer
        assert (answer["hands"][0]["seats"][0]["name"], answer["hands"][0]["seat"]) == (name, None)
        assert player.ok("GET", link)["hands"][0]["seat"] == 0
    assert len(replayed) == 1
    player.http.delete(link)
    assert error_of(httpx.get(server.url + link)) == (404, "no_replay")


@pytest.mark.parametrize(
    ("proof", "is_kept"),
    [
        (Proof("a" * 64, ("b" * 32,) * 5), True),
        (Proof("a" * 513), False),
        (Proof("a", ("b",) * 512), False),
    ],
)
def test_a_padded_proof_is_refused(server, proof, is_kept):
    record = Record(Hand.deal(proof.deal(STANDARD)), None, (0,) * 4, proof)
    answer = upload(server.guest(), record)
    assert answer.json().get("error") == (None if is_kept else "bad_proof")


def test_uploads_and_games_from_devices_share_a_days_storage(server):
    asha, ravi = server.guest(), server.guest()
    send(asha, GAME[:4])
    for _ in range(5):  # what the server has already counts for nothing
        send(asha, GAME[:5])
    too_much = upload(asha, *GAME[:1] * 30)
    assert error_of(too_much) == (429, "rate_limited")
    assert "20 KB in 24 hours" in too_much.json()["message"]
    assert upload(asha, *GAME[:1] * 18).is_success
    assert error_of(post(asha, body_of(GAME[:8]))) == (429, "rate_limited")
    assert "30 KB" in upload(ravi, *GAME[:1] * 25).json()["message"]
    server.clock.now += 86_400
    assert send(asha, GAME[:8])["hands"] == 8


def test_an_upload_is_read_only_as_far_as_its_limit_of_typed_lines(server, monkeypatch):
    lines = []
    monkeypatch.setattr(records, "read_line", lambda line: lines.append(line) or read_line(line))
    answer = server.guest().http.post("/api/replays", content=(b".\n" * 150 + b"Hand 1\n") * 800)
    assert error_of(answer) == (400, "too_many_hands")
    assert 3000 <= len(lines) <= 3000 + records.MOST_LINES


def test_thousands_of_unknown_keys_are_not_each_compared(monkeypatch):
    words = set()
    monkeypatch.setattr(record_keys, "get_close_matches", lambda word, *_: words.add(word) or [])
    assert Record.parse(GAME[0].to_json() | {f"key{n}": 1 for n in range(2000)}) == GAME[0]
    assert len(words) == 64


def test_an_unfinished_game_is_read_for_statistics_once_for_each_change(server, monkeypatch):
    player, reads, events_after = server.guest(), [], history.events_after
    monkeypatch.setattr(history, "events_after", lambda *log: reads.append(1) or events_after(*log))
    for hands in (1, 2):
        send(player, GAME[:hands])
        for _ in range(3):
            assert player.ok("GET", "/api/me/stats?unfinished=1")["hands"] == hands
    assert len(reads) == 2


def test_a_rounds_results_are_worked_out_again_only_after_a_change(server, monkeypatch):
    club, made, round_results = Club(server, players=1), [], views.round_results
    monkeypatch.setattr(views, "round_results", lambda *of: made.append(1) or round_results(*of))
    club.start()
    assert error_of(club.organiser.http.get(club.at("rounds/1"))) == (409, "round_running")
    club.hurry()
    for name in ("Mira", "Mira", "Dev", "Dev"):
        club.players[0].ok("PATCH", "/api/me", {"name": name})
        server.clock.now += 1
        seats = club.organiser.ok("GET", club.at("rounds/1"))["tables"][0]["seats"]
        assert [seat["name"] for seat in seats if seat] == [name]
    assert len(made) == 2


def test_the_rules_that_a_device_keeps_are_rendered_once_for_a_language(server, monkeypatch):
    rendered, render = [], pages.render
    monkeypatch.setattr(pages, "render", lambda *a, **k: rendered.append(1) or render(*a, **k))
    for language in ("en", "hi", "en", "hi"):
        page = httpx.get(f"{server.url}/offline/rules", headers={"accept-language": language})
        assert f'lang="{language}"' in page.text[:100]
    assert len(rendered) == 2


def test_remarks_and_the_reports_that_quote_them_count_as_storage(server):
    asha, ravi = server.table(2, start=False)
    long = {"text": ("\U0001d400" + "\U0001d167" * 11) * 200}  # 9,600 bytes
    assert [asha.send("remarks", long).status_code for _ in range(3)] == [200, 200, 429]
    assert asha.send("remarks", {"phrase": "hello"}).is_success
    report = ravi.send("report", {"person": asha.id, "reason": "abuse"})
    assert error_of(report) == (429, "rate_limited")


def test_keeping_a_table_in_memory_counts_once_in_two_minutes(server):
    [player] = server.table(start=False)
    server.services.budgets.cpu_clock = lambda: 0
    server.services.tables.live.clear()
    spent = []
    for seconds in (0, 1, 118, 1):
        server.clock.now += seconds
        for budget in budgets_of(server, "work_per_session"):
            budget._spent = 0
        player.ok("GET", player.at("invitation"))
        player.ok("GET", "/healthz")
        spent.append(budgets_of(server, "work_per_session")[0].spent(server.clock.now))
    assert spent == [0.02, 0, 0, 0.02]


def test_a_busy_lobby_is_read_once_a_second_and_blocks_still_hold_at_once(server, monkeypatch):
    [host], looker, reads = server.table(start=False, public=True), server.guest(), []
    lobby, public_tables = server.services.get(Lobby), lobby_queries.public_tables
    monkeypatch.setattr(
        lobby_queries, "public_tables", lambda *of: reads.append(1) or public_tables(*of)
    )
    server.run(server.services.background.stop())  # so that only `advance` ends a second

    def names():
        return [table["seats"][0]["name"] for table in server.run(lobby.look(looker.id))["open"]]

    assert [names() for _ in range(50)] == [["Guest 0"]] * 50
    assert len(reads) == 2 * 10
    looker.ok("PUT", f"/api/me/blocks/{host.id}")
    assert names() == []
    looker.ok("DELETE", f"/api/me/blocks/{host.id}")
    host.ok("PATCH", "/api/me", {"name": "Mira"})
    server.advance(1)
    assert names() == ["Mira"]
