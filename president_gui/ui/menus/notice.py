"""The dialogs that tell the player something, ask a question, or wait for a thread."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from president_gui.session.worker import Progress
from president_gui.text import Wording, later, say
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator, Question
from president_gui.ui.core.services import Services
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.choices import meter
from president_gui.ui.widgets.page import Dialog

_WIDTH = 580


class Notice(Dialog):
    closes_on_click = False  # it may not have been read yet

    def __init__(
        self,
        services: Services,
        go: Navigator,
        heading: Wording,
        text: Wording,
        question: Question | None = None,
    ) -> None:
        super().__init__(services, go)
        self._heading, self._text = heading, text
        self._question = question

    @property
    def heading(self) -> str:
        return str(self._heading)

    @property
    def text(self) -> str:
        return str(self._text)

    def back(self) -> None:
        super().back()
        if self._question and self._question.otherwise:
            self._question.otherwise()

    def _answers(self, question: Question) -> list[Button]:
        def accept() -> None:
            self.go.back()
            question.then()

        no = Button("decline", str(question.decline) or say("Cancel"), self.back, command=commands.BACK)
        if question.danger:  # nothing is destroyed by a habitual Enter
            return [no, Button("accept", str(question.accept), accept, "danger")]
        return [no, Button("accept", str(question.accept), accept, "primary", command=commands.CONFIRM)]

    def draw(self, c: Canvas) -> None:
        buttons = self._answers(self._question) if self._question else [self.close_button()]
        room = self.frame(c, _WIDTH, c.paragraph_height(self.text, _WIDTH) + 1, self.heading, buttons)
        c.fitted(self.text, room, colour=theme.MUTED)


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
