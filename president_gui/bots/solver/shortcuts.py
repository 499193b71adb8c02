"""What can be told about a hand without a search. `threats` are the shapes that an opponent might hold."""

from president_gui.bots.solver.moves import Pile
from president_gui.bots.solver.shapes import Shapes, rank_bits


def runs_out(shapes: Shapes, lead: Pile, hand: int, threats: int) -> bool:
    """Whether all the ranks held but one keep the lead, and that one may be played last."""
    weak = can_finish = False
    for shape in shapes.whole_ranks(hand):
        move = lead.move(shape)
        if move.effects.reverses:
            return False
        if move.answers & threats:
            if weak or move.demotes:
                return False
            weak = True
        can_finish = can_finish or not move.demotes
    return can_finish


def shortfall(shapes: Shapes, lead: Pile, hand: int, unseen: int, threats: int) -> int:
    """A guess at how far a win is: the sets that can be beaten, less the cards that win the lead back."""
    short = _shortfall(shapes, lead, hand, unseen, threats)
    for move in lead.moves(shapes.made_from(hand)):
        if move.effects.reverses:
            rest = move.shape.taken_from(hand, move.shape.spends(hand)[0])
            short = min(short, _shortfall(shapes, move.pile.empty, rest, unseen, threats))
    return short


def _shortfall(shapes: Shapes, lead: Pile, hand: int, unseen: int, threats: int) -> int:
    # A best unseen card that has no twin can be drawn out, so it is left out of the count.
    for best in lead.moves(threats & shapes.of_size[1])[:1]:
        if (cards := unseen & rank_bits(best.shape.play.rank)).bit_count() == 1:
            threats &= shapes.made_from(unseen ^ cards)
    short = 0
    for shape in shapes.whole_ranks(hand):
        if lead.move(shape).answers & threats:
            short += 1
        else:
            singles = shapes.made_from(hand & rank_bits(shape.play.rank)) & shapes.of_size[1]
            short -= 0 if lead.moves(singles)[0].answers & threats else shape.play.size
    runs = shapes.among(shapes.made_from(hand) & shapes.runs)
    return short - max([run.play.size - 1 - run.play.jokers for run in runs], default=0)
