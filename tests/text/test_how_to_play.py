import pytest

from president_gui.engine.rules import OPTIONS, PRESETS, Rules, house_values, rules_from, simplified
from president_gui.text.how_to_play import rule_lines
from president_gui.text.places import TYCOON, Titles


def lines(rules):
    return [line for section in rule_lines(rules).values() for line in section]


def text(**rules):
    return " ".join(line.text for line in lines(Rules(**rules)))


@pytest.mark.parametrize("preset", PRESETS)
def test_each_house_rule_is_explained_exactly_when_it_is_in_force(preset):
    for option in OPTIONS:
        for choice in option.choices + option.cards[-5:]:
            rules = rules_from(house_values(PRESETS[preset]) | {option.name: choice.value})
            in_force = set(house_values(simplified(rules))) | ({"joker_use"} if rules.joker_count else set())
            in_force -= set() if rules.leading_card else {"first_lead"}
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
        ("Suits never matter", {"top_card": "QH"}),
        ("only the highest card", {"top_card": "QH"}),
        ("The whole deck is dealt", {"spare_cards": "shown"}),
        ("A 2 is only the highest card", {"order": "ace_high"}),
        ("The lowest card is a 3", {"deck": "thirty_two"}),
        ("Two players get 15 cards", {"deck": "forty"}),
    ],
)
def test_a_claim_of_the_standard_game_goes_where_it_is_untrue(claim, rules):
    assert claim in text() and claim not in text(**rules)


def whole(*args):
    return " ".join(line.text for section in rule_lines(*args).values() for line in section)


@pytest.mark.parametrize(
    "claim", ["The whole deck is dealt", "the second is", "Vice-President 1", "out at once"]
)
def test_a_claim_about_a_larger_table_goes_with_two_players(claim):
    rules = Rules(downfall=True)
    assert claim in whole(rules, Titles(), 4) and claim not in whole(rules, Titles(), 2)


def test_every_sentence_uses_the_titles_in_force():
    rules = Rules(downfall=True, exchange="double")
    words = whole(rules, Titles(last="Mouse", style=TYCOON))
    assert "The Mouse gives their two highest cards to the Tycoon." in words
    assert "the second from last is Poor" in words
    assert "president" not in words.lower() and "finisher" not in words
