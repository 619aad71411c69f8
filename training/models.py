"""The networks as PyTorch modules. Each has a twin in `begum.bots` that runs on numpy."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from begum.bots.neural import belief, critic, features
from begum.bots.sim.layout import MOST_SEATS, Floats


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
        self.suit = nn.Linear(features.SUIT_WIDTH, 56)
        self.wide = nn.Linear(4 * 56 + features.TABLE_WIDTH, 192)
        self.deep = nn.Linear(192, 128)
        self.summary = nn.Linear(128, 96)
        self.card = nn.Linear(features.CARD_WIDTH + 56, 96)
        self.judge = nn.Linear(96, 32)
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
    def __init__(self) -> None:
        super().__init__()
        self.suit = nn.Linear(critic.SUIT_WIDTH, 64)
        self.wide = nn.Linear(4 * 64 + critic.TABLE_WIDTH, 192)
        self.deep = nn.Linear(192, 96)
        self.value = nn.Linear(96, 3 * MOST_SEATS)
        self.direct = nn.Linear(critic.TABLE_WIDTH, 3 * MOST_SEATS)

    def forward(self, suits: Tensor, table: Tensor) -> Tensor:
        position = torch.cat([self.suit(suits).relu_().view(len(table), -1), table], 1)
        hidden = self.deep(self.wide(position).relu_()).relu_()
        values: Tensor = self.value(hidden) + self.direct(table)
        return values.view(len(table), 3, MOST_SEATS)


class BeliefModel(Model):
    def __init__(self) -> None:
        super().__init__()
        self.suit = nn.Linear(belief.FEATURE_WIDTH, 80)
        self.seat = nn.Linear(4 * 80, 48)
        self.mix = nn.Linear(80 + 48, 64)
        self.ranks = nn.Linear(64, 13)

    def forward(self, shown: Tensor) -> Tensor:
        suits = self.suit(shown.view(-1, belief.FEATURE_WIDTH)).relu_()
        seats = self.seat(suits.view(len(suits) // 4, -1)).relu_()
        mixed = self.mix(torch.cat([suits, seats.repeat_interleave(4, 0)], 1)).relu_()
        logits: Tensor = self.ranks(mixed).view(len(shown), -1, 52)
        return logits
