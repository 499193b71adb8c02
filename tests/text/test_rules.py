from president_gui.engine.rules import OPTIONS, PRESETS, Rules
from president_gui.text import rules as words


def test_every_choice_has_its_own_label_and_meaning():
    assert len({words.option_title(option.name) for option in OPTIONS}) == len(OPTIONS)
    for name, choices, _ in OPTIONS:
        for wording in (words.choice_label, words.choice_meaning):
            assert len({wording(name, choice.value) for choice in choices}) == len(choices)


def test_every_option_is_in_one_group():
    names = sorted(option.name for option in OPTIONS)
    assert sorted(name for group in words.GROUPS for name in group.options) == names
    assert set(names) > words.RARE
    assert all(group.title() and set(group.options) - words.RARE for group in words.GROUPS)


def test_every_preset_has_a_name_and_one_sentence():
    for key, rules in PRESETS.items():
        assert words.rules_name(rules) == key
        assert words.preset_summary(key).count(".") == 1
    assert words.rules_name(Rules(reseat=True)) == "House rules"


def test_a_meaning_takes_in_the_other_rules():
    plain = words.choice_meaning("no_top_finish", True)
    assert words.meaning_under("no_top_finish", Rules(no_top_finish=True)) == plain
    assert words.meaning_under("no_top_finish", PRESETS["Daifugo"]).startswith(f"{plain} So does one who")
    assert words.meaning_under("twos_clear", PRESETS["Jokers"]) == words.choice_meaning("twos_clear", False)
