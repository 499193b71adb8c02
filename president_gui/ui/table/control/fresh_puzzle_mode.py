"""A generated puzzle. Only a first try without hints counts as solving it."""

from functools import partial

from president_gui.coach.learn.exercise import Exercise
from president_gui.engine.view import View
from president_gui.text import say
from president_gui.ui import commands
from president_gui.ui.commands import Offers, Run
from president_gui.ui.core.drill import Drill
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.table.control.exercise_mode import ExerciseMode
from president_gui.ui.table.control.prompt import Answer, Ended


class FreshPuzzleMode(ExerciseMode):
    def __init__(self, services: Services, go: Navigator, puzzle: Exercise, drill: Drill) -> None:
        super().__init__(services, go, puzzle)
        self._drill = drill

    def heading(self) -> tuple[str, str]:
        return str(self._exercise.title), str(self._drill.detail)

    def tools(self, shown: View) -> Offers:
        return {
            commands.START_AGAIN: partial(self._open, self._exercise),
            commands.BACK_TO_PRACTICE: self.go.back,
        }

    def _note_hint(self) -> None:
        self._hinted = True
        self._drill.mark(False)

    def on_ended(self) -> None:
        self._drill.mark(self._solved)

    def _open(self, exercise: Exercise) -> None:
        if self.session.attempt.actions:
            self._drill.mark(self._solved)
        self.go.back()
        self.go.fresh_puzzle(exercise, self._drill)

    def _next_step(self) -> tuple[str, Run]:
        return (say("Next puzzle"), self._drill.go_on) if self._solved else super()._next_step()

    def ending(self) -> Ended:
        ended, skip = super().ending(), Answer("skip-puzzle", say("Next puzzle"), self._drill.go_on)
        return ended if self._solved else Ended(ended.text, (*ended.answers, skip))
