import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from begum.cli.app import app
from begum.cli.failure import Failure
from begum.formats.records import read_records

ROOT = Path(__file__).parents[2]
PYTHON = shlex.quote(sys.executable)


def run(*arguments, workers=1):
    arguments = ["arena", *map(str, arguments), "--workers", str(workers)]
    outcome = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert outcome.exit_code == 0, outcome.output
    return outcome.stdout


def result(*arguments, workers=1):
    figures = json.loads(run(*arguments, "--json", workers=workers).splitlines()[-1])
    for side in "ab":
        figures[side] = {key: figures[side][key] for key in ("points", "moons")}
    return figures


def test_equal_players_finish_exactly_level():
    figures = result("easy", "easy", "--deals", 6)
    assert (figures["lead"], figures["ci95"], figures["hands"]) == (0, 0, 12)


def test_the_result_does_not_depend_on_the_number_of_workers():
    match = ("easy", "random", "--deals", 7, "--seed", 5)
    assert result(*match, workers=2) == result(*match)


def test_people_get_a_table_and_a_verdict():
    text = run("medium", "random", "--games", 4, "--seed", 1, "--rules", '{"target": 50}')
    assert re.search(r"A\s+medium.*\nB\s+random", text)
    assert re.search(r"A won [\d.]+% ± [\d.]+% of games", text)
    assert "A is better" in text


def test_saved_hands_are_records_that_give_the_reported_lead(tmp_path):
    saved = tmp_path / "match.jsonl"
    figures = result("easy", "random", "--deals", 9, "--rules", "three_players", "--save", saved)
    seatings = [json.loads(line)["arena"]["seating"] for line in saved.read_text().splitlines()]
    gaps = [
        points if side == "B" else -points
        for entry, seating in zip(read_records(saved.read_bytes()), seatings, strict=True)
        for side, points in zip(seating, entry.record.score.points, strict=True)
    ]
    assert figures["lead"] == pytest.approx(sum(gaps) / (9 * 3), abs=1e-4)


@pytest.mark.parametrize("unit", ["--deals", "--games"])
@pytest.mark.parametrize("kept", [0.001, 0.62, 0.9999])
def test_a_match_cut_off_anywhere_resumes_to_the_same_result(tmp_path, unit, kept):
    saved = tmp_path / "match.jsonl"
    match = ("easy", "random", unit, 3, "--rules", '{"target": 25}', "--seed", 3, "--save", saved)
    whole = result(*match)
    data = saved.read_bytes()
    saved.write_bytes(data[: int(len(data) * kept)])
    assert result(*match) == whole
    assert saved.read_bytes().count(b"\n") == data.count(b"\n")


def test_a_saved_match_keeps_its_seed_and_is_extended_without_playing_again(tmp_path):
    saved = tmp_path / "match.jsonl"
    seed = result("easy", "random", "--deals", 2, "--save", saved)["seed"]
    before = saved.read_bytes()
    extended = result("easy", "random", "--deals", 5, "--save", saved)
    assert extended == result("easy", "random", "--deals", 5, "--seed", seed)
    assert saved.read_bytes().startswith(before)


def test_a_file_of_another_match_is_refused(tmp_path):
    saved = tmp_path / "match.jsonl"
    run("easy", "random", "--deals", 1, "--save", saved)
    with pytest.raises(Failure, match='its A is "easy", not "medium"'):
        run("medium", "random", "--save", saved)


@pytest.mark.parametrize("text", ["my notes", "my notes\n", '{"arena": 3}\n', "[1]\n"])
def test_a_file_of_anything_else_is_refused_and_left_alone(tmp_path, text):
    saved = tmp_path / "notes"
    saved.write_text(text)
    with pytest.raises(Failure, match=r"Line 1 .* not a hand"):
        run("easy", "random", "--save", saved)
    assert saved.read_text() == text


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("exit 3", "exited with status 3"),
        ("cat >/dev/null", "gave no answer in 0.5 s"),
        ("echo hello", "answered 'hello'"),
        ("""echo '{"pass": "QS QS QS"}'""", r"illegal choice, QS QS QS \(bad_pass\)"),
        ("cat /dev/zero", "wrote over 65,536 bytes"),
    ],
)
def test_an_external_player_that_fails_is_reported_by_name(command, complaint):
    timeout = 0.5 if "no answer" in complaint else 60
    with pytest.raises(Failure, match=rf"Player B \(cmd:{re.escape(command)}\) .*{complaint}"):
        run("easy", f"cmd:{command}", "--timeout", timeout)


def test_an_illegal_card_is_reported_from_a_worker_too():
    command = """cmd:while read line; do echo '{"play": "AH"}'; done"""
    with pytest.raises(Failure, match=r"Player A \(cmd:while.*illegal choice, AH.*\"dealt\""):
        run(command, "easy", "--rules", '{"passing": "none"}', workers=2)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["easy", "genius"], "no player 'genius'"),
        (["easy", "cmd:"], "no player 'cmd:'"),
        (["easy", "easy", "--deals", 1, "--games", 1], "not both"),
        (["easy", "easy", "--timeout", "nan"], "--timeout"),
        (["easy", "easy", "--save", ROOT], "Cannot read"),
    ],
)
def test_bad_arguments_are_named(arguments, complaint):
    with pytest.raises(Failure, match=complaint):
        run(*arguments)


@pytest.mark.parametrize(("workers", "stop"), [(1, signal.SIGTERM), (2, signal.SIGINT)])
def test_stopping_a_match_ends_its_external_players(workers, stop):
    hung = "cmd:read line; echo $$ >&2; exec sleep 600 2>/dev/null"
    command = [sys.executable, "-m", "begum", "arena", "easy", hung]
    with subprocess.Popen(
        [*command, "--workers", str(workers)],
        stderr=subprocess.PIPE,
        text=True,
        # Tests that a shell runs in the background are born deaf to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as arena:
        players = [int(arena.stderr.readline()) for _ in range(workers)]
        arena.send_signal(stop)
        assert arena.stderr.read().startswith("begum: Stopped after 0 of 200.")
    for player in players:
        with pytest.raises(ProcessLookupError):
            os.kill(player, 0)


def test_the_ten_line_bot_of_the_docs_plays_a_match(tmp_path):
    code = re.search(r"```python\n(.*?)```", (ROOT / "docs/arena.md").read_text(), re.DOTALL)[1]
    assert len(code.splitlines()) == 10
    (tmp_path / "bot.py").write_text(code)
    assert (
        result("medium", f"cmd:{PYTHON} {tmp_path}/bot.py", "--deals", 12, "--seed", 1)["lead"] > 0
    )


def test_a_level_plays_the_same_through_the_protocol():
    through_protocol = f"cmd:{PYTHON} -m begum bot --level medium"
    figures = result("medium", through_protocol, "--deals", 4, "--rules", "omnibus")
    assert (figures["lead"], figures["ci95"]) == (0, 0)


def test_openspiels_ismcts_plays_legally_in_every_direction():
    ismcts = f"cmd:{PYTHON} {shlex.quote(str(ROOT))}/benchmarks/ismcts_bot.py --simulations 5"
    assert result("easy", ismcts, "--deals", 4, "--seed", 1)["hands"] == 8
