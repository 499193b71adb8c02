"""Each person's rating, from the coach's analyses of their finished, unassisted deals.

No rating is stored, so deleting a match takes it out.
"""

import os
from pathlib import Path
from typing import NamedTuple

from president_gui.coach.rating import REMEMBERED, Performance, Rating, rate
from president_gui.record.errors import RecordError
from president_gui.record.reader import load_match
from president_gui.storage.analyses import fetch_review, weights_key
from president_gui.storage.database import Database
from president_gui.storage.paths import matches_dir
from president_gui.storage.people import People, is_one_of, read_people
from president_gui.storage.summary import deal_key

_CHARTED = 10  # matches
_RATED = "deal_results.finished AND NOT assisted"


class WaitingDeal(NamedTuple):
    """It will count once it is analysed."""

    path: Path
    number: int
    seat: int
    key: str


class RatingHistory(NamedTuple):
    rating: Rating
    before: int | None  # without the latest match; None if there is no other
    latest_deals: int  # how many of that match's deals count
    history: tuple[int, ...]  # after each of the last few matches
    waiting: tuple[WaitingDeal, ...]  # the latest first

    @property
    def change(self) -> int | None:
        return None if self.before is None or not self.latest_deals else self.rating.value - self.before


class Ratings(NamedTuple):
    by_record: dict[str, RatingHistory]  # whoever played last first
    people: People

    def of(self, name: str) -> RatingHistory | None:
        """By any spelling, and by any name that was merged in."""
        return self.by_record.get(self.people.record_of(name))


def read_ratings(db: Database, data_dir: Path, latest_match: str | None = None) -> Ratings:
    """Each change is that made by the match with this `match_id`, or else by the person's last match."""
    return ratings_of(db, data_dir, read_people(db, data_dir), latest_match)


def ratings_of(db: Database, data_dir: Path, people: People, latest_match: str | None = None) -> Ratings:
    found = []
    for name, keys in people.records.items():
        last = db.execute(
            f"""SELECT time, match_id FROM deal_results WHERE {is_one_of(keys)} AND {_RATED}
                ORDER BY time DESC, deal DESC LIMIT 1""",
            keys,
        ).fetchone()
        if last:
            found.append((-last[0], name, _history(db, data_dir, keys, latest_match or last[1])))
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


def _history(db: Database, data_dir: Path, keys: list[str], latest_match: str) -> RatingHistory:
    analysed = db.execute(
        f"""SELECT match_id, lost, stakes FROM deal_results CROSS JOIN analyses USING (analysis_key)
            WHERE {is_one_of(keys)} AND {_RATED} AND weights = ? ORDER BY time, deal""",
        [*keys, weights_key()],
    ).fetchall()
    deals = [Performance(lost, stakes) for _, lost, stakes in analysed]
    earlier = [deal for deal, (match, _, _) in zip(deals, analysed, strict=True) if match != latest_match]
    match_ends = sorted({match: count for count, (match, _, _) in enumerate(analysed, 1)}.values())
    return RatingHistory(
        rate(deals),
        rate(earlier).value if earlier else None,
        len(deals) - len(earlier),
        tuple(rate(deals[:end]).value for end in match_ends[-_CHARTED:]),
        _waiting(db, data_dir, keys),
    )


def _waiting(db: Database, data_dir: Path, keys: list[str]) -> tuple[WaitingDeal, ...]:
    """Only of the deals that a rating still remembers."""
    latest = db.execute(
        f"""SELECT files.name, deal, seat, deal_key, weights
            FROM deal_results JOIN files ON id = file LEFT JOIN analyses USING (analysis_key)
            WHERE {is_one_of(keys)} AND {_RATED} ORDER BY time DESC, deal DESC LIMIT ?""",
        [*keys, REMEMBERED],
    )
    return tuple(
        WaitingDeal(matches_dir(data_dir) / os.fsdecode(name), number, seat, key)
        for name, number, seat, key, weights in latest
        if weights != weights_key()
    )
