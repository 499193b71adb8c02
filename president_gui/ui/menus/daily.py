"""The daily deal's page: one day's deal with its par and result, beside the streak and the calendar."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from datetime import date
from functools import partial
from pathlib import Path

import pygame

from president_gui.record.match import lone_human
from president_gui.session import daily, lineup
from president_gui.session.daily import Par
from president_gui.session.library_query import LibraryQuery
from president_gui.storage.daily import (
    DAY,
    Try,
    best_streak,
    counted_days,
    current_streak,
    first_deals_seen,
    first_tries,
    is_on_time,
    local_day,
    streak_on,
)
from president_gui.storage.database import Database
from president_gui.text import say, say_count, together
from president_gui.text.daily import against_par, line_to_share
from president_gui.text.formats import day_text, month_text, weekdays
from president_gui.text.places import ordinal
from president_gui.text.spoken import phrases
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button, button_row, surface
from president_gui.ui.widgets.captions import level_name
from president_gui.ui.widgets.charts import draw_week
from president_gui.ui.widgets.decorations import draw_fan
from president_gui.ui.widgets.page import page
from president_gui.ui.widgets.portraits import avatar, draw_rays, draw_rosette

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


def _read(db: Database, data_dir: Path) -> tuple[dict[date, Try], set[int]]:
    return first_tries(db, data_dir), first_deals_seen(db, daily.PLAYERS)


class DailyScreen(Screen):
    def __init__(self, services: Services, go: Navigator, day: date | None) -> None:
        super().__init__(services, go)
        self._now = time.time()
        self._day = day or self._today
        self._calendar = Calendar(self._day, self._choose)
        self._tries: dict[date, Try] | None = None
        self._numbers_seen: set[int] = set()  # a try at one of these would be assisted
        self._par = Par(services.workers.foreground, self._day, level_name("expert"))
        self.resumed()

    @property
    def _today(self) -> date:
        return local_day(self._now)

    def resumed(self) -> None:
        self._query = LibraryQuery(self.services.workers, self.services.library, _read)

    def closed(self) -> None:
        self._par.cancel()

    def update(self, dt: float) -> bool:
        before, self._now = self._now, time.time()
        changed = self._par.update() or before // 60 != self._now // 60  # a day may have ended
        if self._query.update() and self._query.done and self._query.value:
            (self._tries, self._numbers_seen), changed = self._query.value, True
        return changed

    def _choose(self, day: date) -> None:
        if day != self._day:
            self._par.cancel()
            self._day, self._par = day, Par(self.services.workers.foreground, day, level_name("expert"))

    def _play(self) -> None:
        """Looks again first, since another copy of the game may have begun the try."""
        library = self.services.library
        self.go.wait_for(
            say("Opening the match…"), lambda _: library.ask(first_tries).value, self._begin, True
        )

    def _begin(self, reading: Future[dict[date, Try]]) -> None:
        if tried := reading.result().get(self._day):
            self.go.open_file(tried.path)
            return
        seats = lineup.quick_setup(self.services.settings.setup).seats
        self.go.play(daily.daily_match(self._day, seats[lone_human(seats) or 0].name, self._par.place))

    def _copy(self, line: str) -> None:
        try:
            pygame.scrap.put_text(line)
        except pygame.error:
            self.services.toast.show(say("The clipboard can't be used here."))
        else:
            self.services.toast.show(say("Your result is on the clipboard."))

    def draw(self, c: Canvas) -> None:
        c.felt()
        subtitle = say("The same cards for everyone, and one try")
        body = page(c, say("Daily deal"), self.back, subtitle, widest=theme.PAGE_WIDTH)
        deal, month = body.cut_top(min(body.h, 820))[0].columns(2, theme.GUTTER)
        for panel in (deal, month):
            c.panel(panel, radius=theme.PANEL_RADIUS)
        if (tries := self._tries) is None:
            c.text(say("Reading your matches…"), deal.cx, deal.cy, theme.HEADING, align="centre")
            return
        self._draw_deal(c, deal.inset(theme.PADDING, 20), tries)
        top, month = month.inset(theme.PADDING, 20).cut_top(66, 28)
        self._draw_streak(c, top, tries)
        c.line(top.x, top.bottom + 14, top.w)
        self._calendar.draw(c, month, tries, self._today, self._day)

    def _draw_streak(self, c: Canvas, box: Box, tries: dict[date, Try]) -> None:
        """Beside a result that counts, it is the streak of that day."""
        days = counted_days(tries)
        length = streak_on(self._day, days) or current_streak(days, self._now)
        best = max(length, best_streak(days, self._now))
        week, box = box.cut_right(220, theme.GUTTER)
        draw_week(c, week.at_most(220, 26), days, self._today)
        record = say("Your best is {number}.", number=best) if best else say("Play today to begin.")
        with c.read_as(phrases(say_count("{count} day in a row", "{count} days in a row", length), record)):
            x = c.text(str(length), box.x, box.cy, theme.Style("bold", 54), theme.GOLD).right + 14
            label = say_count("day in a row", "days in a row", length)
            c.text(label, x, box.cy - 13, theme.NAME, width=box.right - x)
            c.text(record, x, box.cy + 15, theme.DETAIL, theme.MUTED, width=box.right - x)

    def _draw_deal(self, c: Canvas, box: Box, tries: dict[date, Try]) -> None:
        day, tried = self._day, tries.get(self._day)
        par = self._par.place if tried is None or tried.par is None else tried.par
        top, box = box.cut_top(44, 6)
        left = c.text(self._par_text(par), top.right, top.cy, theme.NAME, theme.GOLD, "right", top.w / 2).x
        heading = say("Today") if day == self._today else day_text(day)
        c.text(heading, top.x, top.cy, theme.TITLE, width=left - top.x - theme.GUTTER)
        footer, box = box.cut_bottom(theme.FOOTER_HEIGHT, 14)
        note, box = box.cut_bottom(84, 12)
        rivals, box = box.cut_top(min(170, box.h * 0.36), 8)
        _draw_opponents(c, rivals, daily.opponents_of(day))
        if tried is None or tried.place is None:
            draw_fan(c, [None] * 13, box.inset(30, 14))
            c.fitted(self._terms(tried), note.at_most(560, note.h), theme.PROSE, theme.MUTED, "centre")
            label = say("Resume") if tried else say("Play this deal")
            Button("play-daily", label, self._play, "primary", "play", commands.CONFIRM).draw(c, footer)
            return
        _draw_result(c, box, tried.place, par)
        line = line_to_share(day, tried.place, par, streak_on(day, counted_days(tries)), tried.counts)
        c.panel(note.inset(0, 6), theme.BACKDROP, theme.LINE, theme.NOTE_RADIUS)
        c.fitted(line, note.inset(18, 10).at_most(520, note.h), theme.BODY, align="centre")
        game = self._par.game if self._par.place == par else None  # an earlier version's expert set that par
        review = partial(self.go.review_file, tried.path, 0) if tried.over else None
        buttons = [
            Button("review", say("Review"), review, "quiet", "chart"),
            Button(
                "watch-expert",
                say("Watch the expert"),
                partial(self.go.replay, game, 0, playing=True) if game else None,
                "quiet",
                "play",
            ),
            Button(
                "copy-result", say("Copy"), partial(self._copy, line), "primary", command=commands.CONFIRM
            ),
        ]
        if not tried.over:
            buttons[0] = Button("play-daily", say("Resume"), self._play, "quiet", "play")
        button_row(c, footer, buttons)

    def _par_text(self, par: int | None) -> str:
        if par is None:
            return say("No par") if self._par.failed else ""
        return say("Par {par}", par=ordinal(par))

    def _terms(self, tried: Try | None) -> str:
        rehearsed = daily.number_of(self._day) in self._numbers_seen
        if tried.fair if tried else (is_on_time(self._day, self._now) and not rehearsed):
            late = self._day + DAY == self._today and not tried
            counts = (
                say("This day has not ended everywhere, so it still counts for your streak.")
                if late
                else None
            )
        else:
            counts = say("This one is just for fun: it does not count for your streak.")
        if tried:
            return together(say("Your try is waiting where you left it."), counts)
        return together(
            say("There are no hints and no undo. Par is where the expert finishes with your cards."), counts
        )


def _draw_opponents(c: Canvas, box: Box, names: tuple[str, ...]) -> None:
    side = min(108, box.h - 62)
    for seat, cell in enumerate(box.at_most(480, box.h).columns(len(names))):
        avatar(c, names, seat, cell.cx, cell.y + 6 + side / 2, side)
        with c.read_as(phrases(names[seat], level_name(daily.LEVEL))):
            c.text(names[seat], cell.cx, cell.y + side + 26, theme.STRONG, align="centre", width=cell.w)
            c.text(
                level_name(daily.LEVEL),
                cell.cx,
                cell.y + side + 50,
                theme.CAPTION,
                theme.MUTED,
                "centre",
                cell.w,
            )


def _draw_result(c: Canvas, box: Box, place: int, par: int | None) -> None:
    words, box = box.cut_bottom(52)
    width = min(140, box.h / 1.75)
    y = box.cy - 0.1 * width
    if place <= (par or 0):
        draw_rays(c, box.cx, y, width)
    draw_rosette(c, place, box.cx, y, width)
    c.fitted(against_par(place, par), words, theme.LEAD, align="centre")
