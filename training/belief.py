"""`python -m training.belief runs/first`: learn who holds which card, from a run's self-play."""

from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer
from torch import Tensor

from begum.bots.neural.belief import describe, others
from begum.bots.neural.layers import read_weights
from begum.bots.neural.policy import Policy
from begum.bots.sim import layout as at
from begum.bots.sim.layout import Ints
from begum.bots.sim.load import unpack
from training import deals
from training.models import BeliefModel, use_one_core
from training.run import RIVAL_HANDS, write_weights
from training.selfplay import Round
from training.soap import Soap

HANDS_PER_ROUND, BATCH, BATCHES_PER_ROUND = 512, 256, 20


def surprise(states: Ints, logits: Tensor) -> Tensor:
    """The negative log-chance of where the unseen cards truly are, as a mean over the states."""
    held = torch.from_numpy(unpack(others(states, at.HOLDING))).float()
    unseen, steps = held.sum(1, keepdim=True), np.arange(1, states[0, at.PLAYERS])
    given = states[np.arange(len(states)), at.GAVE + states[:, at.TURN], None]
    barred = others(states, at.VOID) | given * (steps != states[:, at.SHIFT, None])
    odds = logits.clamp(-15, 15).exp() * torch.from_numpy(1 - unpack(barred)) + 1e-9
    # The sampler gives each seat its right number of cards. Scaling in turn comes close to that.
    for _ in range(3):
        odds = odds / odds.sum(1, keepdim=True)
        odds = odds * (held.sum(2, keepdim=True) + 1e-3) / ((odds * unseen).sum(2, True) + 1e-3)
    return -(held * (odds / odds.sum(1, keepdim=True)).log()).sum() / len(states)


def learn(
    folder: Annotated[Path, typer.Argument(help="A run of `python -m training`.")],
    rounds: Annotated[int, typer.Option(min=1)] = 160,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    start: Annotated[Path | None, typer.Option(help="A folder of weights to begin with.")] = None,
) -> None:
    """Write belief.npz into the run's folder."""
    use_one_core()
    torch.manual_seed(seed)
    rng, model = np.random.default_rng(seed), BeliefModel()
    if start:
        model.restore(read_weights(start / "belief.npz"))
    steps, policy = Soap(model), Policy(read_weights(folder / "policy.npz"))
    pool = sorted((folder / "pool").glob("*.npz"))
    for done in range(rounds):
        rival = Policy(read_weights(pool[rng.integers(len(pool))]))
        rivals = rng.random((HANDS_PER_ROUND, at.MOST_SEATS)) < RIVAL_HANDS / 2
        played = Round(deals.deal(HANDS_PER_ROUND, 0.4, rng), policy, rival, 1 * rivals, rng)
        states = played.decisions.states
        states = rng.permutation(states[states[:, at.TO_PASS] == 0])[: BATCH * BATCHES_PER_ROUND]
        loss = blind = 0.0
        for batch in np.array_split(states, BATCHES_PER_ROUND):
            for players in np.unique(batch[:, at.PLAYERS]):
                some = batch[batch[:, at.PLAYERS] == players]
                logits = model(torch.from_numpy(describe(some)))
                part = surprise(some, logits) * len(some) / len(batch)
                torch.autograd.backward(part)
                loss += part.item() / BATCHES_PER_ROUND
                blind += surprise(some, 0 * logits.detach()).item() * len(some) / len(states)
            steps.step(0.003 * (1 - done / rounds))
        if done % 20 == 0 or done == rounds - 1:
            print(f"{done / rounds:4.0%}  surprise {loss:.2f}, blind {blind:.2f}", flush=True)
    write_weights(folder / "belief.npz", model.arrays())


if __name__ == "__main__":
    typer.run(learn)
