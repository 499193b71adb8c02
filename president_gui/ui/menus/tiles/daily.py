"""The daily deal's tile: the last week, and the streak."""

import time
from dataclasses import dataclass
from datetime import date

from president_gui.storage.daily import Try, counted_days, current_streak, first_tries, local_day
from president_gui.text import say
from president_gui.text.daily import streak_text
from president_gui.text.places import ordinal
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.menus.tiles.tile import Tile, draw_heading
from president_gui.ui.widgets.captions import details
from president_gui.ui.widgets.week import draw_week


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
