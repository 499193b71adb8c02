"""The frame that dialogs share."""

from president_gui.text import say
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button, button_row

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
