"""The house rules and presets in words."""

from collections.abc import Callable
from typing import NamedTuple

from president_gui.engine.rules import PRESETS, Rules, Value
from president_gui.text.sentences import say, say_as


class Wording(NamedTuple):
    title: str
    choices: dict[Value, tuple[str, str]]  # the label and the meaning of each value


def _switch(title: str, off: str, on: str) -> Wording:
    return Wording(title, {False: (say_as("switch", "Off"), off), True: (say_as("switch", "On"), on)})


# By field of `Rules`. Each is worded when asked for, in the language then in force.
_OPTIONS: dict[str, Callable[[], Wording]] = {
    "lockout": lambda: _switch(
        say_as("rule", "Lockout"),
        say("A player who passes may still play later on the same pile."),
        say("A player who passes is not asked again until the pile clears."),
    ),
    "exchange": lambda: Wording(
        say_as("rule", "Exchange"),
        {
            "single": (
                say_as("exchange", "Single"),
                say("The last finisher's highest card goes to the President."),
            ),
            "double": (
                say_as("exchange", "Double"),
                say(
                    "The President gets the last finisher's two highest cards. With four or more players,"
                    " the Vice-President gets the second-last's highest."
                ),
            ),
            "none": (say_as("exchange", "None"), say("No cards change hands between deals.")),
        },
    ),
    "give_back": lambda: Wording(
        say_as("rule", "Cards given back"),
        {
            "any": (
                say_as("give_back", "Any"),
                say("A player who receives cards chooses which to give back."),
            ),
            "lowest": (
                say_as("give_back", "Lowest"),
                say("Whoever receives cards in the exchange returns their lowest."),
            ),
        },
    ),
    "equal_rank": lambda: Wording(
        say_as("rule", "Equal ranks"),
        {
            "no": (
                say_as("equal_rank", "No"),
                say("A play must be of a higher rank than the one before it."),
            ),
            "allowed": (say_as("equal_rank", "Allowed"), say("A play may match the rank on the pile.")),
            "skips": (
                say_as("equal_rank", "Skips"),
                say("A play may match the rank on the pile, which skips the next player."),
            ),
        },
    ),
    "twos_clear": lambda: _switch(
        say_as("rule", "2s clear"),
        say("A 2 is only the highest card. It is not wild, and it clears nothing."),
        say("The top rank clears the pile at once, and one such card beats a set of any size."),
    ),
    "four_clears": lambda: _switch(
        say_as("rule", "Fours clear"),
        say("Four cards of one rank on the pile have no special effect."),
        say("The pile clears at once when its top four cards share a rank."),
    ),
    "revolution": lambda: _switch(
        say_as("rule", "Revolution"),
        say("The order of the ranks never changes."),
        say("Playing four of a kind reverses the ranks until the next four or the end of the deal."),
    ),
    "no_top_finish": lambda: _switch(
        say_as("rule", "No finishing on a 2"),
        say("A player may go out on any card."),
        say("A player who goes out on the top rank takes the worst place still free."),
    ),
    "first_lead": lambda: Wording(
        say_as("rule", "First lead"),
        {
            "left_of_dealer": (
                say_as("first_lead", "Dealer's left"),
                say("The player on the dealer's left leads the first deal."),
            ),
            "three_of_clubs": (
                say_as("first_lead", "3 of clubs"),
                say("Whoever holds the 3 of clubs leads the first deal."),
            ),
        },
    ),
    "later_lead": lambda: Wording(
        say_as("rule", "Later leads"),
        {
            "president": (say_as("later_lead", "President"), say("The President leads the next deal.")),
            "last": (say_as("later_lead", "Last finisher"), say("The last finisher leads the next deal.")),
        },
    ),
    "reseat": lambda: _switch(
        say_as("rule", "Change seats"),
        say("Players keep their seats for the whole match."),
        say("After each deal, players sit clockwise in the order they finished."),
    ),
}

_PRESETS: dict[str, Callable[[], str]] = {
    "Standard": lambda: say_as("preset", "Standard"),
    "Lockout": lambda: say_as("preset", "Lockout"),
    "Party": lambda: say_as("preset", "Party"),
    "Revolution": lambda: say_as("preset", "Revolution"),
}


def option_title(name: str) -> str:
    return _OPTIONS[name]().title


def choice_label(name: str, value: Value) -> str:
    return _OPTIONS[name]().choices[value][0]


def choice_meaning(name: str, value: Value) -> str:
    return _OPTIONS[name]().choices[value][1]


def preset_title(key: str) -> str:
    """`key` is one of PRESETS."""
    return _PRESETS[key]()


def rules_name(rules: Rules) -> str:
    key = next((key for key, preset in PRESETS.items() if preset == rules), None)
    return say("House rules") if key is None else preset_title(key)
