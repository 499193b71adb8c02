"""Keeps the player's settings, which two running copies may both be changing."""

import errno
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from president_gui.record.document import BrokenJson, parse_document
from president_gui.record.fields import read_format
from president_gui.record.writer import to_json
from president_gui.storage import disk
from president_gui.storage.errors import StorageError, cause_of
from president_gui.storage.saver import Saver
from president_gui.storage.settings.values import (
    FORMAT,
    NAMED,
    Settings,
    from_values,
    to_values,
)
from president_gui.text import storage as words
from president_gui.text.messages import Message


class _Stored(NamedTuple):
    values: dict[str, Any]  # the valid ones, and keys that this version does not know
    damaged: bool = False
    newer: bool = False


class SettingsStore:
    def __init__(self, data_dir: Path) -> None:
        self.notices: list[Message] = []  # whoever shows one removes it
        self._data_dir = data_dir.absolute()
        self._path = self._data_dir / "settings.json"
        self._saver = Saver()
        self._failing = self._damage_told = False
        self.current = self._saved = self._load()

    def update(self, **changes: Any) -> None:
        """Applies at once, and is saved in the background."""
        settings = replace(self.current, **changes)
        if settings != self.current:
            self.current = settings
            self._saver.submit(self, lambda: self._write(settings), self._report)

    def close(self) -> None:
        self._saver.close()

    def _load(self) -> Settings:
        try:
            stored = self._read()
        except OSError as error:
            self.notices.append(words.settings_unreadable(cause_of(error)))
            return Settings()
        if stored.damaged:
            self._saver.submit("repair", self._repair, self._report_repair)
        return from_values(stored.values)[0]

    def _repair(self) -> None:
        with disk.locked(self._data_dir):
            stored = self._read_for_writing()
            self._store(stored.values, stored.damaged)

    def _report_repair(self, failure: Message | None) -> None:
        if failure and not self._damage_told:
            self._damage_told = True
            self.notices.append(words.settings_damaged())

    def _read(self) -> _Stored:
        data = disk.read_if_present(self._path)
        if data is None:
            return _Stored({})
        values, version = None, None
        try:
            values = parse_document(data)
            version = read_format(values.get("format"))
        except BrokenJson as error:
            with suppress(ValueError):
                values = error.beginning()
        except ValueError:
            pass
        values = values if isinstance(values, dict) else {}
        settings, invalid = from_values(values)
        sound = to_values(settings)
        values |= {key: sound[key] for key in invalid} | {"format": FORMAT}
        newer = version is not None and version > FORMAT
        return _Stored(values, damaged=not newer and (version is None or bool(invalid)), newer=newer)

    def _read_for_writing(self) -> _Stored:
        stored = self._read()
        if stored.newer:
            raise StorageError(errno.EPERM, words.settings_too_new())
        return stored

    def _write(self, settings: Settings) -> None:
        with disk.locked(self._data_dir):
            before, after, stored = to_values(self._saved), to_values(settings), self._read_for_writing()
            values = before | {key: value for key, value in stored.values.items() if value is not None}
            for key in after:
                if after[key] != before[key]:
                    values[key] = _merged(key, before[key], after[key], values[key])
            self._store(values, stored.damaged)
        self._saved = settings

    def _store(self, values: dict[str, Any], over_damaged: bool) -> None:
        # The new file is written first, so that a full disk leaves what is valid where it was.
        with disk.staged(self._path, to_json({"format": FORMAT} | values, indent=1) + b"\n") as temporary:
            if over_damaged:
                kept = disk.set_aside(self._path, self._data_dir)
                self._damage_told = True
                self.notices.append(words.settings_set_aside(str(kept)))
            disk.put_in_place(temporary, self._path)

    def _report(self, failure: Message | None) -> None:
        if failure and not self._failing:
            self.notices.append(words.settings_not_saving(failure))
        self._failing = failure is not None


def _merged(key: str, before: Any, after: Any, stored: Any) -> Any:
    """Our change to one setting. Collections also keep what another copy has added or removed."""
    if key == "completed":
        return sorted(set(stored) - (set(before) - set(after)) | (set(after) - set(before)))
    if key in NAMED:
        kept = {name: item for name, item in stored.items() if name in after or name not in before}
        return kept | {name: item for name, item in after.items() if before.get(name) != item}
    return after
