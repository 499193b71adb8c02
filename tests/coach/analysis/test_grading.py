import numpy as np
import pytest

from president_gui.coach.advice import MARKED, Assessment, Candidate, Performance
from president_gui.coach.analysis import grading
from president_gui.coach.analysis.grading import estimated_gap
from president_gui.engine.actions import PASS
from president_gui.engine.notation import parse_action
from tests.coach.positions import TRAP, isolate_caches, recorded

VIEW = recorded(["4C 9C", "5D 6D KD", "7H TH AH"]).state.view(0)


def assessed(monkeypatch, draw):
    """Both moves of VIEW, the network's choice first, when `draw(row, count)` gives an action's results."""

    def values_after(view, actions, count, rng):
        return np.array([draw(int(action != choice), count) for action in actions], dtype=float)

    choice = grading.opinion(VIEW).choice
    monkeypatch.setattr(grading, "values_after", values_after)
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
    assert (hopeful.grade, hopeless.grade) == ("best", "mistake") and hopeless.loss < 0.03


def test_winning_every_play_out_is_no_proof(monkeypatch):
    def all_won(view, actions, count, rng):
        return np.ones((len(actions), count))

    monkeypatch.setattr(grading, "values_after", all_won)
    isolate_caches(monkeypatch)
    view = recorded(TRAP).state.view(0)
    sure, lucky = (grading.assess(view, parse_action(card)) for card in ("2S", "3C"))
    assert sure.certain and not lucky.certain


def test_a_gap_is_believed_as_far_as_it_is_steady():
    noisy = np.tile([0.6, -0.4], 200)
    assert 0 < estimated_gap(noisy[:20], 0) < estimated_gap(noisy, 0) < estimated_gap(noisy, 10) < 0.1
    assert estimated_gap(np.full(20, 0.1), 0) == pytest.approx(0.1)


TABLE = recorded(["3C", "4C", "5C", "6C"]).state.table


def move(best, loss, table=TABLE):
    played = Candidate(PASS, best - loss)
    return Assessment.of(table, (Candidate(PASS, best), played), played, False)


@pytest.mark.parametrize(
    ("loss", "under", "at"),
    [
        (0.001, "best", "good"),
        (0.031, "good", "inaccuracy"),
        (0.057, "inaccuracy", "mistake"),
        (0.1, "mistake", "blunder"),
    ],
)
def test_each_grade_starts_at_its_documented_loss_in_an_open_deal(loss, under, at):
    assert (move(0.5, loss - 0.001).grade, move(0.5, loss).grade) == (under, at)


def test_the_same_loss_is_a_larger_share_of_a_weak_hand_or_at_a_crowded_table():
    crowded = recorded([f"{rank}C" for rank in "3456789T"]).state.table
    assert move(0.5, 0.03).share < min(move(0.05, 0.03).share, move(0.5, 0.03, crowded).share)
    assert move(0.8, 0.03).share == move(0.2, 0.03).share


def test_a_move_with_nothing_at_stake_counts_for_nothing():
    idle, poor = move(0.5, 0.009), move(0.5, 0.025)
    assert Performance.of([idle]).accuracy is None
    assert Performance.of([idle, poor, idle]).accuracy == Performance.of([poor]).accuracy == 50


def test_a_sure_win_can_be_thrown_away():
    assert Performance.of([move(1, 0.33)]).accuracy == 0
