import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from begum import Record
from begum.cli.app import app
from begum.cli.failure import Failure
from begum.formats.records import read_records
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
    assert result.stderr == "Line 2, trick 1: Player 1 does not hold 2C. (card_not_held)\n"


@pytest.mark.parametrize(("language", "first"), [("en", "Hand 4, no pass"), ("hi", "दौर 4, ")])
def test_text_prints_the_good_records_alone_in_a_form_that_reads_back(language, first):
    named = replace(FINISHED, names=("आशा", "Ravi", None, "Dev"), seat=1)
    flags = ("--text", "--language", language)
    result = check(named.to_json(), WRONG, UNFINISHED.to_json(), flags=flags)
    assert result.stdout.startswith(first)
    assert [entry.record for entry in read_records(result.stdout_bytes)] == [named, UNFINISHED]
    assert (result.exit_code, result.stderr[:7]) == (1, "Line 2,")
    assert "game won by Ravi" in check(named.to_json(), flags=()).stdout
    assert isinstance(check(flags=("--text", "--json")).exception, Failure)


def test_an_empty_or_missing_file_is_a_failure(tmp_path):
    missing = CliRunner().invoke(app, ["check", str(tmp_path / "none.jsonl")])
    for result, cause in (check(), "no hand records"), (missing, "No such file"):
        assert isinstance(result.exception, Failure)
        assert cause in str(result.exception)
