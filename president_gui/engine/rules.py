"""The house rules. A field of `Rules` is all that makes an option known to the rest of the program."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, get_args

from president_gui.engine.cards import DECK, EIGHT, JOKERS, THREE, Card, Cards
from president_gui.engine.errors import Refused
from president_gui.engine.ladder import LADDERS, Ladder
from president_gui.engine.refusals import UnknownRule, WrongRuleValue

MIN_PLAYERS, MAX_PLAYERS = 2, 8

Value = bool | str

_JOKER_COUNTS = {"none": 0, "one": 1, "two": 2}
_CARDS = {str(card): card for card in DECK}
_SPELT_OUT = {"3C": "three_of_clubs", "3D": "three_of_diamonds"}  # as values of `first_lead`
_NAMED_CARDS = _CARDS | {words: _CARDS[code] for code, words in _SPELT_OUT.items()}


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules:
    """`Rules()` is the standard game, whose value comes first in each type. `text.rules` explains them."""

    lockout: bool = False
    exchange: Literal["single", "double", "none"] = "single"
    give_back: Literal["any", "lowest"] = "any"
    equal_rank: Literal["no", "allowed", "skips"] = "no"
    twos_clear: bool = False
    four_clears: bool = False
    revolution: bool = False
    no_top_finish: bool = False
    first_lead: str = "left_of_dealer"  # or a card, such as "QH"
    later_lead: Literal["president", "last", "as_first"] = "president"
    reseat: bool = False
    jokers: Literal["none", "one", "two"] = "none"
    joker_use: Literal["wild", "high"] = "wild"
    runs: Literal["no", "overlap", "above"] = "no"
    eights_clear: bool = False
    run_effects: bool = False
    suit_lock: bool = False
    spade_three: bool = False
    downfall: bool = False
    own_play: bool = False
    pass_lead: bool = False
    points: Literal["top_two", "every_place"] = "top_two"
    order: Literal["two_high", "ace_high"] = "two_high"
    deck: Literal["full", "forty", "thirty_two"] = "full"
    spare_cards: Literal["dealt", "shown", "hidden"] = "dealt"
    must_open: bool = False
    bigger_sets: Literal["no", "same_or_higher", "any_rank"] = "no"
    jack_back: bool = False
    joker_beats: Literal["same_size", "any_set"] = "same_size"
    top_card: str = "none"  # or a card

    def __post_init__(self) -> None:
        if isinstance(self.first_lead, str) and self.first_lead in _SPELT_OUT:
            object.__setattr__(self, "first_lead", _SPELT_OUT[self.first_lead])
        for option in OPTIONS:
            value = getattr(self, option.name)
            if type(value) is not type(option.choices[0].value) or (value,) not in option.every_choice:
                raise _wrong_value(option, value)

    @cached_property
    def _number(self) -> int:
        """Different for each set of rules. Caches everywhere are keyed on rules, so they compare quickly."""
        number = 0
        for option in OPTIONS:
            number = number * len(option.every_choice) + option.every_choice.index(option.chosen(self))
        return number

    def __hash__(self) -> int:
        return self._number

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._number == other._number

    @property
    def joker_count(self) -> int:
        return _JOKER_COUNTS[self.jokers]

    @property
    def wild_jokers(self) -> int:
        """How many jokers can stand in for other cards."""
        return _JOKER_COUNTS[self.jokers] if self.joker_use == "wild" else 0

    @property
    def ladder(self) -> Ladder:
        return LADDERS[self.order, self.deck]

    @property
    def cards(self) -> Cards:
        """The whole deck, with its jokers."""
        ladder = self.ladder
        return tuple([card for card in DECK if card.rank in ladder]) + JOKERS[: self.joker_count]

    @property
    def leading_card(self) -> Card | None:
        """The card whose holder has the first lead, if the rules name one that is in the deck."""
        return self._in_deck(self.first_lead)

    @property
    def highest_card(self) -> Card | None:
        """The `top_card`, if the rules name one that is in the deck."""
        return self._in_deck(self.top_card)

    def _in_deck(self, name: str) -> Card | None:
        card = named_card(name)
        return card if card and card.rank in self.ladder else None

    def spare_cards_for(self, players: int) -> Literal["dealt", "shown", "hidden"]:
        """Two players would otherwise know each other's hands."""
        return "hidden" if players == 2 else self.spare_cards


def named_card(value: Value) -> Card | None:
    """The card that a value of `first_lead` or `top_card` names, if any."""
    return _NAMED_CARDS.get(value) if isinstance(value, str) else None


class Choice(NamedTuple):
    value: Value

    @property
    def word(self) -> str:
        """The value as it is typed on a command line or stored in a file."""
        return self.value if isinstance(self.value, str) else str(self.value).lower()


class Option(NamedTuple):
    """A field of `Rules`. Its first choice is the standard game."""

    name: str
    choices: tuple[Choice, ...]
    cards: tuple[Choice, ...] = ()  # further choices, where any card may be named

    @property
    def every_choice(self) -> tuple[Choice, ...]:
        return self.choices + self.cards

    def chosen(self, rules: Rules) -> Choice:
        return Choice(getattr(rules, self.name))


def _choices(values: Iterable[Value]) -> tuple[Choice, ...]:
    return tuple(map(Choice, values))


_CARD_OPTIONS = {
    "first_lead": (
        _choices(["left_of_dealer", *_SPELT_OUT.values()]),
        _choices(code for code in _CARDS if code not in _SPELT_OUT),
    ),
    "top_card": (_choices(["none"]), _choices(_CARDS)),
}
OPTIONS = tuple(
    Option(field.name, *_CARD_OPTIONS[field.name])
    if field.name in _CARD_OPTIONS
    else Option(field.name, _choices(get_args(field.type) or (False, True)))
    for field in fields(Rules)
)


def _joker_can_be_answered(rules: Rules) -> bool:
    """Under `twos_clear` a lone joker goes on any set already, and clears the pile at once."""
    return (rules.jokers != "none" or rules.highest_card is not None) and not rules.twos_clear


# An option that is not here always applies.
_APPLIES: dict[str, Callable[[Rules], bool]] = {
    "give_back": lambda rules: rules.exchange != "none",
    "joker_use": lambda rules: rules.jokers != "none",
    "spade_three": lambda rules: _joker_can_be_answered(rules) and THREE in rules.ladder,
    "joker_beats": _joker_can_be_answered,
    "eights_clear": lambda rules: EIGHT in rules.ladder,
    "run_effects": lambda rules: (
        rules.runs != "no"
        and (rules.revolution or rules.jack_back or (rules.eights_clear and EIGHT in rules.ladder))
    ),
    "order": lambda rules: rules.deck != "thirty_two",
    "must_open": lambda rules: rules.leading_card is not None,
}

_TYCOON = Rules(
    jokers="two",
    exchange="double",
    lockout=True,
    revolution=True,
    eights_clear=True,
    spade_three=True,
    downfall=True,
    first_lead="three_of_diamonds",
    later_lead="last",
    points="every_place",
)
STANDARD = Rules()
PRESETS = {
    "Standard": STANDARD,
    "Lockout": Rules(lockout=True),
    "Party": Rules(exchange="double", equal_rank="skips", twos_clear=True, four_clears=True),
    "Revolution": Rules(revolution=True),
    "Jokers": Rules(jokers="two", exchange="double"),
    "Tycoon": _TYCOON,
    "Daifugo": replace(_TYCOON, jokers="one", runs="overlap", suit_lock=True, no_top_finish=True),
    "Contest": replace(
        _TYCOON,
        jokers="one",
        runs="above",
        run_effects=True,
        suit_lock=True,
        downfall=False,
        own_play=True,
        pass_lead=True,
        later_lead="as_first",
    ),
    "French": Rules(
        exchange="double", equal_rank="allowed", twos_clear=True, first_lead="QH", later_lead="last"
    ),
    "German": Rules(deck="thirty_two", first_lead="7D"),
    "Spanish": Rules(deck="forty", exchange="double", later_lead="last", points="every_place"),
}


def applies(name: str, rules: Rules) -> bool:
    """Whether an option can make any difference, given the others."""
    return name not in _APPLIES or _APPLIES[name](rules)


def simplified(rules: Rules) -> Rules:
    """The same game, with each option that does not apply back at its default."""
    return rules_from({name: value for name, value in house_values(rules).items() if applies(name, rules)})


def _wrong_value(option: Option, value: object) -> Refused:
    valid = tuple(choice.word for choice in option.choices)
    return Refused(WrongRuleValue(option.name, str(value)[:40], valid, bool(option.cards)))


def _choice_written(option: Option, value: object) -> Choice | None:
    if not isinstance(value, bool | str):
        return None
    word = str(value).strip().lower()
    if option.cards and (code := word.upper().replace("10", "T")) in _CARDS:
        return Choice(code)
    return next((choice for choice in option.choices if choice.word == word), None)


def rules_from(values: dict[str, Any]) -> Rules:
    """Build rules from names and values as people write them; a ValueError lists what is valid."""
    options = {option.name: option for option in OPTIONS}
    chosen: dict[str, Any] = {}
    for name, value in values.items():
        option = options.get(name.strip().lower())
        if option is None:
            raise Refused(UnknownRule(name[:40], tuple(options)))
        choice = _choice_written(option, value)
        if choice is None:
            raise _wrong_value(option, value)
        chosen[option.name] = choice.value
    return Rules(**chosen)


def parse_rules(assignments: list[str]) -> Rules:
    """Read the NAME=VALUE pairs of a command line."""
    return rules_from({name: value for name, _, value in (text.partition("=") for text in assignments)})


def house_options(rules: Rules) -> list[Option]:
    """The options on which these rules differ from the standard game."""
    return [option for option in OPTIONS if option.chosen(rules) != option.choices[0]]


def house_values(rules: Rules) -> dict[str, Value]:
    """The inverse of `rules_from`."""
    return {option.name: option.chosen(rules).value for option in house_options(rules)}
