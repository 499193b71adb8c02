"""The list of lessons and puzzles, with progress."""

from collections.abc import Sequence
from functools import partial

import pygame

from president_gui.coach.learn.curriculum import LESSONS, PUZZLES
from president_gui.coach.learn.exercise import Exercise
from president_gui.ui import theme
from president_gui.ui.app import App
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box
from president_gui.ui.table.exercise_table import ExerciseTable
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.lists import list_row
from president_gui.ui.widgets.page import page, section
from president_gui.ui.widgets.scroll import Scroll

_ROW = 68


class LearnScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._lists = {
            "Lessons": (LESSONS, Scroll("lessons")),
            "Puzzles: win from here": (PUZZLES, Scroll("puzzles")),
        }

    def _next(self) -> Exercise | None:
        return next(
            (each for each in (*LESSONS, *PUZZLES) if each.id not in self.app.settings.completed), None
        )

    def start_next(self) -> None:
        self._start(self._next() or LESSONS[0])

    def _start(self, exercise: Exercise) -> None:
        self.app.push(ExerciseTable(self.app, exercise))

    def draw(self, c: Canvas) -> None:
        c.felt()
        upcoming = self._next()
        label = "Next lesson" if upcoming in LESSONS else "Next puzzle"
        actions = [Button(label, self.start_next, "primary", key=pygame.K_RETURN)] if upcoming else []
        subtitle = (
            "Learn by playing, one idea at a time"
            if upcoming
            else "You have finished every lesson and puzzle"
        )
        body = page(c, "Learn", self.back, subtitle, actions, 1360)
        for (heading, (series, scroll)), column in zip(
            self._lists.items(), body.columns(2, theme.GUTTER), strict=True
        ):
            box = section(c, column, heading)
            done = sum(each.id in self.app.settings.completed for each in series)
            c.text(f"{done} of {len(series)} done", box.right, box.y - 25, colour=theme.MUTED, align="right")
            with scroll.area(c, box, len(series) * _ROW) as content:
                self._draw_rows(c, content, series, upcoming)

    def _draw_rows(self, c: Canvas, box: Box, series: Sequence[Exercise], upcoming: Exercise | None) -> None:
        for index, (exercise, row) in enumerate(zip(series, box.rows(len(series)), strict=True)):
            list_row(
                c, exercise.id, row, exercise is upcoming, partial(self._start, exercise), index % 2 == 0
            )
            badge = Box.around(row.x + 32, row.cy, 38, 38)
            if exercise.id in self.app.settings.completed:
                c.panel(badge, theme.GOOD, None, 19)
                c.icon("check", badge.cx, badge.cy, 22, theme.BACKDROP)
            else:
                c.panel(badge, theme.BACKDROP, theme.EDGE, 19)
                c.text(str(index + 1), badge.cx, badge.cy, theme.STRONG, align="centre")
            c.text(str(exercise.title), row.x + 66, row.cy - 12, theme.BUTTON, width=row.w - 76)
            c.text(
                str(exercise.summary),
                row.x + 66,
                row.cy + 14,
                theme.Style("regular", 16),
                theme.MUTED,
                width=row.w - 76,
            )
