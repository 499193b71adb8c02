"""The player's settings as values, and their form in settings.json."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from president_gui.engine.rules import Rules, house_values
from president_gui.engine.scoring import Goal
from president_gui.record import fields
from president_gui.record.match import Seat
from president_gui.text.places import USUAL_TITLES, Titles

SPEEDS = ("slow", "normal", "fast", "instant")
FELTS = ("green", "blue", "wine", "slate")
BACKS = ("ruby", "navy", "forest", "plum")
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
    double_click: bool = False  # plays the cards that it selects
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
    presets: tuple[tuple[str, Rules], ...] = ()
    portraits: tuple[tuple[str, str], ...] = ()  # those that people have chosen, by name
    groups: tuple[tuple[str, Setup], ...] = ()
    lessons_offered: bool = False
    completed: frozenset[str] = frozenset()  # lessons and puzzles


def to_values(settings: Settings) -> dict[str, Any]:
    return vars(settings) | {
        "setup": settings.setup and _setup_value(settings.setup),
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
