import subprocess
import sys
from collections import Counter

from begum.coach.wording import in_english
from begum.puzzles import THEMES, shipped, theme_of
from begum.puzzles.equivalence import legal_choices, stand_in
from begum.puzzles.stock import SHIPPED, write_stock
from begum.rules import Position, names

PUZZLES = list(shipped().values())


def test_there_are_a_thousand_over_every_theme_and_from_easy_to_hard():
    assert len(PUZZLES) >= 1000
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert min(themes[theme] for theme in THEMES) >= 20
    bands = Counter(min(max(puzzle.rating, 800), 2000) // 400 for puzzle in PUZZLES)
    assert min(bands[band] for band in (2, 3, 4, 5)) >= 40


def test_the_file_is_as_the_miner_writes_it_with_each_id_that_of_its_position(tmp_path):
    write_stock(tmp_path / "stock.jsonl", PUZZLES)
    assert (tmp_path / "stock.jsonl").read_bytes().splitlines() == SHIPPED.read_bytes().splitlines()


def test_every_position_can_come_up_in_a_real_hand():
    for puzzle in PUZZLES:
        assert Position.parse(puzzle.position.to_json()) == puzzle.position


def test_the_answers_are_legal_with_their_equals_and_at_most_half_of_the_choices():
    for puzzle in PUZZLES:
        position, choices = puzzle.position, legal_choices(puzzle.position)
        right = {stand_in(position, cards) for cards in puzzle.answers}
        assert {cards for cards in choices if stand_in(position, cards) in right} == {
            *puzzle.answers
        }
        assert 2 * len(puzzle.answers) <= len(choices)


def test_every_wrong_card_is_a_mistake_with_an_explanation_of_its_own():
    for puzzle in PUZZLES:
        tried = puzzle.wrong if puzzle.position.must_pass else legal_choices(puzzle.position)
        for cards in set(tried) - set(puzzle.answers):
            explanation = puzzle.explain(cards)
            assert explanation["other"] == names(cards)
            assert explanation["loss"] >= (0.03 if puzzle.measure == "win" else 1)
            assert explanation["contrast"]
            assert in_english(explanation)


def test_a_theme_is_the_kind_of_mistake_that_the_coach_would_call_the_tempting_choice():
    for puzzle in PUZZLES:
        why = puzzle.explain(puzzle.answers[0])
        assert puzzle.theme == theme_of(puzzle.position, puzzle.measure, why)


def test_loading_and_answering_need_no_search():
    script = (
        "import sys; from begum.puzzles import shipped; puzzle, *_ = shipped().values();"
        "puzzle.explain(puzzle.answers[0]); sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
