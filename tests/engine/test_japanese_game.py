import pytest

from president_gui.engine import IllegalAction, Rules
from president_gui.engine.cards import cards_text
from president_gui.engine.events import Fell, Opens
from president_gui.engine.rules import PRESETS, applies, house_values, parse_rules, simplified
from tests.engine.helpers import choices, hands, play, start, told

DOWNFALL = {"downfall": True, "exchange": "none", "later_lead": "last"}


def test_the_president_falls_when_another_player_is_first_out():
    deal = start("5C AS", "6C 7C", "8C 9C", "4C", previous=(0, 1, 2, 3), **DOWNFALL)
    assert told(deal, "4C")[2] == "Ann did not stay President, and falls to 4th place."
    deal = play(deal, "4C")
    assert (hands(deal), deal.turn, deal.table.places) == (["", "6C 7C", "8C 9C", ""], 1, (3, None, None, 0))
    view = deal.view(1)
    assert (cards_text(view.events[-1].cards), cards_text(view.unseen)) == ("5C AS", "8C 9C")


def test_a_downfall_can_end_the_deal():
    assert play(start("5C", "6C", "4C", previous=(0, 1, 2), **DOWNFALL), "4C").finish_order == (2, 1, 0)


def test_the_fallen_president_takes_the_worst_place_still_free():
    deal = start("5C", "4C", "8C", "9C", "2C", previous=(0, 1, 2, 3, 4), no_top_finish=True, **DOWNFALL)
    deal = play(deal, "2C")
    assert deal.hands[0]  # a demoted player has not taken first place
    assert play(deal, *["pass"] * 4, "5C").table.places[0] == 0
    deal = start("3C 5C", "4C", "8C", "9C", "2C", previous=(0, 1, 2, 3, 4), no_top_finish=True, **DOWNFALL)
    assert play(deal, "2C", *["pass"] * 4, "3C", "4C").table.places == (3, 0, None, None, 4)


def test_nobody_falls_in_a_first_deal_or_when_left_alone_with_cards():
    first = play(start("4C", "5C", "6C", downfall=True), "4C")
    alone = start("3C 5C", "4C", "2C", previous=(0, 1, 2), no_top_finish=True, **DOWNFALL)
    alone = play(alone, "2C", "pass", "pass", "3C", "4C")
    assert not any(isinstance(event, Fell) for event in first.events + alone.events)
    assert alone.finish_order == (1, 0, 2)


def test_a_player_may_beat_their_own_play_after_the_others():
    deal = play(start("4C 5C 9C", "3C", "3D", own_play=True), "4C", "pass", "pass")
    assert (deal.turn, choices(deal)) == (0, ["5C", "9C", "pass"])
    assert play(deal, "5C").turn == 1
    assert (play(deal, "pass").turn, play(deal, "pass").table.pile) == (0, ())


def test_a_player_who_is_out_is_not_asked_about_their_own_play():
    deal = play(start("4C", "3C", "3D", own_play=True), "4C", "pass", "pass")
    assert (deal.turn, deal.table.pile) == (1, ())


def test_the_lead_is_passed_on_until_the_last_player_must_take_it():
    deal = start("4C", "5C", "3C 3D", pass_lead=True)
    assert told(deal, "pass") == ["You passed the lead on."]
    deal = play(deal, "pass", "pass")
    assert (deal.turn, choices(deal), play(deal, "3C").turn) == (2, ["3C", "3C 3D"], 0)
    with pytest.raises(IllegalAction, match="you have to take it"):
        play(deal, "pass")


def test_passing_the_lead_counts_for_lockout():
    deal = play(start("9C", "4C 4D", "5C 5D", pass_lead=True, lockout=True), "pass", "4C", "5C")
    assert deal.turn == 1


def test_the_three_of_diamonds_leads_anything_or_else_the_dealers_left_does():
    assert play(start("4C", "3D 9C", "3C", first_lead="three_of_diamonds"), "9C").turn == 2
    assert start("4C", "9C", "3C", first_lead="three_of_diamonds").turn == 0


AS_FIRST = {"later_lead": "as_first", "first_lead": "three_of_diamonds", "previous": (0, 1, 2)}


def test_the_hands_after_the_exchange_decide_the_lead():
    deal = start("3C 3D", "5C", "6C 7C", **AS_FIRST)
    assert choices(deal) == ["give 3C", "give 3D", "give 7C"]
    assert [play(deal, gift).turn for gift in ("give 3C", "give 3D")] == [0, 2]
    assert told(deal, "give 3D")[1] == "Cy holds the 3 of diamonds and leads."


def test_nobody_learns_where_the_leading_card_is_until_the_exchange_is_over():
    one, other = start("3D 4C", "5C", "6C 7C", **AS_FIRST), start("4C 6C", "5C", "3D 7C", **AS_FIRST)
    assert one.view(1) == other.view(1)
    assert one.view_as_dealt(1) == other.view_as_dealt(1)


def test_as_first_may_mean_the_dealers_left_in_the_new_seating():
    deal = start("4C", "5C", "6C", previous=(1, 0, 2), later_lead="as_first", reseat=True, exchange="none")
    assert deal.turn == 1
    assert start("4C", "5C", "6C", exchange="none", **AS_FIRST).events[-1] == Opens(0, None)


def test_the_history_is_the_plays_and_passes():
    deal = play(start("3C 4C", "5C", "6C 7C", previous=(0, 1, 2)), "give 3C", "4C", "pass")
    for seat in (0, 1, None):
        assert [(who, str(action)) for who, action in deal.view(seat).history] == [(0, "4C"), (1, "pass")]


TYCOON = (
    "jokers=two exchange=double lockout=true revolution=true eights_clear=true spade_three=true "
    "downfall=true first_lead=three_of_diamonds later_lead=last points=every_place"
)
CONTEST = (
    "jokers=one exchange=double lockout=true revolution=true eights_clear=true spade_three=true runs=above "
    "run_effects=true suit_lock=true own_play=true pass_lead=true first_lead=three_of_diamonds "
    "later_lead=as_first points=every_place"
)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Jokers", "jokers=two exchange=double"),
        ("Tycoon", TYCOON),
        ("Daifugo", f"{TYCOON} jokers=one runs=overlap suit_lock=true no_top_finish=true"),
        ("Contest", CONTEST),
    ],
)
def test_the_presets(name, text):
    rules = parse_rules(text.split())
    assert house_values(PRESETS[name]) == house_values(rules)
    assert simplified(rules) == rules


@pytest.mark.parametrize(
    ("name", "without", "given"),
    [
        ("give_back", Rules(exchange="none"), Rules()),
        ("joker_use", Rules(), Rules(jokers="one")),
        ("spade_three", Rules(jokers="one", twos_clear=True), Rules(jokers="one")),
        ("run_effects", Rules(runs="above"), Rules(runs="above", revolution=True)),
    ],
)
def test_some_options_apply_only_with_others(name, without, given):
    assert (applies(name, without), applies(name, given)) == (False, True)
