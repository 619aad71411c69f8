"""One round of learning: PPO for the policy, regression for the critic that sees every card."""

import numpy as np
import torch

from begum.bots.neural.critic import Critic
from begum.bots.neural.network import Network
from begum.bots.sim import layout as at
from begum.bots.sim.critic_features import describe_world
from begum.bots.sim.features import describe
from begum.bots.sim.layout import Floats, Ints
from training import selfplay
from training.models import CriticModel, PolicyModel
from training.selfplay import GREED, VETERAN, Decisions
from training.soap import Soap

HANDS_PER_ROUND = 640
POLICY_STEPS, CRITIC_STEPS = 3, 3
POLICY_SHARE, CRITIC_SHARE = 0.3, 0.3  # of a round's decisions, how many each learns from
CLIP = 0.25


class Learner:
    def __init__(self) -> None:
        self.policy, self.critic = PolicyModel(), CriticModel()
        self.policy_steps, self.critic_steps = Soap(self.policy), Soap(self.critic)

    def learn(
        self, veteran: Network, rate: float, curiosity: float, rng: np.random.Generator
    ) -> dict[str, float]:
        """Play a round and learn from it. `curiosity` is the worth of entropy, in points."""
        states, styles = selfplay.deal(HANDS_PER_ROUND, rng)
        steps = selfplay.play_round(Network(self.policy.arrays()), veteran, states, styles, rng)
        paid = selfplay.rewards(states, styles)
        values, returns = selfplay.hindsight(steps, paid, Critic(self.critic.arrays()))
        seen = Decisions(*map(np.concatenate, zip(*steps, strict=True)))
        gains = returns[:, 0] - values[:, 0]

        # A sure choice with the expected result teaches little. Decisions are kept in proportion
        # to the size of their gradient and weighted back, which saves most of the work.
        style = seen.styles[np.arange(len(gains)), seen.states[:, at.TURN]]
        size = (np.abs(gains) + 0.3) * (1.03 - seen.chances) * (1 - style[:, VETERAN])
        keep = np.minimum(1, size * POLICY_SHARE / size.mean())
        kept = rng.permutation(np.flatnonzero(rng.random(len(keep)) < keep))
        for rows in np.array_split(kept, POLICY_STEPS):
            loss = self._policy_loss(seen, rows, gains[rows], style[rows, GREED], curiosity)
            torch.autograd.backward((loss / torch.from_numpy(keep[rows])).mean())
            self.policy_steps.step(rate)

        kept = rng.permutation(len(gains))[: int(len(gains) * CRITIC_SHARE)]
        for rows in np.array_split(kept, CRITIC_STEPS):
            shown = map(torch.from_numpy, describe_world(seen.states[rows], seen.styles[rows]))
            (self.critic(*shown) - torch.from_numpy(returns[rows])).square().mean().backward()
            self.critic_steps.step(rate)

        moons = paid.max(axis=1) > 25
        sought = styles[:, :, GREED].max(axis=1) > 0
        return {
            "surprise": float(gains.std()),
            "sureness": float(seen.chances.mean()),
            "moons": float(moons[~sought].mean()),
            "sought_moons": float(moons[sought].mean()),
        }

    def _policy_loss(
        self, seen: Decisions, rows: Ints, gains: Floats, greed: Floats, curiosity: float
    ) -> torch.Tensor:
        features = describe(seen.states, rows, seen.options[rows])
        features.table[:, 0] = greed
        offered = np.arange(13) < np.bitwise_count(seen.options[rows])[:, None]
        logits = torch.full(offered.shape, -1e4).masked_scatter(
            torch.from_numpy(offered), self.policy(*map(torch.from_numpy, features))
        )
        logs = logits.log_softmax(1)
        chances = logs.clamp(min=-30).exp()
        chosen = chances.gather(1, torch.from_numpy(seen.chosen[rows, None]))[:, 0]
        ratio, gain = chosen / torch.from_numpy(seen.chances[rows]), torch.from_numpy(gains)
        gained = torch.minimum(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain)
        return curiosity * (chances * logs).sum(1) - gained
