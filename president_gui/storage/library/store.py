"""Opens, finds, exports and deletes the player's matches."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from president_gui.record.errors import RecordError, UnavailableError
from president_gui.record.match import Match
from president_gui.record.writer import SUFFIX, encode_match
from president_gui.storage import disk
from president_gui.storage.library.match_file import LibraryState, MatchFile
from president_gui.storage.library.summary import Summary, deal_times, recency, summarise
from president_gui.storage.library.unfinished import UnfinishedList
from president_gui.storage.paths import damaged_dir, matches_dir
from president_gui.storage.saver import Saver
from president_gui.text import storage as words
from president_gui.text.messages import Message

_QUICK_BYTES = 100_000  # Continue leaves the replaying of a longer match to the index


class Library:
    """The window calls all but `new_file` and `is_unsaved` on a thread, as they may take a while."""

    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir.absolute()
        self.notices: list[Message] = []  # whoever shows one removes it
        self._unfinished = UnfinishedList(self.data_dir)
        self._state = LibraryState(
            self.data_dir, Saver(), self._unfinished, lambda notice: self.notices.append(notice), []
        )

    def new_file(self) -> MatchFile:
        return MatchFile(self._state, self._state.fresh_path())

    def deals_seen(self, seed: int, started: float | None) -> frozenset[tuple[int, int]]:
        """What this match number has dealt to a person here, apart from in the match with this start.

        Each pair is a deal's number, from 0, and how many seats it had.
        """
        from president_gui.record import RecordError, load_match

        seen: set[tuple[int, int]] = set()
        for path in self.data_dir.glob("matches/*.president"):
            with suppress(OSError, RecordError):
                if str(seed).encode() in path.read_bytes() and (match := load_match(path)).started != started:
                    seen.update(
                        (number, len(deal.seats))
                        for number, deal in enumerate(match.deals)
                        if match.seed_of(number) == seed and deal.people and not deal.imported
                    )
        return frozenset(seen)

    def open(
        self, path: Path, report: Callable[[int, int], None] = lambda done, total: None
    ) -> tuple[Match, MatchFile]:
        """Raises RecordError. To play on from its `salvage`, save that to a `new_file()`."""
        from president_gui.record.reader import parse_match, read_file  # late: it brings the whole engine

        own = self._own(path)
        if unsaved := self._unsaved_at(own):
            file, match = unsaved
            return match, file
        data, last = read_file(path), self._state.last_saved
        try:
            match = last.match if last and last.data == data else parse_match(data, report)
        except RecordError as error:
            if own is None:
                error.salvage = error.salvage and self._adopted(error.salvage, path)
                raise
            if isinstance(error, UnavailableError):
                raise UnavailableError(words.file_left_alone(error.message, str(own))) from None
            salvage = error.salvage and _dated(error.salvage, path)
            raise RecordError(self._set_aside(own, data, error.message), salvage) from None
        if own is not None:
            match = _dated(match, path)
            return match, MatchFile(self._state, own, data, match)
        match = self._adopted(match, path)
        return match, MatchFile(self._state, self._state.fresh_path(), None, match)

    def unfinished(self) -> list[Summary]:
        """For Continue, latest first, unless `needs_indexing`. Its cost does not grow with the library."""
        unsaved = self._unsaved()
        newest = [
            summarise(match, file.path, time.time())
            for file, match in reversed(unsaved)
            if match.winner is None
        ]
        outdated = {file.path for file, _ in unsaved}
        found = [
            self._summary_to_continue(path, stamp)
            for path, stamp in self._unfinished.matches()
            if path not in outdated
        ]
        return newest + sorted(filter(None, found), key=recency, reverse=True)

    def needs_indexing(self) -> bool:
        """Whether `unfinished` may have missed a match that only the index can find."""
        if any(match.winner is None for _, match in self._unsaved()):
            return False
        if self._unfinished.complete:
            return any(
                stamp[1] > _QUICK_BYTES and self._unfinished.cached_summary(path.name, stamp) is None
                for path, stamp in self._unfinished.matches()
            )
        return any(entry.name.endswith(SUFFIX) for entry in disk.entries(matches_dir(self.data_dir)))

    def is_unsaved(self, path: Path) -> bool:
        return self._unsaved_at(path) is not None

    def unsaved_matches(self) -> list[tuple[Path, Match]]:
        return [(file.path, match) for file, match in self._unsaved()]

    def unsaved_summaries(self) -> list[Summary]:
        """The matches whose latest state is not on disk."""
        return [summarise(match, file.path, time.time()) for file, match in self._unsaved()]

    def delete(self, path: Path) -> None:
        """Remove one of the library's matches for good. Raises OSError."""
        from president_gui.storage.library import daily  # late: it brings the whole engine

        own = self._own(path)
        if own is None:
            raise ValueError(f"{path} is not in the library.")
        file, match = self._unsaved_at(own) or (None, None)
        tried = daily.try_at(own, match)
        if file:
            file.abandon()
        with suppress(FileNotFoundError, NotADirectoryError):
            own.unlink()
        self._unfinished.remove(own.name)
        if tried:
            daily.note_deleted(self.data_dir, tried)

    def export(self, path: Path, folder: Path) -> Path:
        """Copy a match into a folder, under a name that is free there. Raises OSError."""
        data = self._latest_bytes(path)
        folder.mkdir(parents=True, exist_ok=True)
        return disk.write_beside_others(folder / path.name, data)

    def export_as(self, path: Path, target: Path) -> Path:
        """Copy a match to a file that the player chose, and so agreed to replace. Raises OSError."""
        disk.write_atomically(target, self._latest_bytes(path))
        return target

    def _latest_bytes(self, path: Path) -> bytes:
        unsaved = self._unsaved_at(self._own(path))
        return encode_match(unsaved[1]) if unsaved else path.read_bytes()

    def flush(self) -> bool:
        """Wait for the writer. False if some match could not be saved."""
        return self._state.saver.flush()

    def close(self) -> bool:
        """Flush and stop the writer. False if some match could not be saved."""
        saved = self._state.saver.close()
        if last := self._state.last_saved:
            self._summary_to_continue(last.path, last.stamp)  # spares the next launch from replaying it
        return saved

    def _unsaved(self) -> list[tuple[MatchFile, Match]]:
        return [(file, match) for file in self._state.files if (match := file.unsaved)]

    def _unsaved_at(self, path: Path | None) -> tuple[MatchFile, Match] | None:
        return next(((file, match) for file, match in self._unsaved() if file.path == path), None)

    def _own(self, path: Path) -> Path | None:
        """The library's spelling of a path, or None for a file from elsewhere."""
        own = matches_dir(self.data_dir) / path.name
        with suppress(OSError, RuntimeError, ValueError):
            if path.suffix == SUFFIX and (path == own or path.parent.samefile(own.parent)):
                return own
        return None

    def _adopted(self, match: Match, path: Path) -> Match:
        """Of a file outside the library. One that was set aside from it is still the player's own."""
        with suppress(OSError):
            if path.parent.samefile(damaged_dir(self.data_dir)):
                return _dated(match, path)
        return _from_elsewhere(match, path)

    def _summary_to_continue(self, path: Path, stamp: disk.Stamp) -> Summary | None:
        if summary := self._unfinished.cached_summary(path.name, stamp):
            return summary
        last = self._state.last_saved
        if last and (last.path, last.stamp) == (path, stamp):
            match: Match | None = last.match
        else:
            match = self._readable_part(path) if stamp[1] <= _QUICK_BYTES else None
        if match is None:
            return None
        if match.winner is not None:
            self._unfinished.remove(path.name)
            return None
        summary = summarise(match, path, stamp[0] / 1e9)
        self._unfinished.cache_summary(summary, stamp)
        return summary

    def _readable_part(self, path: Path) -> Match | None:
        from president_gui.record.reader import parse_match, read_file

        try:
            data = read_file(path)
            return parse_match(data)
        except UnavailableError:
            return None
        except RecordError as error:
            if error.salvage and error.salvage.winner is None:
                return error.salvage  # Opening it will explain the damage and offer this much.
            self.notices.append(words.match_damaged(self._set_aside(path, data, error.message)))
            self._unfinished.remove(path.name)
            return None

    def _set_aside(self, path: Path, damaged: bytes, fault: Message) -> Message:
        from president_gui.record.reader import read_file

        with suppress(OSError, RecordError), disk.locked(self.data_dir):
            if read_file(path) == damaged:
                return words.file_set_aside(fault, str(disk.set_aside(path, self.data_dir)))
        return words.file_left_alone(fault, str(path))


def _modified(path: Path) -> float:
    with suppress(OSError):
        return min(max(0.0, path.stat().st_mtime), time.time())
    return time.time()


def _dated(match: Match, path: Path) -> Match:
    """Deals with no start to date from keep the time they have now, which the next save would move."""
    if match.started is not None:
        return match
    times = deal_times(match, _modified(path))
    deals = (replace(deal, played=when) for deal, when in zip(match.deals, times, strict=True))
    return replace(match, deals=tuple(deals))


def _from_elsewhere(match: Match, path: Path) -> Match:
    """What has been played so far is marked, so that it stays out of this player's statistics."""
    deals = (
        replace(deal, imported=True)
        if all(deal.state.table.places[seat] is not None for seat in deal.people)
        else deal
        for deal in match.deals
    )
    # A start that is the same at each opening lets statistics recognise the copies.
    started = _modified(path) if match.started is None else match.started
    # Someone else's daily deal must not take the place of this player's try.
    return replace(match, deals=tuple(deals), started=started, daily=None)
