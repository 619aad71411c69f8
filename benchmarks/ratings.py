"""`python benchmarks/ratings.py`: how many games it takes for ratings to order players rightly.

Four bots of known levels play real quick games, as newcomers, in shuffled seats. Playing is slow
and rating quick, so many rating histories are drawn, with replacement, from one pool of games.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from itertools import count, pairwise
from random import Random
from statistics import fmean

from begum.bots.arena.players import Player, make_player
from begum.bots.levels import LEVELS
from begum.features.ratings.skill import BOT_RATINGS, NEWCOMER, after_game, shown
from begum.rules import PRESETS, Hand, Position, Proof
from begum.table.standings import places

RULES = PRESETS["quick"]
CHEAP_LEVELS = ("random", *LEVELS[:-1])  # a game with `expert` takes seconds
HISTORIES = 200
CHECKPOINTS = (1, 5, 10, 20, 30, 50, 100, 200)


def play_game(players: Sequence[Player], rng: Random) -> list[int]:
    """Each player's place."""
    order = rng.sample(RULES.seats, RULES.players)
    totals = (0,) * RULES.players
    for number in count(1):
        deal = Proof(rng.randbytes(32).hex(), ()).deal(RULES)
        hand = Hand.deal(deal, RULES.direction(number), RULES)
        while (seat := next(filter(hand.must_pass, RULES.seats), hand.turn)) is not None:
            cards = hand.legal_plays()
            if len(cards) != 1:
                position = Position.of(hand, seat, number, totals)
                cards = players[order[seat]].choose(position, rng.getrandbits(32))
            hand = hand.play(cards[0]) if hand.tricks else hand.pass_cards(seat, cards)
        score = hand.score(totals, number)
        totals = score.totals
        if score.winners:
            break
    by_seat = places(RULES, totals)
    return [by_seat[order.index(player)] for player in RULES.seats]


def rating_history(pool: Sequence[list[int]], rng: Random) -> dict[int, list[int]]:
    """The four ratings after each checkpoint's number of games."""
    skills, ratings = [NEWCOMER] * RULES.players, {}
    for played in range(1, CHECKPOINTS[-1] + 1):
        skills = after_game(skills, rng.choice(pool))
        if played in CHECKPOINTS:
            ratings[played] = [shown(skill.mu) for skill in skills]
    return ratings


def report(levels: Sequence[str], pool: Sequence[list[int]], rng: Random) -> None:
    histories = [rating_history(pool, rng) for _ in range(HISTORIES)]
    print(f"Share of {HISTORIES} histories in the right order, from a pool of {len(pool)} games\n")
    print("| games |", *(f"{low} < {high} |" for low, high in pairwise(levels)), "all four |")
    print("| --- " * (len(levels) + 1) + "|")
    for played in CHECKPOINTS:
        right: Counter[object] = Counter()
        for ratings in histories:
            pairs = [low < high for low, high in pairwise(ratings[played])]
            right.update(at for at, holds in enumerate([*pairs, all(pairs)]) if holds)
        print(f"| {played} |", *(f"{right[at] / HISTORIES:.0%} |" for at in range(len(levels))))
    print("\n| level | mean place | mean rating at the end | fixed rating |\n" + "| --- " * 4 + "|")
    for at, level in enumerate(levels):
        place = fmean(game[at] for game in pool)
        rating = fmean(ratings[CHECKPOINTS[-1]][at] for ratings in histories)
        print(f"| {level} | {place:.2f} | {rating:.0f} | {BOT_RATINGS.get(level, '')} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs=RULES.players, default=CHEAP_LEVELS, help="weakest first")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = Random(options.seed)
    players = [make_player(level, timeout=10) for level in options.levels]
    report(options.levels, [play_game(players, rng) for _ in range(options.games)], rng)


if __name__ == "__main__":
    main()
