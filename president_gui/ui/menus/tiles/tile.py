"""What each tile on the title screen provides."""

from abc import ABC, abstractmethod

from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.geometry import Box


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
