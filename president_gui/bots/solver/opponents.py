"""One simple plan for the opponents: stop the player, and let the shortest hand run out.

Most positions are no certain win, and this plan shows it with far fewer positions than trying every reply.
"""

from president_gui.bots.solver.moves import FITTING, SINGLES, Pile, Turn


def planned_play(turn: Turn, pile: Pile, plays: int, unseen: int, hand: int, counts: tuple[int, ...]) -> int:
    """Which of `plays` the opponent to act makes against this hand, or 0 to pass.

    In `counts`, the player's own seat has 0.
    """
    assert turn.seat is not None
    count = counts[turn.seat]
    safe = plays & ~_outranked(hand, pile.reversed)
    if turn.leads:
        sets = safe or plays
        return pile.weakest(sets & SINGLES << 3 or sets & SINGLES << 2 or sets & SINGLES << 1 or sets)
    for seat in turn.to_ask:
        if counts[seat] < count and pile.plays & unseen & FITTING[counts[seat]]:
            return 0
    if counts[turn.owner] and (counts[turn.owner] <= count or not pile.plays & hand):
        return 0
    return pile.weakest(safe) if safe else pile.strongest(plays)


def _outranked(hand: int, reverse: bool) -> int:
    """The plays for which the hand has a stronger set of the same size."""
    for shift in (4, 8, 16, 32):
        hand |= hand << shift if reverse else hand >> shift
    return hand << 4 if reverse else hand >> 4
