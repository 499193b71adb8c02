import pickle
from itertools import pairwise

import pytest

from president_gui.engine import Deal, IllegalAction, parse_action
from president_gui.engine.cards import DECK
from president_gui.engine.events import Cleared, DealOver, Dealt, Passed, Played, WentOut
from president_gui.engine.notation import parse_cards
from president_gui.text.places import title
from tests.engine.helpers import choices, hands, play, start


@pytest.mark.parametrize(("low", "high"), list(pairwise("3456789TJQKA2")))
def test_each_rank_beats_the_one_below(low, high):
    assert f"{high}C" in choices(play(start(f"{low}S {low}H", f"{high}C", f"{low}D"), f"{low}S"))
    assert choices(play(start(f"{high}C {high}H", f"{low}S", f"{low}D"), f"{high}C")) == ["pass"]


def test_a_better_suit_does_not_beat_the_same_rank():
    assert choices(play(start("9C 3C", "9S", "4C"), "9C")) == ["pass"]


def test_a_two_is_not_wild_and_clears_nothing():
    assert choices(play(start("9C 9D 3C", "KC 2C", "4C"), "9C 9D")) == ["pass"]
    deal = play(start("2C 3C", "KC", "4C"), "2C")
    assert (deal.turn, len(deal.table.pile)) == (1, 1)


@pytest.mark.parametrize(("dealer", "leader"), [(0, 1), (1, 2), (2, 0)])
def test_the_dealers_left_leads(dealer, leader):
    assert Deal.from_hands(["3C", "4C", "5C"], dealer=dealer).turn == leader


def test_the_leader_plays_any_number_of_one_rank_and_cannot_pass():
    assert choices(start("5C 5D 5H 9C", "3C", "4C")) == ["5C", "5C 5D", "5C 5D 5H", "9C"]


def test_two_tens_are_beaten_by_two_jacks_not_by_an_ace_or_three():
    assert choices(play(start("TC TD 3C", "JC JD JH AS", "4C"), "TC TD")) == ["JC JD", "pass"]


def test_any_suits_that_are_held_may_be_played():
    assert hands(play(start("JC JD JH", "3C", "4C"), "JH JD"))[0] == "JC"


def test_a_player_may_pass_by_choice_and_come_back_in():
    deal = play(start("4C 6C 3C", "KC 3D", "5C 3H"), "4C", "pass", "5C", "6C")
    assert (deal.turn, choices(deal)) == (1, ["KC", "pass"])


def test_everyone_else_is_asked_once_and_then_the_last_player_leads():
    deal = play(start("4C 9C", "5C 3C", "6C 3D", "7C 3H"), "4C", "pass", "6C")
    for seat in (3, 0, 1):
        assert (deal.turn, len(deal.table.pile)) == (seat, 2)
        deal = play(deal, "pass")
    assert (deal.turn, deal.table.pile, choices(deal)) == (2, (), ["3D"])


def test_a_play_that_empties_a_hand_can_still_be_beaten():
    assert choices(play(start("9C", "3C 4C", "JC 5C"), "9C", "pass")) == ["JC", "pass"]


def test_if_nobody_beats_a_last_play_the_next_holder_leads():
    deal = play(start("9C", "3C 4C", "JC 5C"), "9C", "pass", "pass")
    assert (deal.turn, deal.table.pile) == (1, ())


def test_the_lead_passes_over_players_who_are_out():
    deal = play(start("3C KC", "4C", "5C 6C", "7C 8C"), "3C", "4C", "pass", "pass", "KC", "pass", "pass")
    assert (deal.turn, deal.table.pile) == (2, ())


def test_the_deal_ends_as_soon_as_one_player_holds_cards():
    deal = play(start("3C", "4C 2C", "5C"), "3C", "pass")
    assert deal.finish_order == ()
    deal = play(deal, "5C")
    assert (deal.turn, deal.finish_order, deal.legal_actions()) == (None, (0, 2, 1), ())


def test_titles():
    assert [title(place, 3) for place in range(3)] == ["President", "Vice-President", "Last finisher"]
    assert [title(place, 5) for place in range(2, 5)] == ["3rd", "4th", "Last finisher"]


def test_events_tell_the_story_in_order():
    assert play(start("9C", "3C", "4C 5C"), "9C", "pass", "pass", "3C").events == (
        Dealt(2),
        Played(0, parse_cards("9C")),
        WentOut(0, 0, demoted=False),
        Passed(1, locked_out=False),
        Passed(2, locked_out=False),
        Cleared(0, leader=1, cause="unbeaten"),
        Played(1, parse_cards("3C")),
        WentOut(1, 1, demoted=False),
        DealOver((0, 1, 2)),
    )


def test_the_highest_card_goes_up_even_out_of_a_set():
    deal = start("AC AS AH 3C", "4C 9C", "2C 5C", previous=(1, 2, 0))
    assert hands(deal) == ["3C AC AH", "4C 9C AS", "5C 2C"]
    assert (deal.turn, choices(deal)) == (1, ["give 4C", "give 9C", "give AS"])


@pytest.mark.parametrize("card", ["4C", "AS"])
def test_the_president_gives_back_any_card_and_leads(card):
    deal = play(start("AS 3C", "4C 9C", "5C", previous=(1, 2, 0)), f"give {card}")
    assert (hands(deal)[0], deal.turn, deal.table.debts) == (f"3C {card}", 1, ())


ON_TENS = play(start("TC TD 3C", "4C 4D TH TS JC JD JH AS", "5C"), "TC TD")
EXCHANGE = start("3C 4C", "5C", "6C 7C", previous=(0, 1, 2))
REFUSALS = [
    (ON_TENS, "AS", "A single ace can't beat a pair."),
    (ON_TENS, "JC JD JH", "Three jacks can't go on a pair. Play the same number of cards."),
    (ON_TENS, "4C 4D", "A pair of 4s can't beat a pair of 10s."),
    (ON_TENS, "TH TS", "A pair of 10s can't beat a pair of 10s. You need a higher rank."),
    (ON_TENS, "JC AS", "The cards of a play must all be of one rank."),
    (ON_TENS, "JC JS", "You don't hold the jack of spades."),
    (ON_TENS, "JC JC", "You can't use the jack of clubs twice."),
    (ON_TENS, "give 4C", "Cards are only given during the exchange."),
    (start("3C", "4C", "5C"), "pass", "You have the lead, so you can't pass."),
    (play(start("3C", "4C", "5C"), "3C", "4C"), "5C", "The deal is over."),
    (EXCHANGE, "3C", "You need to give back one card."),
    (EXCHANGE, "pass", "You need to give back one card."),
    (EXCHANGE, "give 3C 4C", "You need to give back one card."),
    (EXCHANGE, "give 5C", "You don't hold the 5 of clubs."),
    (
        start("3C", "5C", "6C 7C", previous=(0, 1, 2), exchange="double"),
        "give 3C",
        "You need to give back two cards.",
    ),
    (
        play(start("9C 9D 9H 9S 3C", "KC KD KH KS", "4C", revolution=True), "9C 9D 9H 9S"),
        "KC KD KH KS",
        "During a revolution, kings rank below 9s.",
    ),
]


@pytest.mark.parametrize(("deal", "action", "reason"), REFUSALS, ids=[reason for *_, reason in REFUSALS])
def test_every_refusal_names_its_reason(deal, action, reason):
    with pytest.raises(IllegalAction) as refused:
        play(deal, action)
    assert str(refused.value) == reason
    assert refused.value.reason == deal.view(deal.turn).refusal(parse_action(action))
    assert str(pickle.loads(pickle.dumps(refused.value))) == reason


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"hands": ["3C"]}, "2 to 8 players, not 1"),
        ({"hands": [[card] for card in DECK[:9]]}, "2 to 8 players, not 9"),
        ({"hands": ["3C", "4C", "3C"]}, "3 of clubs .* twice"),
        ({"hands": ["3C", "4C", ""]}, "at least one card"),
        ({"hands": ["3C", "4C", "XX"]}, "not a card"),
        ({"hands": ["3C", "4C", "5C"], "dealer": 3}, "seat from 0 to 2"),
        ({"hands": ["3C", "4C", "5C"], "previous": (0, 1, 1)}, "every seat once"),
    ],
)
def test_an_impossible_deal_is_refused(arguments, reason):
    with pytest.raises(ValueError, match=reason):
        Deal.from_hands(**arguments)
