"""Each person's rating, from the coach's analyses of their finished, unassisted deals.

No rating is stored, so deleting a match takes it out.
"""

import os
from pathlib import Path
from typing import NamedTuple

from president_gui.coach.advice import Performance
from president_gui.coach.rating import RATED_AFTER, REMEMBERED, Rating, rate
from president_gui.record.errors import RecordError
from president_gui.record.reader import load_match
from president_gui.storage.analyses import fetch_review, weights_key
from president_gui.storage.database import Database
from president_gui.storage.paths import matches_dir
from president_gui.storage.people import People, is_one_of, read_people
from president_gui.storage.summary import deal_key


class WaitingDeal(NamedTuple):
    """It will count once it is analysed."""

    path: Path
    number: int
    seat: int
    key: str


class RatingHistory(NamedTuple):
    rating: Rating  # as it stood after one match
    change: int | None  # by that match; None unless there was a rating before it and every deal is analysed
    to_play: int  # how many more deals a first rating needs
    counted: bool  # whether any deal of that match counts
    waiting: tuple[WaitingDeal, ...]  # the latest first, with the assisted ones, which Statistics grades too

    @property
    def value(self) -> int | None:
        """The number to show, once there is one that means something."""
        return None if self.rating.provisional else self.rating.value


class Ratings(NamedTuple):
    by_record: dict[str, RatingHistory]  # whoever played last first
    people: People

    def of(self, name: str) -> RatingHistory | None:
        """By any spelling, and by any name that was merged in."""
        return self.by_record.get(self.people.record_of(name))


def read_ratings(db: Database, data_dir: Path, match: str | None = None) -> Ratings:
    """As they were after the match with this `match_id`, or else after each person's last."""
    return ratings_of(db, data_dir, read_people(db, data_dir), match)


def ratings_of(db: Database, data_dir: Path, people: People, match: str | None = None) -> Ratings:
    found = []
    for name, keys in people.records.items():
        query = f"SELECT time, match_id FROM deal_results WHERE {is_one_of(keys)} AND finished"
        order = "ORDER BY time DESC, deal DESC LIMIT 1"
        # A match from elsewhere has no results here, and is shown with today's rating.
        last = db.execute(f"{query} AND match_id = ? {order}", [*keys, match]).fetchone() if match else None
        if last := last or db.execute(f"{query} {order}", keys).fetchone():
            found.append((-last[0], name, _history(db, data_dir, keys, last[0], match or last[1])))
    return Ratings({name: history for _, name, history in sorted(found)}, people)


def analyse_waiting(data_dir: Path, deal: WaitingDeal) -> None:
    """Takes seconds, and raises WeightsError. A deal that its file no longer holds is passed over."""
    try:
        match = load_match(deal.path)
    except RecordError as error:
        if error.salvage is None:
            return
        match = error.salvage
    if deal.number < len(match.results) and deal_key(match, deal.number) == deal.key:
        fetch_review(data_dir, match.deals[deal.number], deal.seat, match.as_of(deal.number).rival_names)


def _history(db: Database, data_dir: Path, keys: list[str], until: float, match: str) -> RatingHistory:
    # Twice as many as a rating remembers, to rate the player before the match too.
    rows = db.execute(
        f"""SELECT deal_results.match_id, assisted, lost, stakes, files.name, deal, seat, deal_key
            FROM deal_results JOIN files ON id = file
                LEFT JOIN analyses ON analyses.analysis_key = deal_results.analysis_key AND weights = ?
            WHERE {is_one_of(keys)} AND deal_results.finished AND time <= ?
            ORDER BY time DESC, deal DESC LIMIT ?""",
        [weights_key(), *keys, until, 2 * REMEMBERED],
    ).fetchall()
    rated = [(id, lost, stakes) for id, assisted, lost, stakes, *_ in reversed(rows) if not assisted]
    first = next((at for at, (id, _, _) in enumerate(rated) if id == match), None)
    before, now = (
        rate([Performance(lost, stakes) for _, lost, stakes in deals if stakes is not None])
        for deals in (rated[:first], rated)
    )
    waiting = tuple(
        WaitingDeal(matches_dir(data_dir) / os.fsdecode(name), number, seat, key)
        for _, _, _, stakes, name, number, seat, key in rows[:REMEMBERED]
        if stakes is None
    )
    change = None if first is None or waiting or before.provisional else now.value - before.value
    return RatingHistory(now, change, max(0, RATED_AFTER - len(rated)), first is not None, waiting)
