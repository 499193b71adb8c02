"""What the baselines, easy and medium all know."""

import hashlib
import random

import pytest

from president_gui.bots import make_bot
from president_gui.bots.arena import BASELINES, random_mix
from president_gui.bots.classic import CLASSIC_OPTIONS
from president_gui.bots.tactics import safe_actions
from president_gui.engine import Rules
from president_gui.engine.rules import PRESETS
from president_gui.engine.shuffle import seeded_deal
from tests.bots.tables import position

SENSIBLE = ("greedy", "keeper", "easy", "medium")
each_bot = pytest.mark.parametrize("name", SENSIBLE)
OTHERS = ["4D 6S 7C 9D TC JS QD KC", "4S 6D 7S 9C TD JC QS AD"]


def bot(name, seed):
    return BASELINES[name](seed) if name in BASELINES else make_bot(name, seed)


def picks(name, view):
    return {str(bot(name, seed).choose(view)) for seed in range(12)}


@each_bot
def test_a_run_is_led_whole(name):
    assert picks(name, position(["3H 4H 5H 6H KD 2C", *OTHERS], runs="overlap")) == {"3H 4H 5H 6H"}


@each_bot
def test_a_joker_is_kept_while_a_card_will_do(name):
    assert picks(name, position(["3H 5C 8D 8H KD X1", *OTHERS], jokers="one")) <= {"3H", "5C"}
    view = position([OTHERS[0], "3H 5C 8D 8H KD X1", OTHERS[1]], "4D", jokers="one")
    assert picks(name, view) == {"5C"}


@each_bot
def test_a_joker_helps_to_go_out(name):
    assert picks(name, position(["5C X1", *OTHERS], jokers="one")) == {"5C X1=5D"}
    assert picks(name, position(["3H 5H X1", *OTHERS], jokers="one", runs="above")) == {"3H 5H X1=4H"}


@each_bot
@pytest.mark.parametrize(("hand", "spent"), [("5C X1", "X1"), ("5C 8D", "8D"), ("5C 2D", "2D")])
def test_a_forbidden_card_is_not_left_for_last(name, hand, spent):
    view = position([hand, *OTHERS], jokers="one", eights_clear=True, no_top_finish=True)
    assert picks(name, view) == {spent}


@each_bot
def test_the_three_of_spades_takes_a_joker(name):
    view = position(["4D 6S X1", "3S 5C 9H KD", OTHERS[1]], "X1", jokers="one", spade_three=True)
    assert picks(name, view) == {"3S"}


@each_bot
def test_a_revolution_is_started_only_for_a_weak_hand(name):
    four, rules = "5C 5D 5H 5S", {"revolution": True, "jokers": "one"}
    assert four not in picks(name, position([f"{four} KD AC AH 2C 2D", *OTHERS], **rules))
    assert picks(name, position([f"{four} 6C 6H 7D 7H", *OTHERS], **rules)) == {four}


@each_bot
def test_a_pile_already_won_is_not_won_again_with_a_top_card(name):
    view = position(["3H 4H 5C 6C KD 2C", *OTHERS], "KD", "pass", "pass", own_play=True)
    assert picks(name, view) == {"pass"}


@each_bot
def test_a_lead_is_not_given_away(name):
    assert "pass" not in picks(name, position(["3C KD KH AC AH", *OTHERS], pass_lead=True))


@pytest.mark.parametrize("number", range(24))
def test_any_mix_is_played_legally_and_nobody_strands_themselves_by_choice(number):
    rules, players = PRESETS["Daifugo"] if number < 6 else random_mix(number), 3 + number % 6
    bots = [bot(name, number) for name in SENSIBLE]
    deal = seeded_deal(number, 1, players, rules, tuple(range(players)))
    while deal.turn is not None:
        view = deal.view(deal.turn)
        actions = view.legal_actions()
        safe = [action for action in actions if view.demotion_risk(action) is None]
        chosen = [each.choose(view) for each in bots]
        assert {*chosen, *safe_actions(view, actions)} <= set(safe or actions), view
        deal = deal.apply(chosen[len(deal.events) % len(bots)])


def classic_play(name):
    digest, player = hashlib.sha256(), bot(name, 1)
    for seed in range(18):
        luck, players = random.Random(seed), 3 + seed % 6
        rules = Rules(**{option.name: luck.choice(option.choices).value for option in CLASSIC_OPTIONS})
        deal = seeded_deal(seed, 1, players, rules, tuple(range(players)))
        while deal.turn is not None:
            action = player.choose(deal.view(deal.turn))
            digest.update(str(action).encode())
            deal = deal.apply(action)
    return digest.hexdigest()[:12]


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("random", "5c6b7e302dec"),
        ("greedy", "d0f615682592"),
        ("keeper", "baff7a8ddeaf"),
        ("easy", "6935b5a971a6"),
        ("medium", "9a7b680143dc"),
    ],
)
def test_play_under_the_classic_rules_is_that_of_the_first_release(name, digest):
    """Published figures are measured against these bots."""
    assert classic_play(name) == digest


@each_bot
def test_a_high_run_that_goes_out_is_never_hoarded(name):
    hands = ["3C 4C 5C 6C 7C 8C AD", "9H TH JH QH KH X1", "4D 5S"]
    assert "pass" not in picks(name, position(hands, "3C 4C 5C 6C 7C 8C", jokers="one", runs="overlap"))
