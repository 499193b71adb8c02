"""The opponents in a puzzle: one team that sees every card and wants the learner not to be first out."""

from functools import lru_cache

from president_gui.bots.solver.moves import Pile, Turn, game_of, turn_of
from president_gui.bots.solver.shapes import Shapes
from president_gui.coach.learn.exercise import LEARNER
from president_gui.engine.actions import Action
from president_gui.engine.deal import Deal


def learner_can_win(deal: Deal) -> bool:
    """Whether perfect play with open cards puts the learner out first. For the standard rules."""
    if 0 in deal.table.places:
        return deal.table.places[LEARNER] == 0
    game = game_of(deal.rules)
    hands = tuple(map(game.shapes.holding, deal.hands))
    return _can_win(game.shapes, turn_of(deal.table), game.pile(deal.table.pile_state), hands)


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
def _can_win(shapes: Shapes, turn: Turn, pile: Pile, hands: tuple[int, ...]) -> bool:
    seat = turn.seat
    assert seat is not None
    wanted = seat == LEARNER
    if turn.leads:
        pile = pile.empty
    for move in pile.moves(shapes.made_from(hands[seat]) & pile.plays):
        for spend in move.shape.spends(hands[seat]):
            if not (rest := move.shape.taken_from(hands[seat], spend)):
                return wanted
            left = (*hands[:seat], rest, *hands[seat + 1 :])
            if _can_win(shapes, turn.after_play(move, False), move.pile, left) == wanted:
                return wanted
    return _can_win(shapes, turn.after_pass, pile, hands) if turn.may_pass else not wanted
