"""Nothing that a seat may not know reaches its screen, or its screen reader."""

import random
import re
from dataclasses import replace

import pygame
import pytest

from president_gui.engine import Deal
from president_gui.engine.cards import without
from president_gui.engine.rules import PRESETS
from president_gui.record.match import DealRecord
from president_gui.ui.reader.bridge import Audience, Request
from tests.matches import actions_of, scripted
from tools import samples
from tools.listener import Listener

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


def listen(d):
    return Listener(d, Audience(speaks=False))  # so that the table keeps its usual pace


def senses(d, ear):
    """The picture, the whole tree, and all that was said, with the answer to each reading key."""
    for read in d.app.top.spoken_offers().values():
        read()
    d.services.speech.update(9, "normal")  # brings out whatever is waiting, while the table stands still
    nodes = [(node.key, node.box) for node in ear.nodes.values()]
    return d.pixels(), ear.outline(), tuple(nodes), ear.pages[-1].focus, (*ear.said, d.services.speech.latest)


@pytest.mark.parametrize(
    ("preset", "humans", "turn"), [("Standard", 1, 0), ("Party", 1, 2), ("Lockout", 4, 1)]
)
def test_moving_hidden_cards_changes_no_pixel_and_no_word(drive, pictures, preset, humans, turn):
    seats = samples.seats_of(4, humans)
    matches = (samples.played(seats, 1, seed, PRESETS[preset]) for seed in range(50))
    match = next(each for each in matches if each.deals[0].positions()[0].turn == 0)
    mine = [number for number, deal in enumerate(match.deals[0].positions()) if deal.turn == 0]
    match = match.with_last_deal(match.deals[0].rewound(mine[turn]))

    def film(match):
        d = drive(match, new_user=True, speed="normal")
        d.services.store.update(auto_pass=False)
        frames, ear = [], listen(d)
        for keys in ([], [], ["space"] * (humans > 1), ["c"], ["h"], ["l"], ["l", "v"]):
            d.press(*keys)
            d.step(dt=0.45)
            frames.append(senses(d, ear))
        return frames

    frames = film(match)
    assert all(len(set(sense)) > 3 for sense in list(zip(*frames, strict=True))[:2])
    assert frames == film(with_hidden_cards_moved(match, 0))


def cards_on_show(d):
    return {str(key) for key, _ in d.table.stage.sprites if hasattr(key, "rank")}


def test_a_hand_is_covered_until_asked_for_and_hidden_at_once_after(drive):
    d = drive(scripted(HANDS, humans=3), speed="normal")
    d.until_needed()
    assert (cards_on_show(d), "Next to play Ann" in d.text) == (set(), True)
    d.wait(0.5)
    d.press("space")
    assert cards_on_show(d) == set(HANDS[0].split())
    d.press("5", "return")
    assert cards_on_show(d) == {"5C"}
    d.until_needed()
    assert "Next to play Ben" in d.text
    assert "Ann played a single 5." in d.text


@pytest.mark.parametrize("habit", ["held key", "double press", "slow double press", "double click"])
def test_the_press_that_played_does_not_lift_the_next_cover(drive, habit):
    d = drive(scripted(HANDS, humans=3))
    d.press("space", "5")
    if habit == "held key":
        for _ in range(30):
            d.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
            d.step(dt=0.05)
    elif habit == "slow double press":
        d.press("return")
        d.wait(0.8)
        d.press("return")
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
    d.press("space", "escape", "escape")
    assert d.table.covered
    assert cards_on_show(d) == {"5C"}


def test_one_human_is_never_covered(drive):
    assert cards_on_show(drive(scripted(HANDS))) == set(HANDS[0].split())


def test_only_its_two_players_see_the_exchange(drive):
    d = drive(scripted(HANDS, humans=3, previous=(0, 1, 2)))
    assert "hearts" not in d.text
    d.press("space")
    assert "the 2 of hearts" in d.text
    d.press("3", "return", "5", "return")
    for seat, secret in ((1, False), (2, True)):
        d.wait(1)
        d.press("l")
        assert "hearts" not in d.text and "clubs" not in d.text
        d.press("l", "space", "l")
        assert d.table.session.viewer == seat
        assert ("the 3 of clubs" in d.text, "the 2 of hearts" in d.text) == (secret, secret)
        d.press("l", "p")


def test_a_forced_pass_looks_like_a_chosen_one(drive, pictures):
    def after_bens_pass(ben, cy):
        d = drive(scripted(["KC 3C", ben, cy], "KC", humans=3), new_user=True)
        cover = d.pixels()
        d.press("space", "p")
        d.wait(1)
        return cover, d.pixels()

    assert after_bens_pass("4D 5D", "AH 6H") == after_bens_pass("4D AH", "5D 6H")


def test_replay_offers_only_finished_deals(drive):
    match = samples.played(samples.seats_of(4), 1)
    d = drive(replace(match, seed=3).with_next_deal())
    d.press("escape")
    d.click("main-menu", "history")
    assert d.offers("replay:0") and not d.offers("replay:1")
    d.click("replay:0")
    d.press("n")
    assert "Replay of deal 1" in d.text


@pytest.mark.parametrize("tap", ["space", "click"])
def test_tapping_to_hurry_a_bot_does_not_lift_the_next_cover(drive, tap):
    d = drive(scripted(HANDS, "3C", humans=2), speed="normal")
    d.wait(1)
    button = d.point_on("show-cards")
    d.press("space", "4", "return")
    for _ in range(15):
        d.press("space") if tap == "space" else d.click_at(button)
        d.step(dt=0.4)
    assert d.table.covered
    d.wait(1)
    d.press("space") if tap == "space" else d.click_at(button)
    assert d.table.session.viewer == 0


def test_no_keys_but_space_lift_the_cover_and_arrows_leave_the_focus_alone(drive):
    d = drive(scripted(HANDS, "3C", humans=3))
    d.press("up", "left", "down", "right")
    assert d.app.top.focus is None
    for _ in range(12):
        d.press("tab")
        assert d.app.top.focus not in ("show-cards", "pass-unseen")


FOUR = ["3C 5C 9C KC", "4D 6D TD AD", "3H 7H JH 2H", "5S 8S QS KS"]


def look_out_of_turn(d):
    """Ben is next, and Cy looks."""
    d.press("i")
    yield
    d.click("look:2")
    d.wait(0.5)
    yield
    d.press("space")
    yield
    assert (d.table.session.viewer, cards_on_show(d)) == (2, {"3C", *FOUR[2].split()})
    d.press("l")
    yield
    d.press("l", "return")
    yield
    assert (d.table.prompt.seat, cards_on_show(d)) == (1, {"3C"})


def hand_the_seat_to_a_bot(d):
    """Ben looks at his cards and leaves Ann alone with the bots."""
    d.press("space", "g")
    yield
    assert cards_on_show(d) == {"3C"}
    d.click("seat:1:easy", "done")
    yield
    d.press("escape")  # before the bot has played a card
    yield
    assert (d.table.session.humans, d.table.shown.seat) == ((0,), None)


def take_a_bots_seat(d):
    """Ann was playing alone."""
    d.press("g")
    d.click("seat:1:none", "done")
    yield
    assert (d.table.prompt.seat, cards_on_show(d)) == (1, {"3C"})


def pass_without_looking(d):
    d.press("p")
    yield
    d.wait(1)
    yield
    assert (actions_of(d.table.session), d.table.prompt.seat) == (["3C", "pass"], 2)


def film_of(drive, match, path, **options):
    """Each step of a path, at once and then a moment later."""
    d, frames = drive(match, new_user=True, speed="normal", **options), []
    d.wait(0.5) if match.lone_human is None else d.step()
    ear = listen(d)
    for _ in path(d):
        frames.append(senses(d, ear))
        d.step(dt=0.1)
        frames.append(senses(d, ear))
    return frames


@pytest.mark.parametrize(
    ("path", "humans", "seen"),
    [
        (look_out_of_turn, 3, 2),
        (hand_the_seat_to_a_bot, 2, None),
        (take_a_bots_seat, 1, None),
        (pass_without_looking, 3, None),
    ],
)
def test_no_pixel_or_word_of_a_new_path_depends_on_a_hand_that_was_not_asked_for(
    drive, pictures, path, humans, seen
):
    match = scripted(FOUR, "3C", humans=humans)
    assert film_of(drive, match, path) == film_of(drive, with_hidden_cards_moved(match, seen), path)


def test_the_film_does_notice_a_hand_that_is_on_show(drive, pictures):
    def lift(d):
        d.press("space")
        for _ in range(2):
            d.wait(0.5)
            yield

    match = scripted(FOUR, "3C", humans=3)
    one, other = (film_of(drive, each, lift)[-1] for each in (match, with_hidden_cards_moved(match, None)))
    assert [a != b for a, b in zip(one, other, strict=True)] == [True, True, True, False, True]


@pytest.mark.parametrize("leaving", ["3 return 5 return", "escape escape", "escape"])
def test_what_was_said_to_one_player_is_gone_when_the_cover_comes_down(drive, leaving):
    d = drive(scripted(HANDS, humans=3, previous=(0, 1, 2)))
    ear = listen(d)
    assert "hearts" not in ear.heard("f2") + ear.outline()
    assert "the 2 of hearts" in ear.heard("space") and "king" in ear.heard("k", "f2")
    d.press("escape", *leaving.split())
    ear.ask(Request("click", "card:KC"))
    assert d.table.covered and not d.table.turn.selection.cards
    ear.said.clear()
    after = ear.outline() + ear.heard(*["f7"] * 20, "f2", "f9")
    assert "Nothing was said before that." in after
    assert not re.search(r"hearts|clubs|\bking", after)


@pytest.mark.parametrize("quick", [False, True])
def test_undo_past_a_bot_shows_nobodys_hand(drive, pictures, quick):
    def undo(d):
        d.press("space", "6", "return")
        d.until_needed(0.2)
        assert (len(actions_of(d.table.session)), d.table.prompt.seat) == (3, 0)
        yield
        d.press("u")
        yield
        d.wait(0.5)
        assert (actions_of(d.table.session), d.table.prompt.seat) == (["3C"], 1)
        yield

    def film(ann, ben):
        match = replace(
            scripted([f"3C {ann}", f"6D {ben}", "7H 7S 7C 7D 8H"], "3C", humans=2), quick_passes=quick
        )
        return film_of(drive, match, undo)

    assert film("5C 9C KC", "4D TD AD") == film("4D TD AD", "5C 9C KC")


@pytest.mark.parametrize(("lead", "quick"), [("2", False), ("k", True)])
def test_after_a_play_that_nobody_can_beat_the_hand_stays_hidden_until_it_is_asked_for(drive, lead, quick):
    d = drive(replace(scripted(["2C KC 3C", "4D 5D", "6H QH"], humans=3), quick_passes=quick), speed="normal")
    d.wait(1)
    d.press("space", lead, "return")
    for _ in range(60):
        d.step(dt=0.1)
        assert "3C" not in cards_on_show(d)
        assert d.table.covered or "To play" not in d.text
    assert (actions_of(d.table.session)[1:], d.table.prompt.seat) == (["pass", "pass"], 0)
    d.press("space")
    assert "3C" in cards_on_show(d)


def test_open_hands_come_and_go_with_no_cover(drive):
    d = drive(replace(scripted(HANDS, humans=3), open_hands=True))
    d.press("5", "return")
    assert (d.table.covered, cards_on_show(d)) == (False, {"5C", *HANDS[1].split()})
