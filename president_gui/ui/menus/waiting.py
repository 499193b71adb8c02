"""Holds the player's place while a thread does what they asked for."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from president_gui.session.worker import Progress
from president_gui.text import Wording, later, say
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.choices import meter
from president_gui.ui.widgets.dialog import Dialog

T = TypeVar("T")
_UNSEEN = 0.3  # a shorter wait is not worth a dialog


class Waiting(Dialog):
    shade = 0.0
    closes_on_click = False  # the second half of a double click must not cancel what the first began

    def __init__(
        self,
        services: Services,
        go: Navigator,
        heading: Wording,
        future: Future[T],
        progress: Progress,
        then: Callable[[Future[T]], object],
        can_cancel: bool,
        note: Wording,
    ) -> None:
        super().__init__(services, go)
        self._heading, self._can_cancel = heading, can_cancel
        self._note = note or later("This is taking longer than usual.")
        self._future: Future[Any] = future
        self._progress = progress
        self._then: Callable[[Future[Any]], object] = then
        self._share: float | None = None  # None until the dialog is shown

    def update(self, dt: float) -> bool:
        if self._future.done():
            self.go.back()
            self._then(self._future)
            return True
        if self.age < _UNSEEN:
            return False
        before, self._share, self.shade = self._share, round(self._progress.share, 2), Dialog.shade
        return self._share != before

    def back(self) -> None:
        if self._can_cancel:
            self.go.back()

    def closed(self) -> None:
        self._progress.cancelled = True

    def draw(self, c: Canvas) -> None:
        if self._share is None:
            return
        buttons = (
            [Button("cancel", say("Cancel"), self.back, command=commands.BACK)] if self._can_cancel else []
        )
        room = self.frame(c, 480, 24, str(self._heading), buttons)
        if self._share:
            meter(c, room.at_most(999, 10), self._share, theme.GOLD)
        else:
            c.text(str(self._note), room.x, room.cy, colour=theme.MUTED, width=room.w)
