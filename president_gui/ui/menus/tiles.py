"""The tiles on the title screen: the rating, the daily deal and Practice."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from president_gui.coach.rating import rank_of
from president_gui.engine.cards import Cards
from president_gui.engine.notation import parse_cards
from president_gui.record.names import UNNAMED_ALONE, shown_name
from president_gui.session import ladder
from president_gui.storage.daily import Try, counted_days, current_streak, first_tries, local_day
from president_gui.storage.ratings import RatingHistory, read_ratings
from president_gui.text import say, say_count
from president_gui.text.daily import streak_text
from president_gui.text.places import ordinal
from president_gui.text.report import rank_name
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.captions import details
from president_gui.ui.widgets.charts import draw_week
from president_gui.ui.widgets.decorations import draw_fan
from president_gui.ui.widgets.portraits import avatar


class Tile(ABC):
    """A snapshot of something to say. The row draws its panel and makes it one button."""

    id: str
    width = 232.0  # the row stretches or squeezes its tiles alike
    narrow_width: float | None = None  # of a shorter form, for a crowded row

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


_OWN_FACE, _FACE, _LEAST_FACE = 60, 50, 24
_OVERLAP = 0.75


@dataclass
class RatingTile(Tile):
    id = "ladder"
    width, narrow_width = 396.0, 230.0
    name: str
    rated: RatingHistory

    def _heading(self) -> str:
        return say("Your rating") if self.name == UNNAMED_ALONE else shown_name(self.name)

    def _rank(self) -> str:
        return rank_name(rank_of(self.rated.rating.value))

    def words(self) -> tuple[str, str]:
        rating = self.rated.rating.value
        said = details(self._heading(), str(rating), self._rank(), str(ladder.suggested(rating).name))
        return say("The ladder"), said

    def open(self, go: Navigator) -> None:
        go.ladder(self.name, self.rated)

    def draw(self, c: Canvas, box: Box) -> None:
        bots = ladder.suggested(self.rated.rating.value).bots
        names, next_up = [shown_name(self.name), *(seat.name for seat in bots)], say("Next opponents")
        rivals, own = box.cut_right(box.w / 2 - 6, 20)
        crowded = not all(c.fits(name, theme.CAPTION, rivals.w / len(bots)) for name in names[1:])
        if crowded or not c.fits(next_up, theme.BUTTON, rivals.w - 20):
            self._draw_short(c, box, names)
            return
        c.line(rivals.x - 11, box.y + 6, h=box.h - 12)
        top, rest = own.cut_top(26, 4)
        c.text(self._heading(), top.x, top.cy, theme.BUTTON, width=top.w)
        note, colour = self._rank(), theme.GOLD
        if c.fits(note, theme.CAPTION, rest.w - _OWN_FACE - 8):
            face, rest = rest.cut_left(_OWN_FACE, 8)
            avatar(c, names, 0, face.cx, face.cy, _OWN_FACE)
        c.text(str(self.rated.rating.value), rest.x, rest.cy - 12, theme.COUNT, width=rest.w)
        c.text(note, rest.x, rest.cy + 20, theme.CAPTION, colour, width=rest.w)
        labels, faces = draw_heading(c, rivals, next_up).cut_bottom(20, 2)
        for seat, cell in enumerate(faces.columns(len(bots)), 1):
            avatar(c, names, seat, cell.cx, cell.cy, min(_FACE, cell.w - 3))
            c.text(names[seat], cell.cx, labels.cy + 2, theme.CAPTION, theme.MUTED, "centre", cell.w)

    def _draw_short(self, c: Canvas, box: Box, names: list[str]) -> None:
        """The opponents overlap beside the number, without their names."""
        line, row = draw_heading(c, box, self._heading()).cut_bottom(22, 4)
        right = c.text(str(self.rated.rating.value), row.x, row.cy, theme.COUNT).right
        side = min(_FACE, (row.right - right - 6) / (1 + 2 * _OVERLAP))
        for seat in range(1, len(names)) if side >= _LEAST_FACE else ():
            avatar(
                c, names, seat, row.right - side * (0.5 + _OVERLAP * (len(names) - 1 - seat)), row.cy, side
            )
        note, colour = self._rank(), theme.GOLD
        c.text(note, line.x, line.cy, theme.DETAIL, colour, width=line.w)


def read_rating_tile(services: Services) -> Tile | None:
    ratings = services.library.ask(read_ratings).value
    name = ladder.climber(services.settings.setup, ratings)
    rated = ratings.of(name)
    return RatingTile(name, rated) if rated and rated.value else None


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
    width = 208.0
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
    read_rating_tile,
    read_daily_tile,
    read_practice_tile,
)
