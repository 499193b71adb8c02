"""Fetches the tiles once the title is on show, and lays them out."""

import time
from concurrent.futures import Future
from functools import partial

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


class TileRow:
    def __init__(self, services: Services, go: Navigator) -> None:
        self._services, self._go = services, go
        self._tiles: list[Tile] = []
        self._reading: Future[list[Tile]] | None = None
        self._read_when: tuple[float, bool] | None = None

    def look_again(self) -> None:
        self._read_when = None

    def update(self) -> bool:
        """True if the tiles have changed, as they do with the date and when the last deal is graded."""
        when = time.time() // _FRESH_FOR, self._services.grader.caught_up
        if when != self._read_when:
            self._read_when, self._reading = when, self._services.threads.submit(_read, self._services)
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
