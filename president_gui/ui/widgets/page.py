"""The frame shared by full-window pages, and the rows that forms are made of."""

from collections.abc import Callable

from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button, button_row


def page(
    c: Canvas,
    heading: str,
    back: Callable[[], object],
    subtitle: str = "",
    actions: list[Button] | None = None,
    widest: float = 1560,
) -> Box:
    """Draws a back button, a heading and any actions. Returns the room left below them."""
    header, body = c.box.inset(theme.MARGIN, 20).at_most(widest, 1100).cut_top(46, 18)
    arrow, rest = header.cut_left(46, 16)
    Button("", back, "quiet", "left", id="Back").draw(c, arrow)
    limit = button_row(c, rest, actions or []) - 24
    heading_line(c, heading, subtitle, rest._replace(w=limit - rest.x))
    return body


def heading_line(c: Canvas, heading: str, subtitle: str, box: Box) -> None:
    right = c.text(heading, box.x, box.cy, theme.HEADING, width=box.w).right
    if subtitle and box.right - right > 80:
        c.line(right + 16, box.cy - 12, h=24, colour=theme.EDGE)
        c.text(subtitle, right + 32, box.cy, theme.BODY, theme.MUTED, width=box.right - right - 32)


def section(c: Canvas, box: Box, heading: str) -> Box:
    """A panel with a heading. Returns the room inside it."""
    c.panel(box, radius=16)
    top, rest = box.inset(theme.PADDING, 18).cut_top(30, 10)
    c.text(heading, top.x, top.cy, theme.NAME, width=top.w)
    return rest


def form_row(c: Canvas, box: Box, label: str, explanation: str, control_width: float) -> Box:
    """A setting's name over its explanation. Returns the place for its control."""
    control, words = box.cut_right(control_width, 16)
    if explanation:
        height = min(words.h - 26, c.paragraph_height(explanation, words.w, theme.CAPTION))
        name, rest = words.at_most(words.w, 26 + height).cut_top(26)
        c.fitted(explanation, rest, theme.CAPTION, theme.MUTED)
    else:
        name = words
    c.text(label, name.x, name.cy, theme.STRONG, width=name.w)
    return control.at_most(control.w, 42)


def empty_state(c: Canvas, box: Box, icon: str, heading: str, text: str) -> None:
    c.icon(icon, box.cx, box.cy - 70, 52, theme.GOLD)
    c.text(heading, box.cx, box.cy - 10, theme.HEADING, align="centre", width=box.w - 40)
    width = min(560, box.w - 40)
    c.paragraph(text, Box(box.cx - width / 2, box.cy + 20, width, 0), theme.BODY, theme.MUTED, "centre")
