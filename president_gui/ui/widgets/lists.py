"""Selectable rows in a list, such as that of the stored matches."""

from collections.abc import Callable

from president_gui.record.campaign import VENUES
from president_gui.record.match import shown_names
from president_gui.storage.summary import Summary
from president_gui.text import say
from president_gui.text.formats import date_text
from president_gui.text.places import ordinal
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.badges import Tag
from president_gui.ui.widgets.captions import bots_text, details, preset_name, series


def list_row(
    c: Canvas,
    id: str,
    name: str,
    box: Box,
    chosen: bool,
    choose: Callable[[], object],
    striped: bool = False,
    focusable: bool = True,
    note: str = "",
) -> None:
    """The background of one row. The caller draws what is in it."""
    box = box.inset(0, 1)
    state = c.control(Control(id, "row", name, box, choose, value=chosen, focusable=focusable, note=note))
    if chosen or state.hovered or striped:
        fill = theme.HOVER if state.pressed else theme.RAISED if chosen or state.hovered else theme.STRIPE
        c.panel(box, fill, theme.GOLD if chosen else None, 9, 1.5)
    if state.focused:
        c.focus_ring(box.inset(3), 6)


MATCH_ROW = 68
_WINNER_WIDTH = 200  # only a winner's name is ever cut short


def _result(match: Summary) -> Tag:
    you = match.lone_human
    place = None if you is None or not match.deals else ordinal(match.standings.index(you))
    if match.winner is None:
        number = max(1, match.deal_count)
        if place and match.goal.scored:
            text = say("Unfinished, {place} in deal {number}", place=place, number=number)
        else:
            text = say("Unfinished, in deal {number}", number=number)
        return Tag(text, theme.INACCURACY, theme.BACKDROP, None)
    if match.winner == you:
        return Tag(say("You won"), theme.GOLD, theme.GOLD_WASH, None, "crown")
    if place:
        return Tag(say("You finished {place}", place=place), theme.TEXT, theme.BACKDROP, None)
    return Tag(say("{name} won", name=match.shown_names[match.winner]), theme.TEXT, theme.BACKDROP, None)


def match_name(match: Summary) -> str:
    return series(shown_names(match.seats))


def draw_match(c: Canvas, row: Box, match: Summary) -> None:
    game = say("Daily deal") if match.daily else preset_name(match.rules, c.settings)
    game = str(VENUES[match.campaign].name) if match.campaign else game
    detail = details(date_text(match.updated, True), bots_text(match.seats), game)
    tag, names_winner = _result(match), match.finished and match.lone_human is None
    draw_tagged(c, row, match_name(match), detail, tag, _WINNER_WIDTH if names_winner else row.w)


def draw_tagged(c: Canvas, row: Box, heading: str, detail: str, tag: Tag, most: float) -> None:
    width = min(most, tag.width(c))
    tag.draw(c, row.right - 12 - width, row.cy - 11, most=width)
    c.text(heading, row.x + 14, row.cy - 12, theme.BUTTON, width=row.w - width - 38)
    c.text(detail, row.x + 14, row.cy + 16, theme.DETAIL, theme.MUTED, width=row.w - 28)
