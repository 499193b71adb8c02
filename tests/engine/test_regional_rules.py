"""Each sentence of the regional rules, by example. `test_properties` holds all their mixes to the referee."""

import doctest

import pytest

from president_gui.engine import Deal, IllegalAction, Rules, ladder, parse_action
from president_gui.engine.cards import cards_text
from president_gui.engine.rules import PRESETS, house_values, parse_rules, rules_from
from president_gui.engine.scoring import totals
from president_gui.engine.shuffle import seeded_deal
from president_gui.text.cards import play_name
from tests.engine.helpers import choices, hands, on_pile, play, start, told


def refused(deal, action):
    with pytest.raises(IllegalAction) as error:
        play(deal, action)
    return str(error.value)


def test_the_ladders_own_example():
    assert doctest.testmod(ladder) == (0, 2)


def test_the_presets():
    assert {name: house_values(PRESETS[name]) for name in ("French", "German", "Spanish")} == {
        "French": {
            "exchange": "double",
            "equal_rank": "allowed",
            "twos_clear": True,
            "first_lead": "QH",
            "later_lead": "last",
        },
        "German": {"deck": "thirty_two", "first_lead": "7D"},
        "Spanish": {"deck": "forty", "exchange": "double", "later_lead": "last", "points": "every_place"},
    }


def test_cards_as_values():
    assert Rules(first_lead="3C") == Rules(first_lead="three_of_clubs")
    assert parse_rules(["first_lead=3d"]).first_lead == "three_of_diamonds"
    assert parse_rules(["first_lead=qh", "top_card=10s"]) == Rules(first_lead="QH", top_card="TS")
    assert Rules(top_card="3C").top_card == "3C"
    for value in ("X1", "1H", "", True, ["QH"]):
        with pytest.raises(ValueError, match="Its values are: none, or a card such as QH"):
            rules_from({"top_card": value})
        with pytest.raises(ValueError, match="or a card such as QH"):
            Rules(first_lead=value)


def test_ace_high():
    deal = start("2C KC AC", "2D 3D AD", "4H 5H", order="ace_high", twos_clear=True)
    assert choices(deal) == ["2C", "KC", "AC"]
    assert choices(play(deal, "2C")) == ["3D", "AD", "pass"]
    assert told(deal, "AC")[-1] == "An ace clears the pile, and you lead."
    later = start("2C 3C", "4C", "2D KD AD", order="ace_high", give_back="lowest", previous=(0, 1, 2))
    assert hands(later) == ["3C AD", "4C", "KD 2C 2D"]


def test_a_revolution_names_the_ends_of_the_ladder():
    deal = start("9C 9D 9H 9S KC", "7C", "8C", deck="thirty_two", revolution=True)
    assert told(deal, "9C 9D 9H 9S")[1] == "You started a revolution: 7 is now highest and ace lowest."


@pytest.mark.parametrize(
    ("rules", "run", "name"),
    [
        ({"order": "ace_high"}, "2H 3H 4H", "2 to 4"),
        ({"order": "ace_high"}, "KH AH X1=+H", "king to one above the ace"),
        ({"order": "ace_high"}, "2H 3H X1=-H", "one below the 2 to 3"),
        ({"deck": "forty"}, "6H 7H JH", "6 to jack"),
        ({"deck": "thirty_two"}, "7H 8H X1=-H", "one below the 7 to 8"),
    ],
)
def test_runs_follow_the_ladder(rules, run, name):
    held, action = " ".join(word[:2] for word in run.split()), parse_action(run)
    assert action in start(held, "JC", "QC", runs="overlap", jokers="one", **rules).legal_actions()
    assert str(play_name(action.play)) == f"a run of hearts from {name}"
    assert "must follow one another" in refused(start(held, "JC", "QC", runs="overlap", jokers="one"), run)


def test_a_joker_stands_only_for_a_rank_on_the_ladder():
    deal = start("6H 7H X1", "JC", "QC", runs="overlap", jokers="one", deck="forty")
    assert refused(deal, "6H 7H X1=8H") == "These rules have no card 8H in the deck."


@pytest.mark.parametrize(
    ("players", "rules", "each", "spare"),
    [
        (2, Rules(), 15, 22),
        (2, Rules(spare_cards="shown", jokers="two"), 15, 24),
        (2, Rules(deck="forty"), 13, 14),
        (2, Rules(deck="forty", jokers="two"), 14, 14),
        (2, Rules(deck="thirty_two"), 10, 12),
        (5, Rules(spare_cards="hidden"), 10, 2),
        (6, Rules(spare_cards="hidden", deck="thirty_two", jokers="one"), 5, 3),
    ],
)
def test_hidden_spare_cards_are_unseen_until_the_deal_is_over(players, rules, each, spare):
    deal = seeded_deal(1, 0, players, rules)
    view = deal.view(0)
    assert (view.counts, view.hidden_spare, view.spare) == ((each,) * players, spare, ())
    assert tuple(sorted(view.hand + view.unseen)) == rules.cards
    while deal.turn is not None:
        deal = deal.apply(deal.legal_actions()[0])
    end = deal.view(0)
    assert (len(end.spare), end.hidden_spare) == (spare, 0)
    assert not set(end.spare) & set(sum(deal.dealt, ()))


def test_shown_spare_cards_count_as_played():
    deal = seeded_deal(1, 0, 5, Rules(spare_cards="shown"))
    view = deal.view(None)
    assert (view.counts, len(view.spare), len(view.unseen)) == ((10,) * 5, 2, 50)
    assert not set(view.spare) & set(view.unseen)


def test_nobody_learns_that_the_leading_card_is_spare():
    rules = Rules(first_lead="QH", later_lead="as_first", exchange="none")
    held, spare = (Deal.from_hands([card, "4C"], 1, rules, (0, 1)) for card in ("QH", "5C"))
    assert held.view(1) == spare.view(1)


def test_two_players():
    deal = play(start("3C", "4C 5C"), "3C")
    assert (deal.finish_order, totals(2, [deal.finish_order], deal.rules)) == ((0, 1), (2, 0))
    assert play(start("2C", "4C 5C", no_top_finish=True), "2C").finish_order == (1, 0)


def test_any_card_may_lead_and_must_open():
    deal = start("3C", "4C QC QH", "5C", first_lead="QH", must_open=True, pass_lead=True)
    assert (deal.turn, choices(deal)) == (1, ["QH", "QC QH"])
    for action in ("QC", "pass"):
        assert refused(deal, action).startswith("You lead because you hold the queen of hearts")
    assert "4C" in choices(play(deal, "QH", "pass", "pass"))
    assert choices(start("3C", "4C", "5C", first_lead="QH", must_open=True, pass_lead=True)) == ["3C", "pass"]


def test_bigger_sets():
    cards = "4C 4D 9C 9D X1 X2"
    assert choices(on_pile(["9H"], cards, bigger_sets="same_or_higher", joker_use="high"))[:1] == ["9C 9D"]
    assert "X1 X2" in choices(on_pile(["9H"], cards, bigger_sets="same_or_higher"))
    assert "4C 4D" in choices(on_pile(["9H"], cards, bigger_sets="any_rank"))
    assert refused(on_pile(["9H"], cards, bigger_sets="same_or_higher"), "4C 4D") == (
        "A bigger set can't be of a weaker rank, so a pair of 4s can't go on a single 9."
    )
    assert "locked" in refused(
        on_pile(["3H", "5H"], "9H 9D", bigger_sets="any_rank", suit_lock=True), "9H 9D"
    )
    fours = on_pile(["9H"], "9C 9D 9S", bigger_sets="any_rank", four_clears=True)
    assert told(fours, "9C 9D 9S")[-1] == "Four 9s clear the pile, and you lead."


def test_a_jack_reverses_the_order_until_the_pile_clears():
    deal = start("JC 3C 4C", "9D QD", "5H KH", jack_back=True)
    assert told(deal, "JC")[1] == "A jack reverses the order: 3 is highest until the pile clears."
    assert refused(play(deal, "JC"), "QD") == (
        "A jack has reversed the order, so a single queen can't beat a single jack."
    )
    assert choices(play(deal, "JC", "pass", "pass", "4C")) == ["9D", "QD", "pass"]


def test_a_revolution_outlasts_the_jacks_that_cancel_it():
    deal = play(start("JC JD JH JS 5C", "4D", "6H", jack_back=True, revolution=True), "JC JD JH JS")
    assert not deal.table.reversed
    assert play(deal, "pass", "pass").table.reversed


def test_only_the_top_cards_of_the_pile_make_a_four():
    rules = {"jack_back": True, "four_clears": True}
    assert on_pile(["9C 9D", "JC JD", "9H 9S"], "3C", **rules).table.pile


def test_one_joker_may_beat_any_set():
    assert "X1" in choices(on_pile(["2C 2D 2H"], "X1", joker_beats="any_set"))
    assert "X1" not in choices(on_pile(["3C 4C 5C"], "X1", joker_beats="any_set", runs="above"))


def test_the_top_card_alone_is_a_joker():
    deal = start("2C 4C", "8C 8H 5D", "3S 2D 6C", top_card="8H", eights_clear=True)
    assert choices(play(deal, "2C")) == ["8H", "pass"]
    assert choices(play(deal, "4C")) == ["5D", "8C", "8H", "pass"]
    assert told(play(deal, "4C"), "8H") == ["You played the 8 of hearts, the top card."]
    assert refused(play(deal, "4C", "8H"), "2D") == "The 8 of hearts is the top card. Nothing beats it."
    assert told(start("8H", "4C", "5C", top_card="8H", no_top_finish=True), "8H")[1] == (
        "You went out on the top card and drop to 3rd place."
    )


def test_the_top_card_is_ordinary_in_a_set_and_in_the_exchange():
    assert choices(play(start("4C 4H 3C", "5C 5D", "6C", top_card="4H"), "4C 4H")) == ["5C 5D", "pass"]
    later = start("3C", "5C", "4H 6C", top_card="4H", previous=(0, 1, 2))
    assert cards_text(later.hands[0]) == "3C 6C"


def test_the_3_of_spades_as_top_card_still_beats_a_joker():
    deal = on_pile(["X1"], "3S", top_card="3S", spade_three=True)
    assert told(deal, "3S")[-1] == "The 3 of spades beats the joker and clears the pile, and you lead."
    assert refused(on_pile(["3S"], "X1", top_card="3S", spade_three=True), "X1").endswith("Nothing beats it.")
