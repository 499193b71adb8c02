"""A lesson or puzzle in progress, as the table drives it."""

from dataclasses import dataclass

from president_gui.coach.learn.exercise import LEARNER, Actions, Exercise, Outcome
from president_gui.engine.actions import Action
from president_gui.engine.deal import Deal
from president_gui.engine.errors import IllegalAction
from president_gui.text import Message


@dataclass(frozen=True)
class Attempt:
    """One try at an exercise. It ends when there is an `outcome`, which may be before the deal does."""

    exercise: Exercise
    deal: Deal
    actions: Actions = ()

    @classmethod
    def begin(cls, exercise: Exercise) -> "Attempt":
        return cls(exercise, exercise.start)

    @property
    def outcome(self) -> Outcome | None:
        return self.exercise.outcome(self.actions, self.deal)

    @property
    def instruction(self) -> Message:
        """What the coach says now."""
        return self.closing or self.exercise.instruction(self.actions, self.deal)

    @property
    def closing(self) -> Message | None:
        """The coach's last word; None until there is an outcome."""
        return self.exercise.closing(self.actions, self.deal) if self.outcome else None

    @property
    def _learners_turn(self) -> bool:
        return self.deal.turn == LEARNER and self.outcome is None

    def objection(self, action: Action) -> Message | None:
        """Why the learner should not do this. None leaves an illegal action for the engine to explain."""
        return self.exercise.objection(self.actions, self.deal, action) if self._learners_turn else None

    def suggestion(self) -> Action | None:
        """The learner's right action; None out of turn, or once a puzzle cannot be won."""
        return self.exercise.next_action(self.actions, self.deal) if self._learners_turn else None

    def opponent_action(self) -> Action:
        waiting = self.outcome or self._learners_turn
        action = None if waiting else self.exercise.next_action(self.actions, self.deal)
        if action is None:
            raise ValueError("It is not an opponent's turn.")
        return action

    def after(self, action: Action) -> "Attempt":
        """The attempt after the seat to act does this. Raises IllegalAction with any objection or refusal."""
        if objection := self.objection(action):
            raise IllegalAction(objection.english)
        return Attempt(self.exercise, self.deal.apply(action), (*self.actions, action))
