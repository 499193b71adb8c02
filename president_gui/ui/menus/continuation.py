"""Finds the matches for Continue without holding up the title screen."""

from concurrent.futures import Future

from president_gui.storage.library.summary import Summary, recency
from president_gui.storage.library.unfinished import LENGTH
from president_gui.ui.core.services import Services


class Continuation:
    """Asks the library's shortlist, and then has the whole library searched if that may not be enough."""

    def __init__(self, services: Services) -> None:
        self.matches: list[Summary] = []  # the latest first
        self._services = services
        self._outdated = True
        self._asking: Future[tuple[list[Summary], bool]] | None = None
        self._search: Future[list[Summary]] | None = None

    def look_again(self) -> None:
        self.close()
        self._outdated = True

    def close(self) -> None:
        self._asking = self._search = None

    def update(self) -> bool:
        """True if `matches` has changed."""
        library, before = self._services.library, self.matches
        if self._outdated:
            self._outdated = False
            self._asking = self._services.threads.submit(
                lambda: (library.unfinished(), library.needs_indexing())
            )
        if (asking := self._asking) and asking.done():
            self._asking = None
            self.matches, unsure = asking.result()
            if unsure:
                self._start_search()
        if self._search and self._search.done():
            self._take(self._search.result())
        return self.matches != before

    def _start_search(self) -> None:
        from president_gui.session import tasks  # not needed by most launches

        self._search = self._services.threads.submit(tasks.find_unfinished, self._services.data_dir)

    def _take(self, rows: list[Summary]) -> None:
        # The disk may be behind for a match that has been won and not saved yet.
        found = [row for row in rows if not self._services.library.is_unsaved(row.path)]
        by_file = {row.file_name: row for row in (*self.matches, *found)}
        self.matches = sorted(by_file.values(), key=recency, reverse=True)[:LENGTH]
        self.close()
