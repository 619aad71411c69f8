from concurrent.futures import ThreadPoolExecutor

from begum.features.moderation import actions
from tests.harness.members import PASSWORD, appoint, as_host, member
from tests.harness.moderation import impose, lift, logged, open_reports, overview, try_to
from tests.harness.players import error_of
from tests.harness.tournaments import Club

DAY = 24 * 3600


def dismiss(moderator, player, report):
    path = f"/api/moderation/players/{player.id}/dismiss"
    return moderator.http.post(path, json={"report": report["id"]})


def test_reports_come_with_their_evidence_and_with_no_way_to_the_table(server, moderator):
    asha, rude = server.table(2)
    club = Club(server, organiser=rude)
    rude.command("remarks", {"text": "[tournament] fool"})
    asha.command("report", {"person": rude.id, "reason": "abuse", "note": "again"})
    server.clock.now += 1
    asha.ok("POST", f"/api/tournaments/{club.id}/report", {"reason": "name"})
    chat, tournament = open_reports(moderator)
    assert (chat["said"], chat["tournament"], chat["note"]) == (
        ["[tournament] fool"],
        None,
        "again",
    )
    assert tournament["tournament"] == asha.ok("GET", f"/api/tournaments/{club.id}")["name"]
    assert asha.table_id not in str(overview(moderator))
    assert dismiss(moderator, rude, chat).is_success
    assert open_reports(moderator) == [tournament]
    assert error_of(dismiss(moderator, rude, chat)) == (409, "report_closed")


def test_of_two_moderators_on_one_report_only_one_acts(any_server):
    both = [appoint(any_server, member(any_server, name)) for name in ("Meera", "Kabir")]
    asha, rude = any_server.table(2, start=False)
    asha.command("report", {"person": rude.id, "reason": "abuse"})
    (report,) = open_reports(both[0])

    def act(moderator, penalty):
        return try_to(moderator, penalty, rude, minutes=5, report=report["id"]).status_code

    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(act, both, ["mute", "ban"])) == [200, 409]
    assert logged(both[0], "reasons")[2:] == [(["abuse"],)]


def test_only_the_host_acts_against_a_moderator_who_loses_the_role_at_once(server, moderator):
    other, asha = appoint(server, member(server, "Kabir")), server.guest()
    moderator.join(asha.make_table())
    asha.command("report", {"person": moderator.id, "reason": "abuse"})
    (report,) = open_reports(other)
    assert overview(moderator)["open_reports"] == 0
    assert error_of(dismiss(moderator, moderator, report)) == (403, "is_moderator")
    assert error_of(try_to(other, "ban", moderator, minutes=1)) == (403, "is_moderator")
    as_host(server, actions.remove_moderator, moderator.id)
    assert error_of(try_to(moderator, "mute", asha, minutes=1)) == (403, "not_moderator")


def test_the_server_marks_what_a_moderator_says(server, moderator):
    pretender = server.guest("Moderator")
    moderator.join(pretender.make_table())
    socket = pretender.connect()
    socket.next("view")
    moderator.command("remarks", {"text": "Play on"})
    assert socket.next("remark")["moderator"] is True
    pretender.http.post(pretender.at("remarks"), json={"text": "Obey", "moderator": True})
    pretender.command("remarks", {"text": "Obey"})
    as_host(server, actions.remove_moderator, moderator.id)
    moderator.command("remarks", {"phrase": "bye"})
    first, *rest = pretender.ok("GET", pretender.at("remarks"))["remarks"]
    assert first["moderator"] and not any(remark["moderator"] for remark in rest)


def test_a_player_is_found_by_id_or_by_a_part_of_their_name(any_server):
    moderator = appoint(any_server, member(any_server, "Meera"))
    exact, alike = member(any_server, "आशा"), any_server.guest("आशा 100%")

    def find(typed):
        found = moderator.http.get("/api/moderation/players", params={"name": typed}).json()
        return [player["id"] for player in found["players"]]

    assert find(" आशा ") == [exact.id, alike.id]
    assert find("%") == find(alike.id.upper()) == [alike.id]
    assert find("") == find("\0") == []


def test_the_log_outlives_those_in_it_without_their_names_and_lapses(server, moderator):
    other = appoint(server, member(server, "Kabir"))
    asha, rude = server.table(2, start=False)
    impose(moderator, "name", rude, name="Polite")
    for _ in range(2):
        asha.command("report", {"person": rude.id, "reason": "cheating"})
        dismiss(moderator, rude, open_reports(moderator)[0])
    mine = rude.ok("GET", "/api/me/data")["moderation"]
    assert [(each["name"], each["new_name"]) for each in mine["about_me"]] == [
        ("Guest 1", "Polite")
    ]
    assert moderator.id not in str(mine)
    theirs = moderator.ok("GET", "/api/me/data")["moderation"]
    assert len(theirs["by_me"]) == 3 and "Polite" not in str(theirs)

    asha.command("report", {"person": rude.id, "reason": "abuse"})
    rude.ok("POST", "/api/me/delete")
    moderator.ok("POST", "/api/me/delete", {"password": PASSWORD})
    assert overview(other)["reported"][0]["player"]["deleted"]
    assert error_of(try_to(other, "ban", rude, minutes=1)) == (404, "no_person")
    assert dismiss(other, rude, open_reports(other)[0]).is_success
    assert logged(other, "action", "moderator", "moderator_name")[2] == (
        "rename",
        moderator.id,
        None,
    )
    assert [
        gone for gone in (rude.id, "Guest 1", "Polite", "Meera") if gone in str(overview(other))
    ] == []
    server.advance(366 * DAY)
    assert logged(other) == []


def test_the_log_is_read_a_page_at_a_time(server, moderator):
    rude = server.guest()
    for _ in range(16):
        impose(moderator, "mute", rude, minutes=1)
        lift(moderator, "mute", rude)
    first = overview(moderator)["log"]
    rest = moderator.ok("GET", f"/api/moderation/log?before={first['next']}")
    assert [each["number"] for each in first["entries"] + rest["entries"]] == [*range(33, 0, -1)]
    assert rest["next"] is None
