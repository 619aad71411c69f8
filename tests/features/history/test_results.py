from threading import Barrier

import pytest
from sqlalchemy import event, func, select

from begum.features.history import counting
from begum.infra.limits import Limits
from tests.harness import schema
from tests.harness.members import (
    member,
    my_result,
    past_games,
    play_short_game,
    sign_up,
    start_match,
    stats,
    walk_out,
)
from tests.harness.players import error_of, play_until
from tests.harness.servers import ThreadServer


def rows_in(server, table):
    return server.database.transact(
        lambda store: store.scalar(select(func.count()).select_from(table))
    )


def test_a_match_rates_its_accounts_and_fills_the_leaderboard(location):
    limits = Limits(leaderboard_games=1, leaderboard_opponents=2)
    with ThreadServer(location, limits=limits) as server:
        asha, ravi, quitter = (member(server, name) for name in ("आशा", "Ravi", "Quitter"))
        guest = server.guest("Guest")
        start_match(server, [asha, ravi, quitter, guest])
        quitter.command("leave")
        assert error_of(asha.http.get(asha.at("result"))) == (409, "game_not_over")
        play_until([asha, ravi, guest])

        last = my_result(quitter)
        assert (last["place"], last["quit"]) == (4, True)
        assert last["rating"] == 1500 + last["change"] < 1500
        assert my_result(guest)["rating"] is stats(guest)["rating"] is None
        assert sorted(my_result(player)["place"] for player in (asha, ravi, guest))[0] == 1

        rating = stats(asha)["rating"]
        assert (rating["games"], rating["opponents"], rating["provisional"]) == (1, 2, True)
        assert [point["rating"] for point in rating["history"]] == [rating["rating"]]
        leaders = guest.ok("GET", "/api/leaderboard")["leaders"]
        assert [leader["name"] for leader in leaders][-1:] == ["Quitter"]
        assert leaders[rating["rank"] - 1]["name"] == "आशा"


@pytest.mark.usefixtures("one_hand_matches")
def test_games_against_bots_alone_are_rated_but_reach_no_leaderboard(tmp_path):
    with ThreadServer(tmp_path / "begum.db", limits=Limits(leaderboard_games=1)) as server:
        asha = member(server, "Asha")
        start_match(server, [asha])
        walk_out([asha])
        rating = stats(asha)["rating"]
        assert (rating["games"], rating["rank"]) == (1, None)
        assert asha.ok("GET", "/api/leaderboard")["leaders"] == []


def test_a_game_that_quick_match_did_not_make_is_counted_but_not_rated(server):
    asha = member(server, "Asha")
    view = play_short_game([asha], public=True)
    figures = stats(asha)
    assert (figures["games"], figures["rating"]["games"]) == (1, 0)
    assert figures["points_per_hand"] == round(view["totals"][0] / figures["hands"], 2)
    assert figures["wins"] == (0 in view["winners"])


@pytest.mark.usefixtures("one_hand_matches")
def test_neither_a_handover_nor_a_late_sign_up_moves_a_rated_result(server):
    asha, other_device, guest = member(server, "Asha"), member(server, "Other"), server.guest()
    start_match(server, [asha, guest])
    sign_up(guest, "Late")
    other_device.table_id = asha.table_id
    other_device.command("claim", {"code": asha.command("handover")["code"]})
    walk_out([other_device, guest])
    assert [stats(player)["rating"]["games"] for player in (asha, other_device, guest)] == [1, 0, 0]
    assert (my_result(asha)["quit"], past_games(other_device)) == (True, [])


@pytest.mark.usefixtures("one_hand_matches")
def test_a_game_counts_once_though_the_server_fails_while_counting_it(any_server):
    def fail_at_the_last_step(_connection, _cursor, statement, *_):
        if statement.startswith("INSERT INTO tallies"):
            raise ConnectionError("the server has died")

    asha = member(any_server, "Asha")
    start_match(any_server, [asha])
    event.listen(any_server.database.engine, "before_cursor_execute", fail_at_the_last_step)
    walk_out([asha])
    assert (stats(asha)["games"], stats(asha)["rating"]["rating"]) == (0, 1500)
    for _ in range(2):
        any_server.restart()
        any_server.advance(60)
        assert (stats(asha)["games"], stats(asha)["rating"]["games"]) == (1, 1)
    assert rows_in(any_server, schema.jobs) == 0


@pytest.mark.usefixtures("one_hand_matches")
def test_two_servers_that_count_a_game_at_once_rate_it_once(postgres, monkeypatch):

    both_have_read_it, count = Barrier(2, timeout=30), counting.count

    def count_together(*arguments):
        both_have_read_it.wait()
        count(*arguments)

    monkeypatch.setattr(counting, "count", count_together)
    location = postgres.new_database()
    with ThreadServer(location) as one, ThreadServer(location, 2, one.clock) as other:
        asha = member(one, "Asha")
        start_match(one, [asha])
        walk_out([asha])
        other.advance(0)
        assert (stats(asha)["games"], stats(asha)["rating"]["games"]) == (1, 1)
        assert not both_have_read_it.broken


def test_past_games_come_in_pages_that_miss_none_and_repeat_none(any_server):
    asha, ids = any_server.guest("Asha"), []
    for seconds in (0, 0, 5):  # two of them end at the same moment
        any_server.clock.now += seconds
        ids.append(asha.make_table({"hands": 1, "tie": "share"}))
        asha.command("start")
        play_until([asha])
    pages = [asha.ok("GET", "/api/me/games?limit=1")]
    while before := pages[-1]["next"]:
        pages.append(asha.ok("GET", f"/api/me/games?limit=1&before={before}"))
    assert [game["id"] for page in pages for game in page["games"]] == [
        ids[2],
        *sorted(ids[:2], reverse=True),
    ]
