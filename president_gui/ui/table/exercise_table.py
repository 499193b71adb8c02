"""The table for a lesson or a puzzle, with the coach talking above the bar."""

import pygame

from president_gui.coach.learn.curriculum import LESSONS, PUZZLES
from president_gui.coach.learn.exercise import Exercise
from president_gui.engine.actions import Action
from president_gui.session.exercise import ExerciseSession
from president_gui.text.cards import cards_name, set_name
from president_gui.ui.app import App
from president_gui.ui.table.drawing.bar import NOTE_ROOM, Note
from president_gui.ui.table.screen import TableScreen
from president_gui.ui.widgets.buttons import Button, tool


def _suggestion(action: Action) -> str:
    if action.kind == "give":
        return f"Try giving {cards_name(action.cards)}."
    return f"Try playing {set_name(action.cards)}." if action.cards else "Try passing."


class ExerciseTable(TableScreen):
    note_room = NOTE_ROOM - 8
    shows_levels = False

    def __init__(self, app: App, exercise: Exercise) -> None:
        self._lesson = ExerciseSession(exercise, app.worker)
        super().__init__(app, self._lesson)
        self._exercise = exercise
        self._series = LESSONS if exercise in LESSONS else PUZZLES
        self._said = self._lesson.attempt.instruction
        self.pace = 0.6 if self._series is LESSONS else 1  # leaves time to read while the others play

    @property
    def shows_caption(self) -> bool:
        return bool(self.stage.shown.table.pile)

    @property
    def auto_pass(self) -> bool:
        return False

    @property
    def shows_tracker(self) -> bool:
        return self._series is PUZZLES or super().shows_tracker

    @property
    def _solved(self) -> bool:
        return self._lesson.attempt.outcome == "solved"

    def heading(self) -> tuple[str, str]:
        number, count = self._series.index(self._exercise) + 1, len(self._series)
        return (
            str(self._exercise.title),
            f"Lesson {number} of {count}" if self._series is LESSONS else f"Puzzle {number} of {count}",
        )

    def tools(self) -> list[Button]:
        restart = tool("Start again", lambda: self._open(self._exercise), "undo", pygame.K_u)
        return [self.hint_button(), restart, tool("All lessons and puzzles", self.back, "learn")]

    def ask_hint(self) -> None:
        action = self._lesson.attempt.suggestion()
        if action is None:
            self.turn.note = Note("There is no sure win from here. Start again and try another first move.")
        else:
            self.show_hint(action, _suggestion(action))

    def teaching(self) -> str:
        if not self.stage.busy:  # the coach does not talk ahead of the table
            self._said = self._lesson.attempt.instruction
        return str(self._said)

    def on_ended(self) -> None:
        if self._solved:
            self.app.store.update(completed=self.app.settings.completed | {self._exercise.id})

    def ending_text(self) -> str:
        return "Well played" if self._solved else "Not this time"

    def _open(self, exercise: Exercise) -> None:
        self.app.pop()
        self.app.push(ExerciseTable(self.app, exercise))

    def ending(self) -> list[Button]:
        later = self._series[self._series.index(self._exercise) + 1 :]
        label, action = "Try again", lambda: self._open(self._exercise)
        if self._solved and later:
            label, action = (
                "Next lesson" if self._series is LESSONS else "Next puzzle",
                lambda: self._open(later[0]),
            )
        elif self._solved:
            label, action = "Finish", self.back
        return [Button(label, action, "primary", key=pygame.K_RETURN, id="Continue")]
