"""Named linear layers, kept in an .npz file: plain arrays, so loading runs no code."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from begum.bots.sim.layout import Floats

WEIGHTS = Path(__file__).parent / "weights"
CHUNK = 256  # states at a time, so that every layer stays in the processor's cache

# The matrices are small: more threads would only take cores from other tables.
threadpool_limits(1, user_api="blas")


class Layers:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._weights = {
            name: np.array(array.T, np.float32, order="C") for name, array in weights.items()
        }

    def linear(self, name: str, inputs: Floats) -> Floats:
        outputs = inputs @ self._weights[f"{name}.weight"]
        outputs += self._weights[f"{name}.bias"]
        return outputs

    def rectified(self, name: str, inputs: Floats) -> Floats:
        return rectify(self.linear(name, inputs))


def rectify(values: Floats) -> Floats:
    # Against a row of zeros numpy takes its vector path; against the number 0 it does not.
    return np.maximum(values, np.zeros(values.shape[1], np.float32), out=values)


def read_weights(path: Path) -> dict[str, Floats]:
    with np.load(path, allow_pickle=False) as arrays:
        return {name: array.astype(np.float32) for name, array in arrays.items()}
