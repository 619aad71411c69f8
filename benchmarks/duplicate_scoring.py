"""`python benchmarks/duplicate_scoring.py`: how often a tournament puts the better player first.

Bots of known levels play whole tournaments, seated by the real draw. The very same hands are then
counted as plain points, by our duplicate score, and by each of its two steps alone.
"""

import argparse
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations, product
from math import sqrt
from random import Random
from statistics import fmean, stdev

from begum.bots.levels import choose
from begum.duplicate import scoring, seating
from begum.rules import STANDARD, Card, Hand, Position

LEVELS = ("easy", "medium", "hard")  # weakest first
ROUNDS, HANDS = 3, 4

Points = Sequence[Sequence[Sequence[int | Fraction]]]  # by table, deal and seat


def leveled_points(tables: Sequence[Sequence[Sequence[int]]]) -> Points:
    return [[scoring.leveled(row) for row in table] for table in tables]


def same_seat(tables: Sequence[Sequence[Sequence[int]]]) -> Points:
    def score(own: int, deal: int, seat: int) -> Fraction:
        return scoring.against(own, sum(table[deal][seat] for table in tables), len(tables))

    return [
        [[score(own, deal, seat) for seat, own in enumerate(row)] for deal, row in enumerate(table)]
        for table in tables
    ]


METHODS: dict[str, Callable[[Sequence[Sequence[Sequence[int]]]], Points]] = {
    "plain points": lambda tables: tables,
    "duplicate": scoring.scores,
    "leveled only": leveled_points,
    "compared only": same_seat,
}


def shuffled_deal(chance: Random) -> list[list[Card]]:
    deck = chance.sample(list(STANDARD.deck), len(STANDARD.deck))
    return [sorted(deck[seat :: STANDARD.players]) for seat in STANDARD.seats]


def play(deal: list[list[Card]], number: int, levels: list[str], chance: Random) -> Sequence[int]:
    hand = Hand.deal(deal, direction=STANDARD.direction(number), rules=STANDARD)
    totals = (0,) * STANDARD.players

    def choice(seat: int) -> Sequence[Card]:
        position = Position.of(hand, seat, number, totals)
        return choose(levels[seat], position, chance.getrandbits(31))

    for seat in STANDARD.seats:
        if hand.must_pass(seat):
            hand = hand.pass_cards(seat, choice(seat))
    while hand.turn is not None:
        legal = hand.legal_plays()
        hand = hand.play(legal[0] if len(legal) == 1 else choice(hand.turn)[0])
    return hand.score(totals, number).points


def tournament(level_of: dict[str, str], chance: Random) -> dict[str, dict[str, Fraction]]:
    """Each player's total, by each method."""
    totals = {method: dict.fromkeys(level_of, Fraction()) for method in METHODS}
    rounds: list[seating.Round] = []
    for _ in range(ROUNDS):
        rounds.append(seating.draw(list(level_of), STANDARD.players, rounds, chance))
        tables = [[player for player in table if player] for table in rounds[-1]]
        deals = list(enumerate((shuffled_deal(chance) for _ in range(HANDS)), start=1))
        points = [
            [play(deal, number, [level_of[one] for one in table], chance) for number, deal in deals]
            for table in tables
        ]
        for method, count in METHODS.items():
            for table, scored in zip(tables, count(points), strict=True):
                for player, own in zip(table, zip(*scored, strict=True), strict=True):
                    totals[method][player] += sum(own)
    return totals


def rightly_ordered(
    totals: dict[str, Fraction], level_of: dict[str, str], levels: Sequence[tuple[str, str]]
) -> float:
    """The share of pairs in which the stronger level comes first. A tie counts half."""
    return fmean(
        (totals[strong] <= totals[weak]) / 2 + (totals[strong] < totals[weak]) / 2
        for weak, strong in product(totals, repeat=2)
        if (level_of[weak], level_of[strong]) in levels
    )


def with_interval(shares: list[float]) -> str:
    return f"{100 * fmean(shares):.1f} ± {196 * stdev(shares) / sqrt(len(shares)):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=200)
    parser.add_argument("--tables", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance = Random(options.seed)
    players = range(options.tables * STANDARD.players)
    level_of = {str(player): LEVELS[player % len(LEVELS)] for player in players}
    played = [tournament(level_of, chance) for _ in range(options.tournaments)]
    pairs = list(combinations(LEVELS, 2))
    rows = {f"{strong} before {weak}": [(weak, strong)] for weak, strong in pairs}
    print(f"| % of pairs | {' | '.join(METHODS)} | duplicate less plain |")
    print("| --- " * (len(METHODS) + 2) + "|")
    for name, levels in (rows | {"all": pairs}).items():
        right = {
            method: [rightly_ordered(totals[method], level_of, levels) for totals in played]
            for method in METHODS
        }
        paired = zip(right["duplicate"], right["plain points"], strict=True)
        gain = [duplicate - plain for duplicate, plain in paired]
        print(f"| {name} | {' | '.join(map(with_interval, [*right.values(), gain]))} |")


if __name__ == "__main__":
    main()
