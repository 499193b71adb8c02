"""The choice of match to continue, when there are several."""

from collections.abc import Sequence
from functools import partial

from president_gui.storage.summary import Summary
from president_gui.text import say
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.dialog import Dialog
from president_gui.ui.widgets.lists import list_row
from president_gui.ui.widgets.matches import MATCH_ROW, draw_match, match_name
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll

_WIDTH, _ROWS_SHOWN = 760, 6.5  # half a row shows that there are more


class UnfinishedDialog(Dialog):
    def __init__(self, services: Services, go: Navigator, matches: Sequence[Summary]) -> None:
        super().__init__(services, go)
        self._matches = matches
        self._list = Scroll("matches")
        self.focus = "match:0"

    def _resume(self, match: Summary) -> None:
        self.go.back()
        self.go.open_file(match.path)

    def draw(self, c: Canvas) -> None:
        heading, count = say("Continue which match?"), len(self._matches)
        cancel = Button("cancel", say("Cancel"), self.back)
        room = self.frame(c, _WIDTH, MATCH_ROW * min(count, _ROWS_SHOWN) + 1, heading, [cancel])
        with self._list.area(c, heading, room._replace(w=room.w + BAR_ROOM), count * MATCH_ROW) as content:
            for at, (match, row) in enumerate(zip(self._matches, content.rows(count), strict=True)):
                list_row(
                    c, f"match:{at}", match_name(match), row, False, partial(self._resume, match), at % 2 == 0
                )
                draw_match(c, row, match)
