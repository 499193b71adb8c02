"""The list of lessons and puzzles, with progress."""

from collections.abc import Sequence
from functools import partial

from president_gui.coach.learn.curriculum import LESSONS, PUZZLES
from president_gui.coach.learn.exercise import Exercise
from president_gui.text import say, say_count
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.lists import list_row
from president_gui.ui.widgets.page import page, section
from president_gui.ui.widgets.scroll import Scroll

_ROW = 68


class LearnScreen(Screen):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self._lessons, self._puzzles = Scroll("lessons"), Scroll("puzzles")

    def _next(self) -> Exercise | None:
        return next(
            (each for each in (*LESSONS, *PUZZLES) if each.id not in self.services.settings.completed), None
        )

    def start_next(self) -> None:
        self.go.exercise(self._next() or LESSONS[0])

    def draw(self, c: Canvas) -> None:
        c.felt()
        upcoming = self._next()
        if upcoming:
            label = say("Next lesson") if upcoming in LESSONS else say("Next puzzle")
            actions = [Button("next-exercise", label, self.start_next, "primary", command=commands.CONFIRM)]
            subtitle = say("Learn by playing, one idea at a time")
        else:
            actions, subtitle = [], say("You have finished every lesson and puzzle")
        lessons, puzzles = page(c, say("Learn"), self.back, subtitle, actions, theme.PAGE_WIDTH).columns(
            2, theme.GUTTER
        )
        self._draw_list(c, lessons, say("Lessons"), LESSONS, self._lessons)
        self._draw_list(c, puzzles, say("Puzzles: win from here"), PUZZLES, self._puzzles)

    def _draw_list(
        self, c: Canvas, panel: Box, heading: str, exercises: Sequence[Exercise], scroll: Scroll
    ) -> None:
        box = section(c, panel, heading)
        done = sum(each.id in self.services.settings.completed for each in exercises)
        progress = say_count("{count} of {total} done", "{count} of {total} done", done, total=len(exercises))
        c.text(progress, box.right, box.y - 25, colour=theme.MUTED, align="right")
        with scroll.area(c, heading, box, len(exercises) * _ROW) as content:
            self._draw_rows(c, content, exercises, self._next())

    def _draw_rows(
        self, c: Canvas, box: Box, exercises: Sequence[Exercise], upcoming: Exercise | None
    ) -> None:
        for index, (exercise, row) in enumerate(zip(exercises, box.rows(len(exercises)), strict=True)):
            title, start = str(exercise.title), partial(self.go.exercise, exercise)
            list_row(c, exercise.id, title, row, exercise is upcoming, start, index % 2 == 0)
            badge = Box.around(row.x + 32, row.cy, 38, 38)
            if exercise.id in self.services.settings.completed:
                c.panel(badge, theme.GOOD, None, 19)
                c.icon("check", badge.cx, badge.cy, theme.ICON, theme.BACKDROP)
            else:
                c.panel(badge, theme.BACKDROP, theme.EDGE, 19)
                c.text(str(index + 1), badge.cx, badge.cy, theme.STRONG, align="centre")
            words = row.cut_left(66)[1].cut_right(theme.GAP)[1]
            c.text(title, words.x, words.cy - 12, theme.BUTTON, width=words.w)
            c.text(str(exercise.summary), words.x, words.cy + 14, theme.DETAIL, theme.MUTED, width=words.w)
