"""Three fixed opponents that the arena measures the levels against."""

from president_gui.bots.bot import SeededBot
from president_gui.bots.heuristic.habits import cheapest_first, heights, sensible_plays, splitting_no_set
from president_gui.engine.actions import PASS, Action
from president_gui.engine.choices import Offer
from president_gui.engine.view import View


class RandomBot(SeededBot):
    """Takes any legal action with equal chance."""

    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        return self.luck(view).choice(actions)


class GreedyBot(SeededBot):
    """Leads all of its lowest rank, follows with the lowest that will do, and passes only when it must."""

    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        if actions[0].kind == "give":
            return min(actions, key=lambda gift: heights(view, gift))
        offers = cheapest_first(view, self._offers(view, actions))
        return offers[0][0] if offers else PASS

    def _offers(self, view: View, actions: tuple[Action, ...]) -> list[Offer]:
        return sensible_plays(view, actions)


class KeeperBot(GreedyBot):
    """Plays as greedy does, but never splits a set: with no whole set that fits, it passes."""

    def _offers(self, view: View, actions: tuple[Action, ...]) -> list[Offer]:
        offers = super()._offers(view, actions)
        whole = splitting_no_set(view, offers)
        return whole if whole or view.to_beat else offers


BASELINES: dict[str, type[SeededBot]] = {"random": RandomBot, "greedy": GreedyBot, "keeper": KeeperBot}
