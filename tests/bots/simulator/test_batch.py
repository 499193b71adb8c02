"""The batched simulator against the engine."""

import numpy as np
import pytest

from president_gui.bots.neural.features import observe
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.moves import legal_moves
from president_gui.bots.simulator.positions import apply_action, moves_of, seen_batch
from president_gui.engine.choices import suits_matter
from president_gui.engine.events import (
    Cleared,
    Fell,
    JackBack,
    Locked,
    Opens,
    Passed,
    Played,
    Revolution,
    Skipped,
    WentOut,
)
from president_gui.engine.rules import OPTIONS, PRESETS
from president_gui.engine.shuffle import seeded_deal
from tests.bots.simulator.games import any_game, open_batch, playthrough

FIRST = np.array([0])
_RARE = (71, 140)  # seeds of deals with what the first sixty lack


def places_by_seat(batch):
    return np.take_along_axis(batch.places, batch.seats.argsort(axis=1), axis=1).tolist()


def as_choice(batch, edge, cards):
    """Which joker is used never matters, and nor do suits in some games."""
    graph, ranks = batch.graph, int(packed.counts_by_rank(np.array([cards]))[0])
    if graph.suited and not suits_matter(batch.rules):
        # The simulator tells all suits apart here, though only a few named cards matter.
        return graph.edges.next[edge], graph.edges.traits[edge], ranks, cards & graph.top_card
    return edge, ranks, cards & packed.NATURALS if graph.suited else 0


def check_position(batch, deal):
    assert batch.seats[0, batch.turn[0]] == deal.turn
    assert batch.hands[0].tolist() == [batch.graph.pack(deal.hands[seat]) for seat in deal.table.order]
    assert batch.graph.states[batch.pile[0]] == deal.table.pile_state
    moves = legal_moves(batch, FIRST)
    ours = [as_choice(batch, *move) for move in zip(moves.edges.tolist(), moves.cards.tolist(), strict=True)]
    theirs = {
        as_choice(batch, *move) for action in deal.legal_actions() for move in moves_of(batch, 0, action)
    }
    assert set(ours) == theirs
    assert len(ours) == len(set(zip(moves.edges.tolist(), moves.cards.tolist(), strict=True)))
    assert not (batch.must_play[0] & ~moves.cards).any()
    assert not (moves.cards & ~batch.hands[0, batch.turn[0]]).any()


def features_of(event):
    yield type(event)
    if isinstance(event, Cleared):
        yield "cleared", event.cause
    elif isinstance(event, WentOut):
        yield "demoted", event.cause
    elif isinstance(event, Played):
        yield event.play.kind, event.play.jokers
        yield "top card", event.top_card
    elif isinstance(event, Passed) and event.lead:
        yield "passed the lead"


def test_it_follows_the_engine_under_every_preset_and_house_rule():
    met = set()
    for seed in (*range(60), *_RARE):
        batch = open_batch(any_game(seed))
        for turn, (deal, action) in enumerate(playthrough(any_game(seed), seed)):
            check_position(batch, deal)
            if turn % 11 == seed % 11:
                # The network must see the same in training, where all hands are present, as at the table.
                seen = seen_batch([deal.view(deal.turn)])
                both = (observe(b, legal_moves(b, FIRST), general=True) for b in (batch, seen))
                assert all(map(np.array_equal, *both))
            apply_action(batch, FIRST, action)
        end = deal.apply(action)
        assert not len(batch.unfinished())
        assert places_by_seat(batch) == [list(end.table.places)]
        met |= {feature for event in end.events for feature in features_of(event)}
        met |= {(option.name, option.chosen(end.rules)) for option in OPTIONS} | {end.rules, len(end.hands)}
    assert met >= {
        Revolution,
        JackBack,
        Skipped,
        Locked,
        Fell,
        Opens,
        2,
        ("top card", True),
        "passed the lead",
        *PRESETS.values(),
    }
    assert met >= {
        ("cleared", cause) for cause in ("unbeaten", "top_rank", "joker", "spade_three", "eight", "four")
    }
    assert met >= {("demoted", cause) for cause in ("top_rank", "joker", "eight")}
    assert met >= {(kind, jokers) for kind in ("set", "run", "jokers") for jokers in (1, 2)}
    assert met >= {(option.name, choice) for option in OPTIONS for choice in option.choices}


@pytest.mark.parametrize("seed", range(12, 22))
def test_rows_do_not_disturb_each_other(seed):
    table = any_game(seed).table
    deals = [
        seeded_deal(n, 0, table.players, table.rules, table.previous if n % 2 else None) for n in range(6)
    ]
    batch = Batch.joined([open_batch(deal) for deal in deals])
    games = [list(playthrough(deal)) for deal in deals]
    scripts = [
        [move for deal, action in game for move in moves_of(seen_batch([deal.view(None)]), 0, action)]
        for game in games
    ]
    while len(rows := batch.unfinished()):
        if len(scripts[rows[0]]) % 9 == 0:
            together = observe(batch, legal_moves(batch, rows), general=True)
            apart = [observe(batch, legal_moves(batch, np.array([row])), general=True) for row in rows]
            for part in range(3):
                assert np.allclose(together[part], np.concatenate([each[part] for each in apart]), atol=1e-5)
        batch.step(rows, *np.array([scripts[row].pop(0) for row in rows]).T)
    assert not any(scripts)
    ends = [deal.apply(action) for deal, action in (game[-1] for game in games)]
    assert places_by_seat(batch) == [list(end.table.places) for end in ends]
