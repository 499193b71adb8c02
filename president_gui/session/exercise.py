"""A lesson or puzzle as a session: its opponents are scripted, and its coach may object."""

from concurrent.futures import Executor

from president_gui.coach.learn.exercise import LEARNER, Attempt, Exercise
from president_gui.engine.actions import Action
from president_gui.record.match import DealRecord, Match, Seat
from president_gui.record.names import UNNAMED_ALONE
from president_gui.session.lineup import BOT_NAMES, ONE_DEAL
from president_gui.session.live import Session
from president_gui.text import Message

_SCRIPTED = "scripted"  # in place of a bot level; an exercise is never saved


class ExerciseSession(Session):
    def __init__(self, exercise: Exercise, worker: Executor) -> None:
        opponents = iter(BOT_NAMES)
        seats = [
            Seat(UNNAMED_ALONE) if seat == LEARNER else Seat(next(opponents), _SCRIPTED)
            for seat in range(exercise.start.table.players)
        ]
        match = Match(tuple(seats), exercise.start.rules, ONE_DEAL, deals=(DealRecord(exercise.start),))
        super().__init__(match, None, worker)
        self.attempt = Attempt.begin(exercise)
        self._reply: Action | None = None

    @property
    def finished(self) -> bool:
        return self.attempt.outcome is not None

    @property
    def levels(self) -> tuple[None, ...]:
        return (None,) * self.match.players

    def automatic_action(self) -> Action:
        self._reply = self._reply or self.attempt.opponent_action()
        return self._reply

    def objection(self, action: Action) -> Message | None:
        return self.attempt.objection(action) or super().objection(action)

    def act(self, action: Action) -> None:
        self.attempt, self._reply = self.attempt.after(action), None
        super().act(action)
