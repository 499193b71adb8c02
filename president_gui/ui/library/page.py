"""What History and Statistics share: reading the match library in the background, with progress."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Generic, TypeVar

from president_gui.storage.library.index import Progress
from president_gui.storage.library.summary import Summary
from president_gui.text import say
from president_gui.text.figures import out_of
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
    def __init__(
        self,
        services: Services,
        go: Navigator,
        task: Callable[[Path, Sequence[Summary]], Iterator[Progress | T]],
    ) -> None:
        super().__init__(services, go)
        self.result: T | None = None
        self._progress: Progress | None = None
        self._task = task
        self._closed = False
        self._reading: Future[T | None] | None = services.threads.submit(self._read)

    def closed(self) -> None:
        self._closed = True

    def _read(self) -> T | None:
        for step in self._task(self.services.data_dir, self.services.library.unsaved_summaries()):
            if not isinstance(step, Progress):
                return step
            if self._closed:
                break
            self._progress = step
        return None

    def update(self, dt: float) -> bool:
        reading = self._reading
        if reading and reading.done():
            self.result, self._reading = reading.result(), None
        return reading is not None

    def draw_progress(self, c: Canvas, box: Box) -> None:
        c.panel(box, radius=theme.PANEL_RADIUS)
        c.text(say("Reading your matches…"), box.cx, box.cy - 30, theme.HEADING, align="centre")
        if progress := self._progress:
            meter(c, Box.around(box.cx, box.cy + 8, 420, 10), progress.done / progress.total, theme.GOLD)
            count = out_of(progress.done, progress.total)
            c.text(count, box.cx, box.cy + 40, colour=theme.MUTED, align="centre")
