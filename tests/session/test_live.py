from types import SimpleNamespace

import pytest

from president_gui.engine import parse_action
from president_gui.session.live import Session
from tests.matches import actions_of, scripted
from tools.driver import InlineWorker

HANDS = ["3C 9C KC 4C", "5D TD AD 3D", "6H JH 4H 5H"]


class File:
    def __init__(self):
        self.saved = []

    def save(self, match):
        self.saved.append(match)


def session_of(match):
    return Session(match, File(), InlineWorker())


def act(session, *actions):
    for action in actions:
        session.reveal()
        session.act(parse_action(action))


def test_each_dealing_and_action_is_saved():
    session = session_of(scripted(["3C", "4D", "5H"]))
    act(session, "3C", "4D")
    session.deal_next()
    assert [(len(m.deals), len(m.deals[-1].actions)) for m in session.file.saved] == [(1, 1), (1, 2), (2, 0)]


def test_undo_goes_back_decision_by_decision_and_redo_returns():
    played = ["3C", "5D", "6H", "9C", "AD", "pass", "pass", "3D"]  # Ann's pass on the ace is forced
    session = session_of(scripted(HANDS, *played))
    for left in (3, 0):
        session.undo()
        assert actions_of(session) == played[:left]
    assert not session.can_undo
    session.redo()
    session.redo()
    assert (actions_of(session), session.can_redo) == (played, False)
    assert session.file.saved[-1].deals[0].assisted


def test_a_new_move_forgets_the_redo():
    session = session_of(scripted(HANDS, "3C"))
    session.undo()
    act(session, "4C")
    assert not session.can_redo


def test_a_finished_deal_cannot_be_undone():
    assert not session_of(scripted(["3C", "4D", "5H"], "3C", "4D")).can_undo


def test_in_hot_seat_a_move_can_be_taken_back_until_the_next_player_looks():
    session = session_of(scripted(HANDS, humans=3))
    act(session, "3C")
    session.undo()
    assert (session.turn, session.viewer) == (0, None)
    session.reveal()
    session.redo()
    assert (session.turn, session.viewer) == (1, None)
    session.reveal()
    assert not session.can_undo


@pytest.mark.parametrize(
    ("hands", "lead", "alone", "with_friends"),
    [
        (["2C 3C", "4D 5D", "AH 6H"], "2C", True, True),  # nothing beats a 2
        (["KC 3C", "4D 5D", "AH 6H"], "KC", True, False),  # the ace could be Ben's
        (["3C 3D 9C", "AD", "6H 6S"], "3C 3D", True, True),  # one card is not a pair
        (["4C 3C", "AD 5D", "KH 6H"], "4C", False, False),
    ],
)
def test_in_hot_seat_auto_pass_uses_public_facts_only(hands, lead, alone, with_friends):
    match = scripted(hands, lead, humans=3)
    assert session_of(match).passes_itself(auto_pass=True) == with_friends
    assert not session_of(match).passes_itself(auto_pass=False)
    assert (match.deals[0].state.legal_actions() == (parse_action("pass"),)) == alone


def test_an_automatic_pass_does_not_give_away_that_the_better_cards_are_spare():
    match = scripted(["KC 3C", "4D 5D"], "KC", humans=2)
    assert not session_of(match).passes_itself(auto_pass=True)


def test_a_bot_is_asked_again_when_the_position_changes():
    session = session_of(scripted(HANDS, "3C", bot="expert"))
    assert session.automatic_action() in session.match.deals[0].state.legal_actions()
    session.undo()
    assert session.automatic_action() is None
    act(session, "KC")
    assert str(session.automatic_action()) in ("AD", "pass")


def test_passing_until_the_pile_clears_is_one_step_to_undo():
    session = session_of(scripted(["3C 2C 4C", "5D 7D 9D JD", "6H 8H TH QH"], "3C", "5D", "6H"))
    act(session, "pass")
    session.standing_passes.add(0)
    act(session, "7D", "8H", "pass", "9D", "TH", "pass")
    session.undo()
    assert actions_of(session) == ["3C", "5D", "6H"]


def test_a_deal_dates_from_when_the_humans_finished_it(monkeypatch):
    session = session_of(scripted(["3C", "4D", "5H"]))
    for now, action in ((100, "3C"), (200, "4D")):
        monkeypatch.setattr("president_gui.session.live.time", SimpleNamespace(time=lambda now=now: now))
        act(session, action)
    session.deal_next()
    assert [deal.played for deal in session.match.deals] == [100, 200]


def test_after_reopening_a_run_of_passes_on_one_pile_is_still_one_undo():
    played = ["3C", "4D", "5H", "pass", "6D", "7H", "pass", "8D"]
    session = session_of(scripted(["3C AC 2C", "4D 6D 8D 3D", "5H 7H 9H 3H"], *played))
    session.undo()
    assert actions_of(session) == played[:3]
