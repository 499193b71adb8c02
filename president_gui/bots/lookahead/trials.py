"""Deals played on to the point where one player's place is known."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from president_gui.bots.lookahead.determinisation import determinise
from president_gui.bots.lookahead.population import Population, drawn
from president_gui.bots.simulator.batch import NOBODY, Batch
from president_gui.bots.simulator.moves import advance
from president_gui.bots.simulator.packed import Ints
from president_gui.bots.simulator.positions import apply_action
from president_gui.engine.actions import Action
from president_gui.engine.view import View


class Trials(NamedTuple):
    batch: Batch
    population: Population
    column: int  # of the player who matters

    @property
    def places(self) -> Ints:
        """That player's, by row."""
        return self.batch.places[:, self.column]

    def step(self) -> bool:
        """One move in each row where that place is still open. False if there is none."""
        self.batch.turn[self.places != NOBODY] = NOBODY
        return advance(self.batch, self.population.choose)


def trials_of(view: View, actions: Sequence[Action], guesses: int, rng: np.random.Generator) -> Trials:
    """A row for each action and guess, with the action taken. All meet the same cards and the same rivals."""
    rows = np.arange(guesses)
    batch = determinise(view, guesses, rng).take(np.tile(rows, len(actions)))
    for index, action in enumerate(actions):
        apply_action(batch, rows + index * guesses, action)
    return Trials(batch, drawn(guesses, batch.players, rng), view.table.order.index(view.seat))
