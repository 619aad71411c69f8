import json

import pytest
from typer.testing import CliRunner

from begum.cli.app import app
from begum.cli.failure import Failure
from tests.bots.hands import played_hand

# Seat 3 overtakes a trick on which the queen was thrown.
RECORD = json.dumps(
    {
        "pass": "none",
        "deal": [
            "AC 6C 8C TD 2D 5D 2H 4H 6H 3S 4S 6S 7S",
            "2C TC JC QS 9S TS JS KS AS 8H TH JH QH",
            "5C QC KC 3D 6D 7D 8D 9D JD KD AD KH AH",
            "3C 4C 7C 9C 4D QD 3H 5H 7H 9H 2S 5S 8S",
        ],
        "plays": "2C 5C 9C AC TD QS 3D QD",
    }
)


def run(text, *options):
    return CliRunner().invoke(app, ["review", "-", *options], input=text, catch_exceptions=False)


def test_a_blunder_is_shown_with_the_better_card_and_why():
    outcome = run(RECORD, "--seat", "3")
    assert outcome.exit_code == 0
    assert (
        "Better: 4♦. This trick holds 13 points, and the 4♦ stays out of it. You end up with the "
        "queen 0 times in 10 if you play the 4♦, but 10 in 10 with the Q♦."
    ) in outcome.stdout
    assert "2 decisions: 0 mistakes, 1 blunder." in outcome.stdout


def test_json_has_a_line_for_each_hand_then_the_game_and_goes_on_past_a_bad_record():
    text = "\n".join([json.dumps(played_hand(3).to_json()), '{"deal": 3}', RECORD])
    outcome = run(text, "--seat", "3", "--json")
    finished, bad, unfinished, whole = map(json.loads, outcome.stdout.splitlines())
    assert outcome.exit_code == 1
    assert finished["points"] == whole["game"]["points"] == played_hand(3).score.points[3]
    assert (bad["ok"], bad["line"], bad["error"]) == (False, 2, "bad_deal")
    assert (unfinished["line"], unfinished["points"], whole["game"]["hands"]) == (3, None, 2)


def test_without_a_seat_every_seat_is_reviewed():
    outcome = run(RECORD.replace("2C 5C 9C AC TD QS 3D QD", "2C"), "--json")
    assert [json.loads(line)["seat"] for line in outcome.stdout.splitlines()] == [0, 1, 2, 3]


def test_a_seat_that_is_not_in_the_hand_is_named():
    outcome = run(RECORD, "--seat", "4")
    assert (outcome.exit_code, outcome.stderr) == (
        1,
        "Line 1: This hand has seats 0 to 3, and no seat 4. (bad_seat)\n",
    )


def test_an_empty_file_is_refused():
    with pytest.raises(Failure, match="holds no hand records"):
        run("\n")
