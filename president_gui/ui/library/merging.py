"""Merging one person's record into another, and separating it again."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from president_gui.record.names import shown_name
from president_gui.storage import people
from president_gui.storage.disk import cause_of
from president_gui.text import say
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.lists import list_row
from president_gui.ui.widgets.page import Dialog
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll

_WIDTH, _ROW, _ROWS_SHOWN = 640, 52, 5.5  # half a row shows that there are more


class _RecordsDialog(Dialog):
    """The player chooses one of `others` for the record called `name`. `changed` is told which to show."""

    def __init__(
        self,
        services: Services,
        go: Navigator,
        name: str,
        others: Sequence[str],
        changed: Callable[[str], object],
    ) -> None:
        super().__init__(services, go)
        self._name, self._others, self._changed = name, others, changed
        self._chosen = others[0] if len(others) == 1 else None
        self._list = Scroll("records")
        self.focus = None if self._chosen else "record:0"

    def _choose(self, name: str) -> None:
        self._chosen, self.focus = name, "accept"

    def _save(self, write: Callable[[], None], shown: str, news: str) -> None:
        def saved(writing: Future[None]) -> None:
            try:
                writing.result()
            except OSError as error:
                text = say("The change could not be saved ({cause}).", cause=cause_of(error))
                self.go.tell(say("The records are as they were"), text)
            else:
                self._changed(shown)
                self.services.toast.show(news)

        self.go.back()
        self.go.wait_for(say("Saving the change…"), lambda _: write(), saved)

    def _draw_choice(
        self, c: Canvas, heading: str, text: str, label: str, accept: Callable[[str], None]
    ) -> None:
        run = partial(accept, self._chosen) if self._chosen else None
        buttons = [
            Button("cancel", say("Cancel"), self.back),
            Button("accept", label, run, "primary", command=commands.CONFIRM),
        ]
        count, text_height = len(self._others), c.paragraph_height(text, _WIDTH)
        room = self.frame(
            c, _WIDTH, text_height + theme.GUTTER + _ROW * min(count, _ROWS_SHOWN) + 1, heading, buttons
        )
        top, room = room.cut_top(text_height, theme.GUTTER)
        c.paragraph(text, top, colour=theme.MUTED)
        with self._list.area(c, say("Players"), room._replace(w=room.w + BAR_ROOM), count * _ROW) as content:
            for at, name in enumerate(self._others):
                row, shown = Box(content.x, content.y + at * _ROW, content.w, _ROW), shown_name(name)
                list_row(
                    c, f"record:{at}", shown, row, name == self._chosen, partial(self._choose, name), True
                )
                c.text(shown, row.x + 14, row.cy, theme.BUTTON, width=row.w - 28)


class MergeDialog(_RecordsDialog):
    def _merge(self, into: str) -> None:
        news = say("“{name}” now counts as “{other}”.", name=shown_name(self._name), other=shown_name(into))
        self._save(partial(people.merge, self.services.data_dir, self._name, into), into, news)

    def draw(self, c: Canvas) -> None:
        text = say(
            "Is “{name}” the same person as another player? Choose that player. All results under this name, "
            "past and future, will count for them and for their rating. You can separate the two again.",
            name=shown_name(self._name),
        )
        self._draw_choice(c, say("Merge into another record"), text, say("Merge"), self._merge)


class SeparateDialog(_RecordsDialog):
    def _separate(self, name: str) -> None:
        news = say("“{name}” is a separate record again.", name=shown_name(name))
        self._save(partial(people.separate, self.services.data_dir, name), self._name, news)

    def draw(self, c: Canvas) -> None:
        text = say(
            "These names count as “{name}”. Choose one to give it back its own record.",
            name=shown_name(self._name),
        )
        self._draw_choice(c, say("Separate a record"), text, say("Separate"), self._separate)
