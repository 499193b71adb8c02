"""Fetches the tiles once the title is on show, and lays them out."""

import time
from concurrent.futures import Future
from functools import partial
from typing import Any

from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.menus.tiles.tile import Tile
from president_gui.ui.widgets.buttons import surface

HEIGHT = 138
_GAP, _RADIUS = 12, 14
_MOST_SQUEEZE = 0.88
_FRESH_FOR = 900  # seconds by the clock; midnight falls on a multiple of this in every time zone


def _read(services: Services) -> list[Tile]:
    from president_gui.ui.menus.tiles.readers import READERS  # late, to keep the launch short

    return [tile for read in READERS if (tile := read(services))]


def _catch_up(services: Services) -> Future[Any] | None:
    """Has the worker go over the ratings, if the library has changed since it last did."""
    from president_gui.storage.statistics.form import out_of_date

    if not out_of_date(services.data_dir):
        return None
    from president_gui.session.reports import read_ratings

    return services.worker.submit(read_ratings, services.data_dir)


class TileRow:
    def __init__(self, services: Services, go: Navigator) -> None:
        self._services, self._go = services, go
        self._tiles: list[Tile] = []
        self._reading: Future[list[Tile]] | None = None
        self._read_in: float | None = None
        self._checked: bool | None = None  # whether the coach had caught up then
        self._checking: Future[Future[Any] | None] | None = None

    def look_again(self) -> None:
        self._read_in, self._checked = None, None

    def _follow_ratings(self) -> None:
        """Looks again once the coach has finished with the deals just played, so that they count."""
        if (caught_up := self._services.grader.caught_up) != self._checked:
            self._checked = caught_up
            self._checking = self._services.threads.submit(_catch_up, self._services)
        if self._checking and self._checking.done() and (job := self._checking.result()) and job.done():
            self._checking = self._read_in = None

    def update(self) -> bool:
        """True if the tiles have changed."""
        self._follow_ratings()
        if (period := time.time() // _FRESH_FOR) != self._read_in:
            self._read_in, self._reading = period, self._services.threads.submit(_read, self._services)
        before = self._tiles
        if self._reading and self._reading.done():
            self._tiles, self._reading = self._reading.result(), None
        return self._tiles != before

    def draw(self, c: Canvas, row: Box) -> None:
        if not self._tiles:
            return
        widths, gaps = [tile.width for tile in self._tiles], _GAP * (len(self._tiles) - 1)
        if row.w - gaps < _MOST_SQUEEZE * sum(widths):
            widths = [tile.narrow_width or tile.width for tile in self._tiles]
        wanted = sum(widths)
        squeeze = min(1.15, (row.w - gaps) / wanted)
        x = row.cx - (wanted * squeeze + gaps) / 2
        for tile, width in zip(self._tiles, widths, strict=True):
            box, (name, value) = Box(x, row.y, width * squeeze, row.h), tile.words()
            state = c.control(
                Control(tile.id, "button", name, box, partial(tile.open, self._go), value=value)
            )
            surface(c, box, state, theme.RAISED if state.hovered else theme.PANEL + "D0", theme.LINE, _RADIUS)
            tile.draw(c, box.inset(20 * min(1, squeeze), 14))
            x = box.right + _GAP
