"""Buttons, their tooltips, and the key caps that show their shortcuts."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from president_gui.ui import theme
from president_gui.ui.commands import Command, Run
from president_gui.ui.core import keyboard
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control, State
from president_gui.ui.geometry import Box, clamp

Kind = Literal["primary", "normal", "quiet", "danger"]
# Fill, fill under the pointer, border and text. Only a screen's main button is gold.
_COLOURS = {
    "primary": (theme.GOLD, theme.GOLD_HOVER, theme.GOLD_HOVER, theme.ON_GOLD),
    "normal": (theme.RAISED, theme.HOVER, theme.EDGE, theme.TEXT),
    "quiet": (theme.PANEL, theme.HOVER, theme.LINE, theme.TEXT),
    "danger": (theme.RAISED, theme.HOVER, theme.WARNING, theme.WARNING),
}
_DISABLED = (theme.PANEL, theme.PANEL, theme.LINE, theme.DISABLED)
_ICON, _GAP = theme.ICON, theme.GAP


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
    id: str
    label: str
    action: Run | None  # None shows it disabled
    kind: Kind = "normal"
    icon: str | None = None
    command: Command | None = None  # whose keys press it
    show_key: bool = True
    icon_only: bool = False  # the label is then not drawn, but still names the button
    once: bool = False
    focusable: bool = True
    note: str = ""  # for a screen reader

    @classmethod
    def of(cls, command: Command, action: Run | None, kind: Kind = "normal", label: str = "") -> "Button":
        """A button with a command's label, icon and key."""
        return cls(command.id, label or str(command.label), action, kind, None, command)

    @classmethod
    def icon_of(cls, command: Command, action: Run | None, kind: Kind = "quiet") -> "Button":
        return cls(command.id, str(command.label), action, kind, command.icon, command, icon_only=True)

    @property
    def _face(self) -> _Face:
        style = theme.STRONG if self.kind == "quiet" else theme.BUTTON
        if self.icon_only:
            return _Face("", style, self.icon, "")
        keys = self.command.keys if self.command and self.show_key else ()
        return _Face(self.label, style, self.icon, keyboard.cap(keys[0]) if keys else "")

    def width(self, c: Canvas) -> float:
        padding = 28 if self.kind == "quiet" else 44
        return 44 if self.icon_only else sum(self._face.widths(c)) + padding

    def draw(self, c: Canvas, box: Box) -> None:
        enabled = self.action is not None
        control = Control(
            self.id,
            "button",
            self.label,
            box,
            self.action,
            self.command,
            None,
            enabled,
            self.focusable,
            once=self.once,
            note=self.note,
            tooltip=self.icon_only and self.command is not None,
        )
        _draw_button(c, box, self._face, _COLOURS[self.kind] if enabled else _DISABLED, c.control(control))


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


def surface(
    c: Canvas, box: Box, state: State, fill: str, border: str | None, radius: float = theme.CONTROL_RADIUS
) -> None:
    """Draws the background of anything that can be pressed."""
    c.panel(box.inset(1.5) if state.pressed else box, fill, border, radius)
    if state.focused:
        c.focus_ring(box, radius)


def button_row(c: Canvas, box: Box, buttons: list[Button], gap: float = theme.GAP) -> float:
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
    with c.read_as(""):
        c.text(name, box.cx, y, theme.LABEL, colour, "centre")
    return box.right


_HEIGHT, _SIDES = 36, 12


def draw_tooltip(c: Canvas, control: Control) -> None:
    cap = keyboard.cap(control.command.keys[0]) if control.command and control.command.keys else ""
    width = c.measure(control.name, theme.LABEL) + 2 * _SIDES + (keycap_width(c, cap) + 6 if cap else 0)
    below = control.box.bottom + 6
    y = below if below + _HEIGHT < c.box.bottom else control.box.y - 6 - _HEIGHT
    box = Box(clamp(control.box.cx - width / 2, 4, c.box.right - width - 4), y, width, _HEIGHT)
    c.panel(box, theme.BACKDROP, theme.EDGE, 8)
    right = c.text(control.name, box.x + _SIDES, box.cy, theme.LABEL).right
    if cap:
        keycap(c, cap, right + theme.GAP, box.cy)
