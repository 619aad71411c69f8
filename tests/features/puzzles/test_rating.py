from random import Random
from statistics import fmean

from hypothesis import given
from hypothesis import strategies as st

from begum.features.puzzles.rating import NEWCOMER, Skill, after_answer, untried

SKILLS = st.builds(Skill, st.floats(0, 3000), st.floats(20, 250))


@given(SKILLS, SKILLS, st.booleans())
def test_what_the_player_gains_the_puzzle_loses(player, puzzle, is_right):
    new_player, new_puzzle = after_answer(player, puzzle, is_right)
    assert (new_player.mu > player.mu, new_puzzle.mu < puzzle.mu) == (is_right, is_right)


def test_fifty_answers_find_a_players_strength():
    chance = Random(1)

    def career(strength):
        skill = NEWCOMER
        for _ in range(50):
            rating = round(skill.mu) - 120
            is_right = chance.random() < 1 / (1 + 10 ** ((rating - strength) / 400))
            skill, _ = after_answer(skill, untried(rating), is_right)
        return skill.mu

    for strength in (800, 1200, 1700):
        assert abs(fmean(career(strength) for _ in range(20)) - strength) < 75
