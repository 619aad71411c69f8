"""`python -m benchmarks.daily [PLAYERS]`: what reading a day costs as its field grows.

Each route is asked over a socket by someone who has finished, with 100 players and then with
PLAYERS, of whom one in a thousand is banned. The baseline is one query that sums the day's tries,
which a score would need if there were no running sums. Figures are the CPU of client, server
and database together.
"""

import sys
import tempfile
from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

import psutil
from sqlalchemy import Connection, delete, func, select

from begum.features.daily.schema import HAND_COLUMNS, tallies, tries
from begum.people.schema import people
from tests.harness.daily import TODAY, daily, finish_with, hold_expert
from tests.harness.servers import ThreadServer
from tests.harness.services import Postgres

FEW = 100
ASKS = 100
ROUTES = {"today": "", "standings": f"{TODAY}/standings", "calendar": "calendar"}

_BATCH = 2000
_SUMS = select(
    tries.c.date, tries.c.points, func.count(), *(func.sum(tries.c[name]) for name in HAND_COLUMNS)
).group_by(tries.c.date, tries.c.points)


def add_players(connection: Connection, numbers: range) -> None:
    chance, day = Random(numbers.start), date.fromisoformat(TODAY)
    persons, games = [], []
    for number in numbers:
        key, hands = f"player-{number}", {name: chance.randrange(27) for name in HAND_COLUMNS}
        banned_at = None if number % 1000 else 1
        persons.append({"id": key, "name": key, "created_at": 0, "banned_at": banned_at})
        row = {"table_id": key, "person_id": key, "date": day, "ranked": True, "ended_at": number}
        games.append(row | hands | {"points": sum(hands.values())})
    connection.execute(people.insert(), persons)
    connection.execute(tries.insert(), games)


def tally(connection: Connection) -> None:
    connection.execute(delete(tallies))
    connection.execute(tallies.insert().from_select(list(tallies.c), _SUMS))


def cpu_seconds() -> float:
    own = psutil.Process()
    return sum(sum(each.cpu_times()[:4]) for each in [own, *own.children(recursive=True)])


def milliseconds(call: Callable[[], object], times: int = ASKS) -> float:
    call()
    start = cpu_seconds()
    for _ in range(times):
        call()
    return (cpu_seconds() - start) / times * 1000


def measure(store: str, location: str, players: int) -> None:
    with ThreadServer(location) as server:
        hold_expert(server)
        reader = finish_with(server, server.guest(), [13, 13, 13, 13])
        found = []
        for numbers in (range(1, FEW), range(FEW, players)):
            for first in range(0, len(numbers), _BATCH):
                server.database.transact(add_players, numbers[first : first + _BATCH])
            server.database.transact(tally)
            if server.database.is_shared:  # as autovacuum would within a minute
                server.database.transact(Connection.exec_driver_sql, "ANALYZE")
            found.append([milliseconds(partial(daily, reader, each)) for each in ROUTES.values()])
        with server.database.engine.connect() as connection:
            scan = milliseconds(lambda: connection.execute(_SUMS).all(), 10)
    for route, few, many in zip(ROUTES, *found, strict=True):
        print(f"| {store} | {route} | {few:.1f} | {many:.1f} | {many / scan:.2f} of {scan:.0f} |")


def main(players: int) -> None:
    print(f"| store | route | {FEW} players, ms | {players:,} players, ms | of the baseline, ms |")
    with tempfile.TemporaryDirectory() as folder:
        measure("SQLite", f"{folder}/begum.db", players)
    with Postgres() as postgres:
        measure("PostgreSQL", postgres.new_database(), players)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
