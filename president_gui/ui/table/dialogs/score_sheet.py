"""The score sheet: a row for each player and a column for each recent deal."""

from collections.abc import Sequence
from functools import partial

from president_gui.engine import scoring
from president_gui.engine.opening import Order
from president_gui.record.match import Match
from president_gui.text import say, say_as
from president_gui.text.places import ordinal
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.badges import Tag, avatar, standing_tag, title_tag
from president_gui.ui.widgets.buttons import Button

_WIDTH = 900  # at least
_TAGS_X, _TAGS_WIDTH = 240, 150
_HEADER, _ROW, _COLUMNS = 40, 52, 8


class ScoreSheet:
    def __init__(self, match: Match, results: Sequence[Order], order: Order, final: bool = False) -> None:
        """Players are tagged with their title from the last deal, or if `final` their place in the match."""
        self._final = final
        self._match, self._results, self._order = match, results, order
        self._totals = scoring.totals(match.players, results, match.rules)
        self._end = len(results)
        self.height = _HEADER + _ROW * match.players

    def _tag(self, seat: int) -> Tag | None:
        if self._final:
            return standing_tag(self._order.index(seat))
        return title_tag(self._results[-1].index(seat), len(self._order)) if self._results else None

    def width(self, c: Canvas) -> float:
        return _WIDTH + max([0, *(tag.width(c) - _TAGS_WIDTH for tag in map(self._tag, self._order) if tag)])

    def _turn_page(self, way: int) -> None:
        self._end = min(len(self._results), max(_COLUMNS, self._end + way * _COLUMNS))

    def draw(self, c: Canvas, box: Box) -> None:
        header, body = box.cut_top(_HEADER)
        shown = range(max(0, self._end - _COLUMNS), self._end)
        scored = self._match.goal.scored
        total, rest = header.cut_right(84 if scored else 0, 34)
        roomy = len(shown) <= _COLUMNS // 2
        cells = rest.cut_right((84 if roomy else 46) * len(shown))[0].columns(len(shown)) if shown else []
        for number, cell in zip(shown, cells, strict=True):
            heading = say("Deal {number}", number=number + 1) if roomy else str(number + 1)
            c.text(heading, cell.cx, cell.cy, theme.LABEL, theme.MUTED, "centre")
        if len(self._results) > _COLUMNS:
            y, more = header.y + 4, self._end < len(self._results)
            back, on = partial(self._turn_page, -1), partial(self._turn_page, 1)
            for id, name, action, icon, x in (
                ("earlier-deals", say("Earlier deals"), back if shown[0] else None, "left", cells[0].x - 32),
                ("later-deals", say("Later deals"), on if more else None, "right", cells[-1].right + 2),
            ):
                Button(id, name, action, "quiet", icon, icon_only=True).draw(c, Box(x, y, 30, 30))
        if not roomy:
            x = cells[0].x - (40 if len(self._results) > _COLUMNS else 4)
            c.text(say_as("column", "Deal"), x, header.cy, theme.LABEL, theme.MUTED, "right")
        if scored:
            c.text(say_as("column", "Points"), total.cx, total.cy, theme.LABEL, theme.MUTED, "centre")

        for index, (seat, row) in enumerate(zip(self._order, body.rows(len(self._order)), strict=True)):
            c.panel(row.inset(0, 1), "#FFFFFF0A" if index % 2 == 0 else None, None, theme.CONTROL_RADIUS)
            avatar(c, self._match.shown_names[seat], seat, row.x + 28, row.cy, 36)
            c.text(self._match.shown_names[seat], row.x + 56, row.cy, theme.NAME, width=176)
            if tag := self._tag(seat):
                tag.draw(c, row.x + _TAGS_X, row.cy)
            for number, cell in zip(shown, cells, strict=True):
                place = self._results[number].index(seat)
                points = scoring.points_for(place, self._match.players, self._match.rules)
                text = (f"+{points}" if points else "–") if scored else ordinal(place)
                latest = number == len(self._results) - 1
                colour = theme.GOLD if latest and points else theme.TEXT if points else theme.MUTED
                c.text(text, cell.cx, row.cy, theme.STRONG if latest else theme.BODY, colour, "centre")
            if scored:
                c.text(str(self._totals[seat]), total.cx, row.cy, theme.FIGURE, align="centre")
