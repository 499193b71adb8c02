"""The opponents in a puzzle: one team that sees every card and wants the learner not to be first out."""

from functools import lru_cache

from president_gui.bots.solver.moves import Pile, Turn, holding, pile_of, turn_of
from president_gui.coach.learn.exercise import LEARNER
from president_gui.engine.actions import Action
from president_gui.engine.deal import Deal


def learner_can_win(deal: Deal) -> bool:
    """Whether perfect play with open cards puts the learner out first. For the standard rules."""
    if 0 in deal.table.places:
        return deal.table.places[LEARNER] == 0
    return _can_win(turn_of(deal.table), pile_of(deal.table), tuple(map(holding, deal.hands)))


def toughest_defence(deal: Deal) -> Action:
    """An action that beats the learner, or else the one that leaves them the most room to go wrong."""
    # Among equals: going out, then the lowest play, and a pass last.
    actions = sorted(deal.legal_actions(), key=lambda action: 0 not in deal.apply(action).table.places)
    return min(actions, key=lambda action: _ease(deal.apply(action)))


def _ease(deal: Deal) -> float:
    """The share of the learner's next choices that win."""
    if not learner_can_win(deal):
        return 0
    following = [deal.apply(action) for action in deal.legal_actions()]
    if deal.turn == LEARNER:
        return sum(map(learner_can_win, following)) / len(following)
    return min(map(_ease, following))


@lru_cache(maxsize=20_000)
def _can_win(turn: Turn, pile: Pile, hands: tuple[int, ...]) -> bool:
    seat = turn.seat
    assert seat is not None
    wanted = seat == LEARNER
    if turn.leads:
        pile = pile.empty
    plays = hands[seat] & pile.plays
    while plays:
        bit = 1 << plays.bit_length() - 1
        plays ^= bit
        move = pile.move(bit)
        if not (rest := move.taken_from(hands[seat])):
            return wanted
        if (
            _can_win(turn.after_play(pile, move, False), move.pile, (*hands[:seat], rest, *hands[seat + 1 :]))
            == wanted
        ):
            return wanted
    return not wanted if turn.leads else _can_win(turn.after_pass(), pile, hands)
