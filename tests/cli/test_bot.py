import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from begum.cli.app import app
from begum.cli.failure import Failure
from tests.bots.blunders import BLUNDERS
from tests.bots.hands import moments, played_hand

POSITION = BLUNDERS[0].position.to_json()
LINE = json.dumps(POSITION)


def answers(data, level="medium"):
    arguments = ["bot", "--level", level, "--seed", "1"]
    outcome = CliRunner().invoke(app, arguments, input=data, catch_exceptions=False)
    assert outcome.exit_code == 0
    return [json.loads(line) for line in outcome.stdout.splitlines()]


def test_each_line_is_answered_before_the_next_is_sent():
    command = [sys.executable, "-m", "begum", "bot", "--level", "medium"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        for _ in range(2):
            print(LINE, file=bot.stdin, flush=True)
            assert json.loads(bot.stdout.readline()) == {"play": "4D"}
    assert bot.returncode == 0


def test_with_a_seed_an_answer_does_not_depend_on_the_lines_before_it():
    lines = [json.dumps(position.to_json()) for _, position in moments(played_hand(0))]
    assert answers("\n".join(lines), "easy") == answers("\n".join(lines[::-1]), "easy")[::-1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " ,\n \n"])
def test_lines_read_the_same_however_they_were_saved_or_typed(encoding, ending):
    typed = POSITION | {"plays": "2c, 5c, ♣9, a♣, 10d, Q♠️, 3d", "pass": "None", "note": "आशा"}
    text = ending.join([json.dumps(typed, ensure_ascii=False), LINE.replace('"', "”")])
    assert answers(text.encode(encoding)) == [{"play": "4D"}] * 2


@pytest.mark.parametrize(
    ("line", "code"),
    [
        pytest.param("hello", "bad_position", id="not JSON"),
        pytest.param("[" * 5000, "bad_position", id="too deep"),
        pytest.param(" " * 200_000 + LINE, "bad_position", id="too long"),
        pytest.param(json.dumps(POSITION | {"seat": 7}), "bad_position", id="no such seat"),
        pytest.param(json.dumps(POSITION | {"plays": "2C"}), "not_your_turn", id="not its turn"),
        pytest.param(json.dumps(POSITION | {"dealt": "2C"}), "bad_deal", id="too few cards"),
        pytest.param(json.dumps(POSITION | {"rules": {"x": 1}}), "bad_rules", id="unknown rule"),
        pytest.param(
            json.dumps(POSITION | {"plays": "2C 5D 9C 6D QD 8D 9D TD 3C 7D JD KD"}),
            "bad_position",
            id="nobody is left to hold the clubs",
        ),
    ],
)
def test_a_bad_line_gets_an_error_and_the_next_is_still_answered(line, code):
    error, answer = answers(f"{line}\n{LINE}\n")
    assert error["error"] == code
    assert error["message"]
    assert answer == {"play": "4D"}


def test_an_unknown_level_is_named():
    with pytest.raises(Failure, match=r"'genius'.*easy, medium, hard, expert"):
        answers(LINE, "genius")


def test_the_example_in_the_docs_is_what_it_answers():
    docs = (Path(__file__).parents[2] / "docs/arena.md").read_text()
    line, level, answer = re.search(r"echo '(.*)' \| begum bot --level (\w+)\n(.*)", docs).groups()
    assert answers(line, level) == [json.loads(answer)]
