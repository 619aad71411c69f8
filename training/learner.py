"""One round of learning, for the policy and for the critic that sees every card."""

import numpy as np
import torch

from begum.bots.neural import critic, rollout
from begum.bots.neural.critic import OUTPUTS_PER_MOON as PER_MOON
from begum.bots.neural.policy import POINTS_PER_LOGIT, Features, Policy
from begum.bots.sim import layout as at
from begum.bots.sim.layout import Doubles, Floats, Ints
from begum.rules import Rules
from training.deals import with_seekers
from training.match import first_hands
from training.models import CriticModel, PolicyModel
from training.selfplay import Pairs, Round, is_standard, levelled
from training.soap import Soap

PAIRS_PER_HAND = 24
RARE_INPUT_GAIN = 6.0
ANCHOR_SHARE = 0.72
CRITIC_RATE = 1.6  # times the policy's
MOONS_WEIGHT, CHANCES_WEIGHT = 0.3, 1.0  # in the critic's loss, against its points
POLICY_STEPS, CRITIC_STEPS = 6, 4


def _standard_inputs(player: Policy) -> tuple[Features, tuple[Floats, Floats]]:
    """What the policy and the critic are shown in a sample of standard first hands."""
    rng, hands = np.random.default_rng(0), 256
    states = first_hands(Rules(), hands, rng)
    with_seekers(states[: hands // 4], 100, rng)
    played = Round(states, player, player, np.zeros((hands, at.MOST_SEATS), np.int64), rng)
    made = played.decisions
    shown = rollout.describe(made.states, np.arange(len(made.states)), made.options)
    return shown, critic.reveal(played.between[:10].reshape(-1, at.STATE_SIZE))


def _gains(layer: torch.nn.Linear, standard: Floats, last: bool = False) -> torch.Tensor:
    """Inputs that stay 0 in a standard first hand learn faster, as they have fewer hands to go by.

    `standard` holds the layer's first inputs in such hands, or its last.
    """
    gains = torch.ones(layer.in_features)
    start = layer.in_features - standard.shape[1] if last else 0
    gains[start + np.flatnonzero(~standard.any(axis=0))] = RARE_INPUT_GAIN
    return gains


def _lean_on(anchor: Policy, pairs: Pairs) -> None:
    """In the standard game, take most of the gain in points from the anchor's own gap.

    The critic's errors do not average out, and a well-trained policy's are smaller. What the totals
    add to the gain is left whole, and so is learned with little noise.
    """
    rows = np.flatnonzero(is_standard(pairs.states))
    if len(rows):
        chosen, other = pairs.chosen[rows], pairs.other[rows]
        logits = rollout.rate(anchor, levelled(pairs.states), rows, 1 << chosen | 1 << other)
        gaps = (logits[1::2] - logits[::2]) * np.sign(chosen - other) * POINTS_PER_LOGIT
        pairs.gains[rows] += ANCHOR_SHARE * (gaps - pairs.level_gains[rows])


class Learner:
    def __init__(self, anchor: Policy | None = None) -> None:
        """`anchor` is a policy that has had many more standard hands than this run will."""
        self.policy, self.critic, self._anchor = PolicyModel(), CriticModel(), anchor
        shown, (suits, table) = _standard_inputs(Policy(self.policy.arrays()))
        self.policy_steps = Soap(
            self.policy,
            {
                self.policy.suit: _gains(self.policy.suit, shown.suits),
                self.policy.wide: _gains(self.policy.wide, shown.table, last=True),
                self.policy.card: _gains(self.policy.card, shown.cards),
            },
        )
        self.critic_steps = Soap(
            self.critic,
            {
                self.critic.suit: _gains(self.critic.suit, suits),
                self.critic.wide: _gains(self.critic.wide, table, last=True),
            },
        )

    def learn(
        self, states: Ints, rival: Policy, rivals: Ints, rate: float, rng: np.random.Generator
    ) -> dict[str, float]:
        """Play these hands and learn from them."""
        judge = critic.Critic(self.critic.arrays())
        played = Round(states, Policy(self.policy.arrays()), rival, rivals, rng)
        expected = played.expected(judge)
        pairs = played.pairs(PAIRS_PER_HAND * len(states), judge, expected)
        if self._anchor:
            _lean_on(self._anchor, pairs)
        for rows in np.array_split(rng.permutation(len(pairs.gains)), POLICY_STEPS):
            torch.autograd.backward(self._policy_loss(pairs, rows))
            self.policy_steps.step(rate)
        between, returns = played.returns(expected)
        for rows in np.array_split(rng.permutation(len(between)), CRITIC_STEPS):
            loss = self._critic_loss(between[rows], returns[rows])
            torch.autograd.backward(loss)
            self.critic_steps.step(CRITIC_RATE * rate)
        return {"pair_noise": float(pairs.gains.std()), "critic_loss": loss.item()}

    def _policy_loss(self, pairs: Pairs, rows: Ints) -> torch.Tensor:
        """The gap between two cards' logits is to be what the one gains over the other."""
        chosen, other = pairs.chosen[rows], pairs.other[rows]
        shown = rollout.describe(pairs.states, rows, 1 << chosen | 1 << other)
        lower, higher = self.policy(*map(torch.from_numpy, shown)).view(-1, 2).T
        gains = torch.from_numpy(pairs.gains[rows] * np.sign(chosen - other)).float()
        loss: torch.Tensor = ((higher - lower) * POINTS_PER_LOGIT - gains).square().mean()
        return loss / POINTS_PER_LOGIT

    def _critic_loss(self, states: Ints, outcomes: Doubles) -> torch.Tensor:
        seated = np.arange(at.MOST_SEATS) < states[:, at.PLAYERS, None]
        teams, unit = states[:, at.TEAMS, None], states[:, at.MOON_WORTH, None] / PER_MOON
        found = self.critic(*map(torch.from_numpy, critic.reveal(states)))
        found = found.take_along_dim(torch.from_numpy(critic.slots(states)[:, None]), 2)
        found = found + torch.from_numpy(teams[:, None]) * found[..., critic.PARTNERS]
        points, moons, logs = found.unbind(1)
        logs = logs - torch.from_numpy(critic.handicaps(states, points.detach().numpy() * unit))
        true_points, true_moons, chances = outcomes.transpose(1, 0, 2)
        over_par = true_points - true_points.mean(axis=1, keepdims=True, where=seated)
        errors = (points - torch.from_numpy(over_par / unit)).square()
        errors += MOONS_WEIGHT * (moons - torch.from_numpy(true_moons * PER_MOON)).square()
        errors -= CHANCES_WEIGHT * torch.from_numpy(chances / (1 + teams)) * logs.log_softmax(1)
        loss: torch.Tensor = (errors * torch.from_numpy(seated)).mean()
        return loss
