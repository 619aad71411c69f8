import pytest

from tests.harness.members import PASSWORD, adopt, another_device, appoint, member, sign_up
from tests.harness.moderation import impose, lift, logged, open_reports, overview, try_to
from tests.harness.players import error_of
from tests.harness.tournaments import Club


def rename(player, name):
    return player.http.patch("/api/me", json={"name": name})


def say(player, **words):
    return player.http.post(player.at("remarks"), json=words)


def sign_in(player, name):
    adopt(player, player.ok("POST", "/api/account/sign-in", {"name": name, "password": PASSWORD}))


def test_a_mute_closes_the_reports_says_when_it_ends_and_ends(server, moderator):
    asha, rude = server.table(2, start=False)
    club = Club(server, organiser=rude)
    asha.command("report", {"person": rude.id, "reason": "abuse"})
    impose(moderator, "mute", rude, minutes=60)
    assert open_reports(moderator) == []
    for refused in (
        say(rude, text="boo"),
        say(rude, phrase="laugh"),
        rename(rude, "boo"),
        rude.http.post("/api/tournaments", json={"name": "boo"}),
        rude.http.post(f"/api/tournaments/{club.id}/settings", json={"name": "boo"}),
        rude.http.post(rude.at("handover")),
    ):
        assert error_of(refused) == (403, "muted")
        assert refused.json()["until"] == 1_800_003_600_000
        assert "until 2027-01-15 09:00 UTC" in refused.json()["message"]
    assert rude.ok("GET", "/api/me")["muted_until"] == 1_800_003_600_000
    server.clock.now += 3600
    assert say(rude, text="sorry").is_success
    assert overview(moderator)["restricted"] == []


def test_a_timed_ban_ends_by_itself_and_one_with_no_end_does_not(any_server):
    moderator = appoint(any_server, member(any_server, "Meera"))
    asha, rude, worse = any_server.table(3)
    socket = sign_up(rude, "Rude").connect()
    socket.next("view")
    impose(moderator, "ban", rude, minutes=1)
    impose(moderator, "ban", worse, minutes=1)
    impose(moderator, "ban", worse, minutes=None)
    assert socket.next("refused")["until"] == 1_800_000_060_000
    assert asha.view()["seats"][1]["away"]
    credentials = {"name": "Rude", "password": PASSWORD}
    assert asha.http.post("/api/account/sign-in", json=credentials).json()["until"]
    assert [each["id"] for each in overview(moderator)["restricted"]] == [worse.id, rude.id]
    any_server.advance(59)
    assert error_of(rude.http.get("/api/me")) == (403, "banned")
    any_server.advance(1)
    assert not rude.command("resume")["seats"][1]["away"]
    assert worse.http.get("/api/me").json().keys() == {"error", "message"}
    for _ in range(2):
        lift(moderator, "ban", worse)
    assert worse.http.get("/api/me").is_success
    assert logged(moderator, "action")[1:] == [("ban",)] * 3 + [("unban",)]


def test_a_new_name_shows_everywhere_and_sticks_until_it_is_freed(server, moderator):
    asha, rude = server.table(2)
    club = Club(server)
    club.do("join", by=rude)
    link = rude.command("handover")["code"]
    asha.command("report", {"person": rude.id, "reason": "name"})
    rude.command("report", {"person": asha.id, "reason": "abuse"})
    for player, name in ((asha, "Asha"), (rude, "Polite")):
        impose(moderator, "name", player, name=name)
    assert [report["reason"] for report in open_reports(moderator)] == ["abuse"]
    assert asha.view()["seats"][1]["name"] == "Polite"
    server.clock.now += 1
    assert "Polite" in asha.http.get(f"/api/tournaments/{club.id}").text

    account = {"name": "Guest 1", "password": PASSWORD}
    for refused in (
        rename(rude, "Guest 1"),
        rename(rude, None),
        rude.http.post("/api/account", json=account),
        rude.http.post(rude.at("handover")),
    ):
        assert error_of(refused) == (403, "name_fixed")
    claim = server.guest("Guest 1").http.post(rude.at("claim"), json={"code": link})
    assert error_of(claim) == (404, "bad_link")
    assert sign_up(rude, " Polite ").ok("GET", "/api/me")["name_fixed"]
    lift(moderator, "name", rude)
    assert rename(rude, "Ravi").json()["name"] == "Ravi"


def test_a_renamed_account_still_signs_in_by_the_name_that_it_knows(server, moderator):
    rude = member(server, "Rude")
    assert error_of(try_to(moderator, "name", rude, name="MEERA")) == (409, "name_taken")
    for name in ("Polit", "Polite"):
        impose(moderator, "name", rude, name=name)
    for name in ("rude", "Polite"):
        assert another_device(server, name).ok("GET", "/api/me")["name"] == "Polite"
    lift(moderator, "name", rude)
    rename(rude, "Ravi")
    old = {"name": "Rude", "password": PASSWORD}
    assert error_of(rude.http.post("/api/account/sign-in", json=old)) == (403, "wrong_password")


@pytest.mark.parametrize(("account", "becomes"), [("GUEST 1", "Polite"), ("Ravi", "Ravi")])
def test_signing_in_sheds_no_report_mute_or_new_name(server, moderator, account, becomes):
    asha, rude = server.table(2, start=False)
    member(server, account)
    impose(moderator, "name", rude, name="Polite")
    impose(moderator, "mute", rude, minutes=1)
    asha.command("report", {"person": rude.id, "reason": "stalling"})
    sign_in(rude, account)
    me = rude.ok("GET", "/api/me")
    assert (me["name"], me["muted_until"]) == (becomes, 1_800_000_060_000)
    assert me["name_fixed"] == (becomes == "Polite")
    assert [about["player"]["id"] for about in overview(moderator)["reported"]] == [rude.id]
    assert ("mute", "sign_in", rude.id) in logged(moderator, "action", "source", "person")


@pytest.mark.parametrize("body", [{}, {"minutes": 0}, {"minutes": 525_601}, {"minutes": True}])
def test_a_ban_needs_a_length(server, moderator, body):
    assert error_of(try_to(moderator, "ban", server.guest(), **body)) == (400, "bad_request")
