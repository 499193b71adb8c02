"""The rating's tile, with the opponents that it suggests."""

from dataclasses import dataclass

from president_gui.record.names import UNNAMED_ALONE, shown_name
from president_gui.session import ladder
from president_gui.storage.ratings import RatingHistory, read_ratings
from president_gui.text import say
from president_gui.text.report import margin_text, signed
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.menus.tiles.tile import Tile, draw_heading
from president_gui.ui.widgets.captions import details
from president_gui.ui.widgets.portraits import avatar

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

    def _note(self) -> tuple[str, str]:
        """With its colour."""
        change = self.rated.change
        if self.rated.rating.provisional:
            return say("Provisional"), theme.MUTED
        if not change:
            return margin_text(self.rated.rating.margin), theme.MUTED
        return say("{change} last match", change=signed(change, 0)), theme.GOOD if change > 0 else theme.MUTED

    def words(self) -> tuple[str, str]:
        rating = self.rated.rating.value
        said = details(self._heading(), str(rating), self._note()[0], str(ladder.suggested(rating).name))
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
        note, colour = self._note()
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
        note, colour = self._note()
        c.text(note, line.x, line.cy, theme.DETAIL, colour, width=line.w)


def read_rating_tile(services: Services) -> Tile | None:
    ratings = services.library.ask(read_ratings).value
    name = ladder.climber(services.settings.setup, ratings)
    rated = ratings.of(name)
    return RatingTile(name, rated) if rated and rated.rating.deals else None
