"""A lesson or puzzle as a session: its opponents are scripted, and its coach may object."""

from president_gui.coach.learn.attempt import Attempt
from president_gui.coach.learn.exercise import LEARNER, Exercise
from president_gui.engine.actions import Action
from president_gui.record.match import DealRecord, Match
from president_gui.session.lineup import ONE_DEAL, named_seats
from president_gui.session.live import Session
from president_gui.session.worker import Worker


class ExerciseSession(Session):
    def __init__(self, exercise: Exercise, worker: Worker) -> None:
        # The level only marks a seat as not human: the exercise makes its moves.
        seats = named_seats(
            [None if seat == LEARNER else "expert" for seat in range(exercise.start.table.players)]
        )
        super().__init__(
            Match(seats, exercise.start.rules, ONE_DEAL, deals=(DealRecord(exercise.start),)), None, worker
        )
        self.attempt = Attempt.begin(exercise)
        self._reply: Action | None = None

    @property
    def finished(self) -> bool:
        return self.attempt.outcome is not None

    def bot_action(self) -> Action | None:
        self._reply = self._reply or self.attempt.opponent_action()
        return self._reply

    def objection(self, action: Action) -> str | None:
        objection = self.attempt.objection(action)
        return str(objection) if objection else super().objection(action)

    def act(self, action: Action) -> None:
        self.attempt, self._reply = self.attempt.after(action), None
        super().act(action)
