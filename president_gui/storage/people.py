"""Whose record each name belongs to.

Spellings with the same `name_key` are one person. Beyond that, Statistics can merge one record into
another, and separate it again. Each such choice is a line in a log, and no match file is changed.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from president_gui.record.names import name_key
from president_gui.storage import disk
from president_gui.storage.database import Database
from president_gui.text.names import printable

_FILE = "merges.jsonl"


def merge(data_dir: Path, name: str, into: str) -> None:
    """Raises OSError."""
    disk.append_line(data_dir / _FILE, {"name": name, "into": into})


def separate(data_dir: Path, name: str) -> None:
    """Raises OSError."""
    disk.append_line(data_dir / _FILE, {"name": name, "into": None})


class People:
    """A record goes by the latest spelling of its name."""

    def __init__(self, spellings: Iterable[str] = (), merges: Iterable[tuple[str, str | None]] = ()) -> None:
        """`spellings` has one name for each key that has results, and `merges` is the log."""
        played = {name_key(name): name for name in spellings}
        self._into: dict[str, str] = {}
        self._spellings: dict[str, str] = {}
        for name, into in merges:
            self._spellings |= {name_key(each): each for each in (name, into) if each}
            self._into.pop(name_key(name), None)
            # Two running copies could merge two records into each other. The first to do so wins.
            if into and self._root(name_key(into)) != name_key(name):
                self._into[name_key(name)] = name_key(into)
        self._spellings |= played
        self.records: dict[str, list[str]] = {}  # the keys of the results in each, by its name
        for key, name in played.items():
            self.records.setdefault(self.record_of(name), []).append(key)

    def record_of(self, name: str) -> str:
        return self._spellings.get(self._root(name_key(name)), name)

    def merged_into(self, name: str) -> list[str]:
        return sorted(self._spellings[key] for key, into in self._into.items() if into == name_key(name))

    def _root(self, key: str) -> str:
        while key in self._into:
            key = self._into[key]
        return key


def read_people(db: Database, data_dir: Path) -> People:
    latest = db.execute("SELECT name, max(time) FROM deal_results GROUP BY person")
    return People([name for name, _ in latest], disk.read_lines(data_dir / _FILE, _read_line))


def is_one_of(keys: list[str]) -> str:
    """The SQL condition for the counted results of a record. The keys are its parameters."""
    return f"counted AND person IN ({', '.join('?' * len(keys))})"


def _read_line(values: Any) -> tuple[str, str | None]:
    return printable(values["name"]), None if values["into"] is None else printable(values["into"])
