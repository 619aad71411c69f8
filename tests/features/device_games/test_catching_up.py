"""A device's hands reach the server once, however they are sent."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from hypothesis import given, settings

from begum.rules import QUEEN_OF_SPADES, Rules
from tests.harness.device_games import body_of, post, random_game, send
from tests.harness.hands import rule_sets, seeds
from tests.harness.players import error_of
from tests.harness.servers import ThreadServer

GAME = random_game()


def games_of(player):
    return player.ok("GET", "/api/me/games")["games"]


def test_a_game_sent_hand_by_hand_is_on_my_page_once_with_its_records(any_server):
    asha = any_server.guest("Asha")
    answers = [send(asha, [record], seat=2, bots=["easy", "medium", "hard"]) for record in GAME]
    assert [(each["hands"], each["over"]) for each in answers] == [
        (record.number, record is GAME[-1]) for record in GAME
    ]
    any_server.restart()
    assert send(asha, GAME, seat=2) == send(asha, GAME[:2], seat=2) == answers[-1]

    [game] = games_of(asha)
    assert (game["id"], game["seat"], game["ended"]) == (asha.table_id, 2, 1_800_000_000_000)
    assert (game["on_device"], game["rated"], game["assisted"]) == (True, False, False)
    assert [seat["bot"] for seat in game["seats"]] == ["easy", "medium", None, "hard"]
    assert tuple(seat["total"] for seat in game["seats"]) == GAME[-1].score.totals
    assert game["seats"][GAME[-1].score.winners[0]]["place"] == 1
    assert asha.records() == [record.to_json() for record in GAME]
    stats = asha.ok("GET", "/api/me/stats")
    assert (stats["games"], stats["hands"], stats["rating"]) == (1, len(GAME), None)
    assert stats["queens"] == sum(QUEEN_OF_SPADES in each.hand.tricks.taken(2) for each in GAME)


def test_any_rule_set_in_any_order_gives_the_same_game(server):
    @settings(max_examples=12)
    @given(rule_sets, seeds)
    def check(rules, seed):
        player, chance, game = server.guest(), Random(seed), random_game(seed, rules)
        runs = [game[at : at + chance.randint(3, 6)] for at in range(0, len(game), 3)]
        chance.shuffle(runs)
        while runs:
            response = post(player, body_of(run := runs.pop()))
            if not response.is_success:
                assert error_of(response) == (409, "hands_missing")
                runs.insert(0, run)
        [kept] = games_of(player)
        player.table_id = kept["id"]
        assert tuple(seat["total"] for seat in kept["seats"]) == game[-1].score.totals
        assert player.records() == [record.to_json() for record in game]

    check()


def test_tabs_that_send_at_once_through_every_server_make_one_game(location):
    with ThreadServer(location) as one:
        other = ThreadServer(location, seed=2) if one.database.is_shared else one
        with other, ThreadPoolExecutor(8) as tabs:
            asha = one.guest()

            def send_from(tab):
                url = f"{(one, other)[tab % 2].url}/api/device-games/game-number-{tab // 8}"
                return asha.http.post(url, json=body_of(GAME[: len(GAME) - tab % 3]))

            responses = list(tabs.map(send_from, range(24)))
            assert [response.status_code for response in responses] == [200] * 24
            ids = {response.json()["id"] for response in responses}
            for table_id in ids:
                asha.ok("GET", f"/api/tables/{table_id}/result")
            assert len(ids) == 3 and sorted(game["id"] for game in games_of(asha)) == sorted(ids)
            assert asha.ok("GET", "/api/me/stats")["hands"] == 3 * len(GAME)


def test_the_hands_of_an_unfinished_game_count_at_once_and_not_again_at_its_end(server):
    asha = server.guest()
    send(asha, GAME[:2])
    assert (games_of(asha), asha.ok("GET", "/api/me/stats?unfinished=1")["hands"]) == ([], 2)
    assert error_of(asha.http.get(asha.at("result"))) == (409, "game_not_over")
    send(asha, GAME[1:])
    assert asha.ok("GET", "/api/me/stats?unfinished=1")["hands"] == len(GAME)


@pytest.mark.parametrize("hands", [0, 2])
def test_a_game_that_is_given_up_ends_in_last_place_and_stays_ended(server, hands):
    asha = server.guest()
    if hands:
        send(asha, GAME[:hands])
    giving_up = body_of(GAME, first=hands + 1, hands=[], given_up=True)
    assert post(asha, giving_up).json() == post(asha, giving_up).json()
    [game] = games_of(asha)
    assert (game["seats"][0]["place"], game["seats"][0]["quit"]) == (4, True)
    assert error_of(post(asha, body_of(GAME[: hands + 1]))) == (409, "game_differs")


def test_partners_share_their_place(server):
    asha = server.guest()
    send(asha, random_game(rules=Rules(teams=True, hands=1, tie="share")))
    places = [seat["place"] for seat in games_of(asha)[0]["seats"]]
    assert places[:2] == places[2:] and set(places) == {1, 2}


def test_a_tab_that_is_behind_undoes_nothing(server):
    asha = server.guest()
    send(asha, GAME[:1], bots="easy")
    send(asha, GAME[:2], bots="medium", assisted=True)
    send(asha, GAME[:1], bots="easy")
    assert asha.view()["seats"][1]["bot"] == "medium"
    send(asha, GAME, bots="medium")
    assert games_of(asha)[0]["assisted"]


def test_the_same_id_from_someone_else_is_another_game(server):
    asha, ravi = server.guest(), server.guest()
    send(asha, GAME[:2])
    assert error_of(post(ravi, body_of(GAME[2:]))) == (409, "hands_missing")
    send(ravi, random_game(2))
    assert ravi.table_id != asha.table_id and len(asha.records()) == 2


def test_a_hand_as_a_person_would_type_it_is_the_same_hand(server):
    asha = server.guest()
    send(asha, GAME[:1])
    hand = GAME[0].to_json()
    typed = {
        key: [" ".join(reversed(cards)).lower() for cards in hand[key]]
        for key in ("deal", "passed")
    }
    assert send(asha, GAME, hands=[typed | {"plays": hand["plays"]}])["hands"] == 1
