from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from president_gui.storage.statistics.streak import is_on_time, streak


def at(day, hour=13):
    return datetime(2027, 3, day, hour, tzinfo=UTC).timestamp()


def march(*days):
    return [date(2027, 3, day) for day in days]


@pytest.mark.parametrize(
    ("days", "now", "expected"),
    [
        ((), at(10), (0, 0)),
        ((8, 9, 10), at(10), (3, 3)),
        ((8, 9), at(10), (2, 2)),  # today is still to play
        ((7, 8), at(10, 11), (2, 2)),  # the 9th has not ended everywhere
        ((7, 8), at(10, 12), (0, 2)),
        ((1, 2, 3, 9), at(10), (1, 3)),
        ((8, 9, 10), at(2), (3, 3)),  # the clock went back
        ((8, 9, 10, 28), at(10), (3, 3)),  # it had been fast
    ],
)
def test_a_streak_is_the_run_that_can_still_go_on(days, now, expected):
    assert streak(march(*days), now) == expected


@given(st.integers(10**9, 4 * 10**9), st.integers(-12 * 4, 14 * 4))
def test_the_local_date_is_on_time_in_every_zone_and_two_days_before_it_is_not(now, quarters):
    there = (datetime.fromtimestamp(now, UTC) + timedelta(minutes=15 * quarters)).date()
    assert is_on_time(there, now)
    assert not is_on_time(datetime.fromtimestamp(now, UTC).date() - timedelta(2), now)
