"""The middle of the table: the last pile, the crown, the tokens of the pile and the spare cards."""

import math
from collections.abc import Callable, Sequence

from president_gui.engine.cards import Card, Cards
from president_gui.engine.plays import suits_in
from president_gui.engine.table import Table
from president_gui.engine.view import View
from president_gui.text import say, say_count
from president_gui.text.cards import suits_name
from president_gui.text.spoken import cards_words, labelled
from president_gui.ui import commands, theme
from president_gui.ui.animation import timing
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import ASPECT, Box, Point, clamp, mix
from president_gui.ui.graphics.cards import PIPS, ink
from president_gui.ui.table.layout.plan import FullPlan
from president_gui.ui.widgets.badges import Tag
from president_gui.ui.widgets.portraits import draw_crown


def draw_owner(c: Canvas, plan: FullPlan, view: View, names: Sequence[str], above: float) -> None:
    """Whose play is on top, for when a note has taken the caption's place."""
    if top := view.table.top:
        tag = Tag(say("You") if top.seat == view.seat else names[top.seat])
        width, y = min(200, tag.width(c)), min(above - 18, plan.pile[1] + plan.pile_width * ASPECT / 2)
        tag.draw(c, plan.pile[0] - width / 2, y, most=width)


def draw_last_pile(c: Canvas, plan: FullPlan, look: Callable[[], object], captioned: bool) -> None:
    x, y = plan.discard
    width = round(plan.fan_width * 1.25)
    box = Box.around(x, y + 12, width + 16, width * ASPECT + 40)
    label = str(commands.LAST_PILE.label)
    state = c.control(Control(commands.LAST_PILE.id, "button", label, box, look))
    c.card(None, x, y, width, 4, theme.BURIED_BACK)
    c.card(None, x, y - (4 if state.hovered else 0), width, 0, None if state.hovered else theme.UNPLAYABLE)
    if captioned:
        colour = theme.TEXT if state.hovered else theme.MUTED
        c.text(label, x, box.bottom - 12, theme.CAPTION, colour, "centre")
    if state.focused:
        c.focus_ring(box)


def draw_exchange_heading(c: Canvas, plan: FullPlan) -> None:
    x, y = plan.pile
    c.text(say("The exchange"), x, y - plan.card_height / 2 - 22, theme.HEADING, theme.GOLD, "centre")


def draw_drop_zone(c: Canvas, plan: FullPlan, ready: bool) -> None:
    box = Box.around(*plan.pile, plan.card_width * 3.2, plan.card_height + 30)
    c.panel(box, theme.GOLD + ("28" if ready else "00"), theme.GOLD + ("FF" if ready else "70"), 20, 2)


def draw_crown_between(c: Canvas, start: Point | None, end: Point, share: float, side: float) -> None:
    """The crown moving to the new President. It fades in if nobody wore it, or if motion is reduced."""
    gone = timing.ease_in_out(clamp(share, 0, 1))
    if start and (start == end or not c.settings.reduced_motion):
        rise = 0.1 * math.dist(start, end) * math.sin(math.pi * gone)
        draw_crown(c, (mix(start[0], end[0], gone), mix(start[1], end[1], gone) - rise), side)
        return
    for point, alpha in ((start, 1 - gone), (end, gone)):
        if point:
            with c.faded(alpha):
                draw_crown(c, point, side)


_TOKEN, _ROW = 46, 66


def lock_words(suits: int) -> str:
    return say("{suits.subject:capital} only", suits=suits_name(suits))


def reversal_name(table: Table) -> str:
    """What has last turned the order round, if anything. Jacks can cancel a revolution for one pile."""
    if table.jack_back:
        return say("Jack back")
    return say("Revolution") if table.revolution else ""


def draw_markers(c: Canvas, box: Box, table: Table) -> None:
    """For a change of order, and for a suit lock."""
    cause, lock = reversal_name(table), table.lock
    y = box.cy - _ROW / 2 * bool(cause and lock)
    if cause:
        meaning = say("Low cards win") if table.reversed else say("High cards win")
        token = _draw_marker(c, box, y, theme.TOKEN, cause, meaning)
        c.icon("swap", token.cx, token.cy, 26)
        y += _ROW
    if lock:
        token, suits = (
            _draw_marker(c, box, y, theme.PAPER, lock_words(lock), say("Until the pile clears")),
            suits_in(lock),
        )
        side = 24 if len(suits) == 1 else 15
        for index, suit in enumerate(suits):
            across = min(2, len(suits) - index // 2 * 2)
            x = token.cx + (index % 2 - (across - 1) / 2) * side
            down = (index // 2 - (len(suits) > 2) / 2) * side
            c.art(PIPS[suit], x, token.cy + down, side, ink(suit, c.settings.four_colour))
        badge = Box.around(token.right - 3, token.bottom - 4, 22, 22)
        c.panel(badge, theme.BACKDROP, None, 11)
        c.icon("lock", badge.cx, badge.cy, 14, theme.GOLD)


def _draw_marker(c: Canvas, box: Box, y: float, fill: str, name: str, meaning: str) -> Box:
    token = Box(box.x, y - _TOKEN / 2, _TOKEN, _TOKEN)
    c.panel(token, fill, theme.GOLD, _TOKEN / 2, 2.5)
    words = Box(token.right + theme.GAP, y, box.right - token.right - theme.GAP, 0)
    if c.fits(name, theme.STRONG, words.w) and c.fits(meaning, theme.CAPTION, words.w):
        c.text(name, words.x, y - 11, theme.STRONG, width=words.w)
        c.text(meaning, words.x, y + 13, theme.CAPTION, theme.MUTED, width=words.w)
    else:
        c.fitted(name, words._replace(y=y - _ROW / 2, h=_ROW), theme.STRONG)
    return token


_CARD_WIDTH, _SHOWING = 52, 0.5  # the share of a card that shows, if there is room
_CAPTION = 24
_STACK = 3  # backs, for any larger number of hidden cards


def draw_spares(c: Canvas, box: Box, view: View) -> None:
    """Against the right of a box: face up if everyone may see them, and otherwise as a small stack."""
    if view.spare:
        draw_shown_spares(c, box, view.spare, view.table)
    elif count := view.hidden_spare:
        caption = say_count("{count} spare card", "{count} spare cards", count)
        with c.read_as(caption, box):
            _draw_row(c, box, (None,) * min(count, _STACK), 4, caption)


def draw_shown_spares(c: Canvas, box: Box, cards: Cards, table: Table) -> None:
    caption = say("Spare cards")
    with c.read_as(lambda: labelled(caption, cards_words(cards, table)), box):
        step = min(_CARD_WIDTH * _SHOWING, (box.w - _CARD_WIDTH) / max(1, len(cards) - 1))
        _draw_row(c, box, table.rules.ladder.sorted(cards), step, caption)


def _draw_row(c: Canvas, box: Box, cards: tuple[Card | None, ...], step: float, caption: str) -> None:
    words, row = box.cut_top(_CAPTION)
    c.text(caption, words.right, words.cy - 2, theme.CAPTION, theme.MUTED, "right", words.w)
    first = row.right - _CARD_WIDTH / 2 - step * (len(cards) - 1)
    for index, card in enumerate(cards):
        c.card(card, first + step * index, row.y + _CARD_WIDTH * ASPECT / 2, _CARD_WIDTH)
