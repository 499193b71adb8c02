"""The pace of play."""

import pytest

from tests.matches import actions_of, scripted
from tools import samples

STUCK = (["3C 4C 5C", "KD 6D 7D", "5H 6H 7H"], "3C", "KD", "pass")


@pytest.mark.parametrize("auto_pass", [True, False])
def test_auto_pass_is_optional(drive, auto_pass):
    d = drive(scripted(*STUCK), speed="normal")
    d.services.store.update(auto_pass=auto_pass)
    d.wait(1)
    assert actions_of(d.table.session)[3:4] == ["pass"] * auto_pass


def test_passing_until_the_pile_clears(drive):
    d = drive(scripted(["3C AC 2C", "4D 6D 8D 3D", "5H 7H 9H 3H"], "3C", "4D", "5H", humans=3))
    d.press("space", "x")
    for rank in "6789":
        d.wait(1)
        d.press("space", rank, "return")
    d.wait(1)
    assert actions_of(d.table.session)[3:] == ["pass", "6D", "7H", "pass", "8D", "9H", "pass"]
    d.press("space", "p")
    d.wait(1)
    d.press("space", "3", "return")
    d.wait(1)
    assert "Next to play Ann" in d.text


def test_pausing_really_pauses(drive, pictures):
    d = drive(samples.played(samples.seats_of(4, humans=0), 0), speed="normal")
    d.wait(4)
    d.press("escape")
    d.wait(1)
    before = actions_of(d.table.session), d.pixels()
    d.wait(20)
    assert (actions_of(d.table.session), d.pixels()) == before
    d.press("escape")
    d.wait(3)
    assert len(actions_of(d.table.session)) > len(before[0])


def test_the_speed_changes_in_the_middle_of_a_deal(drive):
    d = drive(samples.played(samples.seats_of(4, humans=0), 0), speed="slow")
    moves = []
    for _ in range(3):
        before = len(actions_of(d.table.session))
        d.wait(12)
        moves.append(len(actions_of(d.table.session)) - before)
        d.press("=")
    assert moves[0] < moves[1] < moves[2]


def test_a_click_hurries_the_animation(drive):
    d = drive(samples.played(samples.seats_of(4), 0), speed="normal")
    d.click_at((500, 200))
    d.wait(0.5)
    assert not d.table.stage.beat or d.table.stage.beat.kind != "deal"


def test_once_out_the_player_can_skip_to_the_result(drive):
    d = drive(scripted(["3C", "4D 6D 8D TD", "5H 7H 9H JH"], "3C"), speed="slow")
    d.click("skip")
    d.step(30)
    assert "You are President" in d.text
    assert d.offers("continue")


def test_nothing_is_drawn_while_waiting_for_the_player(drive, pictures):
    d = drive(scripted(STUCK[0]), speed="normal")
    d.wait(3)
    assert not any(d.app.frame(0.1) for _ in range(20))
