from pathlib import Path

from president_gui.bots.arena import full_mix, random_mix, rules_named
from president_gui.engine.rules import OPTIONS, PRESETS, house_values


def test_names():
    assert rules_named("Tycoon") == PRESETS["Tycoon"]
    assert rules_named("Mix12") == random_mix(12)
    assert rules_named("fullmix12") == full_mix(12)
    assert [rules_named(name) for name in ("", "mix", "mix-1", "mix²", "mix" + "9" * 5000)] == [None] * 5


def test_the_mixes_cover_every_choice():
    mixes = [full_mix(number) for number in range(60)]
    for option in OPTIONS:
        met = {option.chosen(rules) for rules in mixes}
        assert met >= set(option.choices)
        assert bool(met & set(option.cards)) == bool(option.cards)


def test_the_manual_gives_the_rules_of_the_mixes_that_it_measures():
    page = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    for number in (1, 2, 3):
        values = house_values(random_mix(number))
        words = [f"`{name}`" if value is True else f"`{name}={value}`" for name, value in values.items()]
        assert f"| `mix{number}` | {', '.join(words)} |" in page
