"""The player's clear mistakes, and their answers to those and to fresh puzzles.

One JSON line for each. The file only grows, so two running copies lose nothing. The names of the entries
and of their fields are the file's own, so they never change.
"""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from president_gui.coach.learn import progress
from president_gui.engine.notation import parse_cards
from president_gui.record import fields
from president_gui.storage import disk
from president_gui.storage.paths import matches_dir
from president_gui.storage.saver import Saver

_FILE = "practice.jsonl"


class Mistake(NamedTuple):
    """It points into a match file, and lasts only as long as that does."""

    key: str  # the deal's, as in Summary.deal_keys
    move: int  # which of the deal's actions, from 0
    match: str  # the file's name
    deal: int
    hand: str  # for a picture


class Retry(NamedTuple):
    key: str
    move: int
    time: float
    right: bool


class Dropped(NamedTuple):
    """The match file no longer holds this deal."""

    key: str
    match: str


class Solve(NamedTuple):
    level: int
    time: float
    right: bool


Entry = Mistake | Retry | Dropped | Solve
_KINDS: dict[str, type[Entry]] = {"mistake": Mistake, "retry": Retry, "dropped": Dropped, "solve": Solve}
_READERS: dict[type, Callable[[Any, str], Any]] = {
    str: lambda value, name: str(value),
    int: lambda value, name: fields.read_integer(value, name, 0, fields.MAX_COUNT),
    float: lambda value, name: fields.read_time(float(value), name),
    bool: fields.read_flag,
}


class Standing(NamedTuple):
    due: tuple[Mistake, ...]  # the latest first
    resting: int
    learnt: int
    solves: tuple[Solve, ...]

    @property
    def level(self) -> int:
        return progress.level_after(each.right for each in self.solves)


class PracticeStore:
    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir.absolute()
        self._saver = Saver()
        self._lock = threading.Lock()
        self._noted: list[Entry] = []  # in this run; they count even while the disk refuses them

    def note(self, entry: Entry) -> None:
        with self._lock:
            self._noted.append(entry)
        self._saver.submit(entry, lambda: append(self._data_dir, entry), lambda failure: None)

    def standing(self, now: float, unsaved: Iterable[Path] = ()) -> Standing:
        """It reads the disk, so the window calls it on a thread. `unsaved` matches count as present."""
        with self._lock:
            noted = list(self._noted)
        entries = list(dict.fromkeys([*_read(self._data_dir), *noted]))
        saved = [file.name for file in disk.entries(matches_dir(self._data_dir))] if entries else []
        return _standing(entries, {*saved, *(path.name for path in unsaved)}, now)

    def close(self) -> None:
        self._saver.close()


def mistakes_noted(data_dir: Path) -> set[Mistake]:
    return {each for each in _read(data_dir) if isinstance(each, Mistake)}


def append(data_dir: Path, entry: Entry) -> None:
    disk.append_line(data_dir / _FILE, {"kind": type(entry).__name__.lower()} | entry._asdict())


def _standing(entries: list[Entry], files: Collection[str], now: float) -> Standing:
    retries: defaultdict[tuple[str, int], list[Retry]] = defaultdict(list)
    dropped = {each for each in entries if isinstance(each, Dropped)}
    mistakes = {}
    for each in entries:
        if isinstance(each, Retry):
            retries[each.key, each.move].append(each)
        elif isinstance(each, Mistake) and each.match in files and (each.key, each.match) not in dropped:
            mistakes[each.key, each.move] = each
    unlearnt = [at for at in mistakes if not progress.is_learnt([each.right for each in retries[at]])]
    due = [
        mistakes[at]
        for at in reversed(unlearnt)
        if not any(progress.is_resting(last.right, last.time, now) for last in retries[at][-1:])
    ]
    solves = tuple(each for each in entries if isinstance(each, Solve))
    return Standing(tuple(due), len(unlearnt) - len(due), len(mistakes) - len(unlearnt), solves)


def _read(data_dir: Path) -> list[Entry]:
    return disk.read_lines(data_dir / _FILE, _read_entry)


def _read_entry(values: Any) -> Entry:
    kind = _KINDS[values["kind"]]
    entry = kind._make(_READERS[cast](values[name], name) for name, cast in kind.__annotations__.items())
    if isinstance(entry, Mistake) and not parse_cards(entry.hand):
        raise ValueError("This line is not a mistake.")
    return entry
