from dataclasses import fields

import numpy as np
import pytest

from president_gui.bots.simulator.dealing import opened, shuffled_hands
from president_gui.engine import Deal
from tests.bots.simulator.games import any_game, open_batch


@pytest.mark.parametrize("seed", range(60))
def test_deals_open_as_the_engine_would(seed):
    as_dealt = any_game(seed).view_as_dealt(None)
    table, cards = as_dealt.table, as_dealt.unseen
    hands = shuffled_hands(cards, table.rules.ladder, table.counts, 3, np.random.default_rng(seed))
    ours = opened(hands, table)
    for row, dealt in enumerate(hands.tolist()):
        held = [[card for card in cards if ours.graph.pack([card]) & hand] for hand in dealt]
        theirs = open_batch(Deal.from_hands(held, table.dealer, table.rules, table.previous))
        for field in fields(ours)[1:]:
            assert np.array_equal(getattr(ours, field.name)[row], getattr(theirs, field.name)[0]), field.name
