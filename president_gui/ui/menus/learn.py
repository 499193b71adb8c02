"""The list of lessons and puzzles, with progress."""

from collections.abc import Sequence
from functools import partial

from president_gui.coach.learn.curriculum import LESSONS, PUZZLES, STRATEGY_LESSONS, VARIANT_LESSONS
from president_gui.coach.learn.exercise import Exercise
from president_gui.coach.learn.progress import solved_with_hints
from president_gui.text import say, say_as, say_count
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.lists import list_row
from president_gui.ui.widgets.page import page, section_parts
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll

_ROW, _SUBHEADING = 68, 56
_IN_TURN = (*LESSONS, *STRATEGY_LESSONS, *PUZZLES)


class LearnScreen(Screen):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self._lessons, self._puzzles = Scroll("lessons"), Scroll("puzzles")

    def _next(self) -> Exercise | None:
        return next((each for each in _IN_TURN if each.id not in self.services.settings.completed), None)

    def start_next(self) -> None:
        self.go.exercise(self._next() or LESSONS[0])

    def draw(self, c: Canvas) -> None:
        c.felt()
        upcoming = self._next()
        if upcoming:
            label = say("Next puzzle") if upcoming in PUZZLES else say("Next lesson")
            actions = [Button("next-exercise", label, self.start_next, "primary", command=commands.CONFIRM)]
            subtitle = say("Learn by playing, one idea at a time")
        else:
            actions, subtitle = [], say("You have finished every lesson and puzzle")
            if self._done(VARIANT_LESSONS) < len(VARIANT_LESSONS):
                subtitle = say("Now try the other ways to play")
        actions.insert(0, Button("practice", say("Practice"), self.go.practice, "quiet", "hint"))
        lessons, puzzles = page(c, say("Learn"), self.back, subtitle, actions, theme.PAGE_WIDTH).columns(
            2, theme.GUTTER
        )
        heading = say("Lessons")
        box = self._section(c, lessons, heading, LESSONS)
        further = {say("Strategy"): STRATEGY_LESSONS, say("Other ways to play"): VARIANT_LESSONS}
        height = len(LESSONS) * _ROW + sum(len(each) * _ROW + _SUBHEADING for each in further.values())
        with self._lessons.area(c, heading, box, height) as content:
            basics, rest = content.cut_top(len(LESSONS) * _ROW, 10)
            self._draw_rows(c, basics, LESSONS, upcoming)
            for name, series in further.items():
                top, rest = rest.cut_top(_SUBHEADING - 10)
                rows, rest = rest.cut_top(len(series) * _ROW, 10)
                self._draw_heading(c, top, name, series)
                self._draw_rows(c, rows, series, upcoming)
        heading = say("Puzzles: win from here")
        box = self._section(c, puzzles, heading, PUZZLES)
        with self._puzzles.area(c, heading, box, len(PUZZLES) * _ROW) as content:
            self._draw_rows(c, content, PUZZLES, upcoming)

    def _done(self, exercises: Sequence[Exercise]) -> int:
        return sum(each.id in self.services.settings.completed for each in exercises)

    def _section(self, c: Canvas, panel: Box, heading: str, exercises: Sequence[Exercise]) -> Box:
        c.panel(panel, radius=theme.PANEL_RADIUS)
        top, box = section_parts(panel)
        self._draw_heading(c, top._replace(w=top.w - BAR_ROOM), heading, exercises)
        return box

    def _draw_heading(self, c: Canvas, box: Box, heading: str, exercises: Sequence[Exercise]) -> None:
        done, total = self._done(exercises), len(exercises)
        progress = say_count("{count} of {total} done", "{count} of {total} done", done, total=total)
        left = c.text(progress, box.right, box.cy, colour=theme.MUTED, align="right").x
        c.text(heading, box.x, box.cy, theme.NAME, width=left - box.x - theme.GAP)

    def _draw_rows(
        self, c: Canvas, box: Box, exercises: Sequence[Exercise], upcoming: Exercise | None
    ) -> None:
        for index, (exercise, row) in enumerate(zip(exercises, box.rows(len(exercises)), strict=True)):
            title, start = str(exercise.title), partial(self.go.exercise, exercise)
            done = say_as("exercise", "Finished") * (exercise.id in self.services.settings.completed)
            list_row(c, exercise.id, title, row, exercise is upcoming, start, index % 2 == 0, note=done)
            badge = Box.around(row.x + 32, row.cy, 38, 38)
            hinted = solved_with_hints(self.services.settings.completed, exercise.id)
            if hinted:
                c.panel(badge, theme.BACKDROP, theme.GOOD, 19, 2)
                c.icon("hint", badge.cx, badge.cy, theme.ICON, theme.GOOD)
            elif exercise.id in self.services.settings.completed:
                c.panel(badge, theme.GOOD, None, 19)
                c.icon("check", badge.cx, badge.cy, theme.ICON, theme.BACKDROP)
            else:
                c.panel(badge, theme.BACKDROP, theme.EDGE, 19)
                with c.read_as(""):
                    c.text(str(index + 1), badge.cx, badge.cy, theme.STRONG, align="centre")
            words = row.cut_left(66)[1].cut_right(theme.GAP)[1]
            c.text(title, words.x, words.cy - 12, theme.BUTTON, width=words.w)
            note = say("Solved with hints. Try it again without.") if hinted else str(exercise.summary)
            c.text(note, words.x, words.cy + 14, theme.DETAIL, theme.MUTED, width=words.w)
