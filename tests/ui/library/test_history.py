"""History, replay and statistics."""

import pygame
import pytest

from president_gui.engine.scoring import Goal
from president_gui.record import load_match
from president_gui.record.match import Seat
from president_gui.storage.settings import Setup
from president_gui.text.places import ordinal
from tests.record.matches import FIXTURES
from tools import samples

MATCH = samples.played(samples.seats_of(4), 2, goal=Goal("deals", 2))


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
    d.click("statistics")
    assert "Nothing to count yet" in d.text


def test_deleting_asks_first(d):
    d.press("delete", "return", "escape")
    assert len(list(d.services.data_dir.glob("matches/*.president"))) == 1
    d.click("delete", "accept")
    assert "No matches yet" in d.text
    assert not list(d.services.data_dir.glob("matches/*.president"))


@pytest.mark.parametrize("match", [samples.played(samples.seats_of(4), 1, goal=Goal("deals", 1)), None])
def test_esc_from_a_result_goes_back_to_history(drive, match):
    d = drive()
    d.services.library.new_file().save(match or samples.earlier_try(1))
    d.services.library.flush()
    d.click("history")
    history = d.app.top
    d.step(2)
    d.click("open")
    d.step(2)
    assert type(d.app.top).__name__ == ("ReportScreen" if match else "DailyScreen")
    d.press("escape")
    assert d.app.top is history


def test_export_writes_a_copy_and_says_where(d, tmp_path, monkeypatch):
    monkeypatch.setattr("president_gui.ui.library.files.export_dir", lambda: tmp_path / "out")
    d.click("export")
    (copy,) = (tmp_path / "out").iterdir()
    assert load_match(copy).deals == MATCH.deals
    assert str(copy) in d.app.top.text


def test_export_and_open_go_through_the_file_dialog(d, tmp_path):
    asked, target = [], tmp_path / "ours.president"
    d.services.choose_file = lambda request, check: asked.append(request) or target
    target.write_text("The dialog has asked about replacing this.")
    d.click("export")
    assert load_match(target).deals == MATCH.deals and str(target) in d.app.top.text
    d.click("close", "open-file")
    assert d.table.session.match.results == MATCH.results
    assert asked[0].save_as.endswith(".president") and asked[1].save_as is None


def test_an_export_gets_its_extension_and_replaces_nothing_unasked(d, tmp_path):
    (folder := tmp_path / "out").mkdir()
    (other := folder / "round 1.5.president").write_text("Another match")
    d.services.choose_file = lambda request, check: folder / "round 1.5"
    d.click("export")
    (copy,) = set(folder.iterdir()) - {other}
    assert copy.suffix == ".president" and load_match(copy).deals == MATCH.deals
    assert other.read_text() == "Another match" and str(copy) in d.app.top.text


def test_a_cancelled_file_dialog_does_nothing(d):
    d.services.choose_file = lambda request, check: None
    d.click("export", "open-file")
    assert d.offers("export")


def test_a_failed_export_and_a_missing_dialog_are_explained(d, tmp_path):
    d.click("open-file")
    assert "offers no file dialog" in d.text and "drop it on" in d.text
    (folder := tmp_path / "folder.president").mkdir()
    d.services.choose_file = lambda request, check: folder
    d.click("close", "export")
    assert "The match was not exported" in d.text


def test_a_row_shows_the_level_the_rules_and_your_place(d):
    place = MATCH.standings.index(0)
    row = f"You finished {ordinal(place)}" if place else "You won"
    assert f"{row} You, Maple, Flint, Juniper" in d.text and "3 medium bots · Standard" in d.text


def test_a_group_is_compared_over_its_own_matches(drive):
    d, seats = drive(), samples.seats_of(4, 2)
    together = samples.played(seats, 3, goal=Goal("deals", 3))
    for match in (together, samples.played((seats[0], Seat("Di"), Seat("Eve")), 1, 2), MATCH):
        d.services.library.new_file().save(match)
    d.services.store.update(groups=(("Us", Setup(seats, Goal(), together.rules, True)),))
    d.click("history", "statistics", "group:0")
    assert d.app.controls.current["group:0"].name == "Us" and not d.offers("group:2")
    for seat in (0, 1):
        places = [order.index(seat) for order in together.results]
        shares = (1 - sum(places) / 9, places.count(0) / 3, places.count(3) / 3)
        figures = " ".join(f"{round(100 * share)}%" for share in shares)
        assert f"Player {seat + 1} {figures} {int(together.winner == seat)} of 1 3" in d.text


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


def test_statistics_count_every_deal_and_mark_the_assisted(d):
    d.click("play-again:0")
    d.play_deal()
    d.click("menu", "main-menu", "history", "statistics")
    assert "3 Deals played (assisted: 1)" in d.text and "of 2 Matches won (assisted: 1)" in d.text


def test_history_lists_those_who_left(drive):
    d = drive()
    d.services.library.new_file().save(load_match(FIXTURES / "evening.president"))
    d.click("history")
    assert "Ben Left the match" in d.text


def test_arrows_move_through_the_matches(d):
    d.click("back", "play")
    d.post(pygame.WINDOWLEAVE)
    d.press("escape")
    d.click("main-menu", "history")
    assert "Resume" in d.text
    d.press("down")
    assert "See the result" in d.text


def test_the_places_of_a_large_table_keep_their_shares(drive):
    match = samples.played(samples.seats_of(8), 1, goal=Goal("deals", 1))
    d = drive()
    d.services.library.new_file().save(match)
    d.services.library.flush()
    d.services.store.update(large_text=True)
    d.click("history", "statistics")
    d.step(2)
    assert f"{ordinal(match.results[0].index(0))} 100%" in d.text
