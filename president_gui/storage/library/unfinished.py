"""The latest unfinished matches, so that Continue never has to search the library.

Each has a marker file of the same name, which may also cache its summary. One file for each means
that two running copies have no list to fight over.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from president_gui.record.writer import SUFFIX
from president_gui.storage import disk
from president_gui.storage.library.cache import read_cache, write_cache
from president_gui.storage.library.summary import Summary, from_row, recency, to_row
from president_gui.storage.paths import matches_dir

LENGTH = 20
_COMPLETE = "complete"


class UnfinishedList:
    def __init__(self, data_dir: Path) -> None:
        self._matches = matches_dir(data_dir)
        self._folder = data_dir / "cache" / "unfinished"

    def matches(self) -> list[tuple[Path, disk.Stamp]]:
        return [(self._matches / name, stamp) for name, stamp in self._stamped()]

    @property
    def complete(self) -> bool:
        """False from the loss of the cache, or of any marker, until the library is next indexed."""
        return read_cache(self._folder / _COMPLETE) is True

    def add(self, name: str) -> None:
        marker = self._folder / name
        with suppress(OSError):
            if not marker.exists():
                self._folder.mkdir(parents=True, exist_ok=True)
                self._prune()
                marker.touch()

    def remove(self, name: str) -> None:
        with suppress(OSError):
            (self._folder / name).unlink()

    def cached_summary(self, name: str, stamp: disk.Stamp) -> Summary | None:
        """The cached summary, if the match has not changed since."""
        cached = read_cache(self._folder / name)
        return from_row(cached[1], self._matches, name) if cached and tuple(cached[0]) == stamp else None

    def cache_summary(self, summary: Summary, stamp: disk.Stamp) -> None:
        self.add(summary.file_name)
        write_cache(self._folder / summary.file_name, [stamp, to_row(summary)])

    def refill(self, library: Iterable[tuple[Summary, disk.Stamp]]) -> None:
        """Bring the list up to date from all the matches that there are."""
        unfinished = [pair for pair in library if not pair[0].finished]
        for summary, stamp in sorted(unfinished, key=lambda pair: recency(pair[0]))[-LENGTH:]:
            if self.cached_summary(summary.file_name, stamp) is None:
                write_cache(self._folder / summary.file_name, [stamp, to_row(summary)])
        if not self.complete:
            write_cache(self._folder / _COMPLETE, True)

    def _prune(self) -> None:
        markers = disk.entries(self._folder)
        if len(markers) > 2 * LENGTH:
            kept = {name for name, _ in self._stamped()[:LENGTH]}
            for marker in markers:
                if marker.name not in kept:
                    self.remove(marker.name)

    def _stamped(self) -> list[tuple[str, disk.Stamp]]:
        """The matches that have a marker, the last saved first."""
        found = []
        for entry in disk.entries(self._folder):
            if entry.name.endswith(SUFFIX):
                with suppress(OSError):
                    found.append((entry.name, disk.stamp_of((self._matches / entry.name).stat())))
        return sorted(found, key=lambda pair: pair[::-1], reverse=True)
