"""The SQLite database in `cache/`. All that it holds can be worked out again, so it is never repaired."""

import shutil
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from president_gui import __version__
from president_gui.storage import disk

T = TypeVar("T")
Database = sqlite3.Connection

_SCHEMA = """
-- One row for each file in matches/. The tables that refer to it are filled by index.py.
CREATE TABLE IF NOT EXISTS files (
    id INTEGER PRIMARY KEY,
    name BLOB UNIQUE,  -- as the system spells it, which need not be valid text
    version TEXT,      -- changes when the file does; NULL if it could not be opened
    damaged,           -- the other columns then describe its valid beginning, or are NULL
    match_id,          -- the same in every copy of a match
    started, updated, finished, campaign
);
CREATE INDEX IF NOT EXISTS files_by_match ON files (match_id);

CREATE TABLE IF NOT EXISTS summaries (file INTEGER PRIMARY KEY REFERENCES files ON DELETE CASCADE, summary);

-- Every hand and action in order, so one copy continues another if its bytes begin with the other's.
CREATE TABLE IF NOT EXISTS moves (file INTEGER PRIMARY KEY REFERENCES files ON DELETE CASCADE, moves);

CREATE TABLE IF NOT EXISTS daily_tries (
    file INTEGER PRIMARY KEY REFERENCES files ON DELETE CASCADE, day, played, fair, place, par, finished
);

-- The deals that each match number has dealt to a person.
CREATE TABLE IF NOT EXISTS dealt (
    file INTEGER REFERENCES files ON DELETE CASCADE, seed TEXT, deal, players, PRIMARY KEY (file, deal)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS dealt_by_seed ON dealt (seed);

-- One person's place in one deal. Where several files hold it, just one row is `counted`.
CREATE TABLE IF NOT EXISTS deal_results (
    file INTEGER REFERENCES files ON DELETE CASCADE, match_id, deal, seat, time, finished, assisted,
    person,                 -- the key of the name
    name,
    party,                  -- the keys of all the match's people, a line each; NULL if none played together
    players, place,
    bots_above, bots_below, -- their levels, with spaces between
    deal_key, analysis_key, -- NULL until the deal is finished
    counted DEFAULT TRUE
);
CREATE INDEX IF NOT EXISTS deal_results_by_file ON deal_results (file);
CREATE INDEX IF NOT EXISTS deal_results_by_match ON deal_results (match_id, deal, seat);
CREATE INDEX IF NOT EXISTS deal_results_by_person ON deal_results (person, time, deal);
CREATE INDEX IF NOT EXISTS deal_results_by_party ON deal_results (party) WHERE party NOT NULL;

-- The same for one person's result in one match.
CREATE TABLE IF NOT EXISTS match_results (
    file INTEGER REFERENCES files ON DELETE CASCADE, match_id, player, time, finished, assisted,
    person, party, won, counted DEFAULT TRUE
);
CREATE INDEX IF NOT EXISTS match_results_by_file ON match_results (file);
CREATE INDEX IF NOT EXISTS match_results_by_match ON match_results (match_id, player);

-- The coach's analysis of one seat in one deal, with the two figures that accuracy and the rating need of it.
CREATE TABLE IF NOT EXISTS analyses (analysis_key PRIMARY KEY, weights, lost, stakes, analysis);
CREATE INDEX IF NOT EXISTS analyses_for_ratings ON analyses (analysis_key, weights, lost, stakes);
"""
_MEANING = 1  # raise it when the same files would give other rows under the same schema
# Each version has a database of its own, so none is ever migrated.
_NAME = f"library-{zlib.crc32(f'{__version__} {_MEANING} {_SCHEMA}'.encode()):08x}.sqlite3"
_LOCK_SECONDS = 10
_NOT_DAMAGE = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")


def path_of(data_dir: Path) -> Path:
    return data_dir / "cache" / _NAME


def run(data_dir: Path, work: Callable[[Database], T]) -> T:
    """Calls `work` with a connection of its own. It may wait, so the frame loop must not call this.

    If the database is damaged, `work` is called again with a new one. If the disk has no place for it,
    `work` is called again with an empty one in memory.
    """
    path = path_of(data_dir)
    for _ in ("as it is", "afresh"):
        try:
            if not path.exists():
                _make_room(path)
            return _run(path, work)
        except OSError:
            break
        except Exception as error:  # damage that SQLite misses can raise anything in `work`
            if getattr(error, "sqlite_errorname", "").startswith(_NOT_DAMAGE):
                break
            with suppress(OSError):
                path.unlink()
    return _run(":memory:", work)


def is_in_memory(db: Database) -> bool:
    _, _, file = db.execute("PRAGMA database_list").fetchone()
    return not file


def _run(path: Path | str, work: Callable[[Database], T]) -> T:
    with closing(sqlite3.connect(path, timeout=_LOCK_SECONDS, isolation_level=None)) as db:
        db.execute("PRAGMA foreign_keys = ON")
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            db.executescript(f"BEGIN IMMEDIATE; {_SCHEMA} COMMIT;")
        return work(db)


def _make_room(path: Path) -> None:
    """Makes the cache folder, and empties it of what other versions left."""
    path.parent.mkdir(exist_ok=True)
    for entry in disk.entries(path.parent):
        if entry.is_dir():
            shutil.rmtree(entry.path, ignore_errors=True)
        elif not entry.name.startswith(path.name):
            with suppress(OSError):
                Path(entry).unlink()
