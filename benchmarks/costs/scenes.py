"""The largest things that a caller can put on a server, or send to it."""

import json
from itertools import count
from random import Random
from typing import Any

from sqlalchemy import Connection

from begum.features.tournaments import schema
from begum.people.schema import people
from begum.rules import STANDARD, Hand, Proof, Record, Rules
from begum.table import Change, Phase, Settings, moves, opening, seating, turns
from tests.harness.hands import random_hand
from tests.harness.players import Player
from tests.harness.servers import ThreadServer
from tests.harness.tournaments import Club

LONG_GAME = Rules(target=1000)
TOWER = ("\U0001d400" + "\U0001d167" * 11) * 24  # the name with the most bytes

_seeds = count()


def upload(hands: int = 50, **fields: object) -> bytes:
    """Of hands that no other upload has."""
    records = (Record(random_hand(next(_seeds)), None, (0,) * 4) for _ in range(hands))
    lines = (json.dumps(record.to_json() | fields, ensure_ascii=False) for record in records)
    return "\n".join(lines).encode()


def padded_seed() -> bytes:
    """As many lines as an upload may have, each nearly as long as a line may be."""
    proofs = [Proof(f"{next(_seeds)}".ljust(31_000, "a")) for _ in range(8)]
    records = (Record(Hand.deal(each.deal(STANDARD)), None, (0,) * 4, each) for each in proofs)
    return "\n".join(json.dumps(record.to_json()) for record in records).encode()


def unknown_keys(size: int) -> dict[str, Any]:
    """A record of that many bytes, nearly all in keys that might be misspellings."""
    keys = {f"passde_{next(_seeds) % 10**5:05}": 1 for _ in range((size - 2000) // 19)}
    return dict(json.loads(upload(1))) | keys


def long_game(server: ThreadServer, player: Player, most_hands: int = 999) -> str:
    """A game to 1,000, stored but not in memory. `player` is then at its table."""
    chance, tables = Random(next(_seeds)), server.services.tables

    def play(change: Change) -> None:
        opening.open_table(change, player.id, LONG_GAME, ["easy"] * 4, Settings())
        seating.start(change, player.id)
        while (table := change.table).phase is not Phase.OVER:
            seat = table.deciders[0]
            if seat == 0 and table.number > most_hands:
                return
            hand, is_pass = table.require_hand(), table.phase is Phase.PASSING
            cards = hand.dealt[seat][:3] if is_pass else (chance.choice(hand.legal_plays()),)
            if seat:
                turn = next(
                    each for each in turns.bot_turns(table, change.now) if each.seat == seat
                )
                moves.make_bot_move(change, turn, cards)
            else:
                move = moves.Move(f"m{table.seq}", table.decision(0), cards, is_pass)
                moves.make_move(change, player.id, move)

    player.table_id = server.run(tables.create(play)).table.id
    server.run(server.services.jobs.caught_up())
    return str(player.table_id)


def largest_tournament(server: ThreadServer) -> Club:
    """400 players after 12 rounds of 12 hands. The points are made up, and no card is played."""
    club, chance = Club(server, rounds=12, hands=12), Random(1)
    server.database.transact(_fill, club.id, long_game(server, club.organiser, 12), chance)
    return club


def _fill(connection: Connection, code: str, table_id: str, chance: Random) -> None:
    ids, ours = [f"{code}-{number}" for number in range(400)], {"tournament": code}
    connection.execute(people.insert(), [{"id": id, "name": id, "created_at": 0} for id in ids])
    entry = ours | dict.fromkeys(("joined_at", "seen_at", "ready_for", "away_since"), 0)
    entries = [entry | {"person_id": person, "status": "playing"} for person in ids]
    connection.execute(schema.entries.insert(), entries)
    for number in range(1, 13):
        chance.shuffle(ids)
        played = ours | {"round": number}
        seats = [
            played | {"person_id": person, "number": at // 4 + 1, "seat": at % 4}
            for at, person in enumerate(ids)
        ]
        tables = [
            played | {"number": at + 1, "table_id": table_id, "points": json.dumps(points)}
            for at in range(100)
            for points in [[chance.sample([0, 3, 7, 16], 4) for _ in range(12)]]
        ]
        connection.execute(schema.seats.insert(), seats)
        connection.execute(schema.round_tables.insert(), tables)
    mine = schema.tournaments.update().where(schema.tournaments.c.id == code)
    connection.execute(mine.values(phase="over", round=12, version=99))
