"""Dialogs: the frame they share, and the plain message or question."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button, Kind, button_row

if TYPE_CHECKING:
    from president_gui.ui.app import App


class Dialog(Screen):
    overlay = True

    def frame(self, c: Canvas, width: float, height: float, heading: str, buttons: list[Button]) -> Box:
        """Draws a panel around content of this size, if the window allows. Returns the content's room."""
        footer = 72 if buttons else 0
        box = c.box.inset(16).at_most(width + 64, height + 56 + (54 if heading else 0) + footer)
        c.panel(box, border=theme.EDGE, radius=18)
        c.blocker("dialog", box)
        room = box.inset(32, 28)
        if heading:
            top, room = room.cut_top(36, 18)
            c.text(heading, top.x, top.cy, theme.HEADING, width=top.w)
        if buttons:
            bottom, room = room.cut_bottom(50, 22)
            button_row(c, bottom, buttons)
        return room

    def close_button(self) -> Button:
        return Button("Close", self.app.pop, "primary", key=pygame.K_RETURN)

    def click(self, button: int) -> None:
        self.back()


class Message(Dialog):
    """Tells the player something. Given an `offer`, it asks whether to do that."""

    def __init__(
        self,
        app: "App",
        heading: str,
        text: str,
        offer: tuple[str, Callable[[], object]] | None = None,
        kind: Kind = "primary",
        decline: str = "Cancel",
    ) -> None:
        super().__init__(app)
        self.heading, self.text = heading, text
        self._offer, self._kind, self._decline = offer, kind, decline

    def _accept(self) -> None:
        self.app.pop()
        if self._offer:
            self._offer[1]()

    def click(self, button: int) -> None:
        """A stray click must not dismiss something unread."""

    def draw(self, c: Canvas) -> None:
        buttons = [self.close_button()]
        if self._offer:
            # Nothing is destroyed by a habitual Enter.
            key = None if self._kind == "danger" else pygame.K_RETURN
            accept = Button(self._offer[0], self._accept, self._kind, key=key)
            buttons = [Button(self._decline, self.app.pop, key=pygame.K_ESCAPE), accept]
        room = self.frame(c, 580, c.paragraph_height(self.text, 580) + 1, self.heading, buttons)
        c.fitted(self.text, room, colour=theme.MUTED)
