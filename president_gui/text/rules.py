"""The house rules and presets in words."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from president_gui.engine.rules import OPTIONS, PRESETS, Rules, Value
from president_gui.text.sentences import say, say_as, together


class Wording(NamedTuple):
    title: str
    choices: dict[Value, tuple[str, str]]  # the label and the meaning of each value


class Group(NamedTuple):
    title: Callable[[], str]
    options: tuple[str, ...]  # fields of `Rules`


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
            "three_of_diamonds": (
                say_as("first_lead", "3 of diamonds"),
                say("Whoever holds the 3 of diamonds leads the first deal."),
            ),
        },
    ),
    "later_lead": lambda: Wording(
        say_as("rule", "Later leads"),
        {
            "president": (say_as("later_lead", "President"), say("The President leads the next deal.")),
            "last": (say_as("later_lead", "Last finisher"), say("The last finisher leads the next deal.")),
            "as_first": (
                say_as("later_lead", "As the first"),
                say("The rule for the first lead decides every deal, after the exchange."),
            ),
        },
    ),
    "reseat": lambda: _switch(
        say_as("rule", "Change seats"),
        say("Players keep their seats for the whole match."),
        say("After each deal, players sit clockwise in the order they finished."),
    ),
    "jokers": lambda: Wording(
        say_as("rule", "Jokers"),
        {
            "none": (say_as("jokers", "None"), say("The deck has no jokers.")),
            "one": (
                say_as("jokers", "One"),
                say("The deck has one joker. Played alone, it beats any single card."),
            ),
            "two": (
                say_as("jokers", "Two"),
                say("The deck has two jokers. One beats any single card, and both beat any pair."),
            ),
        },
    ),
    "joker_use": lambda: Wording(
        say_as("rule", "Use of jokers"),
        {
            "wild": (
                say_as("joker_use", "Wild"),
                say("A joker may also stand for any card, in a play with at least one natural card."),
            ),
            "high": (
                say_as("joker_use", "Alone"),
                say("Jokers are only played alone, as the highest cards."),
            ),
        },
    ),
    "runs": lambda: Wording(
        say_as("rule", "Runs"),
        {
            "no": (say_as("runs", "No"), say("The cards of a play are all of one rank.")),
            "overlap": (
                say_as("runs", "Overlap"),
                say("Three or more cards in a row in one suit are a run. 6-7-8 beats 5-6-7."),
            ),
            "above": (
                say_as("runs", "Above"),
                say("Three or more cards in a row in one suit are a run. It takes 8-9-10 to beat 5-6-7."),
            ),
        },
    ),
    "eights_clear": lambda: _switch(
        say_as("rule", "8s clear"),
        say("An 8 is a card like any other."),
        say("One 8, or a set of them, clears the pile at once."),
    ),
    "run_effects": lambda: _switch(
        say_as("rule", "Runs have effects"),
        say("A run never clears the pile or starts a revolution."),
        say(
            "Where those rules are on, a run with an 8 clears the pile, and a run of five or more "
            "is a revolution."
        ),
    ),
    "suit_lock": lambda: _switch(
        say_as("rule", "Suit lock"),
        say("A play may be in any suits, whatever is on the pile."),
        say("When a play has the same suits as the one it beats, the rest of that pile must too."),
    ),
    "spade_three": lambda: _switch(
        say_as("rule", "3 of spades"),
        say("Nothing beats a joker."),
        say("The 3 of spades beats a lone joker and clears the pile."),
    ),
    "downfall": lambda: _switch(
        say_as("rule", "President's downfall"),
        say("A President who does not go out first plays on like anyone else."),
        say(
            "When someone else takes first place, the last deal's President is out at once, in the "
            "worst place still free."
        ),
    ),
    "own_play": lambda: _switch(
        say_as("rule", "Beat your own play"),
        say("Nobody plays on their own play."),
        say("When everyone else has passed, you may beat your own play."),
    ),
    "pass_lead": lambda: _switch(
        say_as("rule", "Pass the lead"),
        say("The leader may not pass."),
        say("The leader may pass the lead on. The last player left to ask must take it."),
    ),
    "points": lambda: Wording(
        say_as("rule", "Points"),
        {
            "top_two": (
                say_as("points", "Top two"),
                say("The President scores 2 points and the Vice-President 1."),
            ),
            "every_place": (
                say_as("points", "Every place"),
                say("You score a point for each player who finishes below you."),
            ),
        },
    ),
}


def _plain(name: str) -> Wording:
    option = next(option for option in OPTIONS if option.name == name)
    return Wording(
        name, {choice.value: (choice.word, f"{name}={choice.word}.") for choice in option.every_choice}
    )


_REGIONAL = (
    "order",
    "deck",
    "spare_cards",
    "must_open",
    "bigger_sets",
    "jack_back",
    "joker_beats",
    "top_card",
)
_OPTIONS |= {name: partial(_plain, name) for name in _REGIONAL}

_PRESETS: dict[str, Callable[[], tuple[str, str]]] = {
    "Standard": lambda: (
        say_as("preset", "Standard"),
        say("The plain game: beat the last play or pass."),
    ),
    "Lockout": lambda: (
        say_as("preset", "Lockout"),
        say("Once you pass, you sit out until the pile clears."),
    ),
    "Party": lambda: (
        say_as("preset", "Party"),
        say("Matching skips a player, and 2s and fours clear."),
    ),
    "Revolution": lambda: (
        say_as("preset", "Revolution"),
        say("Four of a kind turns the ranks upside down."),
    ),
    "Jokers": lambda: (
        say_as("preset", "Jokers"),
        say("Two wild jokers, and a bigger exchange."),
    ),
    "Tycoon": lambda: (
        say_as("preset", "Tycoon"),
        say("Jokers, 8s that clear, and a President who can fall."),
    ),
    "Daifugo": lambda: (
        say_as("preset", "Daifugo"),
        say("The Japanese game: Tycoon with runs and locks."),
    ),
    "Contest": lambda: (
        say_as("preset", "Contest"),
        say("The computer tournament game, best with five."),
    ),
    "French": lambda: ("French", "The queen of hearts starts, and 2s clear."),
    "German": lambda: ("German", "32 cards, from 7 to ace."),
    "Spanish": lambda: ("Spanish", "40 cards, and every place scores."),
}

# The options as a setup screen shows them. Each is in one group.
GROUPS = (
    Group(
        lambda: say_as("rule group", "Cards"), ("jokers", "joker_use", "spade_three", "runs", "run_effects")
    ),
    Group(
        lambda: say_as("rule group", "Playing"),
        ("lockout", "equal_rank", "revolution", "suit_lock", "own_play", "pass_lead"),
    ),
    Group(lambda: say_as("rule group", "Clearing the pile"), ("twos_clear", "eights_clear", "four_clears")),
    Group(lambda: say_as("rule group", "Places and points"), ("points", "downfall", "no_top_finish")),
    Group(
        lambda: say_as("rule group", "Starting a deal"),
        ("exchange", "give_back", "first_lead", "later_lead", "reseat"),
    ),
)
# The less usual options, which can be folded away.
RARE = frozenset(
    {
        "joker_use",
        "spade_three",
        "run_effects",
        "suit_lock",
        "own_play",
        "pass_lead",
        "downfall",
        "no_top_finish",
        "give_back",
        "first_lead",
        "later_lead",
        "reseat",
    }
)


def _with_others(name: str, rules: Rules) -> str | None:
    """What jokers, runs and 8s add to an option that is on."""
    jokers = rules.jokers != "none"
    if name == "twos_clear" and jokers:
        return say("So does a joker played alone, and one joker also beats a set of any size.")
    if name == "revolution" and rules.wild_jokers:
        return say("Jokers count towards the four, and larger sets count too.")
    if name == "no_top_finish" and jokers and rules.eights_clear:
        return say("So does one who goes out on a joker, or on an 8 that clears the pile.")
    if name == "no_top_finish" and jokers:
        return say("So does one who goes out on a joker.")
    if name == "no_top_finish" and rules.eights_clear:
        return say("So does one who goes out on an 8 that clears the pile.")
    return None


def meaning_under(name: str, rules: Rules) -> str:
    """What an option means in this very game, where the other options bear on it."""
    value = getattr(rules, name)
    return together(choice_meaning(name, value), _with_others(name, rules) if value else None)


def option_title(name: str) -> str:
    return _OPTIONS[name]().title


def choice_label(name: str, value: Value) -> str:
    return (_plain(name).choices | _OPTIONS[name]().choices)[value][0]


def choice_meaning(name: str, value: Value) -> str:
    return (_plain(name).choices | _OPTIONS[name]().choices)[value][1]


def preset_title(key: str) -> str:
    """`key` is one of PRESETS."""
    return _PRESETS[key]()[0]


def preset_summary(key: str) -> str:
    """The preset in one sentence."""
    return _PRESETS[key]()[1]


def rules_name(rules: Rules) -> str:
    key = next((key for key, preset in PRESETS.items() if preset == rules), None)
    return say("House rules") if key is None else preset_title(key)
