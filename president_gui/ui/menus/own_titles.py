"""A group's own names for the places."""

from collections.abc import Callable

from president_gui.record.match import TYPED_NAME_LENGTH
from president_gui.text import say, say_as
from president_gui.text.places import Places, Titles, shown_titles
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.dialog import Dialog
from president_gui.ui.widgets.page import form_row
from president_gui.ui.widgets.text_field import TextField

_WIDTH, _ROW, _FIELD_WIDTH, _ADVICE = 620, 64, 270, 30


class TitlesDialog(Dialog):
    def __init__(
        self, services: Services, go: Navigator, titles: Titles, choose: Callable[[Titles], object]
    ) -> None:
        super().__init__(services, go)
        self._choose, self._style = choose, titles.style
        self._fields = [
            TextField(f"title:{place}", title, TYPED_NAME_LENGTH, services.toast)
            for place, title in zip(Places._fields, titles, strict=False)
        ]
        self.focus = self._fields[0].id

    def _done(self) -> None:
        self.go.back()
        president, vice, second_last, last = (field.text.strip() for field in self._fields)
        self._choose(Titles(president, vice, second_last, last, self._style))

    def draw(self, c: Canvas) -> None:
        buttons = [
            Button("cancel", say("Cancel"), self.go.back, "quiet"),
            Button("done", say("Done"), self._done, "primary", command=commands.CONFIRM),
        ]
        when = say("It has a title only when it pays a card.")
        tall = max(_ROW, 27 + c.least_height(when, _WIDTH - _FIELD_WIDTH - theme.GUTTER, theme.CAPTION))
        box = self.frame(c, _WIDTH, tall * len(self._fields) + _ADVICE, say("Your own titles"), buttons)
        advice, box = box.cut_top(_ADVICE)
        c.fitted(say("Leave a title empty to keep the usual one."), advice, colour=theme.MUTED)
        places = (
            (say_as("field", "First out"), ""),
            (say("Second out"), ""),
            (say("Second from last"), when),
            (say("Last out"), ""),
        )
        rows, titles = box.rows(len(places)), shown_titles(Titles(style=self._style))
        for field, (label, note), usual, row in zip(self._fields, places, titles, rows, strict=True):
            field.draw(c, label, form_row(c, row, label, note, _FIELD_WIDTH), usual)
