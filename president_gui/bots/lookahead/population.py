"""The players of a play-out: the expert's network, bent a different way in every seat of every guess.

Against one fixed player, a search finds the moves that exploit that player's habits. Against a crowd whose
habits all differ, what is left is what works on anybody.
"""

from typing import NamedTuple

import numpy as np

from president_gui.bots.neural.network import network_for
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.moves import Moves
from president_gui.bots.simulator.packed import JOKER, TOP, Floats, Ints

# Spreads, in the network's log-odds.
_PREFERENCE = 1.5  # for or against each strength and size of play
_PATIENCE = 2.0  # for or against passing
_BOLDNESS = 2.0  # for or against the strongest cards, compared with the weakest
_SIZES = 4
_MOVES_AT_ONCE = 2000


class Population(NamedTuple):
    """Tastes are fixed, so two actions tried on one guess meet the same players, and differ less by luck."""

    tastes: Floats  # by guess, player, strength and size; a size of 0 is a pass

    def choose(self, batch: Batch, moves: Moves) -> Ints:
        """Row `n` of the batch is guess `n`, counted round."""
        edges, rows = batch.graph.edges, moves.rows[moves.decision]
        size = np.minimum(edges.size[moves.edges], _SIZES - 1)
        strength = np.minimum(edges.strength[moves.edges], JOKER)
        tastes = self.tastes[rows % len(self.tastes), batch.turn[rows], strength, size]
        return moves.best(_scores(batch, moves) + tastes)


def _scores(batch: Batch, moves: Moves) -> Floats:
    """A few thousand moves at a time: the memory that a worker once needs, it keeps."""
    network, parts = network_for(batch.rules, batch.players), 1 + len(moves.edges) // _MOVES_AT_ONCE
    if parts == 1:
        return network.move_scores(batch, moves)
    shares = np.array_split(np.arange(len(moves.rows)), min(parts, len(moves.rows)))
    return np.concatenate([network.move_scores(batch, moves.of(share)[0]) for share in shares])


def drawn(guesses: int, players: int, rng: np.random.Generator) -> Population:
    tastes = _PREFERENCE * rng.standard_normal((guesses, players, JOKER + 1, _SIZES), dtype=np.float32)
    patience, boldness = rng.standard_normal((2, guesses, players, 1), dtype=np.float32)
    tastes += (_BOLDNESS * boldness * (np.arange(JOKER + 1) / TOP - 0.5))[..., None]
    tastes[..., 0] = _PATIENCE * patience
    return Population(tastes)
