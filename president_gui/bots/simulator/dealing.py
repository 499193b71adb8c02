"""Cards for the simulator: fresh deals, and guesses at the hidden hands of a deal under way."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from president_gui.bots import card_bits
from president_gui.bots.card_bits import MOST_CARDS, pack
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import NOBODY, Batch
from president_gui.bots.simulator.packed import Floats, Ints
from president_gui.bots.simulator.piles import EXCHANGE, graph_of
from president_gui.bots.simulator.positions import defender_of, lead_card_of, seen_batch
from president_gui.bots.tactics import partner_of, transfers
from president_gui.engine.cards import Cards
from president_gui.engine.events import Fell, Gave, Played
from president_gui.engine.ladder import Ladder
from president_gui.engine.scoring import tributes
from president_gui.engine.table import Table
from president_gui.engine.view import View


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


_OVERSAMPLING = 8  # deals drawn for each one kept, when other players' exchange makes some likelier
_SPARE = -1  # in place of a seat
_UNLIKELY = 1e-4  # the weight of a deal that needs a high card to have been given back


def sampled_batch(view: View, count: int, rng: np.random.Generator) -> Batch:
    """`count` rows at this view's position, each with the unseen cards dealt afresh.

    The deals agree with what this seat saw of the exchange, and are weighted by how well they explain the
    part that it did not see. Nothing is inferred from how the others have played.
    """
    unwitnessed = [gave for gave in transfers(view) if not gave.returned and not gave.cards]
    holders = _deal_unseen(view, count * _OVERSAMPLING if unwitnessed else count, rng)
    if unwitnessed:
        weights = np.prod(
            [_likelihood(view, tribute, holders) for tribute in unwitnessed], axis=0, dtype=float
        )
        marks = (np.arange(count) + rng.random()) / count * weights.sum()
        holders = holders[np.searchsorted(weights.cumsum(), marks).clip(max=len(holders) - 1)]
    batch = seen_batch([view]).take(np.zeros(count, dtype=np.int64))
    cards = np.array([batch.graph.pack([card]) for card in view.unseen], dtype=np.int64)
    for column, seat in enumerate(view.table.order):
        batch.hands[:, column] += (holders == seat) @ cards
    return batch


def _deal_unseen(view: View, count: int, rng: np.random.Generator) -> Ints:
    """By deal and unseen card, the seat that holds it, or _SPARE."""
    partner, claims = _partner_claims(view)
    others = sorted(
        (seat for seat in view.table.order if seat != view.seat), key=lambda seat: seat != partner
    )
    shuffled = (rng.random((count, len(view.unseen))) - claims).argsort(axis=1)
    if partner is not None:
        # The cards that the partner cannot hold now come last, so the rest need shuffling again.
        shuffled[:, view.counts[partner] :] = rng.permuted(shuffled[:, view.counts[partner] :], axis=1)
    holders = np.empty(shuffled.shape, dtype=np.int64)
    sizes = [*[view.counts[seat] for seat in others], view.hidden_spare]
    np.put_along_axis(holders, shuffled, np.repeat([*others, _SPARE], sizes), axis=1)
    return holders


def _partner_claims(view: View) -> tuple[int | None, Ints]:
    """This seat's partner in the exchange, and by unseen card: 1 if they hold it, -1 if they cannot, or 0."""
    partner = partner_of(view)
    claims = [(card in partner.holds) - (card in partner.lacks) for card in view.unseen]
    return partner.seat, np.array(claims, dtype=np.int64)


def _likelihood(view: View, tribute: Gave, holders: Ints) -> Floats:
    """In how many ways each deal could have come from an exchange between two other players."""
    giver, receiver = (_held_after_exchange(view, seat, holders) for seat in (tribute.seat, tribute.receiver))
    ways = _ways_to_top(receiver, giver, tribute.count)
    if view.rules.give_back == "lowest":
        ways *= _ways_to_top(giver[:, ::-1], receiver[:, ::-1], tribute.count)
    return (ways + _UNLIKELY).astype(np.float32)


def _held_after_exchange(view: View, seat: int, holders: Ints) -> packed.Flags:
    """By deal and card of the deck, whether the seat holds it or has played it."""
    held = np.zeros((len(holders), MOST_CARDS), dtype=np.bool_)
    held[:, _bits(view, view.unseen)] = holders == seat
    for event in view.events:
        if isinstance(event, Played | Fell) and event.seat == seat:
            held[:, _bits(view, event.cards)] = True
    return held


def _bits(view: View, cards: Cards) -> list[int]:
    return [pack([card], view.rules.ladder).bit_length() - 1 for card in cards]


def _ways_to_top(upper: packed.Flags, lower: packed.Flags, count: int) -> Ints:
    """The ways to pick one or two cards of `upper` that come after every card of `lower`."""
    beyond = ~np.logical_or.accumulate(lower[:, ::-1], axis=1)[:, ::-1]
    over: Ints = (upper & beyond).sum(axis=1)
    return over if count == 1 else over * (over - 1) // 2
