"""Draws the toast, over every screen."""

from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box

_TOP, _WIDEST = 84, 760


def draw_toast(c: Canvas, text: str) -> None:
    if text:
        width = min(c.measure(text, theme.STRONG) + 2, _WIDEST)
        box = Box(c.box.cx - width / 2, _TOP, width, c.paragraph_height(text, width, theme.STRONG))
        c.panel(box.inset(-22, -12), theme.TEXT, None, theme.NOTE_RADIUS)
        c.paragraph(text, box, theme.STRONG, theme.BACKDROP, "centre")
