"""Worlds: ways in which the hidden cards may lie, each agreeing with all that the seat knows."""

import numpy as np

from begum.bots.neural import belief, policy, rollout
from begum.bots.sim import batch
from begum.bots.sim import layout as at
from begum.bots.sim.dealing import DealSampler
from begum.bots.sim.layout import Doubles, Ints
from begum.bots.sim.load import bits, state_of, unpack
from begum.rules import DECK, Position, Suit
from begum.rules.passing import PASS_SIZE

# The belief was learned from our own players. Others play otherwise, so it is taken in part.
TRUST = 0.8
_PASS_APPEAL = np.array(
    [(card.rank - 2) / 4 if card.suit != Suit.SPADES else 4 * (card.rank >= 12) for card in DECK]
)


class Worlds:
    def __init__(self, position: Position) -> None:
        """Raises RuleError if no deal agrees with the position."""
        rules = position.rules
        self._position = position
        self.known = np.array(state_of(position))
        self._others = [(position.seat + step) % rules.players for step in range(1, rules.players)]
        unseen = np.array(sorted(set(rules.deck) - {*position.holding, *position.plays}), np.int64)
        played = self.known[at.PLAYED : at.PLAYED + rules.players].tolist()
        rooms = [rules.hand_size - played[seat].bit_count() for seat in self._others]
        self._sampler = DealSampler(unseen, self._odds()[unseen], rooms)

    def _odds(self) -> Doubles:
        position, rules = self._position, self._position.rules
        odds = np.ones((len(DECK), len(self._others)))
        if position.must_pass:
            return odds
        logits = belief.shipped().logits(self.known[None])[0].T
        odds *= np.exp(np.maximum(TRUST * (logits - logits.max(axis=1, keepdims=True)), -4))
        receiver = position.direction.receiver(position.seat, rules.players)
        for column, seat in enumerate(self._others):
            odds[list(position.ruled_out[seat]), column] = 0
            if seat != receiver:
                odds[list(position.passed), column] = 0
            if seat != position.leader:
                odds[rules.opening_card, column] = 0
        return odds

    def sample(self, worlds: int, rng: np.random.Generator) -> Ints:
        """States with every holding filled in and this seat on turn: to pass, it is the last."""
        states = np.tile(self.known, (worlds, 1))
        states[:, at.HOLDING + np.array(self._others)] = self._sampler.deal(worlds, rng)
        if self._position.must_pass:
            self._pass_for_others(states)
        elif self._position.passed:
            self._guess_passes(states, rng)
        return states

    def _pass_for_others(self, states: Ints) -> None:
        states[:, at.TURN] = self._others[0]
        rows, options = batch.advance(states, np.arange(len(states)))
        for _ in range(PASS_SIZE * len(self._others)):
            cards = rollout.choose(policy.shipped(), states, rows, options)
            rows, options = batch.advance(states, rows, cards)

    def _guess_passes(self, states: Ints, rng: np.random.Generator) -> None:
        """The other seats remember what they passed, so each world has to say what that was."""
        position = self._position
        for giver in self._others:
            receiver = position.direction.receiver(giver, position.rules.players)
            if receiver != position.seat:
                held = states[:, at.HOLDING + receiver] | states[:, at.PLAYED + receiver]
                appeal = _PASS_APPEAL + rng.gumbel(size=(len(states), len(DECK)))
                appeal += 100 * unpack(held & ~bits(position.passed))
                given = np.argpartition(-appeal, PASS_SIZE, axis=1)[:, :PASS_SIZE]
                states[:, at.GAVE + giver] = (1 << given).sum(axis=1)
