"""Matches from the title screen to the result, through posted events only."""

from dataclasses import replace

import pytest

from president_gui.engine.cards import JOKERS
from president_gui.engine.rules import PRESETS
from president_gui.engine.scoring import Goal
from president_gui.record import load_match
from tests.matches import scripted
from tools import samples


def play_to_the_end(d, by_mouse):
    for _ in range(30):
        d.play_deal(by_mouse)
        d.click("continue") if by_mouse else d.press("return")
        if d.offers("rematch"):
            return d.table.session.match
    raise AssertionError("The match never ended")


def saved(d):
    assert d.services.library.flush()
    return [load_match(path) for path in sorted(d.services.data_dir.glob("matches/*.president"))]


def test_by_mouse_from_setup_to_rematch(drive):
    d = drive()
    d.click("new-match", "remove:3", "seat:1:easy", "goal:deals", *["goal-number:less"] * 3, "match-number")
    d.type("42")
    d.click("start")
    match = play_to_the_end(d, by_mouse=True)
    assert (match.seed, len(match.results), [seat.bot for seat in match.seats]) == (
        42,
        2,
        [None, "easy", "medium"],
    )
    assert ("You win the match" if match.winner == 0 else f"{match.names[match.winner]} wins") in d.text
    assert [each.deals for each in saved(d)] == [match.deals]
    d.click("rematch")
    again = d.table.session.match
    assert (again.seats, again.goal, len(again.deals)) == (match.seats, match.goal, 1)
    assert len(saved(d)) == 2


def test_by_keyboard_to_a_target(drive):
    d = drive(samples.played(samples.seats_of(4), 0, goal=Goal("target", 4)))
    match = play_to_the_end(d, by_mouse=False)
    assert max(match.points) >= 4
    assert match.points[match.winner] == max(match.points)


def test_two_players_play_a_german_match_to_the_podium(drive):
    d = drive(samples.played(samples.seats_of(2), 0, 5, PRESETS["German"], Goal("deals", 2)))
    match = play_to_the_end(d, by_mouse=True)
    assert sum(match.points) == 4 and all(name in d.text for name in match.shown_names)


@pytest.mark.parametrize("preset", ["Tycoon", "Daifugo"])
@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_japanese_games_are_played_to_the_end(drive, preset, by_mouse):
    matches = (
        samples.played(samples.seats_of(3), 0, seed, PRESETS[preset], Goal("deals", 2))
        for seed in range(11, 99)
    )
    d = drive(next(each for each in matches if JOKERS[0] in each.with_next_deal().deals[0].state.hands[0]))
    match = play_to_the_end(d, by_mouse)
    mine = [action for deal in match.deals for seat, action in deal.state.view(0).history if seat == 0]
    assert any(action.play and action.play.jokers for action in mine)
    assert any(action.play and action.play.kind == "run" for action in mine) == (preset == "Daifugo")
    assert [each.deals for each in saved(d)] == [match.deals]


@pytest.mark.parametrize(
    ("preset", "players", "humans"),
    [(name, *((3, 3), (5, 2))[at % 2]) for at, name in enumerate(PRESETS)],
)
def test_hot_seat_under_each_preset(drive, preset, players, humans):
    d = drive(samples.played(samples.seats_of(players, humans), 0, 5, PRESETS[preset], Goal("deals", 2)))
    assert len(play_to_the_end(d, by_mouse=humans == 2).results) == 2


def test_with_every_animation_running(drive):
    d = drive(samples.played(samples.seats_of(4), 1, 2, PRESETS["Party"], Goal("deals", 2)), speed="normal")
    d.step()
    d.press("return")
    d.play_deal(dt=0.25)
    assert d.offers("continue")
    assert len(d.table.session.match.results) == 2


def test_play_starts_in_one_click(drive):
    d = drive()
    d.click("play")
    assert d.table.session.match.humans == (0,)
    assert len(d.table.session.view.hand) == 13


def test_bots_alone_play_the_match_through(drive):
    d = drive(samples.played(samples.seats_of(3, humans=0), 0, goal=Goal("deals", 2)))
    d.until(lambda: d.offers("rematch"))
    assert len(saved(d)[0].results) == 2


def test_continue_resumes_in_the_middle_of_the_exchange(drive):
    d = drive(samples.as_president(samples.played(samples.seats_of(4), 1)).with_next_deal())
    hand = d.table.session.view.hand
    d = drive()
    d.click("continue")
    assert d.table.session.view.hand == hand
    assert "had to give you" in d.text and "Give Enter" in d.text


def test_a_new_match_leaves_the_unfinished_one(drive):
    d = drive(samples.played(samples.seats_of(4), 0))
    d.press("escape")
    d.click("main-menu", "play")
    assert len(saved(d)) == 2


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_win_is_celebrated_briefly(drive, pictures, reduced_motion):
    match = replace(scripted(["3C", "4D", "5H"], "3C", "4D"), goal=Goal("deals", 1))
    drive().services.store.update(reduced_motion=reduced_motion)
    d = drive(match, speed="normal")
    assert "You win the match" in d.text
    d.wait(1)
    assert d.app.frame(0.1) != reduced_motion
    d.wait(3)
    assert not d.app.frame(0.1)
