"""The games that the smaller, classic network plays: sets only, from a full deck, with no spare cards."""

from functools import lru_cache

from president_gui.engine.rules import OPTIONS, Option, Rules

# The options that it was trained on, with how many of each one's choices. All others stay as standard.
_TRAINED_ON = {
    "lockout": 2,
    "exchange": 3,
    "give_back": 2,
    "equal_rank": 3,
    "twos_clear": 2,
    "four_clears": 2,
    "revolution": 2,
    "no_top_finish": 2,
    "first_lead": 2,
    "later_lead": 2,
    "reseat": 2,
}
CLASSIC_OPTIONS = tuple(
    Option(name, choices[: _TRAINED_ON[name]]) for name, choices, _ in OPTIONS if name in _TRAINED_ON
)


@lru_cache(maxsize=64)
def suits_classic_network(rules: Rules, players: int) -> bool:
    return players > 2 and all(
        option.chosen(rules) in option.choices[: _TRAINED_ON.get(option.name, 1)] for option in OPTIONS
    )
