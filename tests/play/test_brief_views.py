import json

import pytest

from tests.harness.players import play_until


def laid_over(views):
    whole = {}
    for brief in views:
        whole = whole | brief
        yield whole


@pytest.mark.parametrize("rules", [{}, {"players": 3}, {"players": 5}])
def test_brief_views_add_up_to_the_whole_ones(server, rules):
    players = server.table(2, rules | {"hands": 2, "tie": "share"})
    with players[1].connect("?brief=1") as brief, players[1].connect() as full:
        last = play_until(players)
        for socket in (brief, full):
            socket.until(lambda view: view["seq"] == last["seq"])
    wholes = {view["seq"]: view for view in full.heard}
    both = [view for view in laid_over(brief.heard) if view["seq"] in wholes]
    assert len(both) > 50
    assert both == [wholes[view["seq"]] for view in both]
    assert len(json.dumps(brief.heard)) < len(json.dumps(full.heard)) / 2


def test_sync_is_answered_in_full(server):
    player, *_ = server.table(4)
    with player.connect("?brief=1") as socket:
        first = socket.receive()
        socket.send({"type": "sync"})
        assert socket.receive().keys() == first.keys() > {"hand", "rules", "seq"}
