"""A run of self-play: its schedule, its pool of rivals, its checkpoints and its curve."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
import torch

from begum.bots.neural.layers import read_weights
from begum.bots.neural.policy import Policy
from begum.bots.sim import layout as at
from begum.bots.sim.layout import Floats, Ints
from begum.rules import Rules
from training import deals
from training.learner import Learner
from training.match import lead

HANDS_PER_ROUND = 768
ROUNDS_PER_CHECKPOINT = 40
YARDSTICK_DEALS = 1000
RIVAL_HANDS = 0.25
AVERAGING = 0.025  # the weights that play are a running mean, which is steadier than the latest


@dataclass(frozen=True)
class Plan:
    hands: int
    rate: float
    standard: float  # the share of hands that are of the standard game
    exploit: bool = False  # whether to learn only how to beat the first network, frozen


def write_weights(path: Path, arrays: dict[str, Floats]) -> None:
    """In half precision. Whole or not at all: a run may be stopped at any moment."""
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        halved = {name: array.astype(np.float16) for name, array in arrays.items()}
        np.savez(file, allow_pickle=False, **halved)
    draft.replace(path)


class Run:
    def __init__(
        self, folder: Path, seed: int, start: Path | None = None, anchor: Path | None = None
    ) -> None:
        """Go on from the folder's checkpoint. Without one, begin from the weights in `start`."""
        torch.manual_seed(seed)
        self.folder, self.seed, self.rounds = folder, seed, 0
        self.learner = Learner(Policy(read_weights(anchor)) if anchor else None)
        self._models = {"policy": self.learner.policy, "critic": self.learner.critic}
        (folder / "pool").mkdir(parents=True, exist_ok=True)
        if (folder / "checkpoint.pt").exists():
            self._resume()
        else:
            if start:
                for name, model in self._models.items():
                    model.restore(read_weights(start / f"{name}.npz"))
            self.means = {name: model.arrays() for name, model in self._models.items()}
            self._save()
        self._first = Policy(read_weights(folder / "pool" / f"{0:010}.npz"))

    @property
    def hands(self) -> int:
        return self.rounds * HANDS_PER_ROUND

    def train(self, plan: Plan) -> Iterator[dict[str, float]]:
        """Learn until the plan's hands are played, and yield each point of the learning curve."""
        while self.hands < plan.hands:
            began = time.process_time()
            reports: list[dict[str, float]] = []
            while len(reports) < ROUNDS_PER_CHECKPOINT and self.hands < plan.hands:
                reports.append(self._round(plan))
            mean = Policy(self.means["policy"])
            point = {
                "hands": self.hands,
                "lead": lead(mean, self._first, Rules(), YARDSTICK_DEALS, self.rounds)[0],
                **{name: fmean(report[name] for report in reports) for name in reports[0]},
                "seconds": time.process_time() - began,
            }
            point = {name: round(value, 3) for name, value in point.items()}
            self._save()
            with (self.folder / "curve.jsonl").open("a") as curve:
                print(json.dumps(point), file=curve)
            yield point

    def _round(self, plan: Plan) -> dict[str, float]:
        rng = np.random.default_rng([self.seed, self.rounds])
        states = deals.deal(HANDS_PER_ROUND, plan.standard, rng)
        rivals: Ints = rng.integers(2, size=(len(states), at.MOST_SEATS))
        if plan.exploit:
            rival = self._first
            states[:, at.TOTAL : at.TOTAL + at.MOST_SEATS] = 0
            states[:, at.GREED : at.GREED + at.MOST_SEATS] = 0
        else:
            pool = sorted((self.folder / "pool").glob("*.npz"))
            rival = Policy(read_weights(pool[rng.integers(len(pool))]))
            # Every moon-seeker that is not learning to be one comes from the pool.
            seekers = states[:, at.GREED : at.GREED + at.MOST_SEATS] > 0
            rivals &= (rng.random((len(states), 1)) < RIVAL_HANDS) | seekers
        rate = plan.rate * (0.03 + 0.97 * (1 - self.hands / plan.hands))
        report = self.learner.learn(states, rival, rivals, rate, rng)
        for name, model in self._models.items():
            for layer, array in model.arrays().items():
                self.means[name][layer] += AVERAGING * (array - self.means[name][layer])
        self.rounds += 1
        return report

    def _save(self) -> None:
        write_weights(self.folder / "pool" / f"{self.hands:010}.npz", self.means["policy"])
        for name, arrays in self.means.items():
            write_weights(self.folder / f"{name}.npz", arrays)
        checkpoint = {
            "rounds": self.rounds,
            "models": {name: model.state_dict() for name, model in self._models.items()},
            "steps": [self.learner.policy_steps.state, self.learner.critic_steps.state],
            "means": {
                name: {layer: torch.from_numpy(array) for layer, array in arrays.items()}
                for name, arrays in self.means.items()
            },
        }
        torch.save(checkpoint, self.folder / "checkpoint.draft")
        (self.folder / "checkpoint.draft").replace(self.folder / "checkpoint.pt")

    def _resume(self) -> None:
        checkpoint = torch.load(self.folder / "checkpoint.pt", weights_only=True)
        self.rounds = checkpoint["rounds"]
        for name, model in self._models.items():
            model.load_state_dict(checkpoint["models"][name])
        self.learner.policy_steps.state, self.learner.critic_steps.state = checkpoint["steps"]
        self.means = {
            name: {layer: tensor.numpy() for layer, tensor in tensors.items()}
            for name, tensors in checkpoint["means"].items()
        }
