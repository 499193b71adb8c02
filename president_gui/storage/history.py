"""Queries that list matches: for History, for Continue, for the campaign, and by match number."""

import os
import time
from pathlib import Path
from typing import NamedTuple

from president_gui.record.errors import RecordError
from president_gui.record.reader import load_match
from president_gui.storage.database import Database
from president_gui.storage.paths import matches_dir
from president_gui.storage.summary import Summary, decode_summary
from president_gui.text import Message

_MOST_TO_CONTINUE = 20
_CLOCK_SLACK = 120  # seconds by which two honest clocks may differ


class Unreadable(NamedTuple):
    """A file that is damaged, or that a later version wrote. `Library.open` offers what is valid in it."""

    path: Path
    reason: Message


def every_file(db: Database, data_dir: Path) -> list[Summary | Unreadable]:
    """The last played first, and then the unreadable."""
    rows: list[Summary | Unreadable] = [*_summaries(db, data_dir, "NOT damaged")]
    for (name,) in db.execute("SELECT name FROM files WHERE damaged ORDER BY name").fetchall():
        path = matches_dir(data_dir) / os.fsdecode(name)
        try:
            load_match(path)  # for the reason, since nothing worded is stored
        except RecordError as error:
            rows.append(Unreadable(path, error.message))
    return rows


def unfinished(db: Database, data_dir: Path) -> list[Summary]:
    """What Continue offers, the last played first.

    A copy is left out if another file goes on from it or has since finished the match. Of equal copies
    one is offered, and an undamaged one if there is one.
    """
    condition = """NOT finished AND NOT EXISTS (
        SELECT 1 FROM files AS other, moves AS theirs, moves AS ours
        WHERE other.match_id = files.match_id AND theirs.file = other.id AND ours.file = files.id AND (
            other.finished AND other.updated >= files.updated
            OR substr(theirs.moves, 1, length(ours.moves)) = ours.moves
            AND (length(theirs.moves), NOT other.damaged, other.updated, other.name)
                > (length(ours.moves), NOT files.damaged, files.updated, files.name)))"""
    return _summaries(db, data_dir, condition, _MOST_TO_CONTINUE)


def campaign_matches(db: Database, data_dir: Path) -> list[Summary]:
    return _summaries(db, data_dir, "campaign NOT NULL")


def deals_seen(db: Database, seed: int, started: float | None) -> frozenset[tuple[int, int]]:
    """See `Library.deals_seen`."""
    query = "SELECT deal, players FROM dealt JOIN files ON id = file WHERE seed = ? AND started IS NOT ?"
    return frozenset(db.execute(query, (str(seed), started)))


def _summaries(db: Database, data_dir: Path, condition: str, limit: int = -1) -> list[Summary]:
    """A date in the future says nothing about when a match was played, so it is not sorted by."""
    rows = db.execute(
        f"""SELECT name, updated, summary FROM files JOIN summaries ON file = id WHERE {condition}
            ORDER BY CASE WHEN updated <= :now THEN updated WHEN started <= :now THEN started END DESC,
                     name DESC
            LIMIT :limit""",
        {"now": time.time() + _CLOCK_SLACK, "limit": limit},
    ).fetchall()
    folder = matches_dir(data_dir)
    return [decode_summary(summary, folder / os.fsdecode(name), updated) for name, updated, summary in rows]
