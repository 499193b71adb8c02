"""The tries at the daily deal, and streaks. A day is open for as long as it is that day anywhere on Earth."""

import os
from collections.abc import Collection, Mapping
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from president_gui.storage.database import Database
from president_gui.storage.paths import matches_dir

DAY = timedelta(days=1)
_LAST_ZONE, _FIRST_ZONE = timedelta(hours=-12), timedelta(hours=14)


class Try(NamedTuple):
    path: Path
    fair: bool  # begun on its day, and not assisted
    place: int | None  # None until the player is out
    par: int | None
    over: bool  # the bots have finished too

    @property
    def counts(self) -> bool:
        return self.fair and self.place is not None


def first_tries(db: Database, data_dir: Path) -> dict[date, Try]:
    """The first try of each day. Of its copies, this takes the one that was finished first."""
    rows = db.execute(
        """SELECT day, name, fair, place, par, tries.finished
           FROM daily_tries AS tries JOIN files ON id = file
           ORDER BY started, place IS NULL, tries.finished DESC,
                    CASE WHEN place IS NULL THEN -updated ELSE played END, fair, damaged, name"""
    )
    tries: dict[date, Try] = {}
    for day, name, fair, place, par, over in rows:
        tried = Try(matches_dir(data_dir) / os.fsdecode(name), bool(fair), place, par, bool(over))
        tries.setdefault(date.fromisoformat(day), tried)
    return tries


def first_deals_seen(db: Database, players: int) -> set[int]:
    """The match numbers whose first deal a person has had at a table of this size."""
    return {
        int(seed)
        for (seed,) in db.execute("SELECT seed FROM dealt WHERE deal = 0 AND players = ?", (players,))
    }


def counted_days(tries: Mapping[date, Try]) -> set[date]:
    return {day for day, each in tries.items() if each.counts}


def local_day(now: float) -> date:
    return date.fromtimestamp(now)


def is_on_time(day: date, now: float) -> bool:
    """The time zone plays no part, so travelling can't cost a day."""
    return _date_in(_LAST_ZONE, now) <= day <= _date_in(_FIRST_ZONE, now)


def streak_on(day: date, days: Collection[date]) -> int:
    """How many days in a row end with this one. Neither the clock nor a later day changes it."""
    length = 0
    while day - length * DAY in days:
        length += 1
    return length


def current_streak(days: Collection[date], now: float) -> int:
    """That of the latest day played, for as long as the day after it is open."""
    latest = max(_begun(days, now), default=None)
    return streak_on(latest, days) if latest and latest + DAY >= _date_in(_LAST_ZONE, now) else 0


def best_streak(days: Collection[date], now: float) -> int:
    begun = _begun(days, now)
    return max((streak_on(day, begun) for day in begun if day + DAY not in begun), default=0)


def _begun(days: Collection[date], now: float) -> set[date]:
    """Leaves out the days that were played while the clock was set ahead."""
    today = _date_in(_FIRST_ZONE, now)
    return {day for day in days if day <= today}


def _date_in(zone: timedelta, now: float) -> date:
    return (datetime.fromtimestamp(now, UTC) + zone).date()
