import pytest

from tests.harness.members import PASSWORD, adopt, member, past_games
from tests.harness.players import error_of, play_until

ONE_HAND = {"hands": 1, "tie": "share"}


def claiming(server, player, code, device=None):
    device = device or server.guest()
    device.table_id = player.table_id
    return device, device.send("claim", {"code": code})


def moved(server, player):
    device, answer = claiming(server, player, player.command("handover")["code"])
    assert answer.is_success
    return device


def invitation(player):
    return player.ok("GET", player.at("invitation"))


def test_an_accounts_game_stays_its_own_on_another_device(any_server):
    asha = member(any_server, "Asha")
    asha.make_table(ONE_HAND)
    asha.command("start")
    phone = moved(any_server, asha)
    assert error_of(asha.http.get(asha.at())) == (403, "not_seated")
    assert (invitation(asha)["moved"], invitation(asha)["may_take_seat_back"]) == (True, True)
    assert len(asha.ok("GET", "/api/me/tables")["tables"]) == 1
    assert asha.command("resume")["seat"] == 0
    assert (invitation(phone)["moved"], invitation(phone)["may_take_seat_back"]) == (True, False)

    play_until([moved(any_server, asha)])
    assert [game["seat"] for game in past_games(asha)] == [0]
    assert asha.view()["seat"] == asha.ok("GET", asha.at("hands"))["hands"][0]["seat"] == 0


def test_moving_a_seat_undoes_no_block(server):
    asha, rude = server.table(2)
    asha.ok("PUT", f"/api/me/blocks/{rude.id}")
    moved(server, rude).command("remarks", {"text": "rude"})
    other_phone = moved(server, asha)
    assert other_phone.ok("GET", other_phone.at("remarks"))["remarks"] == []


def test_a_seat_link_lets_no_removed_player_back_in(server):
    asha, ravi, mira = server.table(3, start=False)
    moved(server, ravi)
    asha.command("remove", {"seat": 1})
    assert invitation(ravi)["removed"]
    assert error_of(ravi.send("join")) == (409, "not_allowed")
    _, answer = claiming(server, mira, mira.command("handover")["code"], ravi)
    assert error_of(answer) == (409, "not_allowed")


@pytest.mark.parametrize("ending", ["password", "deletion"])
def test_a_seat_link_ends_with_its_makers_password(server, ending):
    asha = member(server, "Asha")
    server.guest().join(asha.make_table())
    asha.command("start")
    code = asha.command("handover")["code"]
    if ending == "password":
        change = {"password": PASSWORD, "new_password": "another horse"}
        adopt(asha, asha.ok("POST", "/api/account/password", change))
    else:
        asha.ok("POST", "/api/me/delete", {"password": PASSWORD})
    assert error_of(claiming(server, asha, code)[1]) == (404, "bad_link")
    if ending == "password":
        moved(server, asha)


def test_asking_for_the_rematch_again_gives_no_second_seat_to_someone_who_moved_theirs(server):
    asha, ravi = server.table(2, ONE_HAND)
    play_until([asha, ravi])
    finished = asha.table_id
    asha.table_id = asha.command("again")["id"]
    phone = moved(server, asha)
    asha.ok("POST", f"/api/tables/{finished}/again")
    assert [seat["id"] for seat in phone.view()["seats"]] == [phone.id, ravi.id, None, None]


def test_a_rematch_is_not_the_game_of_an_account_that_was_deleted(server):
    asha = member(server, "Asha")
    asha.make_table(ONE_HAND)
    asha.command("start")
    phone = moved(server, asha)
    play_until([phone])
    asha.ok("POST", "/api/me/delete", {"password": PASSWORD})
    phone.table_id = phone.command("again")["id"]
    play_until([phone])
    assert [game["id"] for game in past_games(phone)] == [phone.table_id]


def test_a_replay_tells_apart_someone_who_gave_a_seat_away_and_took_another(server):
    asha, ravi = server.table(2, ONE_HAND, start=False)
    phone = moved(server, ravi)
    ravi.join(asha.table_id)
    asha.command("swap", {"seats": [1, 2]})
    asha.command("start")
    play_until([asha, ravi, phone])
    seats = [player.ok("GET", player.at("hands"))["hands"][0]["seat"] for player in (ravi, phone)]
    assert seats == [1, 2]


@pytest.mark.parametrize("blocked", ["account", "phone"])
@pytest.mark.parametrize("blocker_asks_first", [False, True])
def test_a_block_of_either_device_keeps_both_from_the_rematch(server, blocked, blocker_asks_first):
    rude, asha = member(server, "Rude"), server.guest()
    asha.join(rude.make_table(ONE_HAND))
    rude.command("start")
    phone = moved(server, rude)
    play_until([asha, phone])
    named, other = (rude, phone) if blocked == "account" else (phone, rude)
    asha.ok("PUT", f"/api/me/blocks/{named.id}")
    if blocker_asks_first:
        asha.command("again")
        assert error_of(other.send("again")) == (409, "not_allowed")
    else:
        other.table_id = other.command("again")["id"]
        assert [seat["id"] for seat in other.view()["seats"]] == [other.id, None, None, None]
