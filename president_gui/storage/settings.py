"""The player's settings, and settings.json, which two running copies may share."""

import errno
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from president_gui.engine.rules import Rules, house_values
from president_gui.engine.scoring import Goal
from president_gui.record import fields
from president_gui.record.document import BrokenJson, parse_document
from president_gui.record.fields import read_format
from president_gui.record.match import Seat
from president_gui.record.writer import to_json
from president_gui.storage import disk
from president_gui.storage.disk import StorageError, cause_of
from president_gui.storage.saver import Saver
from president_gui.storage.settings_migration import from_format_1
from president_gui.text import Message, later
from president_gui.text.places import USUAL_TITLES, Titles

SPEEDS = ("slow", "normal", "fast", "instant")
FREE_FELTS = ("green", "blue", "wine", "slate")
FREE_BACKS = ("ruby", "navy", "forest", "plum")
# With those that the campaign's tables give.
FELTS = (*FREE_FELTS, "kitchen", "cafe", "train", "riverboat", "observatory", "senate", "palace")
BACKS = (*FREE_BACKS, "ember")
SPEECH_WAITS = ("auto", "on", "off")
_MAX_PIXELS = 2**16

T = TypeVar("T")
_Read = Callable[[Any, str], T]  # from a JSON value and its key; a bad value is a ValueError


@dataclass(frozen=True)
class Setup:
    seats: tuple[Seat, ...]
    goal: Goal
    rules: Rules
    hints: bool
    quick_passes: bool | None = None  # None leaves it to the number of people
    open_hands: bool = False
    titles: Titles = USUAL_TITLES


@dataclass(frozen=True)
class Settings:
    language: str | None = None  # None follows the system, as does a code that this version lacks
    speed: str = "normal"
    volume: int = 70
    muted: bool = False
    auto_pass: bool = True
    tracker: bool = False
    double_click: bool = True  # plays the cards that it selects
    rivals_talk: bool = True
    by_suit: bool = False  # how the hand is sorted, in games where suits matter
    four_colour: bool = False
    felt: str = "green"
    back: str = "ruby"
    large_text: bool = False
    reduced_motion: bool = False
    wait_for_speech: str = "auto"  # whether play waits for a screen reader; "auto" does if one is found
    window: tuple[int, int] | None = None
    position: tuple[int, int] | None = None  # like the size, as it was when not maximised
    maximised: bool = False
    fullscreen: bool = False
    setup: Setup | None = None  # the last one used
    friends: Setup | None = None  # the last one with several people
    presets: tuple[tuple[str, Rules], ...] = ()
    portraits: tuple[tuple[str, str], ...] = ()  # those that people have chosen, by name
    groups: tuple[tuple[str, Setup], ...] = ()
    lessons_offered: bool = False
    completed: frozenset[str] = frozenset()  # lessons and puzzles


def to_values(settings: Settings) -> dict[str, Any]:
    return vars(settings) | {
        "setup": settings.setup and _setup_value(settings.setup),
        "friends": settings.friends and _setup_value(settings.friends),
        "presets": {name: house_values(rules) for name, rules in settings.presets},
        "portraits": dict(settings.portraits),
        "groups": {name: _setup_value(group) for name, group in settings.groups},
        "completed": sorted(settings.completed),
    }


def _setup_value(setup: Setup) -> dict[str, Any]:
    return vars(setup) | {
        "seats": fields.seats_value(setup.seats),
        "goal": fields.goal_value(setup.goal),
        "rules": house_values(setup.rules),
        "titles": fields.titles_value(setup.titles),
    }


def from_values(values: dict[str, Any]) -> tuple[Settings, bool]:
    """The settings, and whether any value was invalid. An invalid one costs only itself."""
    reader = _Reader()
    return reader.settings(values), reader.found_invalid


class _Reader:
    """Skips each invalid value, down to one preset or one part of a setup, and notes that it did."""

    def __init__(self) -> None:
        self.found_invalid = False

    def settings(self, values: dict[str, Any]) -> Settings:
        flags = [key for key, default in vars(Settings()).items() if isinstance(default, bool)]
        readers: dict[str, _Read[Any]] = {
            **dict.fromkeys(flags, fields.read_flag),
            "language": _read_text,
            "speed": partial(fields.read_word, valid=SPEEDS),
            "volume": partial(fields.read_integer, low=0, high=100),
            "felt": partial(fields.read_word, valid=FELTS),
            "back": partial(fields.read_word, valid=BACKS),
            "wait_for_speech": partial(fields.read_word, valid=SPEECH_WAITS),
            "window": partial(_read_pixels, low=1),
            "position": partial(_read_pixels, low=-_MAX_PIXELS),
            "setup": self._setup,
            "friends": self._setup,
            "presets": partial(self._by_name, _read_rules),
            "portraits": partial(self._by_name, _read_text),
            "groups": partial(self._by_name, self._setup),
            "completed": self._completed,
        }
        return Settings(**self._valid(readers, values))

    def _valid(self, readers: dict[str, _Read[Any]], values: dict[str, Any]) -> dict[str, Any]:
        valid = {}
        for key, read in readers.items():
            if values.get(key) is not None:
                try:
                    valid[key] = read(values[key], key)
                except ValueError:
                    self.found_invalid = True
        return valid

    def _setup(self, value: Any, key: str) -> Setup:
        values = fields.read_object(value, key)
        seats = fields.read_seats(values.get("seats"))  # the one part that has no default
        readers: dict[str, _Read[Any]] = {
            "goal": lambda goal, _: fields.read_goal(goal),
            "rules": _read_rules,
            "hints": fields.read_flag,
            "quick_passes": fields.read_flag,
            "open_hands": fields.read_flag,
            "titles": fields.read_titles,
        }
        defaults: dict[str, Any] = {"goal": Goal(), "rules": Rules(), "hints": True}
        return Setup(seats, **defaults | self._valid(readers, values))

    def _by_name(self, read: _Read[T], value: Any, key: str) -> tuple[tuple[str, T], ...]:
        if not isinstance(value, dict):
            raise ValueError(key)
        return tuple(self._valid(dict.fromkeys(value, read), value).items())

    def _completed(self, value: Any, key: str) -> frozenset[str]:
        names = [name for name in fields.read_list(value, key) if isinstance(name, str)]
        self.found_invalid |= names != value
        return frozenset(names)


def _read_text(value: Any, key: str) -> str:
    if not isinstance(value, str):
        raise ValueError(key)
    return value


def _read_rules(value: Any, key: str) -> Rules:
    return fields.read_rules(value)


def _read_pixels(value: Any, key: str, low: int) -> tuple[int, int]:
    x, y = (fields.read_integer(each, key, low, _MAX_PIXELS) for each in fields.read_list(value, key))
    return x, y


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
