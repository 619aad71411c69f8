"""A finished hand is in the statistics at once, and only once."""

from tests.harness.members import member
from tests.harness.players import play_until

OF_HANDS = ("hands", "points_per_hand", "queens", "moons")


def stats(player):
    return player.ok("GET", "/api/me/stats?unfinished=1")


def play_to_hand(players, number):
    return play_until(players, lambda view: view["number"] == number)


def of_hands(player):
    figures = stats(player)
    return {name: figures[name] for name in OF_HANDS}


def test_a_hand_counts_when_it_is_finished_and_not_again_when_its_game_is(any_server):
    (asha,) = any_server.table(rules={"hands": 3, "tie": "share"})
    assert of_hands(asha)["hands"] == 0
    view = play_to_hand([asha], 3)
    assert (stats(asha)["games"], stats(asha)["hands"]) == (0, 2)
    assert stats(asha)["points_per_hand"] == view["totals"][0] / 2
    any_server.restart()
    assert (stats(asha)["hands"], asha.ok("GET", "/api/me/stats")["hands"]) == (2, 0)
    play_until([asha])
    assert (stats(asha)["games"], stats(asha)["hands"]) == (1, 3)


def test_giving_up_adds_a_game_and_changes_nothing_about_its_hands(server):
    (asha,) = server.table()
    play_to_hand([asha], 4)
    before = of_hands(asha)
    assert before["queens"] > 0
    asha.command("give-up")
    assert (stats(asha)["games"], of_hands(asha)) == (1, before)


def test_the_hands_of_a_game_that_everyone_left_still_count(server):
    friends = server.table(2)
    play_to_hand(friends, 2)
    for friend in friends:
        friend.command("leave")
    assert [stats(friend)["hands"] for friend in friends] == [1, 1]


def test_a_latecomer_counts_only_their_own_hands(server):
    (asha,), ravi = server.table(), server.guest()
    ravi.table_id = asha.table_id
    ravi.command("ask")
    asha.command("admit", {"person": ravi.id, "seat": 2})
    play_to_hand([asha], 2)
    assert stats(ravi)["hands"] == 0
    play_to_hand([asha, ravi], 3)
    assert (stats(asha)["hands"], stats(ravi)["hands"]) == (2, 1)


def test_an_account_keeps_the_hands_that_it_plays_on_another_device(server):
    asha, device = member(server, "Asha"), server.guest()
    device.table_id = asha.make_table()
    asha.command("start")
    play_to_hand([asha], 2)
    device.command("claim", {"code": asha.command("handover")["code"]})
    play_to_hand([device], 3)
    assert (stats(asha)["hands"], stats(device)["hands"]) == (2, 0)
