"""Tells the player something, or asks them a question."""

from president_gui.text import Wording, say
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator, Question
from president_gui.ui.core.services import Services
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.dialog import Dialog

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
