"""The score sheet: a row for each player and a column for each recent deal."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from president_gui.engine import scoring
from president_gui.engine.order import Order
from president_gui.record.match import Match, identities, shown_names
from president_gui.text import language, say, say_as
from president_gui.text.catalogues import Catalogue
from president_gui.text.goals import points_words
from president_gui.text.places import ordinal
from president_gui.text.spoken import labelled, phrases
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.badges import Tag, standing_tag, title_tag
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.portraits import avatar

_WIDTH = 900  # at least
_TAGS_X, _TAGS_WIDTH = 240, 150
_HEADER, _ROW, _COLUMNS = 40, 52, 8
_MOST_ROWS = 9  # with those who have left


class _Row(NamedTuple):
    player: int
    name: str
    seat: int  # now, or when they left
    tag: Tag | None


class ScoreSheet:
    def __init__(self, match: Match, order: Order, final: bool = False) -> None:
        """Players are tagged with their title from the last deal, or if `final` their place in the match."""
        self._match, self._results = match, match.results
        *_, self._totals = Counter[int](), *match.running_points()
        self._end = len(match.results)
        self._order, self._final = order, final
        self._worded: dict[Catalogue, list[_Row]] = {}
        self._people = {identities(deal.seats)[seat] for deal in match.deals for seat in deal.people}
        self.height = _HEADER + _ROW * len(self._rows)

    @property
    def _rows(self) -> list[_Row]:
        if (words := language.current()) not in self._worded:
            self._worded[words] = self._find_rows()
        return self._worded[words]

    def _find_rows(self) -> list[_Row]:
        match, seated = self._match, identities(self._match.seats)
        rows = [
            _Row(
                seated[seat],
                match.credited_names[seat],
                seat,
                standing_tag(place) if self._final else self._title(seat),
            )
            for place, seat in enumerate(self._order)
        ]
        return rows + self._leavers(rows)[: _MOST_ROWS - match.players]

    def _title(self, seat: int) -> Tag | None:
        match, player = self._match, identities(self._match.seats)[seat]
        last = match.deals[len(self._results) - 1] if self._results else None
        if last is None or player not in last.finishers:
            return None
        return title_tag(last.finishers.index(player), len(last.seats), last.state.rules, match.titles)

    def _leavers(self, present: list[_Row]) -> list[_Row]:
        """The last to leave first."""
        rows = {row.player: row for row in present}
        tag = Tag(say_as("player", "Left"), theme.MUTED, theme.PANEL, theme.LINE)
        for deal in reversed(self._match.deals):
            for seat, player in enumerate(identities(deal.seats)):
                if player not in rows:
                    rows[player] = _Row(player, shown_names(deal.seats)[seat], seat, tag)
        return list(rows.values())[len(present) :]

    def width(self, c: Canvas) -> float:
        return _WIDTH + max([0, *(row.tag.width(c) - _TAGS_WIDTH for row in self._rows if row.tag)])

    def _turn_page(self, way: int) -> None:
        self._end = min(len(self._results), max(_COLUMNS, self._end + way * _COLUMNS))

    def draw(self, c: Canvas, box: Box, brief: bool = False) -> None:
        """If `brief`, a screen reader is told only titles and totals."""
        header, body = box.cut_top(_HEADER)
        shown = range(max(0, self._end - _COLUMNS), self._end)
        scored = self._match.goal.scored
        total, rest = header.cut_right(84 if scored else 0, 34)
        roomy = len(shown) <= _COLUMNS // 2
        cells = rest.cut_right((84 if roomy else 46) * len(shown))[0].columns(len(shown)) if shown else []
        for number, cell in zip(shown, cells, strict=True):
            heading = say("Deal {number}", number=number + 1) if roomy else str(number + 1)
            with c.read_as(""):
                c.text(heading, cell.cx, cell.cy, theme.LABEL, theme.MUTED, "centre")
        if len(self._results) > _COLUMNS:
            y, more = header.y + 4, self._end < len(self._results)
            back, on = partial(self._turn_page, -1), partial(self._turn_page, 1)
            for id, name, action, icon, x in (
                ("earlier-deals", say("Earlier deals"), back if shown[0] else None, "left", cells[0].x - 32),
                ("later-deals", say("Later deals"), on if more else None, "right", cells[-1].right + 2),
            ):
                Button(id, name, action, "quiet", icon, icon_only=True).draw(c, Box(x, y, 30, 30))
        with c.read_as(""):
            if not roomy:
                x = cells[0].x - (40 if len(self._results) > _COLUMNS else 4)
                c.text(say_as("column", "Deal"), x, header.cy, theme.LABEL, theme.MUTED, "right")
            if scored:
                c.text(say_as("column", "Points"), total.cx, total.cy, theme.LABEL, theme.MUTED, "centre")

        names = [*self._match.credited_names, *(row.name for row in self._rows[self._match.players :])]
        for index, (row, line) in enumerate(zip(self._rows, body.rows(len(self._rows)), strict=True)):
            c.panel(line.inset(0, 1), "#FFFFFF0A" if index % 2 == 0 else None, None, theme.CONTROL_RADIUS)
            avatar(c, names, row.seat if index < self._match.players else index, line.x + 28, line.cy, 36)
            with c.read_as(partial(self._row_words, row, range(0) if brief else shown), line):
                c.text(row.name, line.x + 56, line.cy, theme.NAME, width=176)
                if row.tag:
                    row.tag.draw(c, line.x + _TAGS_X, line.cy)
                for number, cell in zip(shown, cells, strict=True):
                    self._draw_result(c, Box(cell.x, line.y, cell.w, line.h), number, row.player)
                if scored:
                    c.text(str(self._totals[row.player]), total.cx, line.cy, theme.FIGURE, align="centre")

    def _row_words(self, row: _Row, numbers: range) -> str:
        match, results = self._match, []
        for number in numbers:
            if row.player in (finishers := match.deals[number].finishers):
                results.append(
                    labelled(say("Deal {number}", number=number + 1), ordinal(finishers.index(row.player)))
                )
        total = points_words(self._totals[row.player]) * match.goal.scored
        return phrases(row.name, row.tag.text if row.tag else "", total, *results)

    def _draw_result(self, c: Canvas, cell: Box, number: int, player: int) -> None:
        """Empty for a deal that they were not in, and marked if a bot played it for a person."""
        deal = self._match.deals[number]
        if player not in deal.finishers:
            return
        place = deal.finishers.index(player)
        points = scoring.points_for(place, len(deal.seats), deal.state.rules)
        text = (f"+{points}" if points else "–") if self._match.goal.scored else ordinal(place)
        latest = number == len(self._results) - 1
        colour = theme.GOLD if latest and points else theme.TEXT if points else theme.MUTED
        stood_in = player in self._people and deal.credited[self._results[number][place]].bot is not None
        c.text(
            text, cell.cx, cell.cy - 8 * stood_in, theme.STRONG if latest else theme.BODY, colour, "centre"
        )
        if stood_in:
            c.text(
                say_as("score", "bot"), cell.cx, cell.cy + 11, theme.CAPTION, theme.MUTED, "centre", cell.w
            )
