"""A beginner: sheds low cards, hoards high ones, and counts nothing."""

from president_gui.bots.bot import SeededBot
from president_gui.bots.tactics import safe_actions
from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import RANKS, by_rank
from president_gui.engine.view import View

_PRECIOUS = RANKS.index("A")  # the strength from which a card feels too good to spend early
_EARLY = 6  # cards in hand
_HOARDS = 0.35
_SPARES_A_SET = 0.5


class EasyBot(SeededBot):
    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        if actions[0].kind == "give":
            return min(actions, key=lambda gift: sum(gift.ranks))
        plays = [action for action in safe_actions(view, actions) if action.kind == "play"]
        if not plays:
            return PASS
        plays.sort(key=lambda play: (view.table.strength(play.ranks[0]), -len(play.cards)))
        if not view.to_beat:
            return plays[0]
        groups, luck = by_rank(view.hand), self.luck(view)
        whole = [play for play in plays if play.cards == groups[play.ranks[0]]]
        play = whole[0] if whole and luck.random() < _SPARES_A_SET else plays[0]
        precious = view.table.strength(play.ranks[0]) >= _PRECIOUS and len(view.hand) >= _EARLY
        return PASS if precious and luck.random() < _HOARDS else play
