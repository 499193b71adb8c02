from dataclasses import replace

import pytest

from president_gui.bots import hand_reading
from president_gui.coach.analysis import grading
from president_gui.coach.hint import hint
from president_gui.engine import parse_action
from president_gui.record.match import Match, Seat, Takeover
from president_gui.session.coaching import Grader
from president_gui.storage.analyses import stored_review
from tests.coach.positions import recorded, sample_lightly
from tools.driver import InlineWorker

HANDS = ["4C 9C KC", "5D TD QD", "6H 7H 8H"]
ACTIONS = ["4C", "5D", "6H", "9C", "TD", "pass", "KC", "pass", "pass", "QD"]


@pytest.fixture
def graded(tmp_path, monkeypatch):
    """Follows a deal to its end. Gives the match, and what was played out when."""
    sample_lightly(monkeypatch)
    real, views = grading.values_after, []
    monkeypatch.setattr(grading, "values_after", lambda view, *more: views.append(view) or real(view, *more))

    def follow(**changes):
        seats = (Seat("Ann"), Seat("Bo", "easy"), Seat("Cy", "easy"))
        grader = Grader(InlineWorker(), tmp_path)
        match = Match(seats, deals=(replace(recorded(HANDS), **changes),))
        for action in ACTIONS:
            grader.follow(match)
            assert not list(tmp_path.iterdir())
            before, match = len(views), match.after(parse_action(action))
        for _ in range(2):
            grader.follow(match)
        assert len(views) == before and grader.caught_up
        return match, views

    return follow


def test_a_deal_is_graded_as_it_is_played_and_kept_once_it_ends(graded, tmp_path):
    match, views = graded()
    review = stored_review(tmp_path, match.deals[0], 0, match.rival_names)
    assert [move.number for move in review.moves] == [0, 3, 6]
    worked = len(views)
    hint(match.deals[0].positions()[3].view(0))
    assert len(views) == worked and {view.seat for view in views} == {0}


def test_moves_that_a_bot_made_for_a_person_are_not_thought_about(graded):
    _, views = graded(takeovers=(Takeover(2, 0, "easy"),))
    assert {len(view.hand) for view in views} == {3}


def test_missing_weights_trouble_nobody_until_a_review_is_asked_for(tmp_path, monkeypatch):
    sample_lightly(monkeypatch)
    monkeypatch.setattr(hand_reading, "WEIGHTS_FILE", tmp_path / "gone.npz")
    grader = Grader(InlineWorker(), tmp_path)
    grader.follow(Match(tuple(map(Seat, "ABC")), deals=(recorded(HANDS, *ACTIONS),)))
    assert grader.caught_up
