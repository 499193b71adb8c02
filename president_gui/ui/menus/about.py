"""The version, where files are kept, and the licences of what the game is built with."""

import textwrap
from functools import lru_cache, partial

from president_gui import __version__
from president_gui.licences import readers
from president_gui.text import say
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.lists import list_row
from president_gui.ui.widgets.page import page, section
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll

_ROW = 46


@lru_cache(maxsize=1)
def _lines(text: str, columns: int) -> list[str]:
    """Wrapped by counting letters, since measuring a long licence would stall the window."""
    lines = []
    for line in text.expandtabs().splitlines():
        # Capitals are wider.
        most = columns * 5 // 6 if line.isupper() else columns
        lines += textwrap.wrap(line, most) if len(line) > most else [line]
    return lines


class AboutScreen(Screen):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self._licences = readers()
        self._names = Scroll("components")
        self._text = Scroll("licence")
        self._choose(next(iter(self._licences)))

    def _choose(self, name: str) -> None:
        self._chosen, self._licence, self._text.offset = name, self._licences[name](), 0

    def draw(self, c: Canvas) -> None:
        c.felt()
        version = say("President {version}", version=__version__)
        top, body = page(c, say("About"), self.back, version, widest=theme.PAGE_WIDTH).cut_top(
            96, theme.GUTTER
        )
        c.panel(top, radius=theme.PANEL_RADIUS)
        c.art("icon", top.x + 52, top.cy, 72)
        offline = say(
            "President works offline, and uses the network only for phones. "
            "The bots see only their own cards."
        )
        kept = say("Your matches and settings are kept in {path}.", path=self.services.library.data_dir)
        c.fitted(f"{offline}\n{kept}", Box(top.x + 104, top.y + 6, top.w - 128, top.h - 12))

        names, text = body.cut_left(340, theme.GUTTER)
        heading, count = say("Built with"), len(self._licences)
        with self._names.area(c, heading, section(c, names, heading), count * _ROW) as content:
            for index, (name, row) in enumerate(zip(self._licences, content.rows(count), strict=True)):
                list_row(c, f"licence:{index}", name, row, name == self._chosen, partial(self._choose, name))
                c.text(name, row.x + 14, row.cy, theme.STRONG, width=row.w - 24)
        box = section(c, text, self._chosen)
        step, width = c.line_height(theme.CAPTION), box.w - BAR_ROOM
        lines = _lines(self._licence, int(width / c.measure("n", theme.CAPTION)))
        with self._text.area(c, say("Licence"), box, len(lines) * step, focusable=True) as content:
            for index in self._text.visible_rows(len(lines), step):
                y = content.y + step * (index + 0.5)
                c.text(lines[index], content.x, y, theme.CAPTION, theme.MUTED, width=width)
