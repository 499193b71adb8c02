"""Selectable rows in a list."""

from collections.abc import Callable

from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box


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
