"""What goes through Redis, and what does not. No server here polls the store for lost news."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from redis import Redis

from begum.play import tables
from tests.harness.duplicate import ROUND, SEEDS, seat_at, today
from tests.harness.members import PASSWORD, sign_up
from tests.harness.players import PATIENCE, attempts, play_until
from tests.harness.servers import Clock, ThreadServer

CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")


@pytest.fixture
def pair(postgres, redis, monkeypatch):
    async def never(_):
        pass

    monkeypatch.setattr(tables.Tables, "_look_for_lost_news", never)
    location, clock = postgres.new_database(), Clock()
    with (
        ThreadServer(location, 1, clock, redis.url, rate_limits=True) as one,
        ThreadServer(location, 2, clock, redis.url, rate_limits=True) as other,
    ):
        yield one, other


@pytest.fixture
def client(redis):
    with Redis.from_url(redis.url, socket_timeout=PATIENCE, decode_responses=True) as connected:
        yield connected


@pytest.fixture
def read_back(monkeypatch):
    """The events that any server reads from the store."""
    found, events_after = [], tables.events_after

    def noting(*arguments):
        news = events_after(*arguments)
        found.extend(logged.event for logged in news)
        return news

    monkeypatch.setattr(tables, "events_after", noting)
    return found


@contextmanager
def recording(client):
    """Afterwards the list holds every command that Redis was sent."""
    commands = []
    with client.monitor() as monitor:
        yield commands
        client.echo("the end")
        while (command := monitor.next_command()["command"]) != "ECHO the end":
            commands.append(command)


def watched_from_afar(pair):
    """Four people on one server, ready for the first card, and the first's socket on the other."""
    players = pair[0].table(4)
    for player in players:
        player.move()
    return players, connect_to(pair[1], players[0])


def connect_to(server, player):
    home, player.http.base_url = player.http.base_url, server.url
    socket = player.connect()
    socket.receive()
    player.http.base_url = home
    return socket


def play_a_card(players):
    return next(player.move(view) for player in players if (view := player.view())["decision"])


def test_a_game_sends_its_played_cards_through_redis_and_no_secret(pair, client):
    with recording(client) as commands:
        players = pair[0].table(4, {"hands": 1, "tie": "share"}, start=False)
        for player in players[1::2]:
            player.http.base_url = pair[1].url
        sign_up(players[1], "Ravi")
        value = {"commitment": players[1].view()["next_deal"]["commitment"], "value": "5a" * 16}
        players[1].command("entropy", value)
        players[0].command("start")
        code = players[2].command("handover")["code"]
        play_until(players, lambda view: view["phase"] == "playing")
        pair[1].advance(0)  # it shares who is present
        play_until(players)
    traffic = "\n".join(commands)
    (record,) = players[0].records()
    assert "begum:seen:" in traffic and "begum:count:" in traffic
    (seed,) = re.findall(r"\b[0-9a-f]{64}\b", json.dumps(record).split('"seed"')[1])[:1]
    for secret in (seed, value["value"], code, PASSWORD, *(player.token for player in players)):
        assert secret not in traffic
    told, played = CARD.findall(traffic), CARD.findall(json.dumps(record["plays"]))
    assert len(told) > 20
    assert told == played[: len(told)]  # the last ones are read with the next deal


def test_no_card_of_a_deal_that_others_play_goes_through_redis(pair, client):
    asha, ravi = pair[0].guest(), pair[1].guest()
    with recording(client) as commands:
        for belongs_to, players in (ROUND, [asha, ravi]), (today(pair[0]), [ravi]):
            table_id = seat_at(pair[0], belongs_to, players)
            play_until(players, lambda view: len(view["plays"]) > 8)
    traffic = "\n".join(commands)
    assert f"PUBLISH begum:table:{table_id}" in traffic
    assert not CARD.search(traffic) and SEEDS[0] not in traffic


def test_a_played_card_is_shown_without_reading_the_store(pair, read_back):
    players, socket = watched_from_afar(pair)
    read_back.clear()
    for _ in range(6):
        seq = play_a_card(players)["seq"]
    assert socket.until(lambda view: view["seq"] == seq) == {"type": "view", **players[0].view()}
    assert not read_back
    here, there = (server.services.tables.live[players[0].table_id].table for server in pair)
    assert here == there


@pytest.mark.parametrize("order", [[2], [0, 2, 1], [0, 0, 1, 0, 2, 2]], ids=str)
def test_news_that_is_lost_late_or_doubled_leaves_the_table_as_it_is_stored(
    pair, monkeypatch, order
):
    players, socket = watched_from_afar(pair)
    bus, held = pair[0].services.bus, []
    with monkeypatch.context() as patch:
        patch.setattr(bus, "tell_others", lambda *message: held.append(message))
        for _ in range(3):
            play_a_card(players)

    async def send():
        for move in order:
            for message in held[2 * move : 2 * move + 2]:
                bus.tell_others(*message)

    pair[0].run(send())
    socket.until(lambda view: len(view["plays"]) == 3)
    play_a_card(players)
    shown = socket.until(lambda view: len(view["plays"]) == 4)
    assert shown == {"type": "view", **players[0].view()}
    seqs = [view["seq"] for view in socket.heard]
    assert seqs == sorted(seqs)


def test_a_move_made_while_a_socket_opens_reaches_it(pair, monkeypatch):
    asha, ravi, *_ = pair[0].table(4)
    follow = pair[1].services.bus.follow

    async def after_a_move(table_id):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(ravi.move).result()
        await follow(table_id)

    monkeypatch.setattr(pair[1].services.bus, "follow", after_a_move)
    assert connect_to(pair[1], asha).until(lambda view: view["has_passed"][1])


def test_a_server_stops_hearing_of_a_table_with_its_last_socket_and_still_answers_truly(
    pair, client
):
    players, socket = watched_from_afar(pair)
    channel = f"begum:table:{players[0].table_id}"
    second = connect_to(pair[1], players[1])
    socket.connection.close()
    play_a_card(players)
    assert second.until(lambda view: view["plays"])
    assert client.pubsub_channels() == [channel]
    second.connection.close()
    assert any(not client.pubsub_channels() for _ in attempts())

    with recording(client) as commands:
        players[0].command("remarks", {"phrase": "hello"})
        seq = play_a_card(players)["seq"]
    assert {line.split()[1] for line in commands if line.startswith("PUBLISH")} == {channel}
    assert pair[1].services.tables.live[players[0].table_id].table.seq < seq
    for player in players:
        player.http.base_url = pair[1].url
    assert len(play_a_card(players)["plays"]) == 3


def test_what_happened_while_redis_was_away_is_read_when_it_is_back(pair, redis):
    players, socket = watched_from_afar(pair)
    redis.stop()
    play_a_card(players)
    late = connect_to(pair[1], players[1])
    redis.start()
    assert socket.until(lambda view: view["plays"])
    play_a_card(players)
    assert late.until(lambda view: len(view["plays"]) == 2)


def test_a_server_of_the_first_release_hears_and_is_heard(pair, client, monkeypatch):
    """It has one channel, for letters of a sender's name and a list of topics with messages."""
    players, socket = watched_from_afar(pair)
    table_id = players[0].table_id
    with client.pubsub() as old:
        old.subscribe("begum")
        assert old.get_message(timeout=PATIENCE)["type"] == "subscribe"
        pair[0].advance(0)
        seq = play_a_card(players)["seq"]
        said = {"type": "remark", **players[1].command("remarks", {"phrase": "hello"})}
        heard = {}
        while "remark" not in heard:
            heard |= dict(json.loads(old.get_message(timeout=PATIENCE)["data"])[1])
    assert heard["table"] == [table_id, seq]
    assert heard["remark"] == [table_id, [player.id for player in players], said]
    assert socket.next("remark") == said

    monkeypatch.setattr(pair[0].services.bus, "tell_others", lambda *_: None)
    play_a_card(players)
    client.publish("begum", json.dumps(["old", [["table", [table_id, seq + 1]]]]))
    assert socket.until(lambda view: len(view["plays"]) == 2)
