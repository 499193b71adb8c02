"""How good a hand was, as dealt, against others from the same seat and title."""

from functools import lru_cache

import numpy as np

from president_gui.bots.card_bits import pack
from president_gui.bots.neural.options import turns_saved
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.dealing import opened, shuffled_hands
from president_gui.bots.simulator.packed import JOKERS, STRENGTHS, TOP, Ints
from president_gui.bots.simulator.piles import graph_of
from president_gui.bots.simulator.positions import lead_card_of
from president_gui.coach.advice import Luck
from president_gui.coach.analysis.playouts import Values, final_values, seeded_by
from president_gui.engine.cards import Cards, merged
from president_gui.engine.rules import Rules
from president_gui.engine.table import Table
from president_gui.engine.view import View

_OWN_DEALS, _OTHER_DEALS = 256, 640
_TIE = 0.002  # in value
_FITTING_STEPS, _RIDGE = 8, 0.02


@lru_cache
def luck_of(as_dealt: View) -> Luck:
    """`as_dealt` is the seat's view before any exchange."""
    seat, table = as_dealt.seat, as_dealt.table
    assert seat is not None
    rng = seeded_by(seat, as_dealt.hand, table.counts)
    counts = [0 if other == seat else count for other, count in enumerate(table.counts)]
    layouts = shuffled_hands(as_dealt.unseen, table.rules.ladder, counts, _OWN_DEALS, rng)
    layouts[:, seat] = pack(as_dealt.hand, table.rules.ladder)
    values = _play(layouts, table, seat, rng)
    # Where a card decides who opens, that is worked out afresh for each layout.
    anyone = table._replace(opener=None) if lead_card_of(table) else table
    others = _other_hands(merged(as_dealt.hand, as_dealt.unseen), anyone, seat)
    value = float(values.mean())
    share = ((others < value - _TIE).mean() + (others < value + _TIE).mean()) / 2
    stronger_than = min(0.99, max(0.01, float(share)))  # a sample cannot show that a hand beats all, or none
    return Luck(round(stronger_than, 3), round(value, 3))


@lru_cache
def _other_hands(deck: Cards, table: Table, seat: int) -> Values:
    """What random hands are worth. Each is played once, and a fit to their traits averages out the noise."""
    rng = seeded_by(seat, table.counts)
    layouts = shuffled_hands(deck, table.rules.ladder, table.counts, _OTHER_DEALS, rng)
    return _fitted(_traits(layouts[:, seat], table.rules), _play(layouts, table, seat, rng))


def _fitted(traits: Values, values: Values) -> Values:
    """A logistic fit by Newton's method. A linear one would rate all of a President's hands near 1."""
    weights, ridge = np.zeros(traits.shape[1]), _RIDGE * np.eye(traits.shape[1])
    worth = np.full(len(values), 0.5)
    for _ in range(_FITTING_STEPS):
        curvature = (traits.T * worth * (1 - worth)) @ traits + ridge
        weights += np.linalg.solve(curvature, traits.T @ (values - worth) - ridge @ weights)
        worth = (1 + np.tanh(traits @ weights / 2)) / 2
    return worth


def _traits(hands: Ints, rules: Rules) -> Values:
    """By hand and trait. Those that the rules have no use for are 0."""
    graph, heights = graph_of(rules), np.arange(STRENGTHS) / TOP
    held = packed.nibbles(packed.counts_by_rank(hands))[:, :STRENGTHS]
    return np.column_stack(
        [
            np.ones(len(hands)),
            *(held @ heights**power for power in (1, 3, 12)),
            *((held > 0) @ heights**power for power in (0, 1)),
            *(packed.count(hands & cards) for cards in (JOKERS, graph.clearing[0], graph.joker_beaters)),
            turns_saved(hands, packed.in_runs(hands)) * graph.has_runs,
        ]
    )


def _play(layouts: Ints, table: Table, seat: int, rng: np.random.Generator) -> Values:
    return final_values(opened(layouts, table), table.order.index(seat), rng)
