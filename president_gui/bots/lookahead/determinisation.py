"""Whole deals that fit one seat's view, drawn at random."""

import numpy as np

from president_gui.bots.lookahead.reading.evidence import Sharing
from president_gui.bots.lookahead.reading.model import share_out
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.determinisation import sampled_batch
from president_gui.bots.simulator.positions import seen_batch
from president_gui.engine.events import Played
from president_gui.engine.view import View


def determinise(view: View, count: int, rng: np.random.Generator) -> Batch:
    """Rows at this view's position, with hidden hands that fit the exchange and the play so far."""
    if not any(isinstance(event, Played) for event in view.events):
        return sampled_batch(view, count, rng)  # there is nothing to read yet
    if view.hidden_spare:
        # The model says only how cards lie among the rivals, so the spare ones are drawn blind first.
        batch = sampled_batch(view, count, rng)
        sharing = Sharing(batch, batch.spare())
    else:
        batch = seen_batch([view]).take(np.zeros(count, dtype=np.int64))
        sharing = Sharing(batch)
    share_out(sharing, rng)
    batch.hands[np.arange(count), sharing.rivals] = sharing.hands(rng)
    return batch
