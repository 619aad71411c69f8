"""Do the coach's grades mean something, and what do they cost?

    python benchmarks/coach_grades.py results.jsonl --hands 200

Each player takes one seat against three `hard` bots, on the same deals, and is reviewed. Results
are kept line by line, so the same command resumes. Costs are CPU time in the same process.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import fmean
from typing import Any

from rich.progress import track

from begum.bots.arena.match import Match
from begum.bots.arena.players import make_player
from begum.bots.arena.standings import ci95
from begum.bots.levels import LEVELS, choose
from begum.coach import Decision, Verdict, decisions, review_decision
from begum.coach.reasons.trick_facts import TrickFacts
from begum.coach.summary import FLAGGED
from begum.rules import QUEEN_OF_SPADES, STANDARD, Hand, Position, Record, Rules

PLAYERS = ("random", *LEVELS)
# The players whose hands are also reviewed with a second seed, and timed against `expert`.
TWICE_REVIEWED = ("easy", "medium")
EVERY_NTH_TWICE = 4

Row = dict[str, Any]


def play(name: str, index: int, seed: int, rules: Rules = STANDARD) -> tuple[Record, int]:
    """A hand in which one seat is the named player's, and that seat."""
    match = Match(name, "hard", rules, seed, rounds=1)
    player, opponent = (make_player(each, match.timeout) for each in (match.a, match.b))
    number, own = match.first_number(index), index // 4 % rules.players
    hand = Hand.deal(match.deal(index, number), rules.direction(number), rules)
    while (seat := next(filter(hand.must_pass, rules.seats), hand.turn)) is not None:
        position = Position.of(hand, seat, number)
        choice = position.legal_plays()
        if len(choice) != 1:
            decision_seed = match.decision_seed(index, number, seat, len(hand.plays))
            choice = (player if seat == own else opponent).choose(position, decision_seed)
        hand = hand.pass_cards(seat, choice) if position.must_pass else hand.play(choice[0])
    return Record(hand, number, (0,) * rules.players), own


def flag_and_loss(verdict: Verdict) -> tuple[bool, float]:
    return verdict["grade"] in FLAGGED, verdict["points_lost"]


def review(name: str, index: int, seed: int) -> Row:
    made = decisions(*play(name, index, seed))
    start = time.process_time()
    row: Row = {"first": [flag_and_loss(review_decision(decision, 1)) for decision in made]}
    review_time = time.process_time() - start
    if index % EVERY_NTH_TWICE == index // 4 % EVERY_NTH_TWICE:
        start = time.process_time()
        for decision in made:
            choose("expert", decision.position, index)
        row["seconds"] = review_time, time.process_time() - start
        if name in TWICE_REVIEWED:
            row["second"] = [flag_and_loss(review_decision(decision, 2)) for decision in made]
    return row


def planted_blunders(seed: int) -> Iterator[Decision]:
    """Positions of `hard`'s play, with a card that is sure to take the queen put in its place.

    The card that it really played is sure not to take the trick.
    """
    for index in count():
        record, _ = play("hard", index, seed)
        for seat in STANDARD.seats:
            for position, (played, *_) in decisions(record, seat):
                if position.must_pass:
                    continue
                facts = TrickFacts(position)
                under, over = facts.under_and_over(played)
                is_safe = facts.is_beaten(played) or (not facts.table and over and not under)
                for card in position.legal_plays() if is_safe else ():
                    if QUEEN_OF_SPADES in (*facts.table, card) and facts.is_sure_to_take(card):
                        yield Decision(position, (card,))
                        break


def report(rows: list[Row]) -> None:
    by_player = defaultdict(list)
    for row in rows:
        by_player[row["player"]].append(row)
    print(f"{'player':8}{'hands':>6}{'points lost a hand':>20}{'flagged':>9}{'cost / expert':>15}")
    for name in PLAYERS:
        hands = by_player[name]
        lost = [sum(points for _, points in row["first"]) for row in hands]
        flagged = fmean(flag for row in hands for flag, _ in row["first"])
        times = [row["seconds"] for row in hands if "seconds" in row]
        cost = sum(ours for ours, _ in times) / sum(experts for _, experts in times)
        spread = f"{fmean(lost):.2f} ± {ci95(lost) or 0:.2f}"
        print(f"{name:8}{len(hands):6}{spread:>20}{flagged:9.1%}{cost:15.2f}")

    times = [row["seconds"] for row in rows if "seconds" in row]
    ours, experts = (fmean(column) for column in zip(*times, strict=True))
    print(f"A hand's review: {ours:.2f} s, {ours / experts:.2f} of expert's ({len(times)} hands).")
    pairs = [
        pair
        for row in rows
        if "second" in row
        for pair in zip(row["first"], row["second"], strict=True)
        if pair[0][0] or pair[1][0]
    ]
    if pairs:
        agreed = fmean(first[1] > 0 and second[1] > 0 for first, second in pairs)
        both = fmean(first[0] and second[0] for first, second in pairs)
        print(
            f"Of {len(pairs)} mistakes that either of two seeds flags, both find a loss in "
            f"{agreed:.1%}, and both flag {both:.1%}."
        )
    planted = [row["flagged"] for row in by_player["planted"]]
    print(f"Of {len(planted)} planted blunders, {fmean(planted):.1%} are flagged.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("results", type=Path)
    parser.add_argument("--hands", type=int, default=200, help="for each player; as many blunders")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    options.results.touch()
    saved = [json.loads(line) for line in options.results.read_text().splitlines()]
    rows = {(row["player"], row["index"]): row for row in saved if row["seed"] == options.seed}
    blunders = list(islice(planted_blunders(options.seed + 1), options.hands))
    review_decision(blunders[0])  # compiles the kernels before anything is timed
    jobs = [(name, index) for index in range(options.hands) for name in (*PLAYERS, "planted")]
    for name, index in track([job for job in jobs if job not in rows]):
        if name == "planted":
            row: Row = {"flagged": review_decision(blunders[index], 1)["grade"] in FLAGGED}
        else:
            row = review(name, index, options.seed)
        rows[name, index] = row | {"player": name, "index": index, "seed": options.seed}
        with options.results.open("a") as file:
            print(json.dumps(rows[name, index]), file=file)
    report([rows[job] for job in jobs])


if __name__ == "__main__":
    main()
