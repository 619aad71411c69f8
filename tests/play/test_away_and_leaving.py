import pytest
from sqlalchemy import select

from begum.infra.limits import Limits
from begum.table import Change
from begum.table.events.seating import WentAway
from tests.harness import schema
from tests.harness.members import member, my_result, past_games, start_match, stats
from tests.harness.players import error_of, play_until
from tests.harness.servers import ThreadServer

ONE_HAND = {"hands": 1, "tie": "share"}
DAY = 24 * 3600


def stay(server, player, seconds):
    """Lets time pass while only `player` is at the table."""
    with player.connect() as socket:
        socket.next("view")
        server.advance(seconds)
    return player.view()


def by_totals(view):
    return [1 + sum(other < total for other in view["totals"]) for total in view["totals"]]


def stored(server, player, column):
    query = select(schema.tables.c[column]).filter_by(id=player.table_id)
    return server.database.transact(lambda store: store.scalar(query))


def test_friends_are_waited_for_until_someone_lets_a_bot_play(server):
    asha, ravi, *_ = server.table(4, ONE_HAND, wait=True)
    assert stay(server, asha, 29)["kind"] == "friends"
    assert error_of(asha.send("cover", {"seat": 1})) == (409, "not_allowed")
    view = stay(server, asha, 3 * DAY)
    assert [(seat["missing"], seat["away"]) for seat in view["seats"][1:]] == [(True, False)] * 3
    assert not any(view["has_passed"])
    assert not ravi.view()["seats"][1]["missing"]
    for seat in (0, 1):
        assert error_of(asha.send("cover", {"seat": seat})) == (409, "not_allowed")
    for seat in (2, 3):
        assert asha.command("cover", {"seat": seat})["seats"][seat]["away"]

    view = play_until([asha, ravi])
    assert (view["places"], view["left"]) == (by_totals(view), [])
    result = asha.ok("GET", asha.at("result"))["seats"]
    assert [(seat["place"], seat["quit"]) for seat in result] == [
        (at, False) for at in view["places"]
    ]


def test_a_friend_can_be_covered_by_someone_who_was_away_for_as_long(server):
    asha, _ = server.table(2, wait=True)
    server.advance(DAY)
    assert asha.command("cover", {"seat": 1})["seats"][1]["away"]


def test_without_wait_a_bot_still_covers_and_that_is_not_quitting(server):
    asha, ravi = server.table(2, ONE_HAND)
    assert stay(server, asha, 30)["seats"][1]["away"]
    view = play_until([asha])
    assert (my_result(ravi)["quit"], view["places"]) == (False, by_totals(view))


def test_leaving_a_public_game_is_noted_but_moves_no_place(server):
    asha, ravi = server.table(2, ONE_HAND, public=True)
    ravi.command("leave")
    view = play_until([asha])
    assert (view["kind"], view["left"], view["places"]) == ("public", [1], by_totals(view))
    assert my_result(ravi)["quit"]


def test_a_game_that_is_given_up_is_lost_on_the_screen_and_in_the_record(server):
    (asha,), (ravi, _) = server.table(), server.table(2)
    assert error_of(ravi.send("give-up")) == (409, "not_allowed")
    view = asha.command("give-up")
    assert (view["kind"], view["phase"], view["places"][0], view["left"]) == (
        "solo",
        "over",
        4,
        [0],
    )
    assert (my_result(asha)["place"], stats(asha)["wins"]) == (4, 0)
    assert asha.command("again")["id"] != asha.table_id


def test_a_deserted_game_rests_until_someone_looks(server):
    (asha,) = server.table(rules=ONE_HAND, timer=30)
    asha.my_turn()
    server.advance(3)
    asha.command("leave")
    for _ in range(3):
        server.advance(100)
    assert stored(server, asha, "due_at") is None
    assert stored(server, asha, "phase") == "playing"
    assert not server.services.tables.live
    assert asha.until(lambda view: view["phase"] == "over")["left"] == [0]


def test_a_deserted_game_that_an_earlier_release_left_due_comes_to_rest(server):
    (asha,) = server.table()
    server.advance(3)
    asha.command("leave")
    server.stop()
    server.start()
    server.database.transact(lambda store: store.execute(schema.tables.update(), {"due_at": 0}))
    while stored(server, asha, "due_at") is not None:
        server.advance(3)
    assert stored(server, asha, "phase") == "playing"


def test_a_match_ends_at_once_when_everybody_has_left(server):
    asha, ravi = member(server, "Asha"), member(server, "Ravi")
    start_match(server, [asha, ravi])
    asha.command("leave")
    assert asha.view()["phase"] != "over"
    ravi.command("leave")
    view = asha.view()
    assert (view["phase"], view["winners"], len(view["left"])) == ("over", [], 2)
    assert [(my_result(each)["place"], my_result(each)["change"] < 0) for each in (asha, ravi)] == [
        (4, True)
    ] * 2


@pytest.mark.usefixtures("one_hand_matches")
def test_players_watchers_and_the_record_agree_on_a_match_that_someone_quit(server):
    asha, ravi, watcher = member(server, "Asha"), member(server, "Ravi"), server.guest()
    start_match(server, [asha, ravi])
    quitter = ravi.view()["seat"]
    ravi.command("leave")
    view = play_until([asha])
    watcher.table_id = asha.table_id
    assert (view["kind"], view["left"], view["places"][quitter]) == ("rated", [quitter], 4)
    assert watcher.view()["places"] == view["places"]
    assert [seat["place"] for seat in past_games(asha)[0]["seats"]] == view["places"]


def test_games_that_one_has_left_to_rest_do_not_count_as_unfinished(tmp_path):
    limits = Limits(unfinished_per_person=1)
    with ThreadServer(tmp_path / "begum.db", limits=limits, rate_limits=True) as server:
        (asha,) = server.table()
        asha.command("leave")
        assert asha.ok("GET", "/api/me/tables")["tables"] == []
        assert asha.http.post("/api/tables").is_success
        asha.command("resume")
        assert len(asha.ok("GET", "/api/me/tables")["tables"]) == 2


def test_a_quitter_cannot_end_a_match_by_covering_whoever_stayed(server):
    quitter, stayer = players = [server.guest(), server.guest()]
    start_match(server, players)
    seat = stayer.view()["seat"]
    quitter.command("leave")
    with stayer.connect() as socket:
        socket.next("view")
        server.advance(31)
        assert error_of(quitter.send("cover", {"seat": seat})) == (409, "not_allowed")
    assert stayer.view()["phase"] != "over"


def test_a_match_that_an_earlier_release_saw_everyone_leave_is_not_unfinished_for_ever(server):
    players = [server.guest() for _ in range(4)]
    start_match(server, players)
    tables = server.services.tables

    async def leave_as_the_release_did():
        live = await tables.open(players[0].table_id)
        change = Change(live.table, server.clock(), None)
        for seat in range(4):
            change.add(WentAway(seat, "left"))
        await tables.log.append(change, lambda store: store.execute(still_playing))
        await tables.refresh(live)

    still_playing = schema.seats.update().values(is_over=False)
    server.run(leave_as_the_release_did())
    players[0].until(lambda view: view["phase"] == "over")
    assert players[0].ok("GET", "/api/me/tables")["tables"] == []
