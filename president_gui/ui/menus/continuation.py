"""Finds the match for Continue without holding up the title screen."""

from president_gui.session.errand import Errand
from president_gui.session.worker import Job, Worker
from president_gui.storage.library.summary import Summary, recency
from president_gui.ui.core.services import Services


class Continuation:
    """Asks the library's shortlist, and then has the whole library searched if that may not be enough."""

    def __init__(self, services: Services) -> None:
        self.match: Summary | None = None
        self._services = services
        self._outdated = True
        self._asking: Errand[tuple[Summary | None, bool]] | None = None
        self._search: tuple[Worker, Job[Summary | None]] | None = None

    def look_again(self) -> None:
        self.close()
        self._outdated = True

    def close(self) -> None:
        if self._search:
            self._search[0].close()
        self._asking = self._search = None

    def update(self) -> bool:
        """True if `match` has changed."""
        library, before = self._services.library, self.match
        if self._outdated:
            self._outdated = False
            self._asking = self._services.errand(
                lambda _: (library.latest_unfinished(), library.needs_indexing())
            )
        if (asking := self._asking) and asking.done:
            self._asking = None
            self.match, unsure = asking.result()
            if unsure:
                self._start_search()
        if self._search:
            self._follow(self._search[1])
        return self.match != before

    def _start_search(self) -> None:
        from president_gui.session import tasks  # not needed by most launches

        worker = self._services.new_worker()
        self._search = worker, worker.submit(tasks.find_unfinished, self._services.data_dir)

    def _follow(self, job: Job[Summary | None]) -> None:
        # The disk may be behind for a match that has been won and not saved yet.
        found = [row for row in job.take() if row and not self._services.library.is_unsaved(row.path)]
        self.match = max(filter(None, [self.match, *found]), key=recency, default=None)
        if job.done:
            self.close()
