"""A database of the first release, with running games, opens whole. Never edit the samples.

`first/database.jsonl` has its rows, and `first/answers.json` what that release answered from them.
"""

import json
from itertools import count
from pathlib import Path

import pytest
from sqlalchemy import MetaData

from begum.infra.database import Database, migrations, urls
from tests.harness.coaching import QuickAnalyst, poll
from tests.harness.members import adopt, another_device, my_result, past_games, stats
from tests.harness.players import play_until
from tests.harness.servers import Clock, ThreadServer

SAMPLES = Path(__file__).parent / "first"
FIRST = json.loads((SAMPLES / "answers.json").read_text(encoding="utf-8"))
# Wrong results of that release: the given start of a practice hand is not the player's to undo.
CORRECTED = {f"/api/tables/{FIRST['tables']['practice']}": {"may_take_back": False}}


def fill(connection):
    migrations.upgrade(connection, "0004")
    schema = MetaData()
    schema.reflect(connection)
    for line in (SAMPLES / "database.jsonl").read_text(encoding="utf-8").splitlines():
        name, *values = json.loads(line)
        table = schema.tables[name]
        connection.execute(table.insert(), dict(zip(table.c.keys(), values, strict=True)))


def only_what_was_there(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: only_what_was_there(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(only_what_was_there, old, new))
    return new


@pytest.fixture
def upgraded(location):
    database = Database(urls.database_url(location))
    database.transact(fill)
    database.close()
    clock = Clock()
    clock.now = FIRST["now"]
    with ThreadServer(location, seed=2, clock=clock) as server:
        yield server


def test_it_gives_the_same_answers_and_every_game_and_job_goes_on(upgraded, monkeypatch):
    analyst = QuickAnalyst(upgraded, monkeypatch)
    people = {name: adopt(upgraded.guest(), session) for name, session in FIRST["people"].items()}
    for asked in FIRST["answers"]:
        answer = people[asked["as"]].ok("GET", asked["path"])
        right = asked["answer"]
        if asked["path"] in CORRECTED:
            right = right | CORRECTED[asked["path"]]
        assert only_what_was_there(right, answer) == right, asked["path"]
    assert another_device(upgraded, "आशा").id == people["asha"].id

    upgraded.advance(20)
    assert poll(people["mira"], FIRST["reviews"]["waiting"], seat=0)["review"]
    assert analyst.asked
    people["dev"].table_id = FIRST["tables"]["uncounted"]
    assert my_result(people["dev"])["place"]

    for table, names in {
        "running_match": ["ravi"],
        "friends": ["asha", "mira"],
        "solo": ["ravi"],
        "practice": ["mira"],
    }.items():
        for name in names:
            people[name].table_id = FIRST["tables"][table]
            people[name].move_ids = count(1000)  # the first ones have been used
        assert play_until([people[name] for name in names])["phase"] == "over"
    assert len(past_games(people["ravi"])) == 3
    assert stats(people["ravi"])["rating"]["games"] == 2
