"""The player's matches, one file each: saving, opening, exporting and deleting them."""

from __future__ import annotations

import errno
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from president_gui.record.document import MAX_BYTES
from president_gui.record.errors import RecordError, UnavailableError
from president_gui.record.match import Match
from president_gui.record.writer import SUFFIX, Encoder, encode_match
from president_gui.storage import disk
from president_gui.storage.disk import StorageError
from president_gui.storage.paths import damaged_dir, matches_dir
from president_gui.storage.saver import Saver
from president_gui.text import Message, later, together

# The reader and the index bring the whole engine, so they are imported late to keep the launch short.
if TYPE_CHECKING:
    from president_gui.storage.index import Answer, Query

T = TypeVar("T")


class DamagedError(RecordError):
    """One of the library's own files has a valid beginning. It stays where it is until `Library.rescue`."""


class MatchFile:
    """Get one from a Library. `path` changes if the match has to continue in a new file."""

    def __init__(
        self, library: Library, path: Path, on_disk: bytes | None = None, match: Match | None = None
    ) -> None:
        self.path = path
        self.problem: Message | None = None  # while saving fails
        self._library = library
        self._on_disk = on_disk
        self._encoder = Encoder()
        self._latest: Match | None = None
        self._written: Match | None = None
        if match is not None:
            # Now, while the player expects a wait, rather than in competition with the first frames.
            self._encoder.encode(match)

    @property
    def unsaved(self) -> Match | None:
        """The latest state, if it is not on disk yet."""
        latest = self._latest
        return None if latest is self._written else latest

    def save(self, match: Match) -> None:
        """Returns at once. States that are overtaken before their turn comes are never written."""
        library, self._latest = self._library, match
        library.saving = [*(file for file in library.saving if file.unsaved and file is not self), self]
        library.saver.submit(self, lambda: self._write(match), self._report)

    def abandon(self) -> None:
        """Stop trying to save."""
        self._library.saver.cancel(self)
        self._latest = self._written = self.problem = None

    def _write(self, match: Match) -> None:
        data, library = self._encoder.encode(match), self._library
        if len(data) > MAX_BYTES:
            raise StorageError(errno.EFBIG, later("The match is too long for one file"))
        with disk.staged(self.path, data) as temporary, disk.locked(library.data_dir):
            if disk.read_if_present(self.path) not in (None, self._on_disk, data):
                self.path, self._on_disk = library.fresh_path(), None
                library.notices.append(
                    later(
                        "This match was changed outside this window. "
                        "Both versions are kept, and both are in History."
                    )
                )
            disk.put_in_place(temporary, self.path)
            self._on_disk = data
        self._written = match

    def _report(self, failure: Message | None) -> None:
        self.problem = failure and later(
            "This match is not being saved ({cause}). President will keep trying.", cause=failure
        )


class Library:
    """Only `new_file` is safe in the frame loop. The other methods may wait for the disk."""

    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir.absolute()
        self.notices: list[Message] = []  # whoever shows one removes it
        self.saver = Saver()
        self.saving: list[MatchFile] = []  # those that may have something still to save

    def fresh_path(self) -> Path:
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}{SUFFIX}"
        return matches_dir(self.data_dir) / name

    def new_file(self) -> MatchFile:
        return MatchFile(self, self.fresh_path())

    def ask(self, query: Query[T]) -> Answer[T]:
        """Runs a query on the database. Matches that have not reached the disk count too."""
        from president_gui.storage import index

        return index.ask(self.data_dir, query, self.unsaved_matches())

    def deals_seen(self, seed: int, started: float | None) -> frozenset[tuple[int, int]]:
        """What this match number has dealt to a person here, apart from in the match with this start.

        Each pair is a deal's number, from 0, and how many seats it had.
        """
        from president_gui.storage import history, index

        return index.ask(
            self.data_dir,
            lambda db, _: history.deals_seen(db, seed, started),
            self.unsaved_matches(),
            containing=str(seed).encode(),
        ).value

    def open(
        self, path: Path, report: Callable[[int, int], None] = lambda done, total: None
    ) -> tuple[Match, MatchFile]:
        """Raises RecordError, and changes no file."""
        from president_gui.record.reader import parse_match, read_file

        own = self._own(path)
        if unsaved := self._unsaved_at(own):
            file, match = unsaved
            return match, file
        data = read_file(path)
        try:
            match = parse_match(data, report)
        except RecordError as error:
            if own is None:
                error.salvage = error.salvage and self._adopted(error.salvage, path)
                raise
            if error.salvage and not isinstance(error, UnavailableError):
                raise DamagedError(error.message, _dated(error.salvage, path)) from None
            left_alone = later("The file has been left as it is, at {path}.", path=str(own))
            raise type(error)(Message(together, error.message, left_alone)) from None
        if own is not None:
            match = _dated(match, path)
            return match, MatchFile(self, own, data, match)
        match = self._adopted(match, path)
        return match, MatchFile(self, self.fresh_path(), None, match)

    def rescue(self, path: Path, salvage: Match) -> MatchFile:
        """Once the player agrees: saves what a DamagedError offered, and moves the file to `damaged/`.

        The file stays if the salvage can't be saved, or if the rest of it has arrived in the meantime.
        """
        from president_gui.record.reader import load_match

        (file := self.new_file()).save(salvage)
        self.flush()
        try:
            load_match(path)
        except RecordError:
            if not file.unsaved:
                with suppress(OSError), disk.locked(self.data_dir):
                    disk.set_aside(path, self.data_dir)
        return file

    def unsaved_matches(self) -> list[tuple[Path, Match]]:
        return [(file.path, match) for file in self.saving if (match := file.unsaved)]

    def delete(self, path: Path) -> None:
        """Remove one of the library's matches for good. Raises OSError."""
        own = self._own(path)
        if own is None:
            raise ValueError(f"{path} is not in the library.")
        if unsaved := self._unsaved_at(own):
            unsaved[0].abandon()
        with suppress(FileNotFoundError, NotADirectoryError):
            own.unlink()

    def export(self, path: Path, folder: Path) -> Path:
        """Copy a match into a folder, under a name that is free there. Raises OSError."""
        data = self._latest_bytes(path)
        folder.mkdir(parents=True, exist_ok=True)
        return disk.write_beside_others(folder / path.name, data)

    def export_as(self, path: Path, target: Path) -> Path:
        """Copy a match to a file that the player chose, and so agreed to replace. Raises OSError."""
        if target.suffix.lower() != SUFFIX:
            # No file dialog promises the extension, and none has asked about replacing the name with it.
            return disk.write_beside_others(target.with_name(target.name + SUFFIX), self._latest_bytes(path))
        disk.write_atomically(target, self._latest_bytes(path))
        return target

    def flush(self) -> bool:
        """Wait for the writer. False if some match could not be saved."""
        return self.saver.flush()

    def close(self) -> bool:
        """Flush and stop the writer. False if some match could not be saved."""
        return self.saver.close()

    def _latest_bytes(self, path: Path) -> bytes:
        unsaved = self._unsaved_at(self._own(path))
        return encode_match(unsaved[1]) if unsaved else path.read_bytes()

    def _unsaved_at(self, path: Path | None) -> tuple[MatchFile, Match] | None:
        found = ((file, match) for file in self.saving if file.path == path and (match := file.unsaved))
        return next(found, None)

    def _own(self, path: Path) -> Path | None:
        """The library's spelling of a path, or None for a file from elsewhere."""
        own = matches_dir(self.data_dir) / path.name
        with suppress(OSError, RuntimeError, ValueError):
            if path.suffix == SUFFIX and (path == own or path.parent.samefile(own.parent)):
                return own
        return None

    def _adopted(self, match: Match, path: Path) -> Match:
        """A match from outside `matches/`. One from `damaged/` is still the player's own."""
        with suppress(OSError):
            if path.parent.samefile(damaged_dir(self.data_dir)):
                return _dated(match, path)
        return _from_elsewhere(match, path)


def _modified(path: Path) -> float:
    with suppress(OSError):
        return min(max(0.0, path.stat().st_mtime), time.time())
    return time.time()


def _dated(match: Match, path: Path) -> Match:
    """A match with no start is dated by its file. This writes those dates down, before a save moves them."""
    if match.started is not None:
        return match
    from president_gui.storage.summary import deal_times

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
