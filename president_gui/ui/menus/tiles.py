"""The tiles on the title screen: the daily deal and Practice."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from president_gui.engine.cards import Cards
from president_gui.engine.notation import parse_cards
from president_gui.storage.daily import Try, counted_days, current_streak, first_tries, local_day
from president_gui.text import say, say_count
from president_gui.text.daily import streak_text
from president_gui.text.places import ordinal
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.captions import details
from president_gui.ui.widgets.charts import draw_week
from president_gui.ui.widgets.decorations import draw_fan


class Tile(ABC):
    """A snapshot of something to say. The row draws its panel and makes it one button."""

    id: str

    @abstractmethod
    def words(self) -> tuple[str, str]:
        """Its name, and what it says."""

    @abstractmethod
    def open(self, go: Navigator) -> None: ...

    @abstractmethod
    def draw(self, c: Canvas, box: Box) -> None:
        """Inside the panel's padding."""


def draw_heading(c: Canvas, box: Box, heading: str) -> Box:
    """With the arrow that says that it opens, if there is room. Returns the room below."""
    top, rest = box.cut_top(26, 4)
    arrow = c.fits(heading, theme.BUTTON, top.w - 20)
    c.text(heading, top.x, top.cy, theme.BUTTON, width=top.w - 20 * arrow)
    if arrow:
        c.icon("right", top.right - 4, top.cy, 18, theme.MUTED)
    return rest


@dataclass
class DailyTile(Tile):
    id = "daily"
    today: date
    tried: Try | None
    days: set[date]
    streak: int

    def _parts(self) -> tuple[str, str]:
        if self.tried is None or self.tried.place is None:
            status = say("Resume") if self.tried else say("Play today")
        else:
            status = say("{place} today", place=ordinal(self.tried.place))
        return streak_text(self.streak) if self.streak else "", status

    def words(self) -> tuple[str, str]:
        return say("Daily deal"), details(*self._parts())

    def open(self, go: Navigator) -> None:
        go.daily()

    def draw(self, c: Canvas, box: Box) -> None:
        line, week = draw_heading(c, box, say("Daily deal")).cut_bottom(22, 4)
        draw_week(c, week, self.days, self.today)
        run, status = self._parts()
        text = details(run, status)
        fits = c.fits(text, theme.DETAIL, line.w)
        colour = theme.GOLD if run else theme.MUTED
        c.text(text if fits else run or status, line.x, line.cy, theme.DETAIL, colour, width=line.w)


def read_daily_tile(services: Services) -> Tile:
    tries, now = services.library.ask(first_tries).value, time.time()
    today, days = local_day(now), counted_days(tries)
    return DailyTile(today, tries.get(today), days, current_streak(days, now))


@dataclass
class PracticeTile(Tile):
    id = "practice"
    due: int
    level: int
    cards: Cards  # from the first mistake's hand

    def _parts(self) -> tuple[str, str]:
        if self.due:
            return str(self.due), say_count("past mistake to retry", "past mistakes to retry", self.due)
        return say("Level {number}", number=self.level), say("A fresh puzzle awaits")

    def words(self) -> tuple[str, str]:
        return say("Practice"), details(*self._parts())

    def open(self, go: Navigator) -> None:
        go.practice()

    def draw(self, c: Canvas, box: Box) -> None:
        figure, caption = self._parts()
        lines = 1 if c.fits(caption, theme.DETAIL, box.w) else 2
        height = max(21 * lines + 1, c.least_height(caption, box.w, theme.DETAIL))
        line, middle = draw_heading(c, box, say("Practice")).cut_bottom(height, 2)
        style = theme.COUNT if self.due else theme.FIGURE
        right = c.text(figure, middle.x, middle.cy, style, width=middle.w).right
        if self.cards and middle.right - right > 70:
            draw_fan(c, self.cards, Box(right + 10, middle.y, min(96, middle.right - right - 10), middle.h))
        c.fitted(caption, line, theme.DETAIL, theme.MUTED)


def read_practice_tile(services: Services) -> Tile | None:
    standing = services.practice_standing()
    cards = parse_cards(standing.due[0].hand)[-3:] if standing.due else ()
    return PracticeTile(len(standing.due), standing.level, cards) if any(standing) else None


# Each runs on a thread, so it may read small files, but not draw or start a worker. None hides its tile.
READERS: tuple[Callable[[Services], Tile | None], ...] = (
    read_daily_tile,
    read_practice_tile,
)
