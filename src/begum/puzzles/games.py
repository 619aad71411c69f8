"""The games that puzzles are mined from: `hard` in every seat, under the standard rules."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from begum.bots.neural import policy
from begum.bots.search.rollouts import PASSES_TRIED
from begum.rules import STANDARD, Cards, Hand, Position


class Moment(NamedTuple):
    position: Position
    priors: dict[Cards, float]  # the network's, the best first


def hands(seed: int, game: int) -> Iterator[list[Moment]]:
    """For each hand of a whole game, the moments at which a seat had a choice."""
    totals = (0,) * STANDARD.players
    for number in count(1):
        deck = list(STANDARD.deck)
        Random(f"puzzles {seed} {game} {number}").shuffle(deck)
        dealt = [deck[seat :: STANDARD.players] for seat in STANDARD.seats]
        hand, moments = Hand.deal(dealt, STANDARD.direction(number)), []
        while (seat := next(filter(hand.must_pass, STANDARD.seats), hand.turn)) is not None:
            if len(choice := hand.legal_plays()) != 1:
                position = Position.of(hand, seat, number, totals)
                moments.append(Moment(position, policy.priors(position, PASSES_TRIED)))
                choice = next(iter(moments[-1].priors))
            hand = hand.pass_cards(seat, choice) if hand.must_pass(seat) else hand.play(choice[0])
        yield moments
        score = hand.score(totals, number)
        if score.winners:
            return
        totals = score.totals
