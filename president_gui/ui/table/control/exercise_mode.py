"""A lesson or a puzzle, with the coach talking throughout."""

from functools import partial

from president_gui.coach.learn import progress
from president_gui.coach.learn.curriculum import LESSONS, PUZZLES, STRATEGY_LESSONS, VARIANT_LESSONS
from president_gui.coach.learn.exercise import Exercise, Puzzle
from president_gui.engine.view import View
from president_gui.session.exercise import ExerciseSession
from president_gui.text import say
from president_gui.ui import commands
from president_gui.ui.commands import Offers, Run
from president_gui.ui.core.navigator import Drill, Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.table.control.hints import ExerciseHints
from president_gui.ui.table.control.mode import Mode
from president_gui.ui.table.control.prompt import Answer, Ended

_SERIES: tuple[tuple[Exercise, ...], ...] = (LESSONS, STRATEGY_LESSONS, VARIANT_LESSONS, PUZZLES)
_LESSON_PACE = 0.6  # leaves time to read while the others play


class ExerciseMode(Mode):
    coached = True
    session: ExerciseSession
    _back = commands.ALL_EXERCISES

    def __init__(self, services: Services, go: Navigator, exercise: Exercise) -> None:
        session = ExerciseSession(exercise, services.workers.foreground)
        super().__init__(services, go, session, ExerciseHints(session, self._note_hint))
        self._hinted = False
        self._exercise = exercise
        self._is_puzzle = isinstance(exercise, Puzzle)
        self._series = next((each for each in _SERIES if exercise in each), (exercise,))
        self._attempt = session.attempt
        self.pace = 1 if self._is_puzzle else _LESSON_PACE
        self._teaching = session.attempt.instruction

    @property
    def auto_pass(self) -> bool:
        return False

    @property
    def shows_tracker(self) -> bool:
        return self._is_puzzle or super().shows_tracker

    @property
    def _solved(self) -> bool:
        return self.session.attempt.outcome == "solved"

    def heading(self) -> tuple[str, str]:
        number, total = self._series.index(self._exercise) + 1, len(self._series)
        if self._is_puzzle:
            return str(self._exercise.title), say("Puzzle {number} of {total}", number=number, total=total)
        if self._series is STRATEGY_LESSONS:
            return str(self._exercise.title), say("Strategy: {number} of {total}", number=number, total=total)
        if self._series is VARIANT_LESSONS:
            place = say("Other ways to play: {number} of {total}", number=number, total=total)
            return str(self._exercise.title), place
        return str(self._exercise.title), say("Lesson {number} of {total}", number=number, total=total)

    def tools(self, shown: View) -> Offers:
        sort = {command: run for command, run in self.more(shown).items() if command == commands.SORT}
        return sort | {commands.START_AGAIN: partial(self._open, self._exercise), self._back: self.go.back}

    def update(self, caught_up: bool) -> bool:
        # The coach does not talk ahead of the table.
        if changed := caught_up and self._attempt is not self.session.attempt:
            self._attempt = self.session.attempt
            self._teaching = self._attempt.instruction
        return changed

    def _note_hint(self) -> None:
        self._hinted = True
        if self._is_puzzle:
            self.services.store.update(completed=progress.after_hint(self._progress, self._exercise.id))

    @property
    def _progress(self) -> progress.Progress:
        return self.services.settings.completed

    def on_ended(self) -> None:
        if self._solved:
            self.services.store.update(
                completed=progress.after_solve(self._progress, self._exercise.id, self._hinted)
            )

    def _open(self, exercise: Exercise) -> None:
        self.go.back()
        self.go.exercise(exercise)

    def _next_step(self) -> tuple[str, Run]:
        if not self._solved:
            return say("Try again"), partial(self._open, self._exercise)
        if later := self._series[self._series.index(self._exercise) + 1 :]:
            return say("Next puzzle") if self._is_puzzle else say("Next lesson"), partial(
                self._open, later[0]
            )
        return say("Finish"), self.go.back

    def ending(self) -> Ended:
        answer = Answer("continue", *self._next_step(), commands.CONFIRM, usual=True)
        if not self._solved:
            return Ended(say("Not this time."), (answer,))
        helped = self._is_puzzle and (
            self._hinted or progress.solved_with_hints(self._progress, self._exercise.id)
        )
        return Ended(say("Solved with hints.") if helped else say("Well played."), (answer,))


class FreshPuzzleMode(ExerciseMode):
    _back = commands.BACK_TO_PRACTICE

    def __init__(self, services: Services, go: Navigator, puzzle: Exercise, drill: Drill) -> None:
        super().__init__(services, go, puzzle)
        self._drill = drill

    def heading(self) -> tuple[str, str]:
        return str(self._exercise.title), str(self._drill.detail)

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
