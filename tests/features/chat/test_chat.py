import pytest

from tests.harness.players import error_of
from tests.harness.servers import ThreadServer


def heard(player):
    remarks = player.ok("GET", player.at("remarks"))["remarks"]
    return [remark["text"] or remark["phrase"] for remark in remarks]


def listening(player):
    socket = player.connect()
    socket.next("view")
    return socket


def test_a_remark_reaches_a_seat_on_another_server(postgres, redis):
    location = postgres.new_database()
    with (
        ThreadServer(location, redis=redis.url) as one,
        ThreadServer(location, 2, one.clock, redis.url) as other,
    ):
        asha, ravi = one.guest(), other.guest()
        ravi.join(asha.make_table())
        socket = listening(ravi)
        said = asha.command("remarks", {"phrase": "hello"})
        assert socket.next("remark") == {"type": "remark", **said}
        assert ravi.command("remarks", {"text": "नमस्ते"})["number"] == said["number"] + 1


def test_text_is_cleaned_but_devanagari_emoji_and_markup_survive_as_text(any_server):
    asha, ravi = any_server.table(2)
    asha.command("remarks", {"text": " <b>क्\u200dषमा</b>\u202e\x00\n👨‍👩‍👧 "})
    assert heard(ravi) == ["<b>क्\u200dषमा</b> 👨‍👩‍👧"]


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ({"text": "कि" * 201}, "bad_remark"),
        ({"text": " \u200b"}, "bad_remark"),
        ({"phrase": "you fool"}, "bad_request"),
        ({"phrase": "hello", "text": "hello"}, "bad_request"),
    ],
)
def test_a_bad_remark_is_refused(server, body, error):
    (asha,) = server.table()
    assert error_of(asha.send("remarks", body)) == (400, error)


def test_a_public_table_has_only_phrases_even_if_it_was_private_before(server):
    asha, ravi = server.table(2)
    asha.command("remarks", {"text": "between friends"})
    asha.command("settings", {"public": True})
    assert error_of(asha.send("remarks", {"text": "hello"})) == (403, "phrases_only")
    asha.command("remarks", {"phrase": "clap"})
    assert heard(ravi) == ["clap"]


def test_neither_a_watcher_nor_someone_who_blocked_me_hears_me(server):
    asha, ravi, meena = server.table(3, start=False, watchers=True)
    watcher = server.guest()
    watcher.table_id = asha.table_id
    ravi.ok("PUT", f"/api/me/blocks/{asha.id}")
    ravis, watchers = listening(ravi), listening(watcher)
    asha.command("remarks", {"text": "rude"})
    meena.command("remarks", {"text": "kind"})
    assert ravis.next("remark")["text"] == "kind"
    assert (heard(ravi), heard(meena)) == (["kind"], ["rude", "kind"])
    assert watchers.ask({"type": "anything"})["type"] == "refused"
    assert "remark" not in [message["type"] for message in watchers.heard]


def test_talk_is_limited_in_rate_and_forgotten_after_a_week(tmp_path):
    with ThreadServer(tmp_path / "begum.db", rate_limits=True) as server:
        (asha,) = server.table(start=False)
        statuses = [asha.send("remarks", {"phrase": "wow"}).status_code for _ in range(11)]
        assert statuses == [200] * 10 + [429]
        server.advance(7 * 24 * 3600 + 1)
        assert heard(asha) == []


def test_only_another_player_can_be_blocked_or_reported(server):
    (asha,), stranger = server.table(), server.guest()
    for person in (asha.id, "nobody"):
        assert error_of(asha.http.put(f"/api/me/blocks/{person}")) == (404, "no_person")
    for person in (asha.id, stranger.id):
        complaint = {"person": person, "reason": "abuse"}
        assert error_of(asha.send("report", complaint)) == (404, "no_person")


def test_a_message_is_for_those_who_were_there_when_it_was_sent(server):
    asha, ravi = server.table(2, start=False)
    asha.command("remarks", {"text": "between friends"})
    asha.command("settings", {"public": True})
    stranger = server.guest()
    stranger.join(asha.table_id)
    asha.command("leave")
    ravi.command("remarks", {"phrase": "bye"})
    ravi.command("leave")
    stranger.command("settings", {"public": False})
    assert heard(stranger) == ["bye"]
