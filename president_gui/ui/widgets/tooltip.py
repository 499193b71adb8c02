"""Names the button under the pointer, if all that it shows is an icon."""

from president_gui.ui import theme
from president_gui.ui.core import keyboard
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.widgets.buttons import keycap, keycap_width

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
