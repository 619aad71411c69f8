"""One game, a turn at a time."""

from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from begum.bots import levels
from begum.env import observations
from begum.rules import DECK, PASS_SIZE, Card, Cards, Hand, Position, Proof, RuleError, Rules, names


class HeartsEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "begum_hearts_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    agent_selection: str
    _hand: Hand
    _picked: Cards  # so far, for the pass of the agent whose turn it is

    def __init__(self, rules: Rules, opponents: dict[int, str], render_mode: str | None) -> None:
        super().__init__()
        for seat, level in opponents.items():
            if seat not in rules.seats or level not in levels.LEVELS:
                known = ", ".join(levels.LEVELS)
                raise ValueError(
                    f"An opponent is a seat from 0 to {rules.players - 1} and one of {known},"
                    f" not {seat!r}: {level!r}."
                )
        self._seats = {f"seat_{seat}": seat for seat in rules.seats if seat not in opponents}
        if not self._seats:
            raise ValueError("At least one seat must be left for an agent.")
        self._rules, self._opponents, self._chance = rules, opponents, Random()
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(len(DECK)) for agent in self._seats}
        self.observation_spaces = {agent: _observation_space() for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance = Random(int(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._number, self._totals = 0, (0,) * self._rules.players
        self._deal()
        self._play_to_an_agents_turn()

    def observe(self, agent: str) -> dict[str, Any]:
        is_turn = agent == self.agent_selection and not self._hand.is_over
        mask = np.zeros(len(DECK), np.int8)
        mask[list(self._legal() if is_turn else ())] = 1
        seen = observations.observe(self._position(self._seats[agent]), self._picked * is_turn)
        return {"observation": seen, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """A card that may not be chosen raises RuleError, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(DECK):
            raise RuleError("bad_card", f"An action is a card from 0 to 51, not {action}.")
        card, seat = Card(int(action)), self._seats[agent]
        if self._hand.tricks:
            self._hand = self._hand.play(card)
        elif card not in self._legal():
            raise RuleError("bad_pass", f"Seat {seat} has no {card} to pass.")
        elif len(picked := (*self._picked, card)) < PASS_SIZE:
            self._picked = picked
        else:
            self._hand, self._picked = self._hand.pass_cards(seat, picked), ()
        self._cumulative_rewards[agent] = 0
        self._clear_rewards()
        self._play_to_an_agents_turn()
        self._accumulate_rewards()

    def render(self) -> str | None:
        """Only what every seat knows."""
        if self.render_mode is None:
            return None
        return f"Hand {self._number}, totals {self._totals}: {' '.join(names(self._hand.plays))}"

    def close(self) -> None:
        return

    def _deal(self) -> None:
        self._number += 1
        self._picked = ()
        cards = Proof(self._chance.randbytes(32).hex(), ()).deal(self._rules)
        self._hand = Hand.deal(cards, self._rules.direction(self._number), self._rules)

    def _turn(self) -> int | None:
        return next(filter(self._hand.must_pass, self._rules.seats), self._hand.turn)

    def _legal(self) -> Cards:
        holding = self._hand.holdings[self._seats[self.agent_selection]]
        return self._hand.legal_plays() or tuple(set(holding) - set(self._picked))

    def _position(self, seat: int) -> Position:
        return Position.of(self._hand, seat, self._number, self._totals)

    def _play_to_an_agents_turn(self) -> None:
        while (seat := self._turn()) is None or seat in self._opponents:
            if seat is not None:
                seed = self._chance.getrandbits(32)
                cards = levels.choose(self._opponents[seat], self._position(seat), seed)
                hand = self._hand
                self._hand = hand.play(cards[0]) if hand.tricks else hand.pass_cards(seat, cards)
            elif self._score_hand():
                return
            else:
                self._deal()
        self.agent_selection = agent = f"seat_{seat}"
        self.infos[agent] = {"position": self._position(seat).to_json()}

    def _score_hand(self) -> bool:
        """Whether that ends the game."""
        score = self._hand.score(self._totals, self._number)
        self._totals = score.totals
        for agent, seat in self._seats.items():
            self.rewards[agent] -= score.points[seat]
            if score.winners:
                self.terminations[agent] = True
                self.infos[agent] = {"totals": list(score.totals), "winners": list(score.winners)}
        return bool(score.winners)


def _observation_space() -> spaces.Dict:
    bound = observations.BOUND
    return spaces.Dict(
        {
            "observation": spaces.Box(-bound, bound, (observations.SIZE,), np.float32),
            "action_mask": spaces.Box(0, 1, (len(DECK),), np.int8),
        }
    )
