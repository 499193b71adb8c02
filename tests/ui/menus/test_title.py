import pytest

from president_gui.session.lineup import named_seats
from president_gui.ui.widgets.captions import bots_text
from tools import samples


def places(d):
    return [d.app.controls.current[id].box for id in ("road", "play", "friends", "new-match", "learn")]


def test_no_button_moves_when_continue_appears(drive):
    d = drive()
    before = places(d)
    assert "3 medium bots" in d.text
    d = drive(samples.played(samples.seats_of(4), 1).with_next_deal())
    d = drive()
    d.step()
    assert d.offers("continue") and not d.offers("unfinished") and places(d) == before


def test_enter_resumes_the_latest_match_and_the_others_are_offered(drive):
    for players in (3, 5):
        drive(samples.played(samples.seats_of(players), 0, players).with_next_deal())
    d = drive()
    d.step()
    d.press("return")
    assert d.table.session.match.players == 5
    d = drive()
    d.step()
    d.click("unfinished")
    d.press("down", "return")
    assert d.table.session.match.players == 3


@pytest.mark.parametrize(
    ("levels", "text"),
    [
        ([None, None, "hard"], "1 hard bot"),
        (["expert", "easy", "hard"], "3 bots, Easy to Expert"),
        ([None] * 3, ""),
    ],
)
def test_bots_are_described(levels, text):
    assert bots_text(named_seats(levels)) == text


def test_friends_need_only_their_names_and_are_remembered(drive):
    d = drive()
    d.click("friends")
    for name in ("Ann", "Ben", "ann"):
        d.type(name)
        d.press("return")
    d.press("return")
    assert "Two players are called" in d.text
    d.click("name:2")
    d.type("a")
    d.click("bots:more", "start")
    assert d.table.session.names == ("Ann", "Ben", "anna", "Maple") and d.table.session.hot_seat
    d = drive()
    assert "3 medium bots" in d.text
    d.click("friends", "more-options", "start")
    assert d.table.session.names == ("Ann", "Ben", "anna", "Maple")
