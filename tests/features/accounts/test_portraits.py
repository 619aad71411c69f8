"""A portrait is kept by the server, and goes wherever a name goes."""

import gzip
from typing import get_args

import pytest

from begum.people.portraits import Portrait
from begum.web.assets import files
from tests.harness.members import adopt

BOTS = {"noor", "birbal", "meera", "tansen", "zeenat"}


def choose(player, portrait):
    return player.ok("PATCH", "/api/me", {"portrait": portrait})


def portraits(view):
    return [seat["portrait"] for seat in view["seats"]]


def test_every_portrait_is_a_small_file():
    drawn = {name: art for name, art in files().items() if name.startswith("art/portraits/")}
    assert drawn.keys() == {f"art/portraits/{name}.svg" for name in {*get_args(Portrait), *BOTS}}
    assert max(len(gzip.compress(art)) for art in drawn.values()) < 2000


def test_a_new_guest_may_bring_a_portrait(server):
    device = server.guest()
    adopt(device, device.ok("POST", "/api/sessions", {"portrait": "poet"}))
    assert device.ok("GET", "/api/me")["portrait"] == "poet"


def test_a_field_that_is_left_out_stays_as_it_is(server):
    asha = server.guest("Asha")
    assert asha.ok("GET", "/api/me")["portrait"] is None
    assert choose(asha, "rose")["name"] == "Asha"
    assert asha.ok("PATCH", "/api/me", {"name": "आशा"})["portrait"] == "rose"
    assert asha.ok("PATCH", "/api/me", {}) == asha.ok("GET", "/api/me")
    assert asha.ok("GET", "/api/me/data")["portrait"] == "rose"
    choose(asha, None)
    assert asha.ok("GET", "/api/me")["portrait"] is None


@pytest.mark.parametrize("portrait", ["birbal", "../deck", "", 3])
def test_any_other_portrait_is_refused_and_nothing_changes(server, portrait):
    asha = server.guest("Asha")
    before = choose(asha, "rose")
    refused = asha.http.patch("/api/me", json={"name": "Ravi", "portrait": portrait})
    assert refused.is_client_error
    assert "portrait" in refused.json()["message"]
    assert asha.ok("GET", "/api/me") == before


def test_the_table_sees_a_portrait_at_once_and_until_its_person_is_deleted(server):
    asha, ravi = server.table(2)
    with asha.connect() as socket:
        socket.receive()
        choose(ravi, "safa")
        assert socket.until(lambda view: portraits(view) == [None, "safa", None, None])
    server.restart()
    assert portraits(asha.view())[1] == "safa"
    ravi.ok("POST", "/api/me/delete", {})
    assert portraits(asha.view()) == [None] * 4


@pytest.mark.parametrize(("own", "shown"), [(None, "rose"), ("peacock", "peacock")])
def test_a_seat_link_gives_its_portrait_to_a_device_with_none(server, own, shown):
    asha, ravi = server.table(2)
    phone = server.guest()
    choose(asha, "rose")
    choose(phone, own)
    phone.ok("POST", asha.at("claim"), {"code": asha.command("handover")["code"]})
    assert phone.ok("GET", "/api/me")["portrait"] == portraits(ravi.view())[0] == shown
