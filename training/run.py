"""A run of self-play: its schedule, its pool of old networks, its checkpoints and its curve."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import numpy as np
import torch

from begum.bots.neural.network import WEIGHTS, Network, read_weights
from begum.bots.sim.layout import Floats
from training.match import lead
from training.ppo import HANDS_PER_ROUND, Learner

ROUNDS_PER_CHECKPOINT = 100
YARDSTICK_DEALS = 1500
AVERAGING = 0.03  # the weights that play are a running mean, which is steadier than the latest


def write_weights(path: Path, arrays: dict[str, Floats]) -> None:
    """Whole or not at all: a run may be stopped at any moment."""
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)
    draft.replace(path)


class Run:
    def __init__(self, folder: Path, seed: int, from_shipped: bool = False) -> None:
        """Go on from the folder's checkpoint, if it has one."""
        torch.manual_seed(seed)
        self.folder, self.seed, self.rounds = folder, seed, 0
        self.learner = Learner()
        (folder / "pool").mkdir(parents=True, exist_ok=True)
        if (folder / "checkpoint.pt").exists():
            self._resume()
        else:
            if from_shipped:
                self.learner.policy.restore(read_weights(WEIGHTS / "policy.npz"))
                self.learner.critic.restore(read_weights(WEIGHTS / "critic.npz"))
            self.mean = self.learner.policy.arrays()
            self._save()

    @property
    def hands(self) -> int:
        return self.rounds * HANDS_PER_ROUND

    def train(self, hands: int, rate: float, curiosity: float) -> Iterator[dict[str, float]]:
        """Learn until that many hands are played, and yield each point of the learning curve."""
        while self.hands < hands:
            began = time.process_time()
            pool = sorted((self.folder / "pool").glob("*.npz"))
            reports: list[dict[str, float]] = []
            while len(reports) < ROUNDS_PER_CHECKPOINT and self.hands < hands:
                rng = np.random.default_rng([self.seed, self.rounds])
                veteran = Network(read_weights(pool[rng.integers(len(pool))]))
                left = 1 - self.hands / hands
                pace, worth = rate * (0.03 + 0.97 * left), curiosity * (0.25 + 0.75 * left)
                reports.append(self.learner.learn(veteran, pace, worth, rng))
                for name, array in self.learner.policy.arrays().items():
                    self.mean[name] += AVERAGING * (array - self.mean[name])
                self.rounds += 1
            yardstick = Network(read_weights(pool[min(1, len(pool) - 1)]))
            point = {
                "hands": self.hands,
                "lead": lead(Network(self.mean), yardstick, YARDSTICK_DEALS)[0],
                **{name: fmean(report[name] for report in reports) for name in reports[0]},
                "seconds": time.process_time() - began,
            }
            point = {name: round(value, 3) for name, value in point.items()}
            self._save()
            with (self.folder / "curve.jsonl").open("a") as curve:
                print(json.dumps(point), file=curve)
            yield point

    def _save(self) -> None:
        learner = self.learner
        write_weights(self.folder / "pool" / f"{self.hands:010}.npz", self.mean)
        write_weights(self.folder / "policy.npz", self.mean)
        write_weights(self.folder / "critic.npz", learner.critic.arrays())
        checkpoint = {
            "rounds": self.rounds,
            "policy": learner.policy.state_dict(),
            "critic": learner.critic.state_dict(),
            "steps": [learner.policy_steps.state, learner.critic_steps.state],
            "mean": {name: torch.from_numpy(array) for name, array in self.mean.items()},
        }
        torch.save(checkpoint, self.folder / "checkpoint.draft")
        (self.folder / "checkpoint.draft").replace(self.folder / "checkpoint.pt")

    def _resume(self) -> None:
        checkpoint = torch.load(self.folder / "checkpoint.pt", weights_only=True)
        self.rounds = checkpoint["rounds"]
        self.learner.policy.load_state_dict(checkpoint["policy"])
        self.learner.critic.load_state_dict(checkpoint["critic"])
        self.learner.policy_steps.state, self.learner.critic_steps.state = checkpoint["steps"]
        self.mean = {name: tensor.numpy() for name, tensor in checkpoint["mean"].items()}
