"""The two steps that every play-out of the simulator repeats."""

import numpy as np

from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.packed import Floats, Ints


def next_decisions(batch: Batch) -> Ints:
    """Make forced moves until some rows have a real choice, and return those. With none, all are over."""
    while len(rows := batch.unfinished()):
        legal = batch.legal(rows)
        forced = legal & legal - 1 == 0
        batch.step(rows[forced], np.log2(legal[forced]).round().astype(np.int64))
        if not forced.all():
            return rows.compress(~forced)
    return rows


def best_of_each(scores: Floats, decision: Ints, starts: Ints) -> Ints:
    """For each decision, the index of its highest score."""
    best = np.flatnonzero(scores == np.maximum.reduceat(scores, starts)[decision])
    first: Ints = best[np.searchsorted(best, starts)]
    return first
