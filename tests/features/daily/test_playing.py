"""Whole games of the daily deals, and what `expert` makes of the same cards."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

from sqlalchemy import func, select

from begum.bots import levels
from begum.features.abandoned.service import sweep_abandoned
from begum.features.daily.parting import first_parting
from begum.infra.database import Database, backup, to_postgres
from begum.rules import Direction, Record, names
from begum.table.turns import position_of
from tests.harness import schema
from tests.harness.coaching import record
from tests.harness.daily import DAY, TODAY, begin, daily, finish_with, hold_expert, quicken_expert
from tests.harness.members import PASSWORD, adopt, member, sign_up
from tests.harness.players import PATIENCE, error_of, play_until
from tests.harness.servers import Clock, ThreadServer

MANUAL = Path(__file__).parents[3] / "docs" / "daily.md"


def eventually(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline


def as_expert_but_twice(server, player, departures):
    """Departs from the quickened `expert` at the second hand's pass, and in the third's play."""

    def choose(view):
        table = server.services.tables.live[player.table_id].table
        cards = own = names(levels.choose("medium", position_of(table, 0), 0))
        others = [card for card in view["legal"] if card not in cards]
        is_due = view["number"] == 2 or (view["number"] == 3 and len(view["plays"]) > 4)
        if is_due and others and view["number"] not in departures:
            own = others[: len(cards)]
            departures[view["number"]] = (len(view["plays"]), set(own), set(cards))
        return {"pass": own} if view["phase"] == "passing" else {"play": own[0]}

    return choose


def test_a_lone_visitor_is_compared_with_expert_and_can_check_the_deals(server, monkeypatch):
    asked = quicken_expert(server, monkeypatch)
    player, departures = server.guest(), {}
    promised = daily(player)["next_commitment"]
    server.clock.now += DAY
    date = begin(player)["date"]
    assert (daily(player)["commitment"], daily(player)["seed"]) == (promised, None)
    play_until([player], choose=as_expert_but_twice(server, player, departures))

    eventually(lambda: daily(player)["result"]["expert"] is not None)
    result, records = daily(player)["result"], player.records()
    assert [each["pass"] for each in records] == ["left", "right", "across", "none"]
    assert (result["place"], result["score"]) == (1, result["points"] - result["expert"])
    for hand, own in zip(result["hands"], records, strict=True):
        experts, parted = Record.parse(hand["expert"]["record"]), hand["expert"]["parted"]
        assert hand["points"] == Record.parse(own).score.points[0]
        assert hand["average"] == hand["expert"]["points"] == experts.score.points[0]
        if hand["number"] in departures:
            found = (parted["plays"], set(parted["mine"]), set(parted["expert"]))
            assert (found, parted["seat"]) == (departures[hand["number"]], 0)
            assert parted["trick"] == (None if hand["number"] == 2 else parted["plays"] // 4 + 1)
        else:
            assert (parted, names(experts.hand.plays)) == (None, own["plays"])
    assert len(departures) == 2

    latecomer = server.guest()
    begin(latecomer)
    assert not re.search(r'"[2-9TJQKA][CDHS]"', latecomer.http.get("/api/daily").text)
    server.advance(DAY)
    assert len(asked) == 4  # once for the day
    check = {}
    exec(re.search(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1], check)
    seed = daily(player, date)["seed"]
    assert check["is_fair"](promised, date, seed, records)
    assert not check["is_fair"](promised, TODAY, seed, records)
    assert not check["is_fair"](daily(player)["commitment"], date, seed, records)


def test_a_parting_that_a_bot_made_names_its_seat():
    mine = record(direction=Direction.LEFT)
    hand, plays = Record.parse(mine).hand, mine["plays"]
    for at in range(51):
        other = mine | {"plays": [*plays[:at], plays[at + 1], plays[at], *plays[at + 2 :]]}
        assert first_parting(mine, other).seat == hand.tricks.finished[at // 4].plays[at % 4][0]


def test_a_game_begun_before_the_turn_counts_for_its_day_through_a_crash(site, monkeypatch):
    player = site.guest()
    table = begin(player)
    site.clock.now += DAY
    assert daily(player)["unfinished"] == {key: table[key] for key in ("id", "url", "date")}
    assert (daily(player, TODAY)["seed"], begin(player, TODAY)) == (None, table)
    assert daily(site.guest(), TODAY)["seed"]

    monkeypatch.setattr(site.services.jobs, "run_at_once", lambda job: None)
    play_until([player])
    site.restart()
    hold_expert(site)
    day = daily(player, TODAY)
    assert (day["players"], day["result"]["ranked"], bool(day["seed"])) == (1, True, True)
    assert day["result"]["points"] == player.view()["totals"][0]
    site.advance(0)
    now = daily(player)
    assert (now["streak"], now["unfinished"], now["result"]) == (1, None, None)
    assert (now["players"], daily(player, TODAY)["players"]) == (0, 1)


def sign_in(guest, name):
    adopt(guest, guest.ok("POST", "/api/account/sign-in", {"name": name, "password": PASSWORD}))


def test_a_guest_who_signs_in_brings_the_days_that_the_account_has_not_played(any_site):
    site = any_site
    account = sign_up(finish_with(site, site.guest(), [5, 0, 0, 0]), "Asha")
    guest = finish_with(site, site.guest("Guest"), [0, 0, 0, 0])
    tables = []
    for _ in range(3):
        site.clock.now += DAY
        tables.append(finish_with(site, guest, [1, 0, 0, 0]).table_id)
    site.clock.now += DAY
    today, cards = begin(guest), guest.view()["hand"]

    sign_in(guest, "Asha")
    assert (begin(account), account.view()["hand"]) == (today, cards)
    assert (daily(account)["streak"], daily(account, TODAY)["result"]["points"]) == (4, 5)
    rows = daily(account, f"{TODAY}/standings")["standings"]
    assert [(row["name"], row["points"]) for row in rows] == [("Guest", 0), ("Asha", 5)]
    eventually(lambda: account.http.get(f"/api/tables/{tables[0]}").is_success)


def test_a_game_that_ends_under_two_servers_counts_once_and_follows_its_guest(postgres):
    location, clock = postgres.new_database(), Clock()
    with ThreadServer(location, 1, clock) as one, ThreadServer(location, 2, clock) as other:
        hold_expert(one), hold_expert(other)
        account, guest = member(other, "Asha"), one.guest()
        one.services.jobs.run_at_once = lambda job: None
        account.table_id = begin(guest)["id"]
        play_until([guest])
        with ThreadPoolExecutor(4) as pool:
            urls = [f"{server.url}/api/daily" for server in (one, other)] * 2
            assert [day["players"] for day in pool.map(partial(guest.ok, "GET"), urls)] == [1] * 4
        sign_in(guest, "Asha")
        assert daily(account)["result"]["points"] == account.view()["totals"][0]
        assert len(account.ok("GET", account.at("hands"))["hands"]) == 4
        assert error_of(account.http.post(account.at("share"), json={"number": 1}))[1] == "sealed"
        clock.now += DAY
        assert account.command("share", {"number": 1})["id"]
        assert (daily(account)["streak"], daily(account, TODAY)["players"]) == (1, 1)


def test_requests_that_race_on_two_servers_get_one_day_and_one_table_each(postgres):
    location, clock = postgres.new_database(), Clock()
    with ThreadServer(location, 1, clock) as one, ThreadServer(location, 2, clock) as other:
        hold_expert(one), hold_expert(other)
        players = [one.guest(), other.guest()]
        asks = [
            (player, f"{server.url}/api/daily") for player in players for server in (one, other)
        ]
        for _ in range(3):
            with ThreadPoolExecutor(8) as pool:
                found = list(pool.map(lambda ask: ask[0].ok("POST", ask[1])["id"], asks * 2))
            assert found == [found[0], found[0], found[2], found[2]] * 2
            players[0].table_id, players[1].table_id = found[0], found[2]
            assert players[0].view()["hand"] == players[1].view()["hand"]
            clock.now += DAY
        tables = select(func.count()).select_from(schema.metadata.tables["tables"])
        assert one.database.transact(lambda connection: connection.scalar(tables)) == 6


def test_a_try_whose_table_was_deleted_as_abandoned_can_be_played_again_unranked(site):
    sweep_abandoned(site.services, days=1)
    player = site.guest()
    first, cards = begin(player), player.view()["hand"]
    player.until(lambda view: all(view["has_passed"][1:]))
    site.advance(2 * DAY)
    assert error_of(player.http.get(player.at())) == (404, "no_table")
    assert (daily(player)["unfinished"], daily(player, TODAY)["table"]) == (None, None)
    again = begin(player, TODAY)
    assert (again["id"] != first["id"], again["ranked"]) == (True, False)
    assert player.view()["hand"] == cards


def test_seeds_and_results_outlast_a_restore_and_a_move_to_postgresql(site, postgres, tmp_path):
    player = finish_with(site, site.guest("आशा"), [1, 2, 3, 4])
    routes = ("", f"{TODAY}/standings", "calendar")
    before = [daily(player, route) for route in routes]
    backup.back_up(Path(site.location), tmp_path / "copy.db")
    site.stop()
    backup.restore(tmp_path / "copy.db", tmp_path / "restored.db")
    site.location = postgres.new_database()
    with (
        closing(Database.open(str(tmp_path / "restored.db"))) as source,
        closing(Database.open(site.location)) as target,
    ):
        to_postgres.move(source, target, lambda *_: None)
    site.start()
    hold_expert(site)
    assert [daily(player, route) for route in routes] == before
