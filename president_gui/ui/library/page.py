"""What History, Statistics and the campaign share: a query of the library, with its progress."""

from typing import Generic, TypeVar

from president_gui.session.library_query import LibraryQuery
from president_gui.storage.index import Query
from president_gui.text import say
from president_gui.text.formats import out_of
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.choices import meter

T = TypeVar("T")
WIDEST = 1460


class LibraryPage(Screen, Generic[T]):
    def __init__(self, services: Services, go: Navigator, query: Query[T]) -> None:
        super().__init__(services, go)
        self.result: T | None = None
        self._query = query
        self.reload()

    def reload(self) -> None:
        self._asking = LibraryQuery(self.services.workers, self.services.library, self._query)

    def update(self, dt: float) -> bool:
        changed = self._asking.update()
        if self._asking.done:
            self.result = self._asking.value
        return changed

    def draw_progress(self, c: Canvas, box: Box) -> None:
        c.panel(box, radius=theme.PANEL_RADIUS)
        c.text(say("Reading your matches…"), box.cx, box.cy - 30, theme.HEADING, align="centre")
        if self._asking.progress:
            done, total = self._asking.progress
            meter(c, Box.around(box.cx, box.cy + 8, 420, 10), done / total, theme.GOLD)
            c.text(out_of(done, total), box.cx, box.cy + 40, colour=theme.MUTED, align="centre")
