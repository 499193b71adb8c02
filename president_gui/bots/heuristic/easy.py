"""A beginner: sheds low cards, hoards high ones, and counts nothing."""

from president_gui.bots.bot import SeededBot
from president_gui.bots.heuristic.habits import (
    cheapest_first,
    heights,
    is_precious,
    sensible_plays,
    splitting_no_set,
)
from president_gui.bots.tactics import safe_actions
from president_gui.engine.actions import PASS, Action
from president_gui.engine.view import View

_EARLY = 6  # cards in hand
_HOARDS = 0.35
_SPARES_A_SET = 0.5


class EasyBot(SeededBot):
    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        if actions[0].kind == "give":
            return min(actions, key=lambda gift: sum(heights(view, gift)))
        offers = cheapest_first(view, sensible_plays(view, safe_actions(view, actions)))
        if not offers:
            return PASS
        if not view.to_beat:
            return offers[0][0]
        luck, fewest_jokers = self.luck(view), offers[0][1].jokers
        whole = splitting_no_set(view, [offer for offer in offers if offer[1].jokers == fewest_jokers])
        action, play = whole[0] if whole and luck.random() < _SPARES_A_SET else offers[0]
        precious = is_precious(view.table, play) and len(view.hand) >= _EARLY and action.cards != view.hand
        return PASS if precious and luck.random() < _HOARDS else action
