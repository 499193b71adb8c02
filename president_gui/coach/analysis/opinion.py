"""What the network and the solver make of a position, with no deals played out."""

from typing import NamedTuple

from president_gui.bots.neural.players import NetworkBot
from president_gui.bots.solver.search import certain_win, keeps_win
from president_gui.bots.tactics import safe_actions, strands
from president_gui.engine.actions import Action
from president_gui.engine.view import View


class Opinion(NamedTuple):
    choice: Action
    certain: bool  # the choice is proved to make sure of the best place still free
    scores: dict[Action, float]  # for every legal action, the network's log-odds against its favourite


def opinion(view: View) -> Opinion:
    actions = view.legal_actions()
    if not actions:
        raise ValueError("A hint can only be given to the player whose turn it is.")
    scores = NetworkBot(0).scores([view], [actions])[0]
    favourite = max(safe_actions(view, actions), key=scores.__getitem__)
    winning = certain_win(view)
    if winning is None:
        return Opinion(favourite, False, scores)
    # Of several ways to win, the plainest is to go out now.
    out = [action for action in actions if action.cards == view.hand and not strands(view, action)]
    plainest = next((action for action in out if action.kind == "play"), favourite)
    return Opinion(plainest if plainest == winning or keeps_win(view, plainest) else winning, True, scores)
