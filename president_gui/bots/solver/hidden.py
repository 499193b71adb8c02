"""What the opponents might hold."""

from functools import lru_cache
from typing import NamedTuple

from president_gui.bots.exchange import partner_of
from president_gui.bots.solver.shapes import Shape, Shapes, rank_bits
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
