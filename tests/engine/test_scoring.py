from functools import partial

from president_gui.engine import Rules, scoring
from president_gui.engine.scoring import CASUAL, Goal, suggested_target

totals, standings, winner = (
    partial(f, rules=Rules()) for f in (scoring.totals, scoring.standings, scoring.winner)
)
EVERY_PLACE = Rules(points="every_place")


def test_the_president_scores_two_and_the_vice_president_one():
    assert totals(5, [(3, 1, 0, 2, 4)]) == (0, 1, 0, 2, 0)
    assert totals(3, [(0, 1, 2), (1, 2, 0)]) == (2, 3, 1)


def test_the_default_match_is_won_on_reaching_eleven():
    ten = [(0, 1, 2)] * 5
    assert winner(Goal(), 3, ten) is None
    assert winner(Goal(), 3, [*ten, (2, 0, 1)]) == 0


def test_a_match_of_so_many_deals_goes_to_the_most_points():
    results = [(1, 0, 2), (1, 2, 0), (2, 0, 1)]
    assert [winner(Goal("deals", 3), 3, results[:played]) for played in range(4)] == [None, None, None, 1]


def test_a_tie_goes_to_the_better_place_in_the_last_deal():
    for goal in (Goal("target", 3), Goal("deals", 2)):
        assert winner(goal, 3, [(0, 1, 2), (1, 0, 2)]) == 1
        assert winner(goal, 3, [(1, 0, 2), (0, 1, 2)]) == 0
    assert standings(5, [(0, 1, 2, 3, 4), (0, 1, 4, 2, 3)]) == (0, 1, 4, 2, 3)


def test_a_casual_match_never_ends():
    assert winner(CASUAL, 3, [(0, 1, 2)] * 600) is None
    assert not CASUAL.scored


def test_every_place_scores_a_point_for_each_player_below():
    assert totals(5, [(3, 1, 0, 2, 4)], rules=EVERY_PLACE) == (2, 3, 1, 4, 0)
    results = [(0, 1, 2, 3), (2, 1, 3, 0)]
    assert winner(Goal("deals", 2), 4, results, rules=EVERY_PLACE) == 2
    assert standings(4, results, rules=EVERY_PLACE) == (2, 1, 0, 3)
    assert standings(4, results) == (2, 1, 0, 3)
    assert winner(Goal("target", 4), 4, results) is None
    assert winner(Goal("target", 4), 4, results, rules=EVERY_PLACE) == 2


def test_every_place_suggests_a_target_of_three_times_the_players():
    assert [suggested_target(5, rules) for rules in (Rules(), EVERY_PLACE)] == [11, 15]
