import math
import pickle

import pytest

from president_gui.bots import make_bot
from president_gui.coach.learn.exercise import Attempt, position
from president_gui.coach.learn.generator import generate, level_of
from tests.coach.learn.test_puzzle import chance_at_random, choices


@pytest.mark.parametrize(("seed", "level"), [(0, 1), (1, 1), (0, 2), (0, 3), (1, 3)])
def test_a_fresh_puzzle_has_one_sure_move_by_brute_force_and_the_odds_of_its_level(seed, level):
    attempt = Attempt.begin(generate(seed, level))
    (key,) = [action for action, sure, _ in choices(attempt) if sure]
    view = attempt.deal.view(0)
    assert attempt.suggestion() == key
    assert len(view.legal_actions()) >= 3 and key.cards != view.hand
    assert make_bot("easy", 0).choose(view).ranks != key.ranks
    assert max(1, round(-math.log2(chance_at_random(attempt))) - 1) == level


def test_the_last_level_traps_a_club_player():
    attempt = Attempt.begin(generate(1, 5))
    assert make_bot("medium", 0).choose(attempt.deal.view(0)).ranks != attempt.suggestion().ranks


def test_a_seed_gives_one_puzzle_which_a_worker_can_send():
    assert pickle.loads(pickle.dumps(generate(0, 1))) == generate(0, 1) != generate(1, 1)


def test_a_win_that_depends_on_where_the_cards_lie_is_no_puzzle():
    # The kings are apart, so the 9s stand; but the learner can't know that.
    assert level_of(position("3C 9C 9D", "KC 4D", "KD 5H")) is None
    assert level_of(position("3C 9C 9D", "KC 4D", "QD 5H")) is not None
