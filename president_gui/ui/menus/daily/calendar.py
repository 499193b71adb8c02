"""A month of daily deals, with the place won on each day."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from president_gui.storage.daily import DAY, Try
from president_gui.text import say
from president_gui.text.dates import day_text, month_text, weekdays
from president_gui.text.places import ordinal
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button, button_row, surface

_FIRST_MONTH = date(2000, 1, 1)
_GAP = 6


class Calendar:
    def __init__(self, day: date, choose: Callable[[date], object]) -> None:
        self._month = day.replace(day=1)
        self._choose = choose

    def _turn_to(self, day: date) -> None:
        self._month = day.replace(day=1)

    def draw(self, c: Canvas, box: Box, tries: Mapping[date, Try], today: date, chosen: date) -> None:
        month = self._month
        top, box = box.cut_top(44, 6)
        more = max([today, *tries]).replace(day=1) > month
        earlier = (lambda: self._turn_to(month - DAY)) if month > _FIRST_MONTH else None
        later = (lambda: self._turn_to(month + 31 * DAY)) if more else None
        arrows = [
            Button("earlier-month", say("Earlier month"), earlier, "quiet", "left", icon_only=True),
            Button("later-month", say("Later month"), later, "quiet", "right", icon_only=True),
        ]
        c.text(month_text(month), top.x, top.cy, theme.HEADING, width=button_row(c, top, arrows) - top.x)
        names, box = box.cut_top(28, 4)
        for name, cell in zip(weekdays(), names.columns(7, _GAP), strict=True):
            with c.read_as(""):
                c.text(name, cell.cx, cell.cy, theme.LABEL, theme.MUTED, "centre", cell.w)
        days = [day for step in range(31) if (day := month + step * DAY).month == month.month]
        weeks = box.rows(max(5, -(-(month.weekday() + len(days)) // 7)), _GAP)
        cells = [cell for week in weeks for cell in week.columns(7, _GAP)][month.weekday() :]
        for day, cell in zip(days, cells, strict=False):
            if day <= today or day in tries:
                self._draw_day(c, cell, day, tries.get(day), day == today, day == chosen)
            else:
                c.panel(cell, theme.STRIPE, None, theme.CONTROL_RADIUS)
                with c.read_as(""):
                    c.text(str(day.day), cell.x + 10, cell.y + 16, theme.LABEL, theme.DISABLED)

    def _draw_day(self, c: Canvas, box: Box, day: date, tried: Try | None, today: bool, chosen: bool) -> None:
        place = tried.place if tried else None
        status = ordinal(place) if place is not None else say("Begun") if tried else ""
        choose = partial(self._choose, day)
        state = c.control(Control(f"day:{day}", "button", day_text(day), box, choose, value=status))
        fill = theme.HOVER if state.hovered else theme.GOLD_WASH if today else theme.RAISED
        surface(c, box, state, fill, None)
        if chosen:
            c.panel(box, None, theme.GOLD, theme.CONTROL_RADIUS, 2)
        with c.read_as(""):
            c.text(str(day.day), box.x + 10, box.y + 16, theme.LABEL, theme.GOLD if today else theme.TEXT)
        badge = Box.around(box.cx, (box.y + 24 + box.bottom) / 2, min(54, box.w - 12), min(30, box.h - 32))
        if tried and tried.counts and place is not None:
            c.panel(badge, *theme.MEDALS[min(place, len(theme.MEDALS) - 1)], badge.h / 2, 2)
            c.text(status, badge.cx, badge.cy, theme.CHIP, theme.ON_GOLD, "centre", badge.w - 6)
        elif place is not None:
            c.text(status, badge.cx, badge.cy, theme.DETAIL, theme.MUTED, "centre", box.w - 8)
        elif tried:
            c.icon("pause", badge.cx, badge.cy, 20, theme.MUTED)
