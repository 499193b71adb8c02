import pytest

from president_gui.engine.rules import OPTIONS, PRESETS, Rules, house_values, rules_from, simplified
from president_gui.text.how_to_play import rule_lines


def lines(rules):
    return [line for section in rule_lines(rules).values() for line in section]


def text(**rules):
    return " ".join(line.text for line in lines(Rules(**rules)))


@pytest.mark.parametrize("preset", PRESETS)
def test_each_house_rule_is_explained_exactly_when_it_is_in_force(preset):
    for option in OPTIONS:
        for choice in option.choices:
            rules = rules_from(house_values(PRESETS[preset]) | {option.name: choice.value})
            in_force = set(house_values(simplified(rules))) | ({"joker_use"} if rules.joker_count else set())
            assert {line.option for line in lines(rules)} - {None} == in_force


@pytest.mark.parametrize(
    ("claim", "rules"),
    [
        ("Suits never matter", {"runs": "above"}),
        ("Suits never matter", {"suit_lock": True}),
        ("Suits never matter", {"jokers": "one", "spade_three": True}),
        ("may not pass", {"pass_lead": True}),
        ("only the highest card", {"jokers": "one"}),
        ("all of one rank", {"runs": "overlap"}),
        ("scores 2 points", {"points": "every_place"}),
    ],
)
def test_a_claim_of_the_standard_game_goes_where_it_is_untrue(claim, rules):
    assert claim in text() and claim not in text(**rules)
