"""Adam, run in the axes along which each matrix's gradients vary independently (the SOAP method)."""

import numpy as np

from president_gui.bots.neural.network import Network
from president_gui.bots.simulator.packed import Floats

_MOMENTUM, _MEMORY = 0.9, 0.99
_REFRESH = 40  # steps between updates of the axes
_DECAY = 0.02


class Optimiser:
    """Changes the network's weights in place."""

    def __init__(self, network: Network) -> None:
        self._matrices = [_Matrix(weights) for weights in network]

    def step(self, gradients: list[Network], samples: int, rate: float) -> None:
        """Descend the mean of these summed gradients."""
        for matrix, *parts in zip(self._matrices, *gradients, strict=True):
            matrix.step(sum(parts[1:], parts[0]) / samples, rate)


class _Matrix:
    def __init__(self, weights: Floats) -> None:
        self._weights, self._steps = weights, 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._spreads = [np.zeros((size, size), dtype=np.float32) for size in weights.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in weights.shape]

    def step(self, gradient: Floats, rate: float) -> None:
        # The whisper keeps unused weights' averages from decaying into denormal numbers, which are slow.
        gradient = gradient + np.float32(1e-12)
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += (1 - _MEMORY) * (side @ side.T - spread)
        if self._steps % _REFRESH == 0:
            self._turn_axes()
        self._steps += 1
        left, right = self._axes
        turned = left.T @ gradient @ right
        self._mean += (1 - _MOMENTUM) * (turned - self._mean)
        self._square += (1 - _MEMORY) * (turned * turned + 1e-20 - self._square)
        move = self._mean / (np.sqrt(self._square / (1 - _MEMORY**self._steps)) + 1e-7)
        self._weights -= rate * (left @ move @ right.T + _DECAY * self._weights)

    def _turn_axes(self) -> None:
        axes = [np.linalg.eigh(spread.astype(np.float64))[1].astype(np.float32) for spread in self._spreads]
        for matrix in axes:
            matrix[np.abs(matrix) < 1e-7] = 0
        left, right = (new.T @ old for new, old in zip(axes, self._axes, strict=True))
        self._mean = left @ self._mean @ right.T
        self._square = left**2 @ self._square @ right.T**2
        self._axes = axes
