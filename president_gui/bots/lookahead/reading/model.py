"""A small network that tilts a blind shuffle towards the hands that explain the play."""

import zipfile
import zlib
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from president_gui.bots.errors import WeightsError
from president_gui.bots.lookahead.reading.evidence import RANKS, SHARES, WIDTH, Sharing
from president_gui.bots.simulator.packed import Floats
from president_gui.resources import ASSETS

WEIGHTS_FILE = ASSETS / "coach" / "reading.npz"
SHAPES = [(outputs, inputs) for inputs, outputs in pairwise((WIDTH, 48, 24, SHARES - 1))]
_MOST_TILT = 8  # in log-odds, so that no possible hand is ever ruled out


@cache
def load_weights(path: Path) -> list[Floats]:
    """Read the layers, once. Raises WeightsError."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as arrays:
            weights = [arrays[name].astype(np.float32) for name in sorted(arrays)]
    except FileNotFoundError:
        raise WeightsError.missing(path) from None
    except (OSError, ValueError, AttributeError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        weights = []
    if [layer.shape for layer in weights] != SHAPES or not all(np.isfinite(layer).all() for layer in weights):
        raise WeightsError.damaged(path)
    return weights


def layers(weights: list[Floats], signs: Floats) -> list[Floats]:
    """The input and each layer's output, with a column for each rival of each row."""
    outputs = [signs.reshape(WIDTH, -1)]
    for layer in weights[:-1]:
        outputs.append(np.maximum(layer @ outputs[-1], 0))
    return [*outputs, weights[-1] @ outputs[-1]]


def tilted(ways: Floats, tilt: Floats) -> Floats:
    """By share, rival and row: its odds, before the shares are made to add up."""
    odds = ways.copy()
    odds[1:] *= np.exp(tilt.clip(-_MOST_TILT, _MOST_TILT)).reshape(odds[1:].shape)
    return odds


def totals_from(odds: Floats) -> list[Floats]:
    """For each rival, and then nobody: by number and row, the odds that those from there on hold so many."""
    totals = [np.zeros_like(odds[:, 0])]
    totals[0][0] = 1
    for rival in reversed(range(odds.shape[1])):
        totals.append(combined(odds[:, rival], totals[-1]))
    return totals[::-1]


def combined(some: Floats, others: Floats) -> Floats:
    """From the odds of each number of cards in two places, the odds of each total."""
    total: Floats = some[0] * others
    for share in range(1, SHARES):
        total[share:] += some[share] * others[:-share]
    return total


def share_out(sharing: Sharing, rng: np.random.Generator) -> None:
    """Decide how many of the unseen cards of each rank each rival holds."""
    weights, rows = load_weights(WEIGHTS_FILE), np.arange(sharing.rivals.shape[1])
    for strength in range(RANKS):
        left = sharing.free[strength].copy()
        if not left.any():
            continue
        odds = tilted(sharing.ways(strength), layers(weights, sharing.signs(strength))[-1])
        shares = np.zeros_like(sharing.rivals)
        for rival, later in enumerate(totals_from(odds)[1:]):
            rest = left - np.arange(SHARES)[:, None]
            running = (odds[:, rival] * later[rest.clip(0), rows] * (rest >= 0)).cumsum(axis=0, dtype=float)
            shares[rival] = (running <= rng.random(len(rows)) * running[-1]).sum(axis=0)
            left -= shares[rival]
        sharing.give(strength, shares)
