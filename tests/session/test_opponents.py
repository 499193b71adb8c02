import pytest

from president_gui.bots import make_bot
from president_gui.session import opponents, tasks
from president_gui.session.live import Session
from president_gui.session.opponents import Opponents
from president_gui.session.worker import DeadlineError
from tests.matches import scripted
from tools.driver import InlineWorker

HANDS = ["3C 9C KC 4C", "5D TD AD 3D", "6H JH 4H 5H"]


@pytest.fixture
def asked(monkeypatch):
    """The level of each bot that is made, in the window's process or by a task."""
    levels = []

    def noting(level, seed):
        levels.append(level)
        return make_bot(level, seed)

    monkeypatch.setattr(opponents, "make_bot", noting)
    monkeypatch.setattr("president_gui.bots.make_bot", noting)
    return levels


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert", "master"])
def test_a_seat_is_played_by_a_bot_of_its_level(asked, level):
    match = scripted(HANDS, "3C", bot=level)
    assert Session(match, None, InlineWorker()).automatic_action() in match.deals[0].state.legal_actions()
    assert asked == [level]


def test_medium_stands_in_for_one_move_that_misses_its_deadline(asked, monkeypatch):
    def late(*_):
        raise DeadlineError

    bots, match = Opponents(InlineWorker()), scripted(HANDS, "3C", bot="expert")
    with monkeypatch.context() as patch:
        patch.setattr(tasks, "choose_action", late)
        assert bots.answer(match, "expert") in match.deals[0].state.legal_actions()
    bots.answer(scripted(HANDS, "3C", "5D"), "expert")
    assert asked == ["medium", "expert"]
