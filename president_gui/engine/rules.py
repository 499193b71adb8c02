"""The house rules, and the one table that lists them."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from president_gui.engine.errors import Refused
from president_gui.engine.refusals import UnknownRule, WrongRuleValue

MIN_PLAYERS, MAX_PLAYERS = 3, 8

Value = bool | str


class Choice(NamedTuple):
    value: Value

    @property
    def word(self) -> str:
        """The value as it is typed on a command line or stored in a file."""
        return str(self.value).lower()


class Option(NamedTuple):
    """A field of `Rules`. Its first choice is the standard game."""

    name: str
    choices: tuple[Choice, ...]

    def chosen(self, rules: "Rules") -> Choice:
        return next(choice for choice in self.choices if choice.value == getattr(rules, self.name))


def _option(name: str, *values: Value) -> Option:
    return Option(name, tuple(map(Choice, values)))


OPTIONS = (
    _option("lockout", False, True),
    _option("exchange", "single", "double", "none"),
    _option("give_back", "any", "lowest"),
    _option("equal_rank", "no", "allowed", "skips"),
    _option("twos_clear", False, True),
    _option("four_clears", False, True),
    _option("revolution", False, True),
    _option("no_top_finish", False, True),
    _option("first_lead", "left_of_dealer", "three_of_clubs"),
    _option("later_lead", "president", "last"),
    _option("reseat", False, True),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """`Rules()` is the standard game. `text.rules` explains each field."""

    lockout: bool = False
    exchange: Literal["single", "double", "none"] = "single"
    give_back: Literal["any", "lowest"] = "any"
    equal_rank: Literal["no", "allowed", "skips"] = "no"
    twos_clear: bool = False
    four_clears: bool = False
    revolution: bool = False
    no_top_finish: bool = False
    first_lead: Literal["left_of_dealer", "three_of_clubs"] = "left_of_dealer"
    later_lead: Literal["president", "last"] = "president"
    reseat: bool = False

    def __post_init__(self) -> None:
        for option in OPTIONS:
            value = getattr(self, option.name)
            if not any(type(value) is type(c.value) and value == c.value for c in option.choices):
                raise _wrong_value(option, value)


PRESETS = {
    "Standard": Rules(),
    "Lockout": Rules(lockout=True),
    "Party": Rules(exchange="double", equal_rank="skips", twos_clear=True, four_clears=True),
    "Revolution": Rules(revolution=True),
}


def _wrong_value(option: Option, value: object) -> Refused:
    valid = tuple(choice.word for choice in option.choices)
    return Refused(WrongRuleValue(option.name, str(value)[:40], valid))


def rules_from(values: dict[str, Any]) -> Rules:
    """Build rules from names and values as people write them; a ValueError lists what is valid."""
    options = {option.name: option for option in OPTIONS}
    fields: dict[str, Any] = {}
    for name, value in values.items():
        option = options.get(name.strip().lower())
        if option is None:
            raise Refused(UnknownRule(name[:40], tuple(options)))
        word = str(value).strip().lower() if isinstance(value, bool | str) else None
        choice = next((choice for choice in option.choices if choice.word == word), None)
        if choice is None:
            raise _wrong_value(option, value)
        fields[option.name] = choice.value
    return Rules(**fields)


def parse_rules(assignments: list[str]) -> Rules:
    """Read the NAME=VALUE pairs of a command line."""
    return rules_from({name: value for name, _, value in (text.partition("=") for text in assignments)})


def house_options(rules: Rules) -> list[Option]:
    """The options on which these rules differ from the standard game."""
    return [option for option in OPTIONS if option.chosen(rules) is not option.choices[0]]


def house_values(rules: Rules) -> dict[str, Value]:
    """The inverse of `rules_from`."""
    return {option.name: option.chosen(rules).value for option in house_options(rules)}
