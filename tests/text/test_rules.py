from dataclasses import replace

import pytest

from president_gui.engine.rules import OPTIONS, PRESETS, Rules, rules_from
from president_gui.text import rules as words
from president_gui.text.places import Titles, shown_titles


def test_every_choice_has_its_own_label_and_meaning():
    assert len({words.option_words(option.name, Rules()).title for option in OPTIONS}) == len(OPTIONS)
    for option in OPTIONS:
        worded = [
            words.option_words(option.name, rules_from({option.name: value})).choices[value]
            for (value,) in option.every_choice
        ]
        for column in zip(*worded, strict=True):
            assert len(set(column)) == len(worded)


def test_every_option_is_in_one_group():
    grouped = [name for group in words.option_groups().values() for name in group]
    assert sorted(grouped) == sorted(option.name for option in OPTIONS)


def test_every_preset_has_a_name_and_one_sentence():
    for key, rules in PRESETS.items():
        assert words.rules_name(rules) == key
        assert words.rules_summary(rules).count(".") == 1
    changed = replace(PRESETS["German"], reseat=True)
    assert words.rules_name(changed) == "House rules"
    assert words.rules_summary(changed) == "Like German, with 1 rule changed."


def test_a_meaning_takes_in_the_other_rules():
    plain = words.option_meaning("no_top_finish", Rules(no_top_finish=True))
    assert words.option_meaning("no_top_finish", PRESETS["Daifugo"]).startswith(f"{plain} So does one who")
    assert words.option_meaning("twos_clear", PRESETS["Jokers"]) == words.option_meaning(
        "twos_clear", Rules()
    )


def test_the_wording_names_only_cards_that_are_in_the_deck():
    german = replace(PRESETS["German"], runs="above", top_card="3C")
    assert words.option_words("twos_clear", german).title == "Aces clear the pile"
    assert "It takes 10-J-Q to beat 7-8-9." in words.option_meaning("runs", german)
    assert "The 3 of clubs is not in this deck" in words.option_meaning("top_card", german)


@pytest.mark.parametrize("key", PRESETS)
def test_tycoon_and_daifugo_bring_their_titles_even_with_a_rule_changed(key):
    titles = words.titles_for(replace(PRESETS[key], reseat=True), Titles(vice="Deputy"))
    assert shown_titles(titles)[:2] == ("Tycoon" if key in ("Tycoon", "Daifugo") else "President", "Deputy")
