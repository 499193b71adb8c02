"""Results go to whoever really played."""

import pytest

from president_gui.record import load_match
from president_gui.record.match import Seat
from president_gui.session import opponents
from tests.matches import actions_of, scripted
from tests.record.matches import FIXTURES

HANDS = ["3C 9C KC", "4D TD", "5H JH", "6S QS"]


def type_over(d, seat, name):
    d.press("g")
    d.click(f"name:{seat}")
    d.press("end", *["backspace"] * 4)
    d.type(name)
    d.click("done")


@pytest.mark.parametrize(("answer", "credited"), [("take-over", "Ann"), ("correct-name", "Eve")])
def test_a_new_name_for_the_last_move_is_a_takeover_or_a_correction(drive, answer, credited):
    d = drive(load_match(FIXTURES / "last-move-to-come.president"))
    type_over(d, 0, "Eve")
    assert "Is Eve someone new?" in d.text and d.table.session.names[0] == "Ann"
    d.click(answer)
    assert d.table.session.names[0] == "Eve" and d.table.covered
    d.play_deal()
    assert d.services.library.flush()
    assert load_match(d.table.session.file.path).deals[-1].credited[0] == Seat(credited)
    d.press("return")
    d.wait(1)
    assert f"{credited} wins the match" in d.text


def test_the_question_can_be_cancelled_and_is_not_asked_about_a_spelling(drive):
    d = drive(scripted(HANDS, "3C", humans=3))
    type_over(d, 0, "Eve")
    d.press("escape")
    assert d.offers("add-player") and d.table.session.names[0] == "Ann"
    d.click("cancel")
    type_over(d, 0, "ANN")
    assert (d.at_table, d.table.session.record.credited[0].name) == (True, "ANN")


def test_a_leader_who_leaves_gives_up_the_match_and_is_still_listed(drive):
    d = drive(load_match(FIXTURES / "leader-about-to-leave.president"))
    d.click("menu", "players", "remove:0")
    assert "By leaving, Ann gives up the match." in d.text
    d.click("done", "resume", "continue")
    d.play_deal()
    d.press("return")
    d.wait(1)
    assert "Ann Left · 4 points" in d.text and "level" not in d.text
    assert "Ann had more points, but gave up the match by leaving." in d.text


def test_a_bot_finishes_the_hand_of_someone_who_is_removed_in_mid_deal(drive):
    d = drive(scripted(HANDS, "3C", humans=3))
    d.click("player:1", "remove:1")
    assert "Ben gives up the match, unless this deal decides it. A bot plays the rest" in d.text
    d.click("done")
    d.until_needed()
    assert (len(actions_of(d.table.session)), d.table.prompt.seat) == (2, 2)
    d.click("player:1", "remove:1", "done")
    assert (d.table.session.humans, d.table.session.match.upcoming.leaving) == ((0, 1, 2), set())


def test_a_late_bots_move_is_announced_and_credited_to_its_stand_in(drive, monkeypatch):
    def late(level, seed, view, rival=None, choose=opponents.choose_move):
        if level == "master":
            raise opponents.WorkerTimeout
        return choose(level, seed, view)

    monkeypatch.setattr(opponents, "choose_move", late)
    d = drive(scripted(HANDS[:3], "3C", bot="master"))
    d.until_needed()
    assert "took too long, so a medium bot made that move." in d.services.toast.text
    assert d.services.library.flush()
    saved = load_match(d.table.session.file.path)
    assert [seat.bot for seat in saved.deals[0].credited] == [None, "medium", "medium"]
    assert [seat.bot for seat in saved.seats] == [None, "master", "master"]
