"""Mining: play games, and keep the positions that pass ever costlier tests."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from begum.coach.explanations import explain_choice
from begum.puzzles.difficulty import HARDEST, Attempts
from begum.puzzles.equivalence import legal_choices, stand_in
from begum.puzzles.games import Moment, hands
from begum.puzzles.judging import Ruling, confirm, screen
from begum.puzzles.puzzle import Theme, puzzle_id, theme_of
from begum.puzzles.variety import Variety, likely_themes, pattern_of
from begum.rules import QUEEN_OF_SPADES, Cards, Position

LEAST_CARDS = 3
# The network sees a clear answer if no choice is between these two, in points behind its best.
# Early in a hand the search is dearer and noisier, so it takes a wider gap to be worth it.
PASS_GAP, EARLY_GAP, LATE_GAP = (0.3, 0.9), (0.4, 2.5), (0.4, 1.6)
FIRST_LATE_TRICK = 6
# Where it sees none it may be wrong, which makes the hardest puzzles. That is rare, so only a
# share of such positions is searched: late ones, with the queen or a moon at stake.
DOUBTS_SEARCHED = 0.2
LEAST_STOP = 1.5  # in points: what the network must see at stake where a moon may be stopped
THEME_WORLDS = 48
LEAST_MOON = 0.55  # a moon that is less likely than this mostly hangs on the others' errors


class Find(NamedTuple):
    """A confirmed puzzle that has yet to be explained."""

    position: Position
    ruling: Ruling
    theme: Theme
    tier: int
    pattern: str


def mine_game(seed: int, game: int, variety: Variety) -> Iterator[Find]:
    """The puzzles of one game, at most one for a seat in a hand. Each is added to `variety`."""
    chance = Random(f"mining {seed} {game}")
    for moments in hands(seed, game):
        seats = set()
        chance.shuffle(moments)
        moments.sort(key=lambda moment: not moment.position.must_pass)  # clear passes are rare
        for moment in moments:
            if moment.position.seat in seats or not _is_promising(moment, variety, chance):
                continue
            if find := _examine(moment, seed, variety):
                seats.add(moment.position.seat)
                variety.add(find.theme, find.tier, find.pattern)
                yield find


def seed_for(step: str, seed: int, position: Position) -> int:
    return Random(f"{step} {seed} {puzzle_id(position)}").getrandbits(32)


def _is_promising(moment: Moment, variety: Variety, chance: Random) -> bool:
    position, priors = moment
    first, second, *_ = priors
    # A moon to stop is the rarest theme, so less is asked of it.
    if "stop_moon" in likely_themes(position, first, second) and min(priors.values()) < -LEAST_STOP:
        return any(variety.wants(["stop_moon"], tier) for tier in range(HARDEST))
    if not position.must_pass and len(position.legal_plays()) < LEAST_CARDS:
        return False
    is_late = not position.must_pass and len(position.tricks.finished) + 1 >= FIRST_LATE_TRICK
    near, far = PASS_GAP if position.must_pass else LATE_GAP if is_late else EARLY_GAP
    right = [stand_in(position, cards) for cards in priors if priors[cards] > -near]
    wrong = [stand_in(position, cards) for cards in priors if priors[cards] <= -far]
    if wrong and len(right) + len(wrong) == len(priors) and _is_hard_to_guess(position, right):
        attempts = Attempts(position, priors)
        best, other = right[0], attempts.tempting(wrong)[0]
        themes, pattern = likely_themes(position, best, other), pattern_of(position, best, other)
        return variety.wants(themes, attempts.tier(right), pattern)
    if not is_late or chance.random() > DOUBTS_SEARCHED:
        return False
    themes = likely_themes(position, second, first)
    is_at_stake = QUEEN_OF_SPADES not in position.plays or {"stop_moon", "shoot_moon"} & {*themes}
    return bool(is_at_stake) and variety.wants(themes, HARDEST)


def _examine(moment: Moment, seed: int, variety: Variety) -> Find | None:
    position, priors = moment
    proposed = screen(position, seed_for("screen", seed, position))
    if not proposed or not _is_hard_to_guess(position, proposed.right):
        return None
    attempts, best = Attempts(position, priors), proposed.right[0]
    other = attempts.tempting(proposed.wrong)[0]
    tier, pattern = attempts.tier(proposed.right), pattern_of(position, best, other)
    if not variety.wants(likely_themes(position, best, other), tier, pattern):
        return None
    explanation = explain_choice(position, best, other, seed, THEME_WORLDS)
    theme = theme_of(position, proposed.measure, explanation)
    is_long_shot = theme == "shoot_moon" and explanation["moon"] < LEAST_MOON
    is_coin_toss = theme != "stop_moon" and len(legal_choices(position)) < LEAST_CARDS
    if is_long_shot or is_coin_toss or not variety.wants([theme], tier):
        return None
    ruling = confirm(position, proposed, seed_for("confirm", seed, position))
    if not ruling or not _is_hard_to_guess(position, ruling.right):
        return None
    return Find(position, ruling, theme, attempts.tier(ruling.right), pattern)


def _is_hard_to_guess(position: Position, right: list[Cards]) -> bool:
    choices = legal_choices(position)
    return position.must_pass or 2 * sum(
        stand_in(position, cards) in right for cards in choices
    ) <= len(choices)
