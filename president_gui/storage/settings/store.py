"""Keeps the player's settings in settings.json, which two running copies may both be changing."""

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
from president_gui.storage.settings.migration import from_format_1
from president_gui.storage.settings.values import Settings, from_values, to_values
from president_gui.text import Message, later

FORMAT = 2


class _Stored(NamedTuple):
    settings: Settings
    damaged: bool = False
    too_new: bool = False


class SettingsStore:
    def __init__(self, data_dir: Path) -> None:
        self.notices: list[Message] = []  # whoever shows one removes it
        self._data_dir = data_dir.absolute()
        self._path = self._data_dir / "settings.json"
        self._saver = Saver()
        self._failing = False
        try:
            stored = self._read(Settings())
        except OSError as error:
            self.notices.append(
                later(
                    "Your settings could not be read ({cause}), so the defaults are in use.",
                    cause=cause_of(error),
                )
            )
            stored = _Stored(Settings())
        self.current = self._saved = stored.settings
        self._damaged = stored.damaged
        if stored.damaged:
            self._save()  # which sets the damaged file aside

    def update(self, **changes: Any) -> None:
        """Applies at once, and is saved in the background."""
        settings = replace(self.current, **changes)
        if settings != self.current:
            self.current = settings
            self._save()

    def close(self) -> None:
        self._saver.close()

    def _save(self) -> None:
        self._saver.submit(self, self._write, self._report)

    def _read(self, defaults: Settings) -> _Stored:
        """`defaults` supplies the settings that the file lacks."""
        data = disk.read_if_present(self._path)
        if data is None:
            return _Stored(defaults)
        values, version = _parse(data)
        if version in (None, 1):
            values = from_format_1(values)
        settings, found_invalid = from_values(to_values(defaults) | values)
        if version is not None and version > FORMAT:
            return _Stored(settings, too_new=True)
        return _Stored(settings, damaged=version is None or found_invalid)

    def _write(self) -> None:
        ours = self.current
        with disk.locked(self._data_dir):
            stored = self._read(self._saved)
            if stored.too_new:
                raise StorageError(errno.EPERM, later("The file belongs to a newer version of President"))
            values = {"format": FORMAT} | to_values(_merge(self._saved, ours, stored.settings))
            # The new file is written first, so that a full disk leaves a damaged one where it was.
            with disk.staged(self._path, to_json(values, indent=1) + b"\n") as temporary:
                if stored.damaged:
                    self._set_aside()
                disk.put_in_place(temporary, self._path)
        self._saved, self._damaged = ours, False

    def _set_aside(self) -> None:
        notice = later(
            "Your settings file was damaged. Everything that could be read is still in use, "
            "and the file has been set aside as {path}.",
            path=str(disk.set_aside(self._path, self._data_dir)),
        )
        self.notices.append(notice)

    def _report(self, failure: Message | None) -> None:
        if failure and not self._failing:
            if self._damaged:
                self.notices.append(later("Your settings file is damaged, so some defaults are in use."))
            self.notices.append(later("Your settings are not being saved ({cause}).", cause=failure))
        self._failing = failure is not None


def _parse(data: bytes) -> tuple[dict[str, Any], int | None]:
    """As many of a file's values as can be read, and its format, or None if the file is damaged."""
    values, version = None, None
    with suppress(ValueError):
        try:
            values = parse_document(data)
            version = read_format(values.get("format"))
        except BrokenJson as error:
            values = error.beginning()
    return values if isinstance(values, dict) else {}, version


def _merge(base: Settings, ours: Settings, theirs: Settings) -> Settings:
    """A three-way merge: what this copy changed since `base`, applied to what is in the file now."""
    changes = {key: value for key, value in vars(ours).items() if value != getattr(base, key)}
    added, removed = ours.completed - base.completed, base.completed - ours.completed
    changes["completed"] = (theirs.completed - removed) | added
    for key in ("presets", "portraits", "groups"):
        before, after, stored = (dict(getattr(each, key)) for each in (base, ours, theirs))
        kept = {name: item for name, item in stored.items() if name in after or name not in before}
        changed = {name: item for name, item in after.items() if before.get(name) != item}
        changes[key] = tuple((kept | changed).items())
    return replace(theirs, **changes)
