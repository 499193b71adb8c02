"""Three fixed opponents that the arena measures the levels against."""

from president_gui.bots.bot import SeededBot
from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import by_rank
from president_gui.engine.view import View


class RandomBot(SeededBot):
    """Takes any legal action with equal chance."""

    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        return self.luck(view).choice(actions)


class GreedyBot(SeededBot):
    """Leads all of its lowest rank, follows with the lowest that will do, and passes only when it must."""

    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        if actions[0].kind == "give":
            return min(actions, key=lambda gift: gift.ranks[::-1])
        plays = self._plays(view, actions)
        return min(
            plays, key=lambda play: (view.table.strength(play.ranks[0]), -len(play.cards)), default=PASS
        )

    def _plays(self, view: View, actions: tuple[Action, ...]) -> list[Action]:
        return [action for action in actions if action.kind == "play"]


class KeeperBot(GreedyBot):
    """Plays as greedy does, but never splits a set: with no whole set that fits, it passes."""

    def _plays(self, view: View, actions: tuple[Action, ...]) -> list[Action]:
        groups = by_rank(view.hand)
        return [play for play in super()._plays(view, actions) if play.cards == groups[play.ranks[0]]]


BASELINES: dict[str, type[SeededBot]] = {"random": RandomBot, "greedy": GreedyBot, "keeper": KeeperBot}
