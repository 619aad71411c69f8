"""`python -m training.belief runs/first`: learn who holds which card, from a run's self-play."""

from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer
from torch import Tensor

from begum.bots.neural.belief import belief_features, others, unpack
from begum.bots.neural.network import Network, read_weights
from begum.bots.sim import layout as at
from begum.bots.sim.layout import Ints
from training import selfplay
from training.models import BeliefModel, use_one_core
from training.run import write_weights
from training.soap import Soap

HANDS_PER_ROUND, BATCH, BATCHES_PER_ROUND = 512, 256, 20


def surprise(states: Ints, logits: Tensor) -> Tensor:
    """The mean negative log-chance of where the unseen cards truly are."""
    held = torch.from_numpy(unpack(others(states, at.HOLDING)))
    unseen = held.sum(1, keepdim=True)
    given = states[np.arange(len(states)), at.GAVE + states[:, at.TURN], None]
    barred = others(states, at.VOID) | given * (np.arange(1, 4) != states[:, at.SHIFT, None])
    odds = logits.clamp(-15, 15).exp() * torch.from_numpy(1 - unpack(barred)) + 1e-9
    # The dealer gives each seat its right number of cards. Scaling in turn comes close to that.
    for _ in range(3):
        odds = odds / odds.sum(1, keepdim=True)
        odds = odds * (held.sum(2, keepdim=True) + 1e-3) / ((odds * unseen).sum(2, True) + 1e-3)
    return -(held * (odds / odds.sum(1, keepdim=True)).log()).sum() / held.sum()


def learn(
    folder: Annotated[Path, typer.Argument(help="A run of `python -m training`.")],
    rounds: Annotated[int, typer.Option(min=1)] = 160,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Write belief.npz into the run's folder."""
    use_one_core()
    torch.manual_seed(seed)
    rng, model = np.random.default_rng(seed), BeliefModel()
    steps = Soap(model)
    policy = Network(read_weights(folder / "policy.npz"))
    pool = sorted((folder / "pool").glob("*.npz"))
    for done in range(rounds):
        veteran = Network(read_weights(pool[rng.integers(len(pool))]))
        played = selfplay.play_round(policy, veteran, *selfplay.deal(HANDS_PER_ROUND, rng), rng)
        states = np.concatenate([step.states for step in played])
        states = rng.permutation(states[states[:, at.TO_PASS] == 0])
        for batch in np.split(states[: BATCH * BATCHES_PER_ROUND], BATCHES_PER_ROUND):
            loss = surprise(batch, model(torch.from_numpy(belief_features(batch))))
            torch.autograd.backward(loss)
            steps.step(0.004 * (1 - done / rounds))
        if done % 20 == 0 or done == rounds - 1:
            blind = surprise(batch, torch.zeros(BATCH, 3, 52))
            print(
                f"{done / rounds:4.0%}  surprise {loss.item():.3f}, blind {blind:.3f}", flush=True
            )
    write_weights(folder / "belief.npz", model.arrays())


if __name__ == "__main__":
    typer.run(learn)
