import pytest

from president_gui.bots import make_bot
from president_gui.bots.bot import WeightsError
from president_gui.session import opponents
from president_gui.session.live import Session
from president_gui.session.opponents import Opponents
from president_gui.session.worker import WorkerTimeout
from president_gui.text import later
from tests.matches import scripted
from tools.driver import HeldWorker, InlineWorker

HANDS = ["3C 9C KC 4C", "5D TD AD 3D", "6H JH 4H 5H"]


@pytest.fixture
def asked(monkeypatch):
    """The level of each bot that is made, in the window's process or by a task."""
    levels = []

    def noting(level, seed):
        levels.append(level)
        return make_bot(level, seed)

    monkeypatch.setattr(opponents, "make_bot", noting)
    return levels


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert", "master"])
def test_a_seat_is_played_by_a_bot_of_its_level(asked, level):
    match = scripted(HANDS, "3C", bot=level)
    assert Session(match, None, InlineWorker()).automatic_action() in match.deals[0].state.legal_actions()
    assert asked == [level]


@pytest.mark.parametrize(
    ("error", "next_level", "notices"),
    [(WorkerTimeout(), "expert", 0), (WeightsError(later("The weights are missing.")), "medium", 1)],
)
def test_a_move_names_the_level_that_really_chose_it(error, next_level, notices):
    bots, match = Opponents(worker := HeldWorker()), scripted(HANDS, "3C", bot="expert")
    assert bots.answer(match, "expert") is None
    worker.jobs.popitem()[0].set_exception(error)
    move = bots.answer(match, "expert")
    assert move.level == "medium" and move.action in match.deals[0].state.legal_actions()

    match = scripted(HANDS, "3C", "5D")
    if bots.answer(match, "expert") is None:
        worker.run()
    assert bots.answer(match, "expert").level == next_level and len(bots.notices) == notices
