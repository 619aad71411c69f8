import httpx
import pytest

from tests.harness.members import appoint, member
from tests.harness.players import error_of
from tests.harness.servers import ThreadServer

PATH = "/api/moderation/announcement"


def on_show(server):
    return httpx.get(f"{server.url}/api/announcement").json()["announcement"]


def test_an_announcement_reaches_the_tables_of_every_server_and_ends(postgres):
    location = postgres.new_database()
    with ThreadServer(location) as one, ThreadServer(location, 2, one.clock) as other:
        moderator = appoint(one, member(one, "Meera"))
        socket = other.table()[0].connect()
        socket.next("view")
        moderator.ok("PUT", PATH, {"texts": {"en": " Back\nsoon ", "hi": "रुकिए"}, "minutes": 1})
        other.advance(0)
        told = socket.next("announcement")["announcement"]
        assert told["texts"] == {"en": "Back soon", "hi": "रुकिए"}
        assert told == on_show(one) == on_show(other)
        other.advance(60)
        assert socket.next("announcement")["announcement"] is None


def test_an_announcement_survives_a_restart_and_is_replaced_or_taken_down(server, moderator):
    moderator.ok("PUT", PATH, {"texts": {"en": "First"}, "minutes": 60})
    first = on_show(server)
    server.restart()
    assert on_show(server) == first
    moderator.ok("PUT", PATH, {"texts": {"en": "", "hi": "दूसरी"}, "minutes": 1})
    assert on_show(server)["texts"] == {"hi": "दूसरी"} and on_show(server)["id"] != first["id"]
    moderator.ok("DELETE", PATH)
    assert on_show(server) is None


@pytest.mark.parametrize(
    ("texts", "code"),
    [({"en": " "}, "bad_remark"), ({"en": "a" * 201}, "bad_remark"), ({"xx": "a"}, "bad_request")],
)
def test_a_bad_announcement_is_refused(moderator, texts, code):
    assert error_of(moderator.http.put(PATH, json={"texts": texts, "minutes": 1})) == (400, code)
