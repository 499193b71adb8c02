"""The batched simulator against the engine."""

import numpy as np
import pytest

from president_gui.bots.neural.features import list_moves, observe
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.positions import apply_action, moves_of, seen_batch
from president_gui.engine import Deal
from president_gui.engine.events import Cleared, Revolution, Skipped, WentOut
from president_gui.engine.rules import CLASSIC_OPTIONS as OPTIONS
from president_gui.engine.shuffle import seeded_deal
from tests.bots.tables import open_batch, random_deal, wander

FIRST = np.array([0])


def places_by_seat(batch: Batch) -> list[list[int]]:
    return np.take_along_axis(batch.places, batch.seats.argsort(axis=1), axis=1).tolist()


def check_row(batch: Batch, row: int, deal: Deal) -> None:
    table = deal.table
    assert batch.seats[row, batch.turn[row]] == deal.turn
    assert batch.hands[row].tolist() == [packed.pack(deal.hands[seat], table) for seat in table.order]
    legal = {move for action in deal.legal_actions() for move in moves_of(action, table)}
    assert set(list_moves(batch.legal(np.array([row])))[0].tolist()) == legal


def test_it_follows_the_engine_under_every_house_rule():
    met = set()
    for seed in range(60):
        batch = open_batch(random_deal(seed))
        for turn, (deal, action) in enumerate(wander(random_deal(seed), seed)):
            check_row(batch, 0, deal)
            if turn % 7 == seed % 7:
                # The network must see the same in training, where all hands are present, as at the table.
                seen = seen_batch([deal.view(deal.turn)])
                pairs = zip(*(observe(b, FIRST, b.legal(FIRST)) for b in (batch, seen)), strict=True)
                assert all(np.array_equal(ours, theirs) for ours, theirs in pairs)
            apply_action(batch, FIRST, action, deal.table)
        end = deal.apply(action)
        assert not len(batch.unfinished())
        assert places_by_seat(batch) == [list(end.table.places)]
        met |= {event.cause for event in end.events if isinstance(event, Cleared)}
        met |= {(option.name, option.chosen(end.rules)) for option in OPTIONS}
        met |= {type(event) for event in end.events}
        met |= {"demoted" for event in end.events if isinstance(event, WentOut) and event.demoted}
    assert met >= {"unbeaten", "top_rank", "four", "demoted", Revolution, Skipped}
    assert met >= {(option.name, choice) for option in OPTIONS for choice in option.choices}


@pytest.mark.parametrize("seed", range(4))
def test_rows_do_not_disturb_each_other(seed):
    table = random_deal(seed).table
    deals = [
        seeded_deal(n, 0, table.players, table.rules, table.previous if n % 2 else None) for n in range(10)
    ]
    batch = Batch.joined([open_batch(deal) for deal in deals])
    games = [list(wander(deal)) for deal in deals]
    scripts = [[move for deal, action in game for move in moves_of(action, deal.table)] for game in games]
    while len(rows := batch.unfinished()):
        batch.step(rows, np.array([scripts[row].pop(0) for row in rows]))
    assert not any(scripts)
    ends = [deal.apply(action) for deal, action in (game[-1] for game in games)]
    assert places_by_seat(batch) == [list(end.table.places) for end in ends]
