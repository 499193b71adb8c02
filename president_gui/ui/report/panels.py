"""The report's rating, its turning point and what to work on."""

from collections.abc import Callable
from functools import partial

from president_gui.coach.rating import SETTLED_AFTER
from president_gui.coach.report import Moment, Report
from president_gui.storage.ratings import RatingHistory
from president_gui.text import report as words
from president_gui.text import say, say_count
from president_gui.ui import commands, theme
from president_gui.ui.commands import Command, Run
from president_gui.ui.core import keyboard
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import keycap
from president_gui.ui.widgets.captions import details
from president_gui.ui.widgets.fan import draw_fan
from president_gui.ui.widgets.rating import draw_change, draw_history, draw_rating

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
