import pytest
from hypothesis import given
from hypothesis import strategies as st

from president_gui.coach import rating
from president_gui.coach.advice import Performance
from president_gui.coach.rating import advantage, rank_of, rate, strength
from president_gui.record.match import BOT_LEVELS

shares = st.floats(0, 1)
deals = st.builds(lambda share, stakes: Performance(share * stakes, stakes), shares, st.floats(0, 20))


def steady(share, count):
    return [Performance(share * rating.USUAL_STAKES, rating.USUAL_STAKES)] * count


def test_each_rank_begins_at_its_number():
    assert [rank_of(number) for number in (999, 1000, 1199, 1200, 1400, 2000)] == [0, 1, 2, 3, 5, 5]


def test_a_deal_in_which_no_choice_mattered_moves_nothing():
    assert rate([Performance(0, 0)])[:2] == rate([])[:2]
    assert advantage(Performance(0, 0), [1200] * 3) == 0


def test_playing_like_a_bot_earns_its_strength():
    for share, measured in rating.ANCHORS:
        found = rate(steady(share, rating.REMEMBERED))
        assert abs(found.value - measured) < found.margin / 2


def test_every_level_has_a_strength_in_its_order():
    strengths = [rating.STRENGTHS[level] for level in BOT_LEVELS]
    assert strengths == sorted(set(strengths))


@given(shares, shares)
def test_giving_up_more_is_never_stronger(one, other):
    assert strength(min(one, other)) >= strength(max(one, other))


@given(st.lists(deals, max_size=30), st.floats(0.1, 20))
def test_a_perfect_deal_beats_a_hopeless_one(earlier, stakes):
    assert (
        rate([*earlier, Performance(0, stakes)]).value >= rate([*earlier, Performance(stakes, stakes)]).value
    )


def test_it_firms_up_and_stops_being_provisional():
    found = [rate(steady(0.3, count)) for count in (0, 3, rating.RATED_AFTER - 1, rating.RATED_AFTER, 100)]
    assert [each.provisional for each in found] == [True, True, True, False, False]
    assert found[0].margin > found[1].margin > found[3].margin > found[4].margin > 0


def test_it_follows_a_player_who_improves():
    poor, good = steady(0.5, 50), steady(0.15, 50)
    assert rate(poor + good).value > rate(good + poor).value


def test_play_is_measured_against_the_table():
    (deal,) = steady(0.1, 1)
    level = strength(0.1)
    assert advantage(deal, [level] * 3) == pytest.approx(0)
    assert advantage(deal, [level - 200] * 3) > 0 > advantage(deal, [level + 200] * 3)
