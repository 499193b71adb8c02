"""Practice's tile: how many mistakes are due, or else the level of the next puzzle."""

from dataclasses import dataclass

from president_gui.engine.cards import Cards
from president_gui.engine.notation import parse_cards
from president_gui.text import say, say_count
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.menus.tiles.tile import Tile, draw_heading
from president_gui.ui.widgets.captions import details
from president_gui.ui.widgets.fan import draw_fan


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
