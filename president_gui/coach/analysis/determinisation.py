"""Whole deals that fit one seat's view, drawn at random."""

import numpy as np

from president_gui.bots.exchange import partner_of
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.determinisation import sampled_batch
from president_gui.bots.simulator.packed import pack
from president_gui.bots.simulator.positions import seen_batch
from president_gui.coach.analysis.reading.evidence import Sharing
from president_gui.coach.analysis.reading.model import sample_hands
from president_gui.engine.events import Played
from president_gui.engine.view import View


def determinise(view: View, count: int, rng: np.random.Generator) -> Batch:
    """Rows at this view's position, with hidden hands that fit the exchange and the play so far."""
    if not any(isinstance(event, Played) for event in view.events):
        return sampled_batch(view, count, rng)  # there is nothing to read yet
    batch = seen_batch([view]).take(np.zeros(count, dtype=np.int64))
    partner = partner_of(view)
    holds, lacks = (np.full(count, pack(cards, view.table)) for cards in (partner.holds, partner.lacks))
    sharing = Sharing(batch, holds, lacks)
    batch.hands[np.arange(count), sharing.rivals] = sample_hands(sharing, rng)
    return batch
