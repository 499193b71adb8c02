"""The tiles, from left to right. To add one, subclass `Tile` and list its reader here."""

from collections.abc import Callable

from president_gui.ui.core.services import Services
from president_gui.ui.menus.tiles.daily import read_daily_tile
from president_gui.ui.menus.tiles.practice import read_practice_tile
from president_gui.ui.menus.tiles.rating import read_rating_tile
from president_gui.ui.menus.tiles.tile import Tile

# Each runs on a thread, so it may read small files, but not draw or start a worker. None hides its tile.
READERS: tuple[Callable[[Services], Tile | None], ...] = (
    read_rating_tile,
    read_daily_tile,
    read_practice_tile,
)
