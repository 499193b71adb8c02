import numpy as np
import pytest

from president_gui.coach.advice import MARKED, Assessment, Candidate
from president_gui.coach.analysis import grading
from president_gui.coach.analysis.grading import estimated_gap
from president_gui.coach.analysis.playouts import Outcomes
from president_gui.engine.actions import PASS
from president_gui.engine.notation import parse_action
from tests.coach.positions import TRAP, isolate_caches, recorded

VIEW = recorded(["4C 9C", "5D 6D KD", "7H TH AH"]).state.view(0)


def assessed(monkeypatch, draw):
    """Both moves of VIEW, the network's choice first, when `draw(row, count)` gives an action's results."""

    def outcomes_after(view, actions, count, rng):
        values = np.array([draw(int(action != choice), count) for action in actions], dtype=float)
        return Outcomes(values, *np.zeros((4, *values.shape), dtype=np.int64))

    choice = grading.opinion(VIEW).choice
    monkeypatch.setattr(grading, "outcomes_after", outcomes_after)
    isolate_caches(monkeypatch)
    actions = sorted(VIEW.legal_actions(), key=lambda action: action != choice)
    return [grading.assess(VIEW, action) for action in actions]


def test_luck_in_the_play_outs_marks_next_to_nothing(monkeypatch):
    coins = np.random.default_rng(0)
    found = [assessed(monkeypatch, lambda _, count: coins.integers(2, size=count)) for _ in range(100)]
    assert sum(each.grade in MARKED for pair in found for each in pair) <= 2


def test_clear_play_outs_overrule_the_network(monkeypatch):
    liked, other = assessed(monkeypatch, lambda row, count: np.full(count, row / 2))
    assert (liked.grade, liked.loss, other.grade) == ("blunder", 0.5, "best")


def test_throwing_away_the_last_hope_is_not_a_good_move(monkeypatch):
    hopeful, hopeless = assessed(monkeypatch, lambda row, count: (np.arange(count) % 16 == 0) * (1 - row) / 2)
    assert (hopeful.grade, hopeless.grade) == ("best", "inaccuracy") and hopeless.loss < 0.05


def test_winning_every_play_out_is_no_proof(monkeypatch):
    def all_won(view, actions, count, rng):
        return Outcomes(np.ones((len(actions), count)), *np.zeros((4, len(actions), count), dtype=np.int64))

    monkeypatch.setattr(grading, "outcomes_after", all_won)
    isolate_caches(monkeypatch)
    view = recorded(TRAP).state.view(0)
    sure, lucky = (grading.assess(view, parse_action(card)) for card in ("2S", "3C"))
    assert sure.certain and not lucky.certain


def test_a_gap_is_believed_as_far_as_it_is_steady():
    noisy = np.tile([0.6, -0.4], 200)
    assert 0 < estimated_gap(noisy[:20], 0) < estimated_gap(noisy, 0) < estimated_gap(noisy, 10) < 0.1
    assert estimated_gap(np.full(20, 0.1), 0) == pytest.approx(0.1)


@pytest.mark.parametrize(
    ("loss", "under", "at"),
    [
        (0.001, "best", "good"),
        (0.05, "good", "inaccuracy"),
        (0.12, "inaccuracy", "mistake"),
        (0.2, "mistake", "blunder"),
    ],
)
def test_each_grade_starts_at_its_documented_loss(loss, under, at):
    def grade(lost):
        played = Candidate(PASS, 0.9 - lost, 0)
        return Assessment((Candidate(PASS, 0.9, 0), played), played).grade

    assert (grade(loss - 0.001), grade(loss)) == (under, at)
