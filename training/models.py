"""The networks as PyTorch modules. Each has a twin in `begum.bots` that runs on numpy."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from begum.bots.neural.belief import FEATURE_WIDTH
from begum.bots.neural.critic import POINTS_PER_UNIT
from begum.bots.sim import critic_features, features
from begum.bots.sim.layout import Floats


def use_one_core() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


class Model(nn.Module):
    def arrays(self) -> dict[str, Floats]:
        return {name: tensor.numpy().copy() for name, tensor in self.state_dict().items()}

    def restore(self, arrays: Mapping[str, Floats]) -> None:
        self.load_state_dict({name: torch.tensor(array) for name, array in arrays.items()})


class PolicyModel(Model):
    def __init__(self) -> None:
        super().__init__()
        self.suit = nn.Linear(features.SUIT_WIDTH, 48)
        self.wide = nn.Linear(4 * 48 + features.TABLE_WIDTH, 176)
        self.deep = nn.Linear(176, 128)
        self.summary = nn.Linear(128, 80)
        self.card = nn.Linear(features.CARD_WIDTH + 48, 80)
        self.judge = nn.Linear(80, 32)
        self.score = nn.Linear(32, 1)

    def forward(self, suits: Tensor, table: Tensor, cards: Tensor, owners: Tensor) -> Tensor:
        suits = self.suit(suits).relu_()
        position = torch.cat([suits.view(len(table), -1), table], 1)
        summary = self.summary(self.deep(self.wide(position).relu_()).relu_())
        cards = self.card(torch.cat([cards, suits.index_select(0, owners)], 1))
        cards = (cards + summary.index_select(0, owners >> 2)).relu_()
        logits: Tensor = self.score(self.judge(cards).relu_())[:, 0]
        return logits


class CriticModel(Model):
    """The reward that each seat can expect, the seat on turn first."""

    def __init__(self) -> None:
        super().__init__()
        self.suit = nn.Linear(critic_features.SUIT_WIDTH, 56)
        self.wide = nn.Linear(4 * 56 + critic_features.TABLE_WIDTH, 192)
        self.deep = nn.Linear(192, 96)
        self.value = nn.Linear(96, 4)
        self.direct = nn.Linear(critic_features.TABLE_WIDTH, 4)

    def forward(self, suits: Tensor, table: Tensor) -> Tensor:
        position = torch.cat([self.suit(suits).relu_().view(len(table), -1), table], 1)
        hidden = self.deep(self.wide(position).relu_()).relu_()
        values: Tensor = (self.value(hidden) + self.direct(table)) * POINTS_PER_UNIT
        return values


class BeliefModel(Model):
    def __init__(self) -> None:
        super().__init__()
        self.suit = nn.Linear(FEATURE_WIDTH, 80)
        self.seat = nn.Linear(4 * 80, 48)
        self.mix = nn.Linear(80 + 48, 64)
        self.ranks = nn.Linear(64, 13)

    def forward(self, belief_features: Tensor) -> Tensor:
        suits = self.suit(belief_features.view(-1, FEATURE_WIDTH)).relu_()
        seats = self.seat(suits.view(3 * len(belief_features), -1)).relu_()
        mixed = self.mix(torch.cat([suits, seats.repeat_interleave(4, 0)], 1)).relu_()
        logits: Tensor = self.ranks(mixed).view(len(belief_features), 3, 52)
        return logits
