"""One simple plan for the opponents: stop the player, and let the shortest hand run out.

Most positions are no certain win, and this plan shows it with far fewer positions than trying every reply.
"""

from operator import attrgetter

from president_gui.bots.solver.moves import Move, Pile, Turn
from president_gui.bots.solver.shapes import Shapes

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
