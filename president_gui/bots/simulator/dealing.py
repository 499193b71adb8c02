"""Fresh deals in the simulator, opened as the engine opens them."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from president_gui.bots import card_bits
from president_gui.bots.simulator.batch import NOBODY, Batch
from president_gui.bots.simulator.packed import Ints
from president_gui.bots.simulator.piles import EXCHANGE, graph_of
from president_gui.bots.simulator.positions import defender_of, lead_card_of
from president_gui.engine.cards import Cards
from president_gui.engine.ladder import Ladder
from president_gui.engine.order import tributes
from president_gui.engine.table import Table


def shuffled_hands(
    cards: Cards, ladder: Ladder, counts: Sequence[int], deals: int, rng: np.random.Generator
) -> Ints:
    """By deal and seat, these cards shared at random into packed hands of these sizes. Any more are spare."""
    deck = np.array([card_bits.pack([card], ladder) for card in cards], dtype=np.int64)
    decks = rng.permuted(np.tile(deck, (deals, 1)), axis=1)
    ends = pairwise(accumulate(counts, initial=0))
    return np.stack([decks[:, start:end].sum(axis=1) for start, end in ends], axis=1)


def opened(hands: Ints, table: Table) -> Batch:
    """A row for each set of hands by seat, after the automatic transfers. `table` is one as dealt."""
    rules, order, rows = table.rules, table.order, np.arange(len(hands))

    def by_player(value: int | Sequence[int]) -> Ints:
        return np.full(hands.shape, value, dtype=np.int64)

    def by_deal(value: int) -> Ints:
        return np.full(len(hands), value, dtype=np.int64)

    graph, lead_card = graph_of(rules), lead_card_of(table)
    hides_spare = rules.spare_cards_for(table.players) == "hidden"
    pool = by_deal(graph.pack(rules.cards)) if hides_spare else hands.sum(axis=1)
    batch = Batch(
        graph,
        seats=by_player(order),
        hands=hands[:, order],
        counts=by_player([table.counts[seat] for seat in order]),
        **{name: by_player(NOBODY) for name in ("places", "partner")},
        **{name: by_player(0) for name in ("clues", "tribute", "owed", "known", "lacks")},
        **{name: by_deal(0) for name in ("turn", "owner", "to_ask", "locked_out", "best_free", "must_play")},
        opener=by_deal(order.index(table.clockwise_from(table.dealer)[0] if lead_card else table.opener)),
        lead_card=pool & lead_card,
        defender=by_deal(defender_of(table)),
        pool=pool,
        pile=by_deal(EXCHANGE),
        holding=by_deal((1 << table.players) - 1),
        worst_free=by_deal(table.players - 1),
    )
    owed = tributes(rules, table.previous)
    # In reverse, so that the President is left with the turn.
    for giver_seat, receiver_seat, due in reversed(owed):
        giver, receiver = order.index(giver_seat), order.index(receiver_seat)
        count = min(due, table.counts[giver_seat])
        batch.partner[:, [giver, receiver]] = receiver, giver
        batch.tribute[:, [giver, receiver]] = -count, count
        batch.transfer(rows, by_deal(giver), _ends(batch.hands[:, giver], count, top=True), returned=False)
        if rules.give_back == "lowest":
            batch.transfer(
                rows, by_deal(receiver), _ends(batch.hands[:, receiver], count, top=False), returned=True
            )
        else:
            batch.owed[:, receiver], batch.turn[:] = count, receiver
    if not batch.owed.any():
        batch.open_play(rows)
    return batch


def _ends(hands: Ints, count: int, top: bool) -> Ints:
    """The highest or lowest few cards of each hand."""
    rest = hands
    for _ in range(count):
        rest = rest ^ (card_bits.highest(rest) if top else card_bits.lowest(rest))
    return hands ^ rest
