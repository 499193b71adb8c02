"""How good a hand was, as dealt, against others from the same seat and title."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np

from president_gui.bots.simulator import packed
from president_gui.bots.simulator.positions import seen_batch
from president_gui.coach.advice import Luck
from president_gui.coach.analysis.playouts import Values, final_values, seeded_by
from president_gui.engine.cards import TWO, Cards, by_rank, merged
from president_gui.engine.deal import Deal
from president_gui.engine.table import Table
from president_gui.engine.view import View

_OWN_DEALS, _OTHER_DEALS = 256, 640
_TIE = 0.002  # in value
_FITTING_STEPS, _RIDGE = 8, 0.02


def luck_of(as_dealt: View) -> Luck:
    """`as_dealt` is the seat's view before any exchange."""
    seat, table = as_dealt.seat, as_dealt.table
    assert seat is not None
    rng = seeded_by(seat, as_dealt.hand, table.counts)
    counts = [0 if other == seat else count for other, count in enumerate(table.counts)]
    layouts = [_shuffled(as_dealt.unseen, counts, rng) for _ in range(_OWN_DEALS)]
    for hands in layouts:
        hands[seat] = as_dealt.hand
    values = _play(layouts, table, seat)
    # Who opens can depend on the hidden cards, and is worked out afresh for each layout.
    others = _other_hands(merged(as_dealt.hand, as_dealt.unseen), table._replace(opener=0, turn=None), seat)
    value = float(values.mean())
    share = ((others < value - _TIE).mean() + (others < value + _TIE).mean()) / 2
    stronger_than = min(0.99, max(0.01, float(share)))  # a sample cannot show that a hand beats all, or none
    return Luck(round(stronger_than, 3), round(value, 3), round(float((values == 1).mean()), 3))


@lru_cache(maxsize=64)
def _other_hands(deck: Cards, table: Table, seat: int) -> Values:
    """What random hands are worth. Each is played once, and a fit to their traits averages out the noise."""
    rng = seeded_by(seat, table.counts)
    layouts = [_shuffled(deck, table.counts, rng) for _ in range(_OTHER_DEALS)]
    traits = np.array([_traits(hands[seat]) for hands in layouts])
    return _fitted(traits, _play(layouts, table, seat))


def _fitted(traits: Values, values: Values) -> Values:
    """A logistic fit by Newton's method. A straight line would bunch a President's hands together at 1."""
    weights, ridge = np.zeros(traits.shape[1]), _RIDGE * np.eye(traits.shape[1])
    worth = np.full(len(values), 0.5)
    for _ in range(_FITTING_STEPS):
        curvature = (traits.T * worth * (1 - worth)) @ traits + ridge
        weights += np.linalg.solve(curvature, traits.T @ (values - worth) - ridge @ weights)
        worth = (1 + np.tanh(traits @ weights / 2)) / 2
    return worth


def _traits(hand: Cards) -> list[float]:
    heights = [card.rank / TWO for card in hand]
    groups = [rank / TWO for rank in by_rank(hand)]
    return [1, *(sum(height**power for height in heights) for power in (1, 3, 12)), len(groups), sum(groups)]


def _shuffled(cards: Cards, counts: Sequence[int], rng: np.random.Generator) -> list[Cards]:
    deck = [cards[index] for index in rng.permutation(len(cards)).tolist()]
    return [tuple(deck[start:end]) for start, end in pairwise(accumulate(counts, initial=0))]


def _play(layouts: list[list[Cards]], table: Table, seat: int) -> Values:
    deals = [Deal.from_hands(hands, table.dealer, table.rules, table.previous) for hands in layouts]
    # These deals are imagined, so nothing in them is secret: the simulator is given every card and transfer.
    batch = seen_batch([View(None, (), sum(deal.hands, ()), deal.table, deal.events) for deal in deals])
    batch.hands[:] = [[packed.pack(deal.hands[other], table) for other in table.order] for deal in deals]
    return final_values(batch, np.full(len(deals), table.order.index(seat)))
