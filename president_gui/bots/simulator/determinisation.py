"""Guesses at the hidden hands, for playing a position out in the simulator."""

import numpy as np

from president_gui.bots.card_bits import MOST_CARDS, pack
from president_gui.bots.exchange import partner_of, transfers
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.packed import Floats, Ints
from president_gui.bots.simulator.positions import seen_batch
from president_gui.engine.cards import Cards
from president_gui.engine.events import Fell, Gave, Played
from president_gui.engine.view import View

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
