"""Scores, places, streaks and the calendar, and who is shown in them."""

from collections import Counter
from datetime import date
from zoneinfo import ZoneInfo

import httpx
from hypothesis import given, settings
from hypothesis import strategies as st

from begum.duplicate.scoring import places, scores
from begum.features.daily import queries
from begum.features.daily.field import Field
from begum.infra.jobs.queries import Job
from begum.people import standing
from begum.play.projections import DAILY_ENDED
from tests.harness.daily import DAY, TODAY, begin, daily, finish_with, hold_expert
from tests.harness.players import error_of
from tests.harness.servers import ThreadServer

GAME = st.lists(st.integers(0, 26), min_size=4, max_size=4)


def standings(player):
    rows = daily(player, f"{TODAY}/standings")["standings"]
    return [(row["name"], row["score"], row["place"]) for row in rows]


def field_of(games, expert):
    hands = [sum(game[hand] for game in games) for hand in range(4)]
    return Field(Counter(map(sum, games)), hands, expert)


@settings(max_examples=50)
@given(st.lists(GAME, min_size=1, max_size=6), GAME | st.just([]))
def test_the_running_sums_score_as_duplicate_play_does(games, expert):
    tables = [[[points, 26 - points] for points in game] for game in [*games, expert]]
    expected = [[score for score, _ in table] for table in scores(tables)][:-1]
    field, without_first = field_of(games, expert), field_of(games[1:], expert)
    assert [field.hand_scores(game, True) for game in games] == expected
    assert [field.score(sum(game)) for game in games] == list(map(sum, expected))
    assert [field.place(sum(game)) for game in games] == places(list(map(sum, expected)))
    assert without_first.hand_scores(games[0], False) == expected[0]


def test_bans_take_a_player_out_of_the_field_and_blocks_and_deletion_only_the_name(any_site):
    site = any_site
    games = {"Asha": [0, 0, 1, 3], "Ravi": [4, 0, 0, 0], "Mira": [13, 3, 0, 0], "Dev": [0, 0, 0, 0]}
    asha, ravi, mira, dev = (finish_with(site, site.guest(name), games[name]) for name in games)
    begin(site.guest("Unfinished"))
    site.database.transact(queries.count, Job(DAILY_ENDED, asha.table_id), [9, 9, 9, 9], 0)
    everyone = [("Dev", -8, 1), ("Asha", -2.67, 2), ("Ravi", -2.67, 2), ("Mira", 13.33, 4)]
    assert standings(asha) == everyone
    top = daily(mira, f"{TODAY}/standings?limit=1")
    assert (len(top["standings"]), top["players"], top["me"]["place"]) == (1, 4, 4)

    site.database.transact(standing.change, dev.id, banned_at=site.clock.now)
    assert standings(asha) == [("Asha", -6, 1), ("Ravi", -6, 1), ("Mira", 12, 3)]
    result = daily(asha)["result"]
    assert [hand["average"] for hand in result["hands"]] == [8.5, 1.5, 0, 0]
    assert result["field"] == [{"points": 4, "players": 2}, {"points": 16, "players": 1}]
    site.database.transact(standing.change, dev.id, banned_at=None)

    mine = {"date": TODAY, "table": ravi.table_id, "ranked": True, "points": games["Ravi"]}
    assert ravi.ok("GET", "/api/me/data")["daily"] == [mine]
    ravi.ok("POST", "/api/me/delete", {})
    asha.ok("PUT", f"/api/me/blocks/{mira.id}")
    assert standings(asha) == [*everyone[:2], (None, -2.67, 2), (None, 13.33, 4)]
    assert standings(mira)[3] == everyone[3]
    assert site.database.transact(queries.try_of, ravi.id, date.fromisoformat(TODAY)) is None


def test_a_past_day_is_compared_with_its_field_and_changes_neither_that_nor_a_streak(site):
    regular = finish_with(site, site.guest("Regular"), [10, 0, 0, 0])
    cards = regular.view()["hand"]
    site.clock.now += DAY
    assert daily(regular)["streak"] == 1
    assert daily(finish_with(site, regular, [0, 0, 0, 0]))["streak"] == 2

    late = finish_with(site, site.guest(), [1, 0, 0, 0], TODAY)
    result = daily(late, TODAY)["result"]
    assert (result["ranked"], result["score"], result["place"]) == (False, -9, 1)
    assert (late.view()["hand"], daily(late)["streak"]) == (cards, 0)
    assert standings(late) == [("Regular", 10, 1)]
    days = daily(late, "calendar")["days"]
    assert [day["date"][-2:] for day in days] == [f"{day:02}" for day in range(1, 17)]
    assert [(day["players"], day["result"]) for day in days[-3:]] == [
        (0, None),
        (1, {"points": 1, "score": -9, "place": 1}),
        (1, None),
    ]
    site.clock.now += 400 * DAY
    assert (daily(regular)["streak"], daily(regular)["longest_streak"]) == (0, 2)
    assert daily(regular, TODAY)["result"]["points"] == 10
    assert error_of(site.guest().http.post(f"/api/daily/{TODAY}")) == (404, "no_day")


def test_a_new_site_has_a_year_of_past_days_and_none_to_come(site):
    player = site.guest()
    first = daily(player, "calendar?month=2026-02")["first"]
    assert (first, daily(player, first)["commitment"]) == ("2026-01-15", None)
    assert not begin(player, first)["ranked"]
    assert daily(player, first)["seed"]
    assert begin(player, TODAY) == begin(player)
    assert daily(player, "calendar?month=9999-12")["days"] == []
    for day in ("2026-01-14", "2027-01-16", "0001-01-01", "9999-12-31"):
        for method, route in (("POST", day), ("GET", day), ("GET", f"{day}/standings")):
            assert error_of(player.http.request(method, f"/api/daily/{route}")) == (404, "no_day")
    for route in ("2027-02-30", "today", "calendar?month=2027-13", "calendar?month=0000-01"):
        assert error_of(player.http.get(f"/api/daily/{route}")) == (400, "bad_request")


def test_anyone_is_told_when_the_hosts_day_turns(tmp_path):
    with ThreadServer(tmp_path / "begum.db", time_zone=ZoneInfo("Pacific/Honolulu")) as server:
        hold_expert(server)
        today = httpx.get(f"{server.url}/api/daily", trust_env=False).json()
    assert (today["date"], today["time_zone"]) == ("2027-01-14", "Pacific/Honolulu")
    assert today["turns_at"] - today["now"] == 2 * 3_600_000
    assert (today["players"], today["streak"], today["result"]) == (0, 0, None)
