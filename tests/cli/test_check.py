import json

from typer.testing import CliRunner

from begum import Record
from begum.cli.app import app
from begum.cli.failure import Failure
from tests.harness.hands import random_hand

FINISHED = Record(random_hand(3), 4, (99, 0, 99, 99))
UNFINISHED = Record(random_hand(3, plays=0), 4, (0, 0, 0, 0))
WRONG = FINISHED.to_json() | {"plays": ["2C", "2C"]}


def check(*records, flags=("--json",)):
    lines = "".join(json.dumps(record) + "\n" for record in records)
    return CliRunner().invoke(app, ["check", *flags, "-"], input=lines)


def test_json_gives_one_line_for_each_record_and_goes_on_past_a_bad_one():
    result = check(FINISHED.to_json(), WRONG, UNFINISHED.to_json())
    finished, wrong, unfinished = map(json.loads, result.stdout.splitlines())
    points = list(FINISHED.score.points)
    totals = [99 + points[0], points[1], 99 + points[2], 99 + points[3]]
    assert finished == {"ok": True, "points": points, "totals": totals, "winners": [1]}
    assert (wrong["ok"], wrong["error"], wrong["at"]) == (False, "card_not_held", 1)
    assert unfinished == {"ok": True, "turn": UNFINISHED.hand.turn, "legal": ["2C"]}
    assert result.exit_code == 1


def test_it_succeeds_when_every_record_is_good():
    assert check(FINISHED.to_json(), UNFINISHED.to_json()).exit_code == 0


def test_a_person_is_told_the_line_and_the_cause():
    result = check(FINISHED.to_json(), WRONG, flags=())
    assert "game won by seat 1" in result.stdout
    assert "1 of 2 records are good" in result.stdout
    assert result.stderr.startswith("line 2, play 2: Seat")


def test_an_empty_or_missing_file_is_a_failure(tmp_path):
    missing = CliRunner().invoke(app, ["check", str(tmp_path / "none.jsonl")])
    for result, cause in (check(), "no hand records"), (missing, "No such file"):
        assert isinstance(result.exception, Failure)
        assert cause in str(result.exception)
