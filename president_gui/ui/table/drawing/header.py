"""The top of the table: what is being played, and the tools."""

from president_gui.text import say
from president_gui.ui import commands, theme
from president_gui.ui.commands import Offers
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.badges import Tag
from president_gui.ui.widgets.buttons import Button, button_row
from president_gui.ui.widgets.page import heading_line

_WORDED = (
    commands.HINT,
    commands.MENU,
    commands.BACK_TO_REVIEW,
    commands.BACK_TO_PRACTICE,
    commands.START_AGAIN,
    commands.ALL_EXERCISES,
)
_CROWN, _TOOL_GAP = 32, 8


def draw_header(c: Canvas, box: Box, heading: tuple[str, str], tools: Offers, not_saving: bool) -> None:
    buttons = [
        Button(
            each.id,
            str(each.label),
            run,
            "quiet",
            each.icon,
            each,
            False,
            icon_only=each not in _WORDED,
        )
        for each, run in tools.items()
    ]
    right = button_row(c, box, buttons, _TOOL_GAP)
    c.art("crown", box.x + 17, box.cy - 1, _CROWN)
    heading_line(c, *heading, Box(box.x + 44, box.y, right - box.x - 60, box.h))
    if not_saving:
        Tag(say("Not saving"), theme.ON_GOLD, theme.WARNING, None, "icons/warning").draw(
            c, box.x, box.bottom + 22
        )
