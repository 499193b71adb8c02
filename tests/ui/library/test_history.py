"""History, replay and statistics."""

import pygame
import pytest

from president_gui.engine.scoring import Goal
from president_gui.record import load_match
from tools import tour

MATCH = tour.played(tour.seats_of(4), 2, goal=Goal("deals", 2))


@pytest.fixture
def d(drive):
    d = drive(MATCH)
    d.click("main-menu", "history")
    return d


def open_cards(d):
    return {key for key, _ in d.app.top.diagram.sprites if hasattr(key, "rank")}


def test_empty_pages_say_so(drive):
    d = drive()
    d.click("history")
    assert "No matches yet" in d.text
    d.click("back", "statistics")
    assert "Nothing to count yet" in d.text


def test_deleting_asks_first(d):
    d.press("delete", "return", "escape")
    assert len(list(d.services.data_dir.glob("matches/*.president"))) == 1
    d.click("delete", "accept")
    assert "No matches yet" in d.text
    assert not list(d.services.data_dir.glob("matches/*.president"))


def test_export_writes_a_copy_and_says_where(d, tmp_path, monkeypatch):
    monkeypatch.setattr("president_gui.ui.library.files.export_dir", lambda: tmp_path / "out")
    d.click("export")
    (copy,) = (tmp_path / "out").iterdir()
    assert load_match(copy).deals == MATCH.deals
    assert str(copy) in d.app.top.text


def test_replay_steps_scrubs_and_plays(d):
    d.click("replay:1")
    last = len(MATCH.deals[1].actions)
    d.press("right", "right", "left")
    assert f"Move 1 of {last}" in d.text
    d.click("position")
    assert abs(d.app.top.at - last / 2) <= 1
    d.press("space")
    d.until(lambda: f"Move {last} of {last}" in d.text, dt=0.5)


def test_replay_shows_one_seat_or_every_hand(d):
    d.click("replay:0")
    hands = MATCH.deals[0].state.dealt
    assert open_cards(d) == set(hands[0])
    d.press("s")
    assert open_cards(d) == set(hands[1])
    d.press("o")
    assert len(open_cards(d)) == 52


def test_playing_a_deal_again_is_a_new_assisted_match(d):
    d.click("play-again:1")
    (deal,) = d.table.session.match.deals
    assert (deal.state.dealt, deal.assisted) == (MATCH.deals[1].state.dealt, {0})
    assert deal.state.table.previous == MATCH.results[0]


def test_statistics_count_assisted_deals_apart(d):
    d.click("play-again:0")
    d.play_deal()
    d.click("main-menu", "statistics")
    assert "2 Deals played" in d.text
    d.click("assisted:true")
    assert "1 Deal played" in d.text


def test_arrows_move_through_the_matches(d):
    d.click("back", "play")
    d.post(pygame.WINDOWLEAVE)
    d.press("escape")
    d.click("main-menu", "history")
    assert "Resume" in d.text
    d.press("down")
    assert "See the result" in d.text
