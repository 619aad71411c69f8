"""`python benchmarks/rating_farm.py`: what an account gains from three throw-away identities.

The account plays random cards at real rated tables. Its three partners leave at once, or stay and
lose on purpose. Each career's ratings are worked out by today's rule, and by the rule that it
guards against: places with quitters last, and every guest a newcomer.
"""

import argparse
from random import Random
from statistics import fmean

from begum.bots import levels
from begum.features.accounts.queries import Account
from begum.features.ratings.skill import NEWCOMER, after_game, rate, shown
from begum.rules import PASS_SIZE, PRESETS
from begum.table import Change, Table, attendance, dealing, moves, opening, turns
from begum.table.outcome import SeatResult, outcome_of

FARMER, *PARTNERS = PEOPLE = ("farmer", "one", "two", "three")
GAMES_A_CAREER = 20
CAREERS = 200


def play_match(partners_leave: bool, chance: Random) -> list[SeatResult]:
    change = Change(Table("FARM"), 0, chance)
    opening.open_match(change, PEOPLE, PRESETS["quick"], ["easy"] * len(PEOPLE))
    dealing.deal(change)
    for partner in PARTNERS if partners_leave else ():
        attendance.leave(change, partner)
    while hand := (table := change.table).hand:
        if due := turns.bot_turns(table, 0):
            position = turns.position_of(table, due[0].seat)
            cards = levels.choose(due[0].level, position, chance.getrandbits(32))
            moves.make_bot_move(change, due[0], cards)
        else:
            seat = table.deciders[0]
            options = hand.legal_plays() or hand.holdings[seat]
            cards = tuple(chance.sample(options, 1 if hand.tricks else PASS_SIZE))
            move = moves.Move(str(table.seq), table.decision(seat), cards, not hand.tricks)
            moves.make_move(change, PEOPLE[seat], move)
    return outcome_of(table, change.events).results


def thrown(results: list[SeatResult]) -> list[SeatResult]:
    """The same game, had the partners played so that the farmer won."""
    results[0].total, results[0].place = -1, 1
    for result in results[1:]:
        result.place += 1
    return results


def career(games: list[list[SeatResult]]) -> tuple[int, int]:
    """The farmer's rating by today's rule, and by places."""
    today = by_places = NEWCOMER
    for results in games:
        today = rate(results, {FARMER: Account(FARMER, "", "", "", 0, *today)})[FARMER]
        skills = [by_places, *[NEWCOMER] * len(PARTNERS)]
        by_places = after_game(skills, [result.place for result in results])[0]
    return shown(today.mu), shown(by_places.mu)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="played, for careers to draw from")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance = Random(options.seed)
    pools = {
        "leave at once": [play_match(True, chance) for _ in range(options.games)],
        "stay and lose": [thrown(play_match(False, chance)) for _ in range(options.games)],
    }
    print(f"Ratings after {GAMES_A_CAREER} games from 1500, over {CAREERS} careers\n")
    print("| three guests who | mean | best | mean by places |\n" + "| --- " * 4 + "|")
    for name, pool in pools.items():
        careers = [career(chance.choices(pool, k=GAMES_A_CAREER)) for _ in range(CAREERS)]
        today, by_places = zip(*careers, strict=True)
        print(f"| {name} | {fmean(today):.0f} | {max(today)} | {fmean(by_places):.0f} |")


if __name__ == "__main__":
    main()
