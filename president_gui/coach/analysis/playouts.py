"""What becomes of one seat when deals are played out."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from president_gui.bots.lookahead import Trials, drawn, trials_of
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import NOBODY, Batch
from president_gui.bots.simulator.packed import JOKER, Flags, Ints
from president_gui.bots.simulator.piles import EXCHANGE
from president_gui.coach.advice import Prospects
from president_gui.engine.actions import Action
from president_gui.engine.view import View

Values = NDArray[np.float64]


def seeded_by(*known: object) -> np.random.Generator:
    """Seeded by the `repr` of the arguments, so that the same position always gets the same samples."""
    return np.random.default_rng(list(hashlib.sha256(repr(known).encode()).digest()[:16]))


def _values(trials: Trials) -> Values:
    values: Values = 1 - trials.places / (trials.batch.players - 1)
    return values


def final_values(batch: Batch, column: int, rng: np.random.Generator) -> Values:
    """The value of the place that one player takes in each row."""
    trials = Trials(batch, drawn(len(batch), batch.players, rng), column)
    while trials.step():
        pass
    return _values(trials)


class Outcomes(NamedTuple):
    """Each array has a row for each action, and a column for each guess at the hidden hands."""

    values: Values
    next_lead: Flags
    leads: Ints  # how many the player won
    out_next: Ints  # the seat that took the best place still free, or NOBODY if the player was demoted first
    stuck: Ints  # the player's cards when another seat took it, packed

    def joined(self, more: "Outcomes") -> "Outcomes":
        return Outcomes._make(np.hstack(pair) for pair in zip(self, more, strict=True))

    def prospects(self, index: int, view: View) -> Prospects:
        _, next_lead, leads, out_next, stuck = (each[index] for each in self)
        held, ladder = packed.nibbles(stuck) > 0, view.rules.ladder
        return Prospects(
            _share(next_lead),
            _share(leads > 0),
            _share(leads > 1),
            tuple(_share(out_next == seat) for seat in range(view.table.players)),
            tuple(_share(held[:, ladder.place(rank)]) if rank in ladder else 0 for rank in range(JOKER + 1)),
        )


def _share(flags: Flags) -> float:
    return round(float(flags.mean()), 2)


def outcomes_after(view: View, actions: Sequence[Action], count: int, rng: np.random.Generator) -> Outcomes:
    """Every action is tried on the same `count` guesses at the hidden hands, among the same players."""
    trials, place = trials_of(view, actions, count, rng), view.table.free_places[0]
    batch, column = trials.batch, trials.column

    leader, leads, stuck = np.full(len(batch), NOBODY), *np.zeros((2, len(batch)), dtype=np.int64)
    contested, pool = np.full(len(batch), True), batch.pool.copy()
    while True:
        # Only a lead that has just been won counts, and not one that is handed round the table.
        leading = (batch.graph.piles.size[batch.pile] == 0) & (batch.pile != EXCHANGE)
        won = leading & (contested | (batch.pool != pool)) & (batch.turn != NOBODY)
        leader = np.where(won & (leader == NOBODY), batch.turn, leader)
        leads += won & (batch.turn == column)
        stuck = np.where((stuck == 0) & (batch.best_free > place), batch.hands[:, column], stuck)
        contested, pool = ~leading, batch.pool.copy()
        if not trials.step():
            break

    taken = batch.places == place
    out_next = np.where(taken.any(axis=1), batch.seats[0, taken.argmax(axis=1)], NOBODY)
    found = _values(trials), leader == column, leads, out_next, stuck * (out_next != view.seat)
    return Outcomes._make(each.reshape(len(actions), count) for each in found)
