import numpy as np

from president_gui.coach.analysis import grading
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
