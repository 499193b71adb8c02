from pathlib import Path

from president_gui.bots.arena.games import random_mix, rules_named
from president_gui.engine.rules import OPTIONS, PRESETS, house_values


def test_names():
    assert rules_named("Tycoon") == PRESETS["Tycoon"]
    assert rules_named("Mix12") == random_mix(12)
    assert [rules_named(name) for name in ("", "mix", "mix-1", "mix²", "mix" + "9" * 5000)] == [None] * 5


def test_the_mixes_cover_every_choice():
    mixes = [random_mix(number) for number in range(60)]
    assert all({option.chosen(rules) for rules in mixes} == set(option.choices) for option in OPTIONS)


def test_the_manual_gives_the_rules_of_the_mixes_that_it_measures():
    page = (Path(__file__).parents[3] / "docs" / "bots.md").read_text(encoding="utf-8")
    for number in (1, 2, 3):
        values = house_values(random_mix(number))
        words = [f"`{name}`" if value is True else f"`{name}={value}`" for name, value in values.items()]
        assert f"| `mix{number}` | {', '.join(words)} |" in page
