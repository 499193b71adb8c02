"""Where one seat finishes when deals are played out with the network in every seat."""

import hashlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from president_gui.bots.neural.network import network_for
from president_gui.bots.simulator.batch import NOBODY, Batch
from president_gui.bots.simulator.moves import advance
from president_gui.bots.simulator.packed import Ints
from president_gui.bots.simulator.positions import apply_action
from president_gui.coach.analysis.determinisation import determinise
from president_gui.engine.actions import Action
from president_gui.engine.table import Table
from president_gui.engine.view import View

Values = NDArray[np.float64]


def seeded_by(*known: object) -> np.random.Generator:
    """Random numbers that depend on how these things print, and on nothing else."""
    return np.random.default_rng(list(hashlib.sha256(repr(known).encode()).digest()[:16]))


def free_values(table: Table) -> list[float]:
    """The value of each place still free: 1 for the President, 0 for the last, and even steps between."""
    return [1 - place / (table.players - 1) for place in range(table.players) if place not in table.places]


def play_once(batch: Batch) -> bool:
    """Make the network's best move in each unfinished row. False if there is none."""
    return advance(batch, network_for(batch.rules).best_moves)


def final_values(batch: Batch, columns: Ints) -> Values:
    """The value of the place that one player in each row takes. A row stops as soon as that is known."""
    everyone = np.arange(len(batch))
    while play_once(batch):
        batch.turn[batch.places[everyone, columns] != NOBODY] = NOBODY
    return 1 - batch.places[everyone, columns] / (batch.players - 1)


def after_each(view: View, actions: Sequence[Action], count: int, rng: np.random.Generator) -> Batch:
    """`count` determinisations, repeated for each action and with that action taken."""
    rows = np.arange(count)
    batch = determinise(view, count, rng).take(np.tile(rows, len(actions)))
    for index, action in enumerate(actions):
        apply_action(batch, rows + index * count, action)
    return batch


def values_after(view: View, actions: Sequence[Action], count: int, rng: np.random.Generator) -> Values:
    """By action and determinisation, the value of the place that the seat to act goes on to take."""
    batch = after_each(view, actions, count, rng)
    column = view.table.order.index(view.seat)
    return final_values(batch, np.full(len(batch), column)).reshape(len(actions), count)
