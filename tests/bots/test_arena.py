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


def test_a_mix_keeps_its_rules_so_that_published_figures_can_be_repeated():
    assert house_values(random_mix(3)) == {
        "exchange": "none",
        "four_clears": True,
        "first_lead": "three_of_clubs",
        "eights_clear": True,
        "suit_lock": True,
    }
