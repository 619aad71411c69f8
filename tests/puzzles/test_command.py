from itertools import islice

import pytest
from typer.testing import CliRunner

from begum.cli.app import app
from begum.cli.failure import Failure
from begum.puzzles import games, mining
from begum.puzzles.stock import read_stock


@pytest.fixture(autouse=True)
def _games_of_two_hands(monkeypatch):
    monkeypatch.setattr(mining, "hands", lambda *which: islice(games.hands(*which), 3))


def mine(file, games, seed=1):
    options = ["--games", str(games), "--seed", str(seed), "--per-theme", "3"]
    return CliRunner().invoke(app, ["mine", str(file), *options], catch_exceptions=False)


def test_a_run_that_is_cut_short_goes_on_to_the_same_stock(tmp_path):
    whole, broken = tmp_path / "whole.jsonl", tmp_path / "broken.jsonl"
    printed = mine(whole, 2).stdout
    found = len(read_stock(whole))
    assert f"{found}, written to" in printed

    mine(broken, 1)
    assert 0 < len(read_stock(broken)) < found
    with (tmp_path / "broken.jsonl.progress").open("ab") as progress:
        progress.write(b'{"found":[{"posi')
    mine(broken, 2)
    assert broken.read_bytes() == whole.read_bytes()


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("stock.jsonl", "my notes", "is not a stock of puzzles"),
        ("stock.jsonl", '{"deal": []}\n', "is not a stock of puzzles"),
        ("stock.jsonl.progress", "my notes", "is not the progress of a run"),
        ("stock.jsonl.progress", '{"mining":{"seed":2,"per_theme":3}}\n', "with --seed 1"),
        ("stock.jsonl.progress", '{"mining":{"seed":1,"per_theme":3}}\n[]\n', "Line 2 of"),
    ],
)
def test_another_file_is_refused_and_left_as_it_is(tmp_path, name, text, message):
    (tmp_path / name).write_bytes(text.encode())
    with pytest.raises(Failure, match=message):
        mine(tmp_path / "stock.jsonl", 1)
    assert (tmp_path / name).read_text() == text


def test_a_folder_that_is_missing_is_named_before_any_mining(tmp_path):
    with pytest.raises(Failure, match="No such file or directory"):
        mine(tmp_path / "missing" / "stock.jsonl", 1)
