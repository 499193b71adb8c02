"""A puzzle lets the learner play freely against the toughest defence."""

from dataclasses import dataclass

from president_gui.bots.solver.search import certain_win
from president_gui.coach.learn.defence import learner_can_win, toughest_defence
from president_gui.coach.learn.exercise import LEARNER, Actions, Exercise, Outcome
from president_gui.engine.actions import Action
from president_gui.engine.deal import Deal
from president_gui.text import Message, later, together
from president_gui.text.cards import play_name


@dataclass(frozen=True)
class Puzzle(Exercise):
    idea: Message  # why the solution works, told once it is found

    def instruction(self, actions: Actions, deal: Deal) -> Message:
        if actions:
            return later(
                "Play it out. Watch which ranks are still unseen, and how many cards each player holds."
            )
        task = later("Find the sure way to go out first. The others' cards are in the tracker.")
        return Message(together, self.summary, task)

    def objection(self, actions: Actions, deal: Deal, action: Action) -> Message | None:
        return None

    def next_action(self, actions: Actions, deal: Deal) -> Action | None:
        return certain_win(deal.view(LEARNER)) if deal.turn == LEARNER else toughest_defence(deal)

    def outcome(self, actions: Actions, deal: Deal) -> Outcome | None:
        if 0 not in deal.table.places:
            return None
        return "solved" if deal.table.places[LEARNER] == 0 else "failed"

    def closing(self, actions: Actions, deal: Deal) -> Message:
        if self.outcome(actions, deal) == "solved":
            return self.idea
        turn, slip = self._slip(actions)
        if slip.play is None:
            return later("The win slipped away when you passed on turn {turn}.", turn=turn)
        return later(
            "The win slipped away when you played {cards.object} on turn {turn}.",
            cards=play_name(slip.play),
            turn=turn,
        )

    def _slip(self, actions: Actions) -> tuple[int, Action]:
        """The first action that lost, and which of the learner's turns that was."""
        deal, turn = self.start, 0
        for action in actions:
            turn += deal.turn == LEARNER
            deal = deal.apply(action)
            if not learner_can_win(deal):
                break
        return turn, action
