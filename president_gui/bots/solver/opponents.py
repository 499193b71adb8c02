"""One simple plan for the opponents: stop the player, and let the shortest hand run out.

Most positions are no certain win, and this plan shows it with far fewer positions than trying every reply.
"""

from president_gui.bots.solver.moves import Move, Pile, Turn
from president_gui.bots.solver.shapes import Shapes


def planned_move(
    shapes: Shapes, turn: Turn, pile: Pile, plays: int, unseen: int, hand: int, counts: tuple[int, ...]
) -> Move | None:
    """Which of `plays` the opponent to act makes against this hand, or None to pass.

    In `counts`, the player's own seat has 0.
    """
    assert turn.seat is not None
    count, mine = counts[turn.seat], shapes.made_from(hand)
    if not turn.leads:
        for seat in turn.to_ask:
            if counts[seat] < count and pile.plays & shapes.made_from(unseen) & shapes.fitting[counts[seat]]:
                return None
        if counts[turn.owner] and (counts[turn.owner] <= count or not pile.plays & mine):
            return None
    moves = pile.moves(plays)
    if turn.leads:
        by_size = sorted(moves, key=lambda move: (-move.size, move.jokers, move.strength))
        return next((move for move in by_size if not move.answers & mine), by_size[0])
    by_cost = sorted(moves, key=lambda move: (move.jokers, move.strength))
    return next((move for move in by_cost if not move.answers & mine), moves[0])
