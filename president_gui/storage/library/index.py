"""A summary of every match in the library. Only files that have changed are replayed."""

import os
import time
from collections.abc import Generator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from president_gui.record.errors import RecordError, UnavailableError
from president_gui.record.reader import load_match
from president_gui.record.writer import SUFFIX
from president_gui.storage import disk
from president_gui.storage.library import reasons
from president_gui.storage.library.cache import read_cache, write_cache
from president_gui.storage.library.repeats import mark_repeats
from president_gui.storage.library.summary import Summary, from_row, recency, summarise, to_row
from president_gui.storage.library.unfinished import UnfinishedList
from president_gui.storage.paths import matches_dir
from president_gui.text.messages import Message

CHECKPOINT_SECONDS = 3.0
_LEFTOVER_SECONDS = 3600


class Progress(NamedTuple):
    """Counts only the files that have to be read."""

    done: int
    total: int
    last_read: Summary | None = None


class Unreadable(NamedTuple):
    """`Library.open` sets such a file aside if it is damaged, and offers what is valid."""

    path: Path
    reason: Message


class Index(NamedTuple):
    summaries: tuple[Summary, ...]  # the last played first
    unreadable: tuple[Unreadable, ...]


def index_steps(data_dir: Path, unsaved: Sequence[Summary] = ()) -> Generator[Progress, None, Index]:
    """Yields before each file it reads, and returns the index. Stopping early keeps the work done.

    The `unsaved` matches are listed in place of whatever the disk has of them.
    """
    data_dir = data_dir.absolute()
    folder, cache = matches_dir(data_dir), data_dir / "cache" / "index"
    stamps = _scan(folder)
    cached: dict[str, Any] = read_cache(cache) or {}
    # Each entry is a stamp, and then a summary's row or the reason why there is none.
    known = {name: entry for name, entry in cached.items() if stamps.get(name) == tuple(entry[0])}
    refused = {name: reasons.from_cached(row) for name, (_, row) in known.items() if isinstance(row, str)}
    known = {name: entry for name, entry in known.items() if refused.get(name, True)}
    newer = {row.file_name for row in unsaved}
    stale = sorted(stamps.keys() - known.keys() - newer, key=lambda name: (stamps[name], name), reverse=True)
    unreadable = [Unreadable(folder / name, reason) for name, reason in refused.items() if reason]
    last_read = None
    changed, checkpoint = len(known) != len(cached), time.monotonic()
    try:
        for done, name in enumerate(stale):
            yield Progress(done, len(stale), last_read)
            try:
                last_read = summarise(load_match(folder / name), folder / name, stamps[name][0] / 1e9)
                known[name], changed = [stamps[name], to_row(last_read)], True
            except RecordError as error:
                last_read = None
                unreadable.append(Unreadable(folder / name, error.message))
                if not isinstance(error, UnavailableError):
                    known[name], changed = [stamps[name], reasons.to_cached(error.message)], True
            if time.monotonic() > checkpoint + CHECKPOINT_SECONDS:
                write_cache(cache, known)
                checkpoint = time.monotonic()
    finally:
        if changed:
            write_cache(cache, known)

    summaries = [from_row(row, folder, name) for name, (_, row) in known.items() if not isinstance(row, str)]
    if stamps:
        UnfinishedList(data_dir).refill((row, stamps[row.file_name]) for row in summaries)
    summaries = [*unsaved, *(row for row in summaries if row.file_name not in newer)]
    summaries.sort(key=recency, reverse=True)
    return Index(
        mark_repeats(summaries), tuple(sorted(row for row in unreadable if row.path.name not in newer))
    )


def read_index(data_dir: Path, unsaved: Sequence[Summary] = ()) -> Index:
    steps = index_steps(data_dir, unsaved)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            index: Index = end.value
            return index


def _scan(folder: Path) -> dict[str, disk.Stamp]:
    stamps = {}
    for entry in disk.entries(folder):
        with suppress(OSError):
            if entry.name.endswith(SUFFIX) and entry.is_file():
                stamps[entry.name] = disk.stamp_of(entry.stat())
            elif _is_leftover(entry):
                Path(entry).unlink()
    return stamps


def _is_leftover(entry: os.DirEntry[str]) -> bool:
    """Whether this is the temporary file of a save that was killed."""
    ours = entry.name.startswith(".") and entry.name.endswith(disk.TEMPORARY_SUFFIX)
    return ours and entry.stat().st_mtime < time.time() - _LEFTOVER_SECONDS
