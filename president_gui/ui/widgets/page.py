"""The frames of pages, dialogs and the toast, and the rows that forms are made of."""

from collections.abc import Callable

from president_gui.text import say
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button, button_row

_WIDEST, _TALLEST = 1560, 1100
_MOST_SQUEEZE = 0.8  # how far a header's buttons and subtitle may shrink before words are cut


def _header_and_body(window: Box, widest: float) -> tuple[Box, Box]:
    return window.inset(theme.MARGIN, 20).at_most(widest, _TALLEST).cut_top(theme.CONTROL_HEIGHT, 18)


def page_body(window: Box, widest: float = _WIDEST) -> Box:
    """What `page` will return, for a screen that lays itself out before it draws."""
    return _header_and_body(window, widest)[1]


def page(
    c: Canvas,
    heading: str,
    back: Callable[[], object],
    subtitle: str = "",
    actions: list[Button] | None = None,
    widest: float = _WIDEST,
    reserved: float = 0,
) -> Box:
    """Draws a back button, a heading and any actions. Returns the room left below them.

    `reserved` keeps that much of the header's right free for the caller.
    """
    header, body = _header_and_body(c.box, widest)
    _, header = header.cut_right(reserved)
    arrow, rest = header.cut_left(theme.CONTROL_HEIGHT, theme.GUTTER)
    Button.icon_of(commands.BACK, back).draw(c, arrow)
    words = c.measure(heading, theme.HEADING) + _MOST_SQUEEZE * c.measure(subtitle) + 56
    least = _MOST_SQUEEZE * sum(action.width(c) + theme.GAP for action in actions or [])
    limit = button_row(c, rest.cut_right(min(rest.w, max(least, rest.w - words)))[0], actions or []) - 24
    heading_line(c, heading, subtitle, rest._replace(w=limit - rest.x))
    return body


def heading_line(c: Canvas, heading: str, subtitle: str, box: Box) -> None:
    right = c.text(heading, box.x, box.cy, theme.HEADING, width=box.w).right
    if subtitle and box.right - right > 80:
        c.line(right + 16, box.cy - 12, h=24, colour=theme.EDGE)
        c.text(subtitle, right + 32, box.cy, theme.BODY, theme.MUTED, width=box.right - right - 32)


def section(c: Canvas, box: Box, heading: str) -> Box:
    """A panel with a heading. Returns the room inside it."""
    c.panel(box, radius=theme.PANEL_RADIUS)
    top, rest = section_parts(box)
    c.text(heading, top.x, top.cy, theme.NAME, width=top.w)
    return rest


def section_parts(box: Box) -> tuple[Box, Box]:
    """Where a section has its heading, and the room inside it."""
    return box.inset(theme.PADDING, 18).cut_top(30, 10)


def form_row(c: Canvas, box: Box, label: str, explanation: str, control_width: float) -> Box:
    """A setting's name over its explanation. Returns the place for its control."""
    control, words = box.cut_right(control_width, theme.GUTTER)
    with c.read_as(explanation or label, about=label if explanation else ""):
        if explanation:
            height = min(words.h - 26, c.paragraph_height(explanation, words.w, theme.CAPTION) + 0.1)
            name, rest = words.at_most(words.w, 26 + height).cut_top(26)
            c.fitted(explanation, rest, theme.CAPTION, theme.MUTED)
        else:
            name = words
        c.text(label, name.x, name.cy, theme.STRONG, width=name.w)
    return control.at_most(control.w, theme.FIELD_HEIGHT)


def form_row_height(c: Canvas, width: float, explanation: str, control_width: float) -> float:
    """What a `form_row` needs to show all its words at their full size."""
    words = c.paragraph_height(explanation, width - control_width - theme.GUTTER, theme.CAPTION)
    return max(theme.FIELD_HEIGHT, 27 + words)


def empty_state(c: Canvas, box: Box, icon: str, heading: str, text: str) -> None:
    c.icon(icon, box.cx, box.cy - 70, 52, theme.GOLD)
    c.text(heading, box.cx, box.cy - 10, theme.HEADING, align="centre", width=box.w - 40)
    width = min(560, box.w - 40)
    c.paragraph(text, Box(box.cx - width / 2, box.cy + 20, width, 0), theme.BODY, theme.MUTED, "centre")


_SIDES, _ENDS = 32, 28
_HEADING, _HEADING_GAP, _FOOTER_GAP = 36, 18, 22


class Dialog(Screen):
    overlay = True
    closes_on_click = True  # a click outside it, or a right click

    def frame(
        self, c: Canvas, width: float, height: float, heading: str, buttons: list[Button], headed: bool = True
    ) -> Box:
        """Draws a panel around content of this size, if the window allows. Returns the content's room.

        A dialog that is not `headed` draws its heading itself.
        """
        height += (_HEADING + _HEADING_GAP) * headed + (theme.FOOTER_HEIGHT + _FOOTER_GAP) * bool(buttons)
        box = c.box.inset(theme.GUTTER).at_most(width + 2 * _SIDES, height + 2 * _ENDS)
        c.dialog(heading, box)
        room = box.inset(_SIDES, _ENDS)
        if headed:
            top, room = room.cut_top(_HEADING, _HEADING_GAP)
            c.text(heading, top.x, top.cy, theme.HEADING, width=top.w)
        if buttons:
            bottom, room = room.cut_bottom(theme.FOOTER_HEIGHT, _FOOTER_GAP)
            button_row(c, bottom, buttons)
        return room

    def close_button(self) -> Button:
        return Button("close", say("Close"), self.go.back, "primary", command=commands.CONFIRM)

    def click(self, button: int) -> None:
        if self.closes_on_click and not self.has_text_field:  # a stray click must not lose what was typed
            self.back()


_TOP, _WIDEST_TOAST = 84, 760


def draw_toast(c: Canvas, text: str) -> None:
    if text:
        width = min(c.measure(text, theme.STRONG) + 2, _WIDEST_TOAST)
        box = Box(c.box.cx - width / 2, _TOP, width, c.paragraph_height(text, width, theme.STRONG))
        c.panel(box.inset(-22, -12), theme.TEXT, None, theme.NOTE_RADIUS)
        c.paragraph(text, box, theme.STRONG, theme.BACKDROP, "centre")
