"""What becomes of one seat when deals are played out."""

import hashlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from president_gui.bots.lookahead import Trials, drawn, trials_of
from president_gui.bots.simulator.batch import Batch
from president_gui.engine.actions import Action
from president_gui.engine.view import View

Values = NDArray[np.float64]


def seeded_by(*known: object) -> np.random.Generator:
    """Seeded by the `repr` of the arguments, so that the same position always gets the same samples."""
    return np.random.default_rng(list(hashlib.sha256(repr(known).encode()).digest()[:16]))


def _values(trials: Trials) -> Values:
    while trials.step():
        pass
    values: Values = 1 - trials.places / (trials.batch.players - 1)
    return values


def final_values(batch: Batch, column: int, rng: np.random.Generator) -> Values:
    """The value of the place that one player takes in each row."""
    return _values(Trials(batch, drawn(len(batch), batch.players, rng), column))


def values_after(view: View, actions: Sequence[Action], count: int, rng: np.random.Generator) -> Values:
    """By action and guess. Every action is tried on the same guesses at the hidden hands."""
    return _values(trials_of(view, actions, count, rng)).reshape(len(actions), count)
