import numpy as np
import pytest

from president_gui.coach.advice import Candidate
from president_gui.coach.analysis import grading
from president_gui.engine.actions import PASS
from tests.coach.positions import recorded


def test_a_gap_is_marked_only_beyond_sampling_error(monkeypatch):
    """Where results are coin tosses, a plain comparison would mark dozens of these moves."""
    monkeypatch.setattr(grading, "_MEASURING", 24)
    coins = np.random.default_rng(0)
    monkeypatch.setattr(
        grading,
        "values_after",
        lambda view, actions, count, rng: coins.integers(2, size=(len(actions), count)),
    )
    view = recorded(["4C 9C", "5D 6D KD", "7H TH AH"]).state.view(0)
    grades = [grading.assess(view, action).grade for action in view.legal_actions() * 100]
    assert sum(grade not in ("best", "good") for grade in grades) < 15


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
        return grading.Assessment((Candidate(PASS, 0.9, 0), played), played, frozenset(), False).grade

    assert (grade(loss - 0.001), grade(loss)) == (under, at)
