"""The networks that score legal moves, and their weights files.

One small layer reads each rival. A wider one reads them all, with the player's own cards, once for each
decision. Two more combine its summary with each legal move. A move's score is its log-odds of being chosen.
"""

import zipfile
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from president_gui.bots.bot import WeightsError
from president_gui.bots.classic import suits_classic_network
from president_gui.bots.neural.features import CLASSIC, GENERAL, Observation, Widths, observe
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.moves import Moves
from president_gui.bots.simulator.packed import Floats, Ints
from president_gui.engine.rules import MAX_PLAYERS, Rules
from president_gui.resources import ASSETS

CLASSIC_WEIGHTS, GENERAL_WEIGHTS = ASSETS / "bots" / "classic.npz", ASSETS / "bots" / "general.npz"


class Layers(NamedTuple):
    """The output of each layer; training needs them all."""

    rivals: Floats
    position: Floats
    combined: Floats
    judged: Floats
    scores: Floats


class Network(NamedTuple):
    rival: Floats
    own: Floats
    others: Floats  # a block of rows for each rival; a small table uses only the first blocks
    position_bias: Floats
    summary: Floats
    option: Floats
    judge: Floats
    judge_bias: Floats
    score: Floats

    @property
    def general(self) -> bool:
        """Whether it reads every input, or only the classic ones."""
        return len(self.own) == GENERAL.own

    def move_scores(self, batch: Batch, moves: Moves) -> Floats:
        return self.scores(observe(batch, moves, self.general))

    def best_moves(self, batch: Batch, moves: Moves) -> Ints:
        return moves.best(self.move_scores(batch, moves))

    def scores(self, seen: Observation) -> Floats:
        """One score for each legal move."""
        return self.layers(seen).scores

    def layers(self, seen: Observation) -> Layers:
        each_rival = seen.rivals.reshape(-1, len(self.rival)).astype(np.float32)
        rivals = _rectified(each_rival @ self.rival).reshape(len(seen.own), -1)
        position = seen.own.astype(np.float32) @ self.own
        position += rivals @ self.others[: rivals.shape[1]]
        position += self.position_bias
        combined = seen.options @ self.option
        combined += (_rectified(position) @ self.summary).take(seen.decision, axis=0)
        judged = _rectified(combined) @ self.judge
        judged += self.judge_bias
        return Layers(rivals, position, combined, judged, (_rectified(judged) @ self.score)[:, 0])


def _rectified(values: Floats) -> Floats:
    """In place. numpy compares with a row of zeros faster than with the number."""
    np.maximum(values, np.zeros(values.shape[1], dtype=np.float32), out=values)
    return values


def shapes(inputs: Widths, rival: int, position: int, combined: int, judged: int) -> list[tuple[int, int]]:
    """The shape of each field of a Network whose layers have these widths."""
    return [
        (inputs.rival, rival),
        (inputs.own, position),
        ((MAX_PLAYERS - 1) * rival, position),
        (1, position),
        (position, combined),
        (inputs.move, combined),
        (combined, judged),
        (1, judged),
        (judged, 1),
    ]


def network_for(rules: Rules, players: int) -> Network:
    """Any game beyond the classic ones, one added later too, goes to the general one. Raises WeightsError."""
    return load_network(CLASSIC_WEIGHTS if suits_classic_network(rules, players) else GENERAL_WEIGHTS)


@cache
def load_network(path: Path) -> Network:
    """Read a weights file, once. Raises WeightsError."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as arrays:
            network = Network(*(arrays[name].astype(np.float32) for name in Network._fields))
        widths = [layer.shape[1] for layer in (network.rival, network.own, network.option, network.judge)]
        sound = [layer.shape for layer in network] == shapes(GENERAL if network.general else CLASSIC, *widths)
    except FileNotFoundError:
        raise WeightsError.missing(path) from None
    except (OSError, ValueError, LookupError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        sound = False
    if not sound or not all(np.isfinite(layer).all() for layer in network):
        raise WeightsError.damaged(path)
    return network
