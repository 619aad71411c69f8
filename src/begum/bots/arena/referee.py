"""Playing the rounds of a match, with each answer timed and held to the rules."""

import json
import time
from dataclasses import dataclass
from functools import cached_property

from begum.bots.arena.errors import ArenaError, Forfeit
from begum.bots.arena.match import SIDES, Match
from begum.bots.arena.players import make_player
from begum.rules import Cards, Hand, Position, Record, RuleError, Score, names


@dataclass(frozen=True)
class PlayedHand:
    """One hand of a match."""

    record: Record
    #: Each seat's side, such as `ABAB`.
    seating: str
    #: For each side, the microseconds that each of its decisions took.
    times: dict[str, list[int]]

    @cached_property
    def score(self) -> Score:
        """The hand's score."""
        score = self.record.score
        assert score is not None
        return score


@dataclass(frozen=True)
class Round:
    """Both plays of a deal or of a game, hand by hand."""

    index: int
    hands: tuple[PlayedHand, ...]


class Referee:
    """Seats the two players of a match and plays whichever rounds it is asked for."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._players = {side: make_player(match.player(side), match.timeout) for side in SIDES}
        self._warm: set[tuple[str, bool]] = set()

    def play_round(self, index: int) -> Round:
        """Play a round, or raise `ArenaError` naming the player that failed."""
        match = self._match
        hands = []
        for seating in match.seatings(index):
            number = match.first_number(index)
            totals = (0,) * match.rules.players
            while True:
                hands.append(self._play_hand(index, number, totals, seating))
                score = hands[-1].score
                if score.winners or not match.whole_games:
                    break
                number, totals = number + 1, score.totals
        return Round(index, tuple(hands))

    def close(self) -> None:
        """Close the players."""
        for player in self._players.values():
            player.close()

    def _play_hand(
        self, index: int, number: int, totals: tuple[int, ...], seating: str
    ) -> PlayedHand:
        match, rules = self._match, self._match.rules
        times: dict[str, list[int]] = {side: [] for side in SIDES}
        hand = Hand.deal(match.deal(index, number), direction=rules.direction(number), rules=rules)

        def decide(hand: Hand, seat: int) -> Hand:
            side = seating[seat]
            position = Position.of(hand, seat, number, totals)
            seed = match.decision_seed(index, number, seat, len(hand.plays))
            try:
                return _apply(hand, seat, self._ask(side, position, seed, times[side]))
            except Forfeit as forfeit:
                raise ArenaError(
                    f"Player {side} ({match.player(side)}) {forfeit}. "
                    f"The position: {json.dumps(position.to_json())}"
                ) from None

        for seat in rules.seats:
            if hand.must_pass(seat):
                hand = decide(hand, seat)
        while hand.turn is not None:
            legal = hand.legal_plays()
            hand = hand.play(legal[0]) if len(legal) == 1 else decide(hand, hand.turn)
        return PlayedHand(Record(hand, number, totals), seating, times)

    def _ask(self, side: str, position: Position, seed: int, times: list[int]) -> Cards:
        start = time.perf_counter_ns()
        choice = self._players[side].choose(position, seed)
        # A player's first pass and first play pay for starting up, so they are not counted.
        if (side, position.must_pass) in self._warm:
            times.append((time.perf_counter_ns() - start) // 1000)
        self._warm.add((side, position.must_pass))
        return choice


def _apply(hand: Hand, seat: int, choice: Cards) -> Hand:
    try:
        if hand.must_pass(seat):
            return hand.pass_cards(seat, choice)
        if len(choice) == 1:
            return hand.play(choice[0])
        fault = "a play is one card"
    except RuleError as error:
        fault = error.code
    raise Forfeit(f"made an illegal choice, {' '.join(names(choice)) or 'no card'} ({fault})")
