"""Tables of the daily deals and of a round, opened with no feature around them."""

from begum.rules import STANDARD
from begum.table import duplicate
from begum.table.state import Day, Round

SEEDS = tuple(f"{number:064x}" for number in (0xA1, 0xB2, 0xC3, 0xD4))
DATE = "2027-01-15"
ROUND = Round("club", 1)


def today(server):
    return Day(DATE, True, server.clock.now + 3600)


def seat_at(server, belongs_to, players, hands=1, bots="easy", timer=None):
    """Seats `players` in order, and bots in the other seats."""
    people = [player.id for player in players] + [None] * (4 - len(players))
    opening = server.services.tables.create(
        duplicate.open_table, belongs_to, people, STANDARD, [bots] * 4, SEEDS[:hands], timer
    )
    table_id = server.run(opening).table.id
    for player in players:
        player.table_id = table_id
    return table_id


def command(server, table_id, command, *args):
    tables = server.services.tables
    server.run(tables.change(server.run(tables.open(table_id)), command, *args))
