"""Looking back during a deal: the log, and the last pile."""

from collections.abc import Sequence

import pygame

from president_gui.engine.events import Cleared, Event, Passed, Played
from president_gui.engine.view import View
from president_gui.text.narration import narrate, subject
from president_gui.ui import theme
from president_gui.ui.app import App
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.badges import avatar
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.dialog import Dialog
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll

_STYLE = theme.Style("regular", 20)
_INDENT = 36


class LogDialog(Dialog):
    """A drawer at the side, so that the table stays in sight. It tells only what `view` may know."""

    shade = 0.2

    def __init__(self, app: App, view: View, names: Sequence[str]) -> None:
        super().__init__(app)
        self._names = names
        self._lines = [(narrate(event, names, view.seat), event) for event in view.events]
        self._scroll = Scroll("log", float("inf"))

    def key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_RETURN:
            self.back()
        return event.key == pygame.K_RETURN or self._scroll.key(event)

    def draw(self, c: Canvas) -> None:
        drawer, _ = c.box.inset(12).cut_right(440)
        c.panel(drawer, border=theme.EDGE, radius=18)
        c.blocker("dialog", drawer)
        top, box = drawer.inset(24, 20).cut_top(42, 14)
        c.text("This deal so far", top.x, top.cy, theme.HEADING)
        Button("", self.back, "quiet", "close", pygame.K_l, id="Close").draw(c, top.cut_right(42)[0])
        heights = [
            c.paragraph_height(text, box.w - BAR_ROOM - _INDENT, _STYLE)
            + (22 if isinstance(event, Cleared) else 6)
            for text, event in self._lines
        ]
        with self._scroll.area(c, box, sum(heights), focusable=True) as content:
            y = content.y
            for (text, event), height in zip(self._lines, heights, strict=True):
                if box.y - height < y < box.bottom:
                    seat = subject(event)
                    avatar(c, self._names[seat], seat, content.x + 13, y + c.line_height(_STYLE) / 2, 26)
                    c.paragraph(
                        text, Box(content.x + _INDENT, y, content.w - _INDENT, 0), _STYLE, _colour(event)
                    )
                    if isinstance(event, Cleared):
                        c.line(content.x, y + height - 11, content.w)
                y += height


def _colour(event: Event) -> str:
    if isinstance(event, Played):
        return theme.TEXT
    return theme.MUTED if isinstance(event, Passed | Cleared) else theme.GOLD


class LastPileDialog(Dialog):
    def __init__(self, app: App, pile: tuple[Played, ...], names: Sequence[str]) -> None:
        super().__init__(app)
        self._pile, self._names = pile, names

    def draw(self, c: Canvas) -> None:
        width = 96 if len(self._pile) <= 14 else 64
        cell_w, cell_h = width * (1 + 0.27 * (len(self._pile[0].cards) - 1)) + 22, width * 1.4 + 46
        across = min(len(self._pile), int(1100 / cell_w))
        down = -(-len(self._pile) // across)
        box = self.frame(c, max(420, across * cell_w), down * cell_h, "The last pile", [self.close_button()])
        for index, play in enumerate(self._pile):
            x = box.cx + (index % across - (across - 1) / 2) * cell_w
            y = box.y + index // across * box.h / down
            for slot, card in enumerate(play.cards):
                c.card(card, x + (slot - (len(play.cards) - 1) / 2) * width * 0.27, y + width * 0.7, width)
            colour = theme.GOLD if index == len(self._pile) - 1 else theme.MUTED
            c.text(
                self._names[play.seat], x, y + width * 1.4 + 18, theme.STRONG, colour, "centre", cell_w - 6
            )
