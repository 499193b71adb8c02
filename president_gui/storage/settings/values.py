"""The player's settings as values, and their form in settings.json.

The first release takes a rule or level that it does not know for damage, but keeps keys that it does not
know. So later ones are written only under new keys: `newer_presets`, `groups`, `newer_rules` inside a setup,
and `newer_bot` inside a seat.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from president_gui.engine.rules import Rules, house_values, is_classic, rules_from
from president_gui.engine.scoring import Goal
from president_gui.record import fields
from president_gui.record.match import BOT_LEVELS, CLASSIC_LEVELS, Seat
from president_gui.text.places import USUAL_TITLES, Titles

FORMAT = 1
SPEEDS = ("slow", "normal", "fast", "instant")
FELTS = ("green", "blue", "wine", "slate")
BACKS = ("ruby", "navy", "forest", "plum")
NAMED = ("presets", "newer_presets", "groups", "portraits")  # each holds several things, by name
_MAX_WINDOW = 2**16

_Reader = Callable[[Any, str], Any]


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
    setup = settings.setup
    return vars(settings) | {
        "window": settings.window and list(settings.window),
        "position": settings.position and list(settings.position),
        "setup": setup and _setup_value(setup),
        "portraits": dict(settings.portraits),
        "presets": {name: house_values(rules) for name, rules in settings.presets if is_classic(rules)},
        "newer_presets": {
            name: house_values(rules) for name, rules in settings.presets if not is_classic(rules)
        },
        "groups": {name: _setup_value(group) for name, group in settings.groups},
        "completed": sorted(settings.completed),
    }


def from_values(values: dict[str, Any]) -> tuple[Settings, list[str]]:
    """The settings, and the keys that held something invalid. Only that much is left at its default."""
    valid, invalid = {}, []
    for key in to_values(Settings()):
        if (value := values.get(key)) is not None:
            read: _Reader = _READERS.get(key) or fields.read_flag
            if not _is_valid(read, value):
                invalid.append(key)
                value = _valid_part(key, value)
            if _is_valid(read, value):
                valid[key] = read(value, key)
    valid["presets"] = tuple(dict(valid.get("presets", ()) + valid.pop("newer_presets", ())).items())
    return Settings(**valid), invalid


def _is_valid(read: _Reader, value: Any) -> bool:
    try:
        read(value, "")
    except ValueError:
        return False
    return True


def _valid_part(key: str, value: Any) -> Any:
    """A setting that holds several things, without the bad ones."""
    if key in NAMED and isinstance(value, dict):
        return {title: item for title, item in value.items() if _is_valid(_READERS[key], {title: item})}
    if key == "completed" and isinstance(value, list):
        return [item for item in value if isinstance(item, str)]
    if key == "setup" and isinstance(value, dict):
        given = fields.read_object(value, key)
        setup = _setup_value(Setup((), Goal(), Rules(), hints=True)) | {"seats": given.get("seats")}
        for part, item in given.items():
            if _is_valid(_read_setup, setup | {part: item}):
                setup[part] = item
        return setup
    return None


def _setup_value(setup: Setup) -> dict[str, Any]:
    rules = house_values(setup.rules)
    newer = {name: value for name, value in rules.items() if not is_classic(rules_from({name: value}))}
    chosen = {
        "newer_rules": newer or None,
        "quick_passes": setup.quick_passes,
        "open_hands": setup.open_hands or None,
        "titles": fields.titles_value(setup.titles) or None,
    }
    return {
        "seats": [_with_classic_level(seat) for seat in fields.seats_value(setup.seats)],
        "goal": fields.goal_value(setup.goal),
        "rules": {name: value for name, value in rules.items() if name not in newer},
        "hints": setup.hints,
    } | {key: value for key, value in chosen.items() if value is not None}


def _with_classic_level(seat: dict[str, Any]) -> dict[str, Any]:
    if seat["bot"] in (None, *CLASSIC_LEVELS):
        return seat
    return seat | {"bot": CLASSIC_LEVELS[-1], "newer_bot": seat["bot"]}


def _with_newer_level(seat: Any) -> Any:
    known = isinstance(seat, dict) and seat.get("newer_bot") in BOT_LEVELS
    return fields.read_object(seat, "seats") | {"bot": seat["newer_bot"]} if known else seat


def _read_setup(value: Any, name: str) -> Setup:
    setup = fields.read_object(value, name)
    rules = fields.read_object(setup.get("rules"), "rules")
    return Setup(
        fields.read_seats([*map(_with_newer_level, fields.read_list(setup.get("seats"), "seats"))]),
        fields.read_goal(setup.get("goal")),
        fields.read_rules(rules | fields.read_object(setup.get("newer_rules", {}), "newer_rules")),
        fields.read_flag(setup.get("hints"), "hints"),
        fields.read_flag(setup["quick_passes"], "quick_passes") if "quick_passes" in setup else None,
        fields.read_flag(setup.get("open_hands", False), "open_hands"),
        fields.read_titles(setup.get("titles", {}), "titles"),
    )


def _read_portraits(value: Any, name: str) -> tuple[tuple[str, str], ...]:
    if not isinstance(value, dict):
        fields.read_object(value, name)  # says what is wrong
    return tuple((player, portrait) for player, portrait in value.items() if isinstance(portrait, str))


def _read_language(value: Any, name: str) -> str:
    if not isinstance(value, str):
        raise ValueError(f"The value of '{name}' must be a code, such as \"de\".")
    return value


def _read_window(value: Any, name: str) -> tuple[int, int]:
    width, height = (
        fields.read_integer(side, name, 1, _MAX_WINDOW) for side in fields.read_list(value, name)
    )
    return width, height


def _read_position(value: Any, name: str) -> tuple[int, int]:
    x, y = (
        fields.read_integer(each, name, -_MAX_WINDOW, _MAX_WINDOW) for each in fields.read_list(value, name)
    )
    return x, y


def _by_name(read: _Reader) -> _Reader:
    def read_all(value: Any, name: str) -> tuple[tuple[str, Any], ...]:
        if not isinstance(value, dict):
            raise ValueError(f"The value of '{name}' must be an object, in braces.")
        return tuple((title, read(item, name)) for title, item in value.items())

    return read_all


_read_presets = _by_name(lambda value, name: fields.read_rules(value))


def _read_completed(value: Any, name: str) -> frozenset[str]:
    if not all(isinstance(item, str) for item in fields.read_list(value, name)):
        raise ValueError(f"The value of '{name}' must be a list of names.")
    return frozenset(value)


# Every other setting is a flag.
_READERS: dict[str, _Reader] = {
    "language": _read_language,
    "speed": lambda value, name: fields.read_word(value, name, SPEEDS),
    "volume": lambda value, name: fields.read_integer(value, name, 0, 100),
    "felt": lambda value, name: fields.read_word(value, name, FELTS),
    "back": lambda value, name: fields.read_word(value, name, BACKS),
    "portraits": _read_portraits,
    "window": _read_window,
    "position": _read_position,
    "setup": _read_setup,
    "presets": _read_presets,
    "newer_presets": _read_presets,
    "groups": _by_name(_read_setup),
    "completed": _read_completed,
}
