"""Asks the library's database a question without holding up the frame loop."""

from __future__ import annotations

from concurrent.futures import Future
from typing import TYPE_CHECKING, Generic, TypeVar

from president_gui.session.worker import Workers
from president_gui.storage.library import Library

if TYPE_CHECKING:
    from president_gui.storage.index import Answer, Query

T = TypeVar("T")


class LibraryQuery(Generic[T]):
    """The query runs on a thread, which also reads the few files that are usually new.

    If there are many, as after an upgrade, the worker reads them a batch at a time, and then the query runs
    again. Only `update` starts a batch, so a screen that is covered or closed costs nothing.
    """

    def __init__(self, workers: Workers, library: Library, query: Query[T]) -> None:
        self.value: T | None = None  # until it is `done`, this may leave out some matches
        self.progress: tuple[int, int] | None = None  # files read, and files to read
        self._workers, self._library, self._query = workers, library, query
        self._asking: Future[Answer[T]] | None = self._ask()
        self._reading: Future[int] | None = None

    @property
    def done(self) -> bool:
        return self._asking is None and self._reading is None

    def update(self) -> bool:
        """True if there is more to show."""
        if self._asking and self._asking.done():
            (self.value, unread), self._asking = self._asking.result(), None
            self._reading = self._read_batch() if unread else None
        elif self._reading and self._reading.done():
            # A match too long for the worker's time limit is left to the thread, which has none.
            unread = 0 if isinstance(self._reading.exception(), TimeoutError) else self._reading.result()
            self._reading, self._asking = (self._read_batch(), None) if unread else (None, self._ask())
        else:
            return False
        if unread:
            total = max(unread, self.progress[1] if self.progress else 0)
            self.progress = total - unread, total
        return True

    def _ask(self) -> Future[Answer[T]]:
        return self._workers.threads.submit(self._library.ask, self._query)

    def _read_batch(self) -> Future[int]:
        from president_gui.storage.index import read_batch  # late, to keep the launch short

        return self._workers.foreground.submit(read_batch, self._library.data_dir)
