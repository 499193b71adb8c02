"""The rules that the arena knows by name: the presets, and random mixes such as `mix1` and `fullmix1`."""

import random
import re

from president_gui.engine.rules import OPTIONS, PRESETS, Option, Rules, Value, rules_from, simplified

PRESET_NAMES = {name.lower(): rules for name, rules in PRESETS.items()}
# A `mix` leaves these out, since published measurements name mixes from before they existed.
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


def rules_named(name: str) -> Rules | None:
    if numbered := re.fullmatch(r"(full)?mix([0-9]{1,9})", name.lower()):
        return (full_mix if numbered[1] else random_mix)(int(numbered[2]))
    return PRESET_NAMES.get(name.lower())


def random_mix(number: int) -> Rules:
    """Each option has its own luck, so that a new option leaves the others as they were."""
    values = {}
    for name, choices, _ in OPTIONS:
        if name not in _REGIONAL:
            values[name] = choices[int(random.Random(f"mix {number} {name}").random() * len(choices))].value
    return simplified(rules_from(values))


def full_mix(number: int) -> Rules:
    """As `random_mix`, with the regional rules too."""
    lucks = {option: random.Random(f"full mix {number} {option.name}") for option in OPTIONS}
    return simplified(rules_from({option.name: any_value(option, luck) for option, luck in lucks.items()}))


def any_value(option: Option, luck: random.Random) -> Value:
    """Naming a card is as likely as each other choice, however many cards there are to name."""
    kinds = [*[(choice,) for choice in option.choices], *[option.cards] * bool(option.cards)]
    kind = kinds[int(luck.random() * len(kinds))]
    return kind[int(luck.random() * len(kind))].value
