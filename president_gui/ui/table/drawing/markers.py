"""The tokens beside the pile, which stay for as long as a reversed order or a suit lock holds."""

from president_gui.engine.plays import suits_in
from president_gui.engine.table import Table
from president_gui.text import say
from president_gui.text.cards import suits_name
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.graphics.faces import PIPS, ink

_TOKEN, _ROW = 46, 66


def lock_words(suits: int) -> str:
    return say("{suits.subject:capital} only", suits=suits_name(suits))


def reversal_name(table: Table) -> str:
    """What has last turned the order round, if anything. Jacks can cancel a revolution for one pile."""
    if table.jack_back:
        return say("Jack back")
    return say("Revolution") if table.revolution else ""


def draw_markers(c: Canvas, box: Box, table: Table) -> None:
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
