import json
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from president_gui.record.reader import parse_match
from president_gui.record.writer import encode_match
from president_gui.session.lineup import deal_again, rematch
from president_gui.storage.daily import (
    best_streak,
    counted_days,
    current_streak,
    first_tries,
    is_on_time,
    streak_on,
)
from president_gui.storage.library import Library
from tests.storage.stored import ask, copy_in, listed
from tools.samples import earlier_try

TRY = earlier_try(1)
DAY = TRY.daily.day


def with_deal(**changes):
    return TRY.with_last_deal(replace(TRY.deals[0], **changes))


def test_a_try_is_a_plain_match_file_with_one_more_key():
    values = json.loads(encode_match(TRY))
    assert (values["format"], values["daily"]) == (3, {"date": str(DAY), "on_time": True, "par": 1})
    assert parse_match(encode_match(TRY)) == TRY
    assert deal_again(TRY, 0).daily is rematch(TRY).daily is None


@pytest.mark.parametrize(
    "bad", [3, {}, {"date": "soon"}, {"date": "0001-01-01"}, {"date": "2027-01-01", "par": 0}]
)
def test_a_bad_key_costs_only_itself(bad):
    match = parse_match(json.dumps(json.loads(encode_match(TRY)) | {"daily": bad}).encode())
    assert (match.daily, len(match.ignored), match.deals) == (None, 1, TRY.deals)


def tries(library):
    return ask(library, first_tries)


def test_only_the_first_try_of_a_day_stands_even_if_it_is_unfinished(library):
    copy_in(library, "a", replace(TRY, started=TRY.started + 60))
    first = copy_in(library, "b", TRY.with_last_deal(TRY.deals[0].rewound(3)))
    assert (tries(library)[DAY].path, counted_days(tries(library))) == (first, set())
    finished = copy_in(library, "c", TRY)
    assert (tries(library)[DAY].path, counted_days(tries(library))) == (finished, {DAY})


def test_a_try_is_assisted_here_exactly_when_history_says_so(library):
    for assisted in (frozenset(), frozenset({0})):
        copy_in(library, "a", with_deal(assisted=assisted))
        copy_in(library, "rehearsal", replace(TRY, daily=None, started=TRY.started - 60))
        (row,) = (row for row in listed(library) if row.daily)
        assert (row.deals[0].assisted, tries(library)[DAY].counts) == (assisted, not assisted)


def test_a_late_try_does_not_count_and_a_friends_file_is_no_try(library):
    copy_in(library, "a", replace(TRY, daily=TRY.daily._replace(on_time=False)))
    assert not tries(library)[DAY].counts
    copy_in(library, "a", with_deal(imported=True))
    assert tries(library) == {}


def test_a_try_opened_from_elsewhere_is_an_ordinary_match(library, tmp_path):
    path = copy_in(library, "a", TRY.with_last_deal(TRY.deals[0].rewound(3)))
    assert library.open(path)[0].daily == TRY.daily
    assert Library(tmp_path / "other").open(path)[0].daily is None


def test_a_try_that_went_through_an_editor_still_counts(library):
    path = copy_in(library, "a", TRY)
    path.write_text(path.read_text("utf-8").replace('"daily"', '"Daily"'), "utf-16")
    assert counted_days(tries(library)) == {DAY}


def test_a_deal_that_no_person_played_is_no_try(library):
    values = json.loads(encode_match(TRY))
    values["deals"][0]["seats"] = [seat | {"bot": "easy"} for seat in values["seats"]]
    copy_in(library, "a", TRY).write_text(json.dumps(values))
    assert tries(library) == {}


def at(day, hour=13):
    return datetime(2027, 3, day, hour, tzinfo=UTC).timestamp()


def march(*days):
    return {date(2027, 3, day) for day in days}


@pytest.mark.parametrize(
    ("days", "now", "expected"),
    [
        ((), at(10), (0, 0)),
        ((8, 9, 10), at(10), (3, 3)),
        ((8, 9), at(10), (2, 2)),  # today is still to play
        ((7, 8), at(10, 11), (2, 2)),  # the 9th has not ended everywhere
        ((7, 8), at(10, 12), (0, 2)),
        ((1, 2, 3, 9), at(10), (1, 3)),
        ((1, 2, 3, 5), at(5, 7), (1, 3)),  # the 4th is still open, but the 5th has been played without it
        ((1, 2, 3, 5), at(5, 13), (1, 3)),
        ((1, 2, 3, 4, 5), at(5, 8), (5, 5)),
        ((8, 9, 10, 28), at(10), (3, 3)),  # the clock had been ahead
        ((28,), at(10), (0, 0)),
    ],
)
def test_the_current_streak_ends_with_the_latest_day_and_lasts_while_the_next_is_open(days, now, expected):
    assert (current_streak(march(*days), now), best_streak(march(*days), now)) == expected


@given(st.sets(st.integers(1, 15)), st.sets(st.integers(16, 31)))
def test_later_days_never_change_the_streak_of_a_day(earlier, later):
    run = next(length for length in range(16) if 15 - length not in earlier)
    assert streak_on(date(2027, 3, 15), march(*earlier, *later)) == run


@given(st.integers(10**9, 4 * 10**9), st.integers(-12 * 4, 14 * 4))
def test_the_local_date_is_on_time_in_every_zone_and_two_days_before_it_is_not(now, quarters):
    there = (datetime.fromtimestamp(now, UTC) + timedelta(minutes=15 * quarters)).date()
    assert is_on_time(there, now)
    assert not is_on_time(datetime.fromtimestamp(now, UTC).date() - timedelta(2), now)
