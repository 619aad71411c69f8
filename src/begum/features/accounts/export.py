"""All that the server keeps about one person, as a JSON file that is written a page at a time."""

from collections.abc import AsyncIterator

import orjson
from sqlalchemy import Connection

from begum.features.accounts import queries as accounts
from begum.features.chat import queries as remarks
from begum.features.history import queries as history
from begum.features.moderation import queries as reports
from begum.features.ratings.skill import shown
from begum.features.replays import queries as replays
from begum.infra.database import Database
from begum.people import blocks
from begum.people.queries import Person
from begum.play import projections

_GAMES_A_PAGE = 20
_MOST_UNFINISHED = 1000


async def personal_data(database: Database, person: Person) -> AsyncIterator[bytes]:
    profile = await database.read(_profile, person)
    # SQLAlchemy names a row's columns with a subclass of str.
    yield orjson.dumps(profile, option=orjson.OPT_NON_STR_KEYS)[:-1] + b',"games":['
    before, comma = None, b""
    while games := await database.read(_games, person.id, before):
        yield comma + b",\n".join(map(orjson.dumps, games))
        before, comma = games[-1]["id"], b",\n"
    yield b"]}\n"


def _profile(connection: Connection, person: Person) -> history.Json:
    account = accounts.of(connection, person.id)
    return {
        "id": person.id,
        "name": person.name,
        "account": account
        and {
            "created": round(account.created_at * 1000),
            "rating": shown(account.mu),
            "mu": account.mu,
            "sigma": account.sigma,
            "rated_games": account.rated_games,
        },
        "tally": history.tally(connection, person.id)._asdict(),
        "blocked": [
            {"id": other.id, "name": other.name}
            for other in blocks.blocked_by(connection, person.id)
        ],
        "remarks": [
            {"table": said.table_id, "phrase": said.phrase, "text": said.text}
            for said in remarks.made_by(connection, person.id)
        ],
        "reports": [
            {"table": made.table_id, "about": made.name, "reason": made.reason, "note": made.note}
            for made in reports.read(connection, person.id)
        ],
        "replays": replays.links_of(connection, person.id),
        "unfinished": projections.unfinished(connection, person.id, _MOST_UNFINISHED),
    }


def _games(connection: Connection, person: str, before: str | None) -> list[history.Json]:
    return [
        game | {"records": list(map(orjson.Fragment, projections.records(connection, game["id"])))}
        for game in history.games(connection, person, before, _GAMES_A_PAGE)
    ]
