import threading
import unicodedata

import pytest
from argon2 import PasswordHasher
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from begum.people.text import name_key
from begum.rules import Record
from tests.harness import schema
from tests.harness.members import (
    PASSWORD,
    adopt,
    another_device,
    member,
    past_games,
    play_short_game,
    sign_up,
)
from tests.harness.players import error_of
from tests.harness.servers import ThreadServer


def signing_in(player, name, password=PASSWORD):
    response = player.http.post("/api/account/sign-in", json={"name": name, "password": password})
    player.http.cookies.clear()
    return response


def is_signed_in(player):
    return player.http.get("/api/me").is_success


def everything_stored(server):
    def dump(store):
        return [store.execute(select(table)).all() for table in schema.metadata.sorted_tables]

    return repr([[tuple(row) for row in rows] for rows in server.database.transact(dump)])


def test_a_guest_who_signs_up_has_their_games_on_every_device(any_server):
    guest = any_server.guest()
    play_short_game([guest])
    sign_up(guest, "आशा")
    phone = another_device(any_server, "आशा")
    me = phone.ok("GET", "/api/me")
    assert me.items() >= {"id": guest.id, "name": "आशा", "portrait": None, "account": True}.items()
    assert [game["id"] for game in past_games(phone)] == [guest.table_id]
    assert past_games(guest) == past_games(phone)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Asha", "aSHA"),
        ("Asha", "Ａｓｈａ"),
        ("Straße", "STRASSE"),
        ("José", unicodedata.normalize("NFD", "JOSÉ")),
        ("\u095bरा", "\u091c\u093cरा"),
        ("लक्ष्मी", "लक्\u200dष्मी"),
        ("ΟΔΟΣ", "οδος"),
        ("Ace ♠", "ace ♠\ufe0f"),
        ("A B", "A \u200c B"),
    ],
)
def test_names_that_differ_only_in_case_or_form_are_one_name(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(("one", "other"), [("कला", "काला"), ("Jose", "José"), ("👍", "👍🏽")])
def test_names_that_read_differently_are_two_names(one, other):
    assert name_key(one) != name_key(other)


def test_an_accounts_name_cannot_be_taken_by_signing_up_or_by_renaming(any_server):
    asha, ravi = member(any_server, "Asha"), member(any_server, "Ravi")
    body = {"name": " ASHA\u202e", "password": PASSWORD}
    assert error_of(any_server.guest().http.post("/api/account", json=body)) == (409, "name_taken")
    assert error_of(ravi.http.patch("/api/me", json={"name": "asha"})) == (409, "name_taken")
    assert error_of(ravi.http.patch("/api/me", json={"name": " "})) == (400, "bad_name")
    asha.ok("PATCH", "/api/me", {"name": "Asha Devi"})
    ravi.ok("PATCH", "/api/me", {"name": "asha"})
    assert another_device(any_server, "Asha").id == ravi.id


def test_a_password_is_long_enough_and_works_however_a_keyboard_spells_it(server):
    guest = server.guest()
    short = guest.http.post("/api/account", json={"name": "Zara", "password": "1234567 "})
    assert error_of(short) == (400, "bad_password")
    sign_up(guest, "Zara", "\u095bरा का ताला")
    assert signing_in(guest, "zara", "\u091c\u093cरा का ताला ").is_success
    assert error_of(signing_in(guest, "Zara", "जरा का ताला")) == (403, "wrong_password")
    assert error_of(signing_in(guest, "Nobody")) == (403, "wrong_password")


def test_secrets_are_stored_only_as_hashes(server):
    asha = member(server, "Asha")
    stored = everything_stored(server)
    assert "$argon2id$" in stored
    secrets = (PASSWORD, asha.token, asha.recovery_code, asha.recovery_code.replace("-", ""))
    assert [secret for secret in secrets if secret in stored] == []


def test_the_server_answers_others_while_it_hashes_a_password(server, monkeypatch):
    hashing, answered, real = threading.Event(), threading.Event(), PasswordHasher.hash

    def slow_hash(hasher, password):
        hashing.set()
        assert answered.wait(20)
        return real(hasher, password)

    monkeypatch.setattr(PasswordHasher, "hash", slow_hash)
    asha, other = server.guest(), server.guest()
    signing_up = threading.Thread(target=sign_up, args=(asha, "Asha"))
    signing_up.start()
    assert hashing.wait(20)
    other.make_table()
    answered.set()
    signing_up.join()
    assert asha.ok("GET", "/api/me")["account"]


def test_the_recovery_code_works_once_and_ends_the_other_sessions(any_server):
    asha, phone = member(any_server, "Asha"), any_server.guest()
    typed = asha.recovery_code.lower().replace("-", " ").replace("0", "o")
    body = {"name": "asha", "recovery_code": typed, "new_password": "a new password"}
    wrong = phone.http.post("/api/account/recover", json=body | {"recovery_code": typed[:-1]})
    assert error_of(wrong) == (403, "wrong_code")
    renewal = phone.ok("POST", "/api/account/recover", body)
    adopt(phone, renewal)
    assert (phone.id, is_signed_in(phone), is_signed_in(asha)) == (asha.id, True, False)
    assert error_of(signing_in(phone, "Asha")) == (403, "wrong_password")
    assert error_of(phone.http.post("/api/account/recover", json=body)) == (403, "wrong_code")
    phone.ok("POST", "/api/account/recover", body | {"recovery_code": renewal["recovery_code"]})


def test_changing_the_password_takes_the_old_one(server):
    asha = member(server, "Asha")
    phone = another_device(server, "Asha")
    body = {"password": "not my password", "new_password": "a new password"}
    assert error_of(asha.http.post("/api/account/password", json=body)) == (403, "wrong_password")
    adopt(asha, asha.ok("POST", "/api/account/password", body | {"password": PASSWORD}))
    assert (is_signed_in(asha), is_signed_in(phone)) == (True, False)
    assert signing_in(asha, "Asha", "a new password").is_success


def test_signing_out_ends_one_session_and_a_guest_cannot_lose_theirs(server):
    asha = member(server, "Asha")
    phone = another_device(server, "Asha")
    phone.ok("POST", "/api/account/sign-out")
    assert (is_signed_in(asha), is_signed_in(phone)) == (True, False)
    assert error_of(server.guest().http.post("/api/account/sign-out")) == (409, "not_allowed")


def test_signing_out_everywhere_closes_a_socket_on_a_server_that_has_no_bus(postgres):
    location = postgres.new_database()
    with ThreadServer(location) as one, ThreadServer(location, 2, one.clock) as other:
        asha = member(one, "Asha")
        phone = another_device(other, "Asha")
        phone.make_table()
        socket = phone.connect()
        socket.next("view")
        asha.ok("POST", "/api/account/sign-out", {"everywhere": True})
        other.advance(0)
        assert socket.next("refused")["error"] == "no_session"
        with pytest.raises(ConnectionClosed):
            socket.receive()
        assert not is_signed_in(asha) and not is_signed_in(phone)


def test_guessing_is_limited_however_the_name_is_spelled_but_recovery_is_not_locked(tmp_path):
    with ThreadServer(tmp_path / "begum.db", rate_limits=True) as server:
        asha = member(server, "Asha")
        guesses = [signing_in(asha, name, "guess") for name in ["Asha", "ASHA"] * 5]
        assert {error_of(guess) for guess in guesses} == {(403, "wrong_password")}
        assert error_of(signing_in(asha, "asha")) == (429, "rate_limited")
        deleting = asha.http.post("/api/me/delete", json={"password": "guess"})
        assert error_of(deleting) == (429, "rate_limited")
        body = {"name": "Asha", "recovery_code": asha.recovery_code, "new_password": PASSWORD}
        asha.ok("POST", "/api/account/recover", body)
        server.clock.now += 900
        assert signing_in(asha, "Asha").is_success


def test_my_data_holds_my_games_and_words_and_no_secret(any_server):
    asha, ravi = member(any_server, "Asha"), any_server.guest("Ravi")
    play_short_game([asha, ravi])
    asha.command("remarks", {"text": "my own words"})
    ravi.command("remarks", {"text": "another's words"})
    asha.ok("PUT", f"/api/me/blocks/{ravi.id}")
    link = asha.command("share", {"number": 1})["id"]
    response = asha.http.get("/api/me/data")
    data = response.json()
    assert (data["name"], data["tally"]["games"]) == ("Asha", 1)
    assert data["blocked"] == [{"id": ravi.id, "name": "Ravi"}]
    assert [remark["text"] for remark in data["remarks"]] == ["my own words"]
    assert [replay["id"] for replay in data["replays"]] == [link]
    assert data["games"][0]["records"] == asha.records()
    assert Record.parse(data["games"][0]["records"][0]).score
    assert "argon2" not in response.text and "hash" not in response.text


def test_deleting_an_account_leaves_no_name_and_spoils_no_ones_games(any_server):
    asha, ravi = member(any_server, "Asha Devi"), any_server.guest("Ravi")
    play_short_game([asha, ravi])
    asha.command("remarks", {"text": "my own words"})
    ravi.command("report", {"person": asha.id, "reason": "abuse"})
    asha.command("again")
    ravi.table_id = asha.table_id = ravi.command("again")["id"]
    wrong = asha.http.post("/api/me/delete", json={"password": "not my password"})
    assert error_of(wrong) == (403, "wrong_password")
    asha.ok("POST", "/api/me/delete", {"password": PASSWORD})

    any_server.advance(31 * 24 * 3600)  # the report about them is kept for a while
    stored = everything_stored(any_server).lower()
    assert [trace for trace in ("asha", "my own words", "argon2") if trace in stored] == []
    assert not is_signed_in(asha)
    seat = ravi.view()["seats"][0]
    assert (seat["away"], seat["name"]) == (True, None)
    assert [seat["name"] for seat in past_games(ravi)[0]["seats"][:2]] == [None, "Ravi"]
    member(any_server, "Asha Devi")
