"""SOAP (Vyas and others, 2024): Adam, run in the eigenbasis of each layer's gradients.

It gets more out of a noisy batch than Adam does, and for layers this small it costs little.
"""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn

MOMENTUM, MEMORY = 0.9, 0.99
STEPS_PER_BASIS = 40


class Soap:
    def __init__(self, model: nn.Module, gains: Mapping[nn.Linear, Tensor] | None = None) -> None:
        """With `gains`, a layer learns as if each of its inputs were that many times as large."""
        self._gains = {
            layer: nn.functional.pad(gain, (0, 1), value=1) for layer, gain in (gains or {}).items()
        }
        self.layers = [layer for layer in model.modules() if isinstance(layer, nn.Linear)]
        self.state: dict[str, Any] = {
            "steps": 0,
            "layers": [_blank(layer.out_features, layer.in_features + 1) for layer in self.layers],
        }

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Apply the gradients and clear them. A layer's bias is one more column of its weights."""
        self.state["steps"] += 1
        steps = self.state["steps"]
        rate *= min(1, steps / 50) * (1 - MEMORY**steps) ** 0.5 / (1 - MOMENTUM**steps)
        for layer, kept in zip(self.layers, self.state["layers"], strict=True):
            assert layer.weight.grad is not None and layer.bias.grad is not None
            gradient = torch.cat([layer.weight.grad, layer.bias.grad[:, None]], 1)
            gradient *= self._gains.get(layer, 1)
            if steps % 2:
                kept["rows"].addmm_(gradient, gradient.T, beta=MEMORY)
                kept["columns"].addmm_(gradient.T, gradient, beta=MEMORY)
            if steps % STEPS_PER_BASIS == 1:
                _turn_basis(kept)
            turned = kept["left"].T @ gradient @ kept["right"]
            kept["mean"].lerp_(turned, 1 - MOMENTUM)
            kept["square"].lerp_(turned.square(), 1 - MEMORY)
            change = kept["left"] @ (kept["mean"] / (kept["square"].sqrt() + 1e-8))
            change = change @ kept["right"].T * self._gains.get(layer, 1)
            layer.weight.mul_(1 - rate * 0.01).sub_(change[:, :-1], alpha=rate)
            layer.bias.sub_(change[:, -1], alpha=rate)
            layer.zero_grad()


def _blank(rows: int, columns: int) -> dict[str, Tensor]:
    return {
        "rows": torch.zeros(rows, rows),
        "columns": torch.zeros(columns, columns),
        "left": torch.eye(rows),
        "right": torch.eye(columns),
        "mean": torch.zeros(rows, columns),
        "square": torch.zeros(rows, columns),
    }


def _turn_basis(kept: dict[str, Tensor]) -> None:
    left, right = _eigenvectors(kept["rows"]), _eigenvectors(kept["columns"])
    to_left, to_right = left.T @ kept["left"], kept["right"].T @ right
    kept["mean"] = to_left @ kept["mean"] @ to_right
    kept["square"] = to_left.square() @ kept["square"] @ to_right.square()
    kept["left"], kept["right"] = left, right


def _eigenvectors(matrix: Tensor) -> Tensor:
    steadied = matrix.double() + torch.eye(len(matrix)) * (matrix.trace() * 1e-9 + 1e-30)
    vectors: Tensor = torch.linalg.eigh(steadied).eigenvectors.float()
    return vectors
