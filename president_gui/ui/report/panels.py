"""The report's panels: luck against play, the rating, the turning point and what to work on."""

from collections.abc import Callable
from functools import partial
from math import ceil

from president_gui.coach.rating import SETTLED_AFTER
from president_gui.coach.report import DealLine, Moment, Report
from president_gui.storage.ratings import RatingHistory
from president_gui.text import report as words
from president_gui.text import say, say_count, together
from president_gui.text.places import ordinal
from president_gui.ui import commands, theme
from president_gui.ui.commands import Command, Run
from president_gui.ui.core import keyboard
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.widgets.buttons import Button, keycap
from president_gui.ui.widgets.captions import details
from president_gui.ui.widgets.charts import draw_change, draw_history, draw_rating
from president_gui.ui.widgets.decorations import draw_fan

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


OpenMoment = Callable[[Moment], object]
_CARDS, _LINK = 140, 28
_HEADING = theme.Style("serif", 24)


def open_panel(c: Canvas, panel: Box, heading: str, share: float = 1) -> tuple[Box, Box]:
    """The heading may take this share of its row. Returns the rest of that row, and the room below."""
    c.panel(panel, radius=theme.PANEL_RADIUS)
    top, rest = panel.inset(theme.PADDING, 14).cut_top(32)
    right = c.text(heading, top.x, top.cy, _HEADING, width=top.w * share).right
    return top.cut_left(right - top.x, theme.GUTTER)[1], rest


def link(c: Canvas, id: str, label: str, box: Box, run: Run, command: Command | None = None) -> None:
    """From the left of a box."""
    width = min(box.w - 30 - 36 * bool(command), c.measure(label, theme.STRONG))
    whole = box._replace(w=width + 30)
    state = c.control(Control(id, "button", label, whole, run, command))
    colour = theme.TEXT if state.hovered else theme.GOLD
    c.text(label, box.x, box.cy, theme.STRONG, colour, width=width + 1)
    c.line(box.x, box.cy + 12, width, colour=colour)
    c.icon("arrow", whole.right - 11, box.cy, 18, colour)
    if command:
        keycap(c, keyboard.cap(command.keys[0]), whole.right + 10, box.cy)
    if state.focused:
        c.focus_ring(whole, 4)


def draw_rating_history(c: Canvas, box: Box, rated: RatingHistory | None, reading: bool) -> None:
    """`reading` while more may come."""
    if rated is None or not rated.rating.deals:
        waiting = reading and (rated is None or rated.waiting)
        text = (
            say("The coach is working it out…")
            if waiting
            else say("Finish a deal with no hint or undo to be rated.")
        )
        c.fitted(text, box, colour=theme.MUTED)
        return
    note, figure = box.cut_bottom(22)
    right = draw_rating(c, rated.rating, figure.x, figure.cy)
    if rated.change:
        right = draw_change(c, rated.change, right + 14, figure.cy)
    line = _note(rated)
    end = c.text(line, note.x, note.cy, theme.DETAIL, theme.MUTED, width=note.w).right
    if len(rated.history) > 1:
        draw_history(c, figure.cut_right(min(290, figure.right - right - theme.GUTTER))[0], rated.history)
        count = say_count("Last {count} match", "Last {count} matches", len(rated.history))
        if end + theme.GUTTER + c.measure(count, theme.CAPTION) < note.right:
            c.text(count, note.right, note.cy, theme.CAPTION, theme.MUTED, "right")


def _note(rated: RatingHistory) -> str:
    caveat = say("Provisional") if rated.rating.provisional else ""
    if rated.waiting:
        return details(caveat, words.still_to_count(len(rated.waiting)))
    if not rated.latest_deals:
        return details(caveat, say("No deal of this match counts for it."))
    moved = "" if rated.before is None else words.movement(rated.before, rated.rating.value)
    return details(moved, words.basis(rated.rating.deals, SETTLED_AFTER))


def draw_turning_point(c: Canvas, panel: Box, report: Report, review: OpenMoment) -> None:
    _, box = open_panel(c, panel, say("The turning point"))
    if report.turning_point is None:
        c.fitted(
            say("The coach is looking for it.")
            if report.waiting
            else say("Every deal ran much as the cards promised."),
            box,
            colour=theme.MUTED,
        )
        return
    moment, turn = report.turning_point
    story = words.turning_point(
        moment.deal + 1, turn.move, turn.cause == "mistake", turn.story, moment.move.explanation
    )
    action, text = box.cut_bottom(_LINK, 2)
    played, best = moment.move.played.cards, moment.move.best.cards
    # A mistake is explained by the better move, so that is the one to picture.
    cards = (best or played) if turn.cause == "mistake" else (played or best)
    if cards and c.least_height(story, text.w - _CARDS - theme.GAP, theme.BODY) <= text.h:
        draw_fan(c, cards[:5], panel.inset(theme.PADDING - 4, 14).cut_right(_CARDS)[0])
        text = text.cut_right(_CARDS, theme.GAP)[1]
    c.fitted(story, text)
    link(
        c,
        "turning-point",
        say("Review this move"),
        action._replace(w=text.w),
        partial(review, moment),
        commands.REVIEW,
    )


def draw_habit(c: Canvas, panel: Box, report: Report, review: OpenMoment) -> None:
    c.panel(panel, radius=theme.PANEL_RADIUS)
    box, habit = panel.inset(theme.PADDING, 4), report.habit
    c.icon("hint", box.x + 10, box.cy, theme.ICON, theme.GOLD)
    box = box.cut_left(32)[1]
    if habit is None:
        c.fitted(
            say("The coach is looking for a habit to work on.")
            if report.waiting
            else say("The coach found no mistake in this match."),
            box,
            colour=theme.MUTED,
        )
        return
    label = say("See where")
    action, text = box.cut_right(c.measure(label, theme.STRONG) + 31, theme.GUTTER)
    c.text(say("Your commonest mistake"), text.x, text.cy - 12, theme.LABEL, theme.MUTED, width=text.w)
    c.text(words.habit(habit.kind, habit.times), text.x, text.cy + 11, width=text.w)
    link(c, "habit", label, action.at_most(action.w, _LINK), partial(review, habit.worst))
