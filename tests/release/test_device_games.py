"""A game saved on a device must open in every later release. Never edit a sample."""

import json
from pathlib import Path

import pytest

from begum import Record
from tests.harness.node import run_node

FOLDER = Path(__file__).parent / "device_games"
SAMPLES = [
    json.loads(line)
    for path in sorted(FOLDER.glob("version-*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]
GAME, PRACTICE = SAMPLES[0]["game"], SAMPLES[4]["game"]


def reopen(games, hands):
    return run_node(FOLDER.parents[1] / "engine/reopen.js", {"games": games, "hands": hands})


@pytest.fixture(scope="module")
def opened():
    return reopen([sample["game"] for sample in SAMPLES], hands=100)


def test_every_version_has_a_sample(opened):
    versions = {sample["game"]["version"] for sample in SAMPLES}
    assert versions == set(range(1, opened["version"] + 1))


def test_each_sample_opens_as_it_was_left_and_plays_to_its_end(opened):
    for sample, game in zip(SAMPLES, opened["games"], strict=True):
        assert {key: game["view"][key] for key in sample["shown"]} == sample["shown"]
        assert game["later"]["phase"] == "over"
        totals = [list(Record.parse(record).score.totals) for record in game["records"]]
        assert totals == [row["totals"] for row in game["later"]["sheet"]] != []


def test_a_game_from_a_newer_release_is_refused_as_newer(opened):
    newer = [
        {"version": opened["version"] + 1, "id": "in any shape"},
        GAME | {"rules": {"kitty": True}},
        GAME | {"rules": {"scoring": "greek"}},
    ]
    assert [game["code"] for game in reopen(newer, hands=0)["games"]] == ["newer_game"] * 3


def damaged(value):
    """Copies of `value` with one part missing or spoilt. A list's ends stand for all of it."""
    yield from (0.5, [], [None])
    if isinstance(value, dict):
        for key in value.keys() - {"rules"}:
            yield {other: value[other] for other in value if other != key}
            yield from (value | {key: part} for part in damaged(value[key]))
    elif isinstance(value, list):
        yield from ([part, *value[1:]] for part in damaged(value[0]))
        yield from ([*value[:-1], part] for part in damaged(value[-1]))


def test_a_damaged_game_is_refused_with_its_cause():
    first, *others = GAME["hands"]
    plays = first["plays"].split()
    causes = {
        "may not play": [first | {"plays": " ".join([*plays[1:], plays[0]])}, *others],
        "shared out evenly": [first | {"deal": [first["deal"][0]] * 4}, *others],
        "unfinished or last hand": [first | {"plays": " ".join(plays[:30])}, *others],
        '"hands"': GAME["hands"][:-1],
    }
    games = [GAME | {"hands": hands} for hands in causes.values()]
    games += [None, "", GAME | {"rules": None}, GAME | {"bots": ["hrad"] * 4}]
    games += [*damaged(GAME), *damaged(PRACTICE)]
    answers = reopen(games, hands=0)["games"]
    for cause, answer in zip(causes, answers, strict=False):
        assert cause in answer["message"]
    for game, answer in zip(games, answers, strict=True):
        assert answer.get("code") == "damaged_game", game
