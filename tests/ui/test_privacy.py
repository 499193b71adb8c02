"""Nothing that a seat may not know reaches its screen."""

import random
from dataclasses import replace

import pygame
import pytest

from president_gui.engine import Deal
from president_gui.engine.cards import without
from president_gui.engine.rules import PRESETS
from president_gui.record.match import DealRecord
from tests.matches import actions_of, scripted
from tools import tour

HANDS = ["3C 5C 9C KC", "4D 6D TD AD", "3H 7H JH 2H"]


def with_hidden_cards_moved(match, seat):
    """The same play so far, with the cards that the other seats still hold shared out afresh."""
    record = match.deals[-1]
    deal = record.state
    hidden = [card for other, hand in enumerate(deal.hands) if other != seat for card in hand]
    random.Random(1).shuffle(hidden)
    hands = [
        dealt if other == seat else (*without(dealt, held), *(hidden.pop() for _ in held))
        for other, (dealt, held) in enumerate(zip(deal.dealt, deal.hands, strict=True))
    ]
    moved = DealRecord(Deal.from_hands(hands, deal.table.dealer, deal.rules))
    for action in record.actions:
        moved = moved.after(action)
    assert moved.state.hands != deal.hands
    return match.with_last_deal(moved)


@pytest.mark.parametrize(
    ("preset", "humans", "turn"), [("Standard", 1, 0), ("Party", 1, 2), ("Lockout", 4, 1)]
)
def test_moving_hidden_cards_changes_no_pixel(drive, preset, humans, turn):
    seats = tour.seats_of(4, humans)
    matches = (tour.played(seats, 1, seed, PRESETS[preset]) for seed in range(50))
    match = next(each for each in matches if each.deals[0].positions()[0].turn == 0)
    mine = [number for number, deal in enumerate(match.deals[0].positions()) if deal.turn == 0]
    match = match.with_last_deal(match.deals[0].rewound(mine[turn]))

    def film(match):
        d = drive(match, new_user=True, speed="normal")
        d.services.store.update(auto_pass=False)
        frames = []
        for keys in ([], [], ["return"] * (humans > 1), ["c"], ["h"], ["l"], ["l", "v"]):
            d.press(*keys)
            d.step(dt=0.45)
            frames.append(d.pixels())
        return frames

    frames = film(match)
    assert len(set(frames)) > 3
    assert frames == film(with_hidden_cards_moved(match, 0))


def cards_on_show(d):
    return {str(key) for key, _ in d.table.stage.sprites if hasattr(key, "rank")}


def test_a_hand_is_covered_until_asked_for_and_hidden_at_once_after(drive):
    d = drive(scripted(HANDS, humans=3), speed="normal")
    d.until_needed()
    assert (cards_on_show(d), "Next to play Ann" in d.text) == (set(), True)
    d.press("return")
    assert cards_on_show(d) == set(HANDS[0].split())
    d.press("5", "return")
    assert cards_on_show(d) == {"5C"}
    d.until_needed()
    assert "Next to play Ben" in d.text
    assert "Ann played a single 5." in d.text


@pytest.mark.parametrize("habit", ["held key", "double press", "double click"])
def test_the_press_that_played_does_not_lift_the_next_cover(drive, habit):
    d = drive(scripted(HANDS, humans=3))
    d.press("return", "5")
    if habit == "held key":
        for _ in range(30):
            d.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
            d.step(dt=0.05)
    elif habit == "double press":
        d.press("return", "return")
    else:
        point = d.point_on("play")
        d.click_at(point)
        d.click_at(point)
    assert actions_of(d.table.session) == ["5C"]
    assert d.table.covered


def test_a_resumed_or_paused_match_is_covered(drive):
    d = drive(scripted(HANDS, "5C", humans=2))
    assert d.table.covered
    d.press("return", "escape", "escape")
    assert d.table.covered
    assert cards_on_show(d) == {"5C"}


def test_one_human_is_never_covered(drive):
    assert cards_on_show(drive(scripted(HANDS))) == set(HANDS[0].split())


def test_only_its_two_players_see_the_exchange(drive):
    d = drive(scripted(HANDS, humans=3, previous=(0, 1, 2)))
    assert "hearts" not in d.text
    d.press("return")
    assert "the 2 of hearts" in d.text
    d.press("3", "return", "5", "return")
    for seat, secret in ((1, False), (2, True)):
        d.wait(1)
        d.press("l")
        assert "hearts" not in d.text and "clubs" not in d.text
        d.press("l", "return", "l")
        assert d.table.session.viewer == seat
        assert ("the 3 of clubs" in d.text, "the 2 of hearts" in d.text) == (secret, secret)
        d.press("l", "p")


def test_a_forced_pass_looks_like_a_chosen_one(drive):
    def after_bens_pass(ben, cy):
        d = drive(scripted(["KC 3C", ben, cy], "KC", humans=3), new_user=True)
        cover = d.pixels()
        d.press("return", "p")
        d.wait(1)
        return cover, d.pixels()

    assert after_bens_pass("4D 5D", "AH 6H") == after_bens_pass("4D AH", "5D 6H")


def test_replay_offers_only_finished_deals(drive):
    match = tour.played(tour.seats_of(4), 1)
    d = drive(replace(match, seed=3).with_next_deal())
    d.press("escape")
    d.click("main-menu", "history")
    assert d.offers("replay:0") and not d.offers("replay:1")
    d.click("replay:0")
    d.press("n")
    assert "Replay of deal 1" in d.text


def test_tapping_to_hurry_a_bot_does_not_lift_the_next_cover(drive):
    d = drive(scripted(HANDS, "3C", humans=2), speed="normal")
    d.press("return", "4", "return")
    while not d.table.covered:
        d.press("return")
        d.step(dt=0.4)
    d.press("return")
    assert d.table.covered
    d.wait(1)
    d.press("return")
    assert d.table.session.viewer == 0
