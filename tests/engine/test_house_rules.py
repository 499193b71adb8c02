from dataclasses import fields
from pathlib import Path

import pytest

from president_gui.engine import Rules
from president_gui.engine.events import Skipped
from president_gui.engine.rules import (
    OPTIONS,
    PRESETS,
    Choice,
    house_values,
    parse_rules,
    rules_from,
)
from tests.engine.helpers import HOUSE_VALUES, choices, hands, play, start

NINES = "9C 9D 9H 9S"


def leads(deal):
    return None if deal.table.pile else deal.turn


def test_lockout_lasts_until_the_pile_clears():
    deal = play(start("4C 6C 3C 3S", "KC 3D", "5C 3H", lockout=True), "4C", "pass", "5C", "6C")
    assert deal.turn == 2
    assert play(deal, "pass", "3C").turn == 1


def test_with_everyone_else_locked_out_a_play_wins_the_pile():
    assert leads(play(start("4C 6C", "KC", "5C 3H", lockout=True), "4C", "pass", "5C", "pass")) == 2
    deal = start("4C 6C 3C", "KC", "5C", "7C", lockout=True)
    assert leads(play(deal, "4C", "pass", "5C", "pass", "6C")) == 0


def test_the_double_exchange_sends_both_up_before_any_come_back():
    deal = start("3C 4C", "5C 6C", "7C QC", "8C KC AC", previous=(0, 1, 2, 3), exchange="double")
    assert (hands(deal), deal.turn) == (["3C 4C KC AC", "5C 6C QC", "7C", "8C"], 0)
    deal = play(deal, "give 3C KC")
    assert deal.turn == 1
    deal = play(deal, "give 5C")
    assert (hands(deal), leads(deal)) == (["4C AC", "6C QC", "5C 7C", "3C 8C KC"], 0)


def test_with_three_players_the_double_exchange_leaves_the_middle_alone():
    deal = start("3C 3D", "5C 2C", "8C KC KD", previous=(0, 1, 2), exchange="double")
    assert choices(deal) == ["give 3C 3D", "give 3C KC", "give KC KD"]
    assert hands(play(deal, "give 3C 3D")) == ["KC KD", "5C 2C", "3C 3D 8C"]


def test_as_many_cards_go_back_as_came():
    assert choices(start("3C", "5C", "KC", previous=(0, 1, 2), exchange="double")) == ["give 3C", "give KC"]


def test_no_exchange():
    deal = start("3C", "4C", "2C", previous=(1, 0, 2), exchange="none")
    assert (hands(deal), choices(deal)) == (["3C", "4C", "2C"], ["4C"])


def test_the_lowest_card_goes_back_without_an_action():
    deal = start("4S 4D 9C", "5C", "6C KC", previous=(0, 1, 2), give_back="lowest")
    assert (hands(deal), choices(deal)) == (["4S 9C KC", "5C", "4D 6C"], ["4S", "9C", "KC"])


def test_the_lowest_card_may_be_the_one_received():
    assert hands(start("AC", "5C", "3C 4C", previous=(0, 1, 2), give_back="lowest")) == ["AC", "5C", "3C 4C"]


@pytest.mark.parametrize(("rule", "next_turn"), [("allowed", 2), ("skips", 3)])
def test_an_equal_rank(rule, next_turn):
    assert play(start("7C 3C", "7D 3D", "8C", "9C", equal_rank=rule), "7C", "7D").turn == next_turn


def test_a_skipped_player_misses_the_round_but_is_not_locked_out():
    deal = play(start("7C 9C 3C", "7D 3D", "KC", equal_rank="skips", lockout=True), "7C", "7D")
    assert leads(play(deal, "pass")) == 1
    assert play(deal, "9C", "pass").turn == 2


def test_a_skip_that_leaves_nobody_to_ask_clears_the_pile():
    deal = play(start("7C", "7D 3D", "KC", equal_rank="skips"), "7C", "7D")
    assert (leads(deal), Skipped(2) in deal.events) == (1, True)


def test_twos_clear_on_a_lead_and_singly_on_any_set():
    assert leads(play(start("2C 3C", "4C", "5C", twos_clear=True), "2C")) == 0
    deal = play(start("5C 5D 5H 3C", "2C 2D 2H 4C", "6C", twos_clear=True), "5C 5D 5H")
    assert choices(deal) == ["2C", "2C 2D 2H", "pass"]
    assert leads(play(deal, "2C")) == 1


def test_after_going_out_on_a_clear_the_next_holder_leads():
    assert leads(play(start("3C 4C", "2C", "5C", twos_clear=True), "3C", "2C")) == 2


def test_four_of_a_rank_clear_from_one_play():
    assert leads(play(start(f"{NINES} 3C", "4C", "5C", four_clears=True), NINES)) == 0


def test_four_of_a_rank_clear_from_several_plays_and_skip_nobody():
    deal = start("9C 9D 3C", "9H 9S 4C", "5C", four_clears=True, equal_rank="skips")
    deal = play(deal, "9C 9D", "9H 9S")
    assert (leads(deal), Skipped(2) in deal.events) == (1, False)


def test_it_takes_all_four_singles_to_clear():
    deal = start("9C 9S 3C", "9D 4C", "9H 5C", four_clears=True, equal_rank="allowed")
    deal = play(deal, "9C", "9D", "9H")
    assert (leads(deal), leads(play(deal, "9S"))) == (None, 0)


def test_a_revolution_takes_effect_at_once_and_the_next_undoes_it():
    deal = play(start(f"{NINES} 3C", "4C 4D 4H 4S KC KD KH KS", "5C", revolution=True), NINES)
    assert choices(deal) == ["4C 4D 4H 4S", "pass"]
    assert not play(deal, "4C 4D 4H 4S").table.reversed


def test_a_revolution_outlasts_its_pile_and_makes_three_the_top_rank():
    deal = start(f"{NINES} 2C 5C", "3C 4C", "6C", revolution=True, twos_clear=True)
    deal = play(deal, NINES, "pass", "pass", "2C")
    assert choices(deal) == ["3C", "4C", "pass"]
    assert leads(play(deal, "3C")) == 1


def test_four_cards_from_two_plays_are_no_revolution():
    deal = start("9C 9D 3C", "9H 9S 4C", "5C", revolution=True, equal_rank="allowed")
    assert not play(deal, "9C 9D", "9H 9S").table.reversed


def test_the_top_rank_is_judged_before_the_play():
    rules = {"revolution": True, "twos_clear": True, "no_top_finish": True}
    twos = play(start("2C 2D 2H 2S", "4C", "5C", **rules), "2C 2D 2H 2S")
    threes = play(start("3C 3D 3H 3S", "4C", "5C", **rules), "3C 3D 3H 3S")
    assert (twos.table.places[0], leads(twos)) == (2, 1)
    assert (threes.table.places[0], leads(threes)) == (0, None)


def test_finishing_on_the_top_rank_takes_the_worst_free_place():
    deal = play(start("2C", "2D", "4C", "5C 6C", no_top_finish=True), "2C")
    assert choices(deal) == ["pass"]
    assert play(deal, "pass", "pass", "pass", "2D", "pass", "pass", "4C").finish_order == (2, 3, 1, 0)


def test_the_three_of_clubs_leads_anything_in_the_first_deal_only():
    assert choices(start("4C", "3C 9C", "3D", first_lead="three_of_clubs")) == ["3C", "9C"]
    assert start("4C", "5C", "3D", first_lead="three_of_clubs").turn == 0
    assert start("4C", "3C", "3D", previous=(2, 1, 0), exchange="none", first_lead="three_of_clubs").turn == 2


def test_the_last_finisher_leads_with_or_without_an_exchange():
    assert play(start("3C", "4C", "5C", previous=(0, 2, 1), later_lead="last"), "give 3C").turn == 1
    assert start("3C", "4C", "5C", previous=(0, 2, 1), later_lead="last", exchange="none").turn == 1


def test_reseating_makes_the_finishing_order_clockwise():
    deal = start("3C", "4C", "9C 5C", "6C", previous=(2, 0, 3, 1), reseat=True, exchange="none")
    assert [play(deal, "9C", *["pass"] * passes).turn for passes in range(4)] == [0, 3, 1, 2]


def test_the_table_of_options_describes_every_field_with_its_default_first():
    assert [(o.name, o.choices[0].value) for o in OPTIONS] == [(f.name, f.default) for f in fields(Rules)]


@pytest.mark.parametrize(("name", "value"), HOUSE_VALUES)
def test_rules_survive_being_typed_and_stored(name, value):
    rules = Rules(**{name: value})
    assert parse_rules([f"{name}={value}"]) == rules_from(house_values(rules)) == rules


@pytest.mark.parametrize(
    ("text", "listed"),
    [("wilds=true", "lockout, exchange"), ("exchange=3", "single, double, none"), ("reseat", "false, true")],
)
def test_a_wrong_name_or_value_lists_the_valid_ones(text, listed):
    with pytest.raises(ValueError, match=listed):
        parse_rules([text])


@pytest.mark.parametrize("values", [{"lockout": 1}, {"lockout": "false"}, {"exchange": None}])
def test_a_value_of_the_wrong_type_is_refused(values):
    with pytest.raises(ValueError, match="cannot be"):
        Rules(**values)


def test_the_rules_page_lists_every_option_and_preset():
    page = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    for option in OPTIONS:
        standard, first, *others = [choice.word for choice in option.choices] + ["QH"] * bool(option.cards)
        assert f"| `{option.name}` | `{standard}` | `{first}` |" in page
        assert all(f"| `{word}` |" in page for word in others)
    for name, rules in PRESETS.items():
        values = ", ".join(f"`{key}={Choice(value).word}`" for key, value in house_values(rules).items())
        assert f"| {name} | {values or 'none'} |" in page
