"""Luck against play, deal by deal. Each column opens its deal's review."""

from collections.abc import Callable
from functools import partial
from math import ceil

from president_gui.coach.report import DealLine, Report
from president_gui.text import report as words
from president_gui.text import say, together
from president_gui.text.places import ordinal
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.report.panels import open_panel
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import details

_NARROWEST, _WIDEST, _BAR = 46, 110, 20
_AXIS, _LABELS, _PAGER, _BULB = 34, 48, 30, 15


class Chart:
    def __init__(self, review: Callable[[int, int], object]) -> None:
        """`review` is given a deal and a seat."""
        self._review = review
        self._first: int | None = None  # of the columns on show, once the player has turned a page

    def draw(self, c: Canvas, panel: Box, report: Report, problem: str) -> None:
        top, box = open_panel(c, panel, say("Luck and play"), 0.4)
        if report.waiting < len(report.lines):
            _draw_key(c, top, report)
        text = problem or _caption(report)
        caption, box = box.cut_top(max(38, min(64, c.least_height(text, box.w, theme.DETAIL) + 1)), 4)
        c.fitted(text, caption, theme.DETAIL, theme.MUTED)
        lit = report.turning_point[0].deal if report.turning_point else None
        axis, box = box.inset(-8, 0).cut_left(_AXIS + 8, 6)
        lines, box = self._page(c, box, report.lines, lit)
        sizes = [size for line in lines for size in (line.luck, line.play) if size is not None]
        high, low = max([1, *sizes]), min([-0.5, *sizes])
        plot = box.cut_bottom(_LABELS, 4)[1].inset(0, 6)
        unit = plot.h / (high - low)
        zero = plot.y + high * unit
        cells = box.at_most(_WIDEST * len(lines), box.h).columns(len(lines))
        for line, cell in zip(lines, cells, strict=True):
            self._draw_column(c, cell, line, line.deal == lit)
        step = max(1, ceil(26 / unit))
        for mark in range(step * int(low / step), int(high) + 1, step):
            c.line(plot.x, zero - mark * unit, plot.w, colour=theme.LINE if mark else theme.EDGE)
            with c.read_as(""):
                c.text(
                    words.signed(mark, 0), axis.right, zero - mark * unit, theme.CAPTION, theme.MUTED, "right"
                )
        for line, cell in zip(lines, cells, strict=True):
            if line.luck is not None and line.play is not None:
                width = min(_BAR, cell.w / 2 - 6)
                _luck_mark(c, _bar(cell.cx - width - 2, width, zero, line.luck * unit))
                _play_mark(c, _bar(cell.cx + 2, width, zero, line.play * unit))

    def _page(
        self, c: Canvas, box: Box, lines: tuple[DealLine, ...], lit: int | None
    ) -> tuple[tuple[DealLine, ...], Box]:
        """A long match opens at its turning point. Returns the deals on show, and their room."""
        if len(lines) * _NARROWEST <= box.w:
            return lines, box
        pager, box = box.cut_right(_PAGER, 4)
        count = int(box.w // _NARROWEST)
        last = len(lines) - count
        around = next((at - count // 2 for at, line in enumerate(lines) if line.deal == lit), last)
        first = int(clamp(around if self._first is None else self._first, 0, last))
        for id, name, icon, to, y in (
            (
                "earlier-deals",
                say("Earlier deals"),
                "left",
                max(0, first - count),
                pager.bottom - 2 * _PAGER - 6,
            ),
            ("later-deals", say("Later deals"), "right", min(last, first + count), pager.bottom - _PAGER),
        ):
            turn = partial(self._turn_to, to) if to != first else None
            Button(id, name, turn, "quiet", icon, icon_only=True).draw(c, Box(pager.x, y, _PAGER, _PAGER))
        return lines[first : first + count], box

    def _turn_to(self, first: int) -> None:
        self._first = first

    def _draw_column(self, c: Canvas, cell: Box, line: DealLine, lit: bool) -> None:
        number, place = line.deal + 1, ordinal(line.place)
        figures = _figures(line.luck, line.play) if line.luck is not None and line.play is not None else ()
        value = details(place, *figures, say("Assisted") if line.assisted else "")
        review = partial(self._review, line.deal, line.seat)
        name = say("Review of deal {number}", number=number)
        state = c.control(
            Control(f"deal:{line.deal}", "button", name, cell, review, value=value, tooltip=True)
        )
        if lit or state.hovered:
            c.panel(
                cell.inset(1, 0), theme.HOVER if state.hovered else theme.RAISED, None, theme.CONTROL_RADIUS
            )
        if state.focused:
            c.focus_ring(cell.inset(4))
        label = say("Deal {number}", number=number)
        roomy = c.measure(say("Deal {number}", number=88), theme.CAPTION) <= cell.w - 2
        with c.read_as(""):
            c.text(
                label if roomy else str(number),
                cell.cx,
                cell.bottom - 38,
                theme.CAPTION,
                theme.MUTED,
                "centre",
            )
        colour = theme.TEXT if line.place else theme.GOLD
        bulb, y = _BULB * line.assisted, cell.bottom - 15
        right = c.text(place, cell.cx - bulb / 2, y, theme.STRONG, colour, "centre", cell.w - 2 - bulb).right
        if line.assisted:
            c.icon("hint", right + bulb / 2 + 1, y, bulb, theme.MUTED)


def _caption(report: Report) -> str:
    news = words.still_to_count(report.waiting) if report.waiting else words.balance(report.luck, report.play)
    return together(say("Places above an average seat."), news)


def _figures(luck: float, play: float) -> tuple[str, str]:
    return say("Luck {places}", places=words.signed(luck)), say("Play {places}", places=words.signed(play))


def _draw_key(c: Canvas, box: Box, report: Report) -> None:
    x, room = box.right, box.w / 2 - 34
    luck, play = _figures(report.luck, report.play)
    for label, mark in ((play, _play_mark), (luck, _luck_mark)):
        x = c.text(label, x, box.cy, theme.STRONG, align="right", width=room).x
        mark(c, Box.around(x - 15, box.cy, 14, 14))
        x -= 46


def _bar(x: float, width: float, zero: float, height: float) -> Box:
    size = max(4, abs(height))
    return Box(x, zero - size if height >= 0 else zero + 1, width, size)


def _luck_mark(c: Canvas, box: Box) -> None:
    c.panel(box, theme.LUCK + "30", theme.LUCK, 3, 2)


def _play_mark(c: Canvas, box: Box) -> None:
    c.panel(box, theme.GOLD, None, 3)
