"""The rules that the arena knows by name: the presets, and numbered random mixes such as `mix1`."""

import random
import re

from president_gui.engine.rules import OPTIONS, PRESETS, Rules, rules_from, simplified

PRESET_NAMES = {name.lower(): rules for name, rules in PRESETS.items()}


def rules_named(name: str) -> Rules | None:
    if numbered := re.fullmatch(r"mix([0-9]{1,9})", name.lower()):
        return random_mix(int(numbered[1]))
    return PRESET_NAMES.get(name.lower())


def random_mix(number: int) -> Rules:
    """Each option has its own luck, so that a new option leaves the others as they were."""
    draws = {option: random.Random(f"mix {number} {option.name}").random() for option in OPTIONS}
    values = {name: choices[int(draw * len(choices))].value for (name, choices), draw in draws.items()}
    return simplified(rules_from(values))
