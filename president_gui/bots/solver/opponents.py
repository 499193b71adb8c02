"""What the opponents might hold, and one simple plan for them.

Most positions are no certain win, and this plan shows it with far fewer positions than trying every reply.
"""

from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from president_gui.bots.solver.moves import Move, Pile, Turn
from president_gui.bots.solver.shapes import Shape, Shapes, rank_bits
from president_gui.bots.tactics import partner_of
from president_gui.engine.cards import JOKER
from president_gui.engine.view import View


class Hidden(NamedTuple):
    """Holdings. The exchange shows some cards to be in the partner's hand, and some not to be."""

    unseen: int
    partners: int
    others: int

    def after(self, shape: Shape, spend: int, by_partner: bool) -> "Hidden":
        """Spending the cards already placed first leaves the opponents the most freedom."""
        unseen, partners, others = self
        if by_partner:
            return Hidden(shape.taken_from(unseen, spend), shape.taken_from(partners, spend), others)
        return Hidden(shape.taken_from(unseen, spend), partners, others and shape.taken_from(others, spend))


def hidden_from(view: View, shapes: Shapes) -> tuple[int | None, Hidden]:
    """With the seat of the partner in the exchange, if there was one."""
    partner = partner_of(view)
    return partner.seat, Hidden(*map(shapes.holding, (view.unseen, partner.holds, partner.lacks)))


@lru_cache(maxsize=4096)
def pools(hidden: Hidden, partner_count: int, suited: int) -> tuple[int, int]:
    """The holding that the partner's plays must come from, and the one that anybody else's must."""
    unknown = max(0, partner_count - hidden.partners.bit_count())
    # Of the cards not placed, those that are not the partner's: in another hand, or spare.
    elsewhere = max(0, hidden.unseen.bit_count() - hidden.others.bit_count() - partner_count)
    unplaced = hidden.unseen & ~hidden.partners & ~hidden.others
    partners = (hidden.partners | (unplaced if unknown else 0)) & suited
    others = (hidden.others | (unplaced if elsewhere else 0)) & suited
    for rank in range(JOKER + 1):
        if cards := hidden.unseen & ~suited & rank_bits(rank):
            theirs, barred = (hidden.partners & cards).bit_count(), (hidden.others & cards).bit_count()
            either = cards.bit_count() - theirs - barred
            partners |= (1 << theirs + min(either, unknown)) - 1 << 4 * rank
            others |= (1 << barred + min(either, elsewhere)) - 1 << 4 * rank
    return partners, others


_COST = attrgetter("jokers", "strength")


def planned_move(
    shapes: Shapes, turn: Turn, pile: Pile, plays: int, unseen: int, hand: int, counts: tuple[int, ...]
) -> Move | None:
    """Which of `plays` the opponent to act makes against this hand, or None to pass.

    In `counts`, the player's own seat has 0.
    """
    assert turn.seat is not None
    count, mine = counts[turn.seat], shapes.made_from(hand)
    if turn.leads:
        largest = None
        for size in range(count, 0, -1):
            if sized := plays & shapes.of_size[size]:
                moves = sorted(pile.moves(sized), key=_COST)
                if safe := _first_safe(moves, mine):
                    return safe
                largest = largest or moves[0]
        return largest
    for seat in turn.to_ask:
        if counts[seat] < count and pile.plays & shapes.made_from(unseen) & shapes.fitting[counts[seat]]:
            return None
    if counts[turn.owner] and (counts[turn.owner] <= count or not pile.plays & mine):
        return None
    moves = pile.moves(plays)
    return _first_safe(sorted(moves, key=_COST), mine) or moves[0]


def _first_safe(moves: list[Move], mine: int) -> Move | None:
    for move in moves:
        if not move.answers & mine:
            return move
    return None
