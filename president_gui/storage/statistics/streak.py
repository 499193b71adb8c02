"""Days in a row with the daily deal played. A day lasts for as long as it is that day anywhere on Earth."""

from collections.abc import Collection
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

DAY = timedelta(days=1)
_LAST_ZONE, _FIRST_ZONE = timedelta(hours=-12), timedelta(hours=14)


class Streak(NamedTuple):
    days: int
    best: int


def _date_in(zone: timedelta, now: float) -> date:
    return (datetime.fromtimestamp(now, UTC) + zone).date()


def local_day(now: float) -> date:
    return date.fromtimestamp(now)


def is_on_time(day: date, now: float) -> bool:
    """The time zone plays no part, so travelling can't cost a day."""
    return _date_in(_LAST_ZONE, now) <= day <= _date_in(_FIRST_ZONE, now)


def streak(days: Collection[date], now: float) -> Streak:
    """The longest run that can still go on. Days that the clock has not reached break nothing."""
    runs: dict[int, int] = {}  # lengths, by last day
    for day in sorted(map(date.toordinal, days)):
        runs[day] = runs.pop(day - 1, 0) + 1
    open_day = _date_in(_LAST_ZONE, now).toordinal()
    alive = [length for last, length in runs.items() if last + 1 >= open_day]
    return Streak(max(alive, default=0), max(runs.values(), default=0))
