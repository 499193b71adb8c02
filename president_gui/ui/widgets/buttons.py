"""Buttons, and the key caps that show their shortcuts."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import pygame

from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control, State
from president_gui.ui.geometry import Box

Kind = Literal["primary", "normal", "quiet", "danger"]
# Fill, fill under the pointer, border and text. Gold fills one button on a screen.
_COLOURS = {
    "primary": (theme.GOLD, theme.GOLD_HOVER, theme.GOLD_HOVER, theme.ON_GOLD),
    "normal": (theme.RAISED, theme.HOVER, theme.EDGE, theme.TEXT),
    "quiet": (theme.PANEL, theme.HOVER, theme.LINE, theme.TEXT),
    "danger": (theme.RAISED, theme.HOVER, theme.WARNING, theme.WARNING),
}
_DISABLED = (theme.PANEL, theme.PANEL, theme.LINE, theme.DISABLED)
_KEY_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_DELETE: "Del",
    pygame.K_SPACE: "Space",
}
_ICON, _GAP = 22, 10


class _Face(NamedTuple):
    label: str
    style: theme.Style
    icon: str | None
    cap: str

    def widths(self, c: Canvas) -> tuple[float, float, float]:
        """The room that the label, the icon and the key cap take."""
        icon = (_ICON + (_GAP if self.label else 0)) if self.icon else 0
        cap = keycap_width(c, self.cap) + _GAP + 2 if self.cap else 0
        return c.measure(self.label, self.style), icon, cap


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    action: Callable[[], object] | None  # None shows it disabled
    kind: Kind = "normal"
    icon: str | None = None
    key: int | None = None  # its shortcut
    show_key: bool = True
    id: str | None = None  # needed if the label is empty, changes or is not unique
    once: bool = False

    @property
    def _face(self) -> _Face:
        cap = ""
        if self.key is not None and self.show_key and self.label:
            cap = _KEY_NAMES.get(self.key) or chr(self.key).upper()
        return _Face(self.label, theme.STRONG if self.kind == "quiet" else theme.BUTTON, self.icon, cap)

    def width(self, c: Canvas) -> float:
        padding = 28 if self.kind == "quiet" else 44
        return sum(self._face.widths(c)) + padding if self.label else 44

    def draw(self, c: Canvas, box: Box) -> None:
        state = State()
        if self.action is not None:
            id = self.id or self.label or self.icon or ""
            state = c.control(Control(id, box, self.action, self.key, once=self.once))
        c.group(_draw_button, box, self._face, _COLOURS[self.kind] if self.action else _DISABLED, state)


def _draw_button(c: Canvas, box: Box, face: _Face, colours: tuple[str, str, str, str], state: State) -> None:
    fill, hover, border, ink = colours
    surface(c, box, state, hover if state.hovered else fill, border)
    label, icon, cap = face.widths(c)
    if label * 0.85 + icon + cap > box.w - 20:
        cap = 0
    room = min(label, box.w - 20 - icon - cap) if label else 0
    x, y = box.cx - (icon + room + cap) / 2, box.cy + state.pressed
    if face.icon:
        c.icon(face.icon, x + _ICON / 2, y, _ICON, ink)
    if label:
        c.text(face.label, x + icon, y, face.style, ink, width=room)
    if cap:
        keycap(c, face.cap, x + icon + room + _GAP + 2, y, theme.MUTED if ink == theme.TEXT else ink)


def tool(label: str, action: Callable[[], object] | None, icon: str, key: int | None = None) -> Button:
    """A button for the top of the table."""
    return Button(label, action, "quiet", icon, key, show_key=False)


def surface(c: Canvas, box: Box, state: State, fill: str, border: str | None, radius: float = 10) -> None:
    """The body of anything that can be pressed."""
    c.panel(box.inset(1.5) if state.pressed else box, fill, border, radius)
    if state.focused:
        c.focus_ring(box, radius)


def button_row(c: Canvas, box: Box, buttons: list[Button], gap: float = 10) -> float:
    """Buttons at their natural widths against the right of a box. Returns their left edge."""
    widths = [button.width(c) for button in buttons]
    gaps = gap * (len(buttons) - 1)
    squeeze = min(1, (box.w - gaps) / sum(widths)) if buttons else 1
    left = x = box.right - sum(widths) * squeeze - gaps
    for button, width in zip(buttons, widths, strict=True):
        button.draw(c, Box(x, box.y, width * squeeze, box.h))
        x += width * squeeze + gap
    return left


def keycap_width(c: Canvas, name: str) -> float:
    return max(25, c.measure(name, theme.LABEL) + 14)


def keycap(c: Canvas, name: str, x: float, y: float, colour: str = theme.MUTED) -> float:
    """A key with its left edge at `x`. Returns its right edge."""
    box = Box(x, y - 12.5, keycap_width(c, name), 25)
    c.panel(box, colour + "14", colour + "80", 5)
    c.text(name, box.cx, y, theme.LABEL, colour, "centre")
    return box.right
