"""One match's place in the library, and the saving of it."""

import errno
import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from president_gui.record.document import MAX_BYTES
from president_gui.record.match import Match
from president_gui.record.writer import SUFFIX, Encoder
from president_gui.storage import disk
from president_gui.storage.errors import StorageError
from president_gui.storage.library.unfinished import UnfinishedList
from president_gui.storage.paths import matches_dir
from president_gui.storage.saver import Saver
from president_gui.text import storage as words
from president_gui.text.messages import Message


class Saved(NamedTuple):
    path: Path
    stamp: disk.Stamp
    match: Match
    data: bytes


@dataclass
class LibraryState:
    """What the files of one library share."""

    data_dir: Path
    saver: Saver
    unfinished: UnfinishedList
    notify: Callable[[Message], None]
    files: list["MatchFile"]  # those with something still to save, the latest last
    last_saved: Saved | None = None

    def fresh_path(self) -> Path:
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}{SUFFIX}"
        return matches_dir(self.data_dir) / name


class MatchFile:
    """Get one from a Library. `path` changes if the match has to continue in a new file."""

    def __init__(
        self, state: LibraryState, path: Path, on_disk: bytes | None = None, match: Match | None = None
    ):
        self.path = path
        self.problem: Message | None = None  # while saving fails
        self._state = state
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
        self._latest = match
        self._state.files = [*(file for file in self._state.files if file.unsaved and file is not self), self]
        self._state.saver.submit(self, lambda: self._write(match), self._report)

    def abandon(self) -> None:
        """Stop trying to save."""
        self._state.saver.cancel(self)
        self._latest = self._written = self.problem = None

    def _write(self, match: Match) -> None:
        data, state = self._encoder.encode(match), self._state
        if len(data) > MAX_BYTES:
            raise StorageError(errno.EFBIG, words.match_too_long())
        with disk.staged(self.path, data) as temporary, disk.locked(state.data_dir):
            if disk.read_if_present(self.path) not in (None, self._on_disk, data):
                self.path, self._on_disk = state.fresh_path(), None
                state.notify(words.match_forked())
            # The marker goes first and leaves last, so a kill cannot hide the match from Continue.
            if match.winner is None:
                state.unfinished.add(self.path.name)
            stamp = disk.stamp_of(temporary.stat())
            disk.put_in_place(temporary, self.path)
            self._on_disk = data
            if match.winner is not None:
                state.unfinished.remove(self.path.name)
        state.last_saved = Saved(self.path, stamp, match, data)
        self._written = match

    def _report(self, failure: Message | None) -> None:
        self.problem = failure and words.match_not_saving(failure)
