"""Keeps the database in step with the match files, and runs queries on it."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from president_gui.record.errors import RecordError, UnavailableError
from president_gui.record.match import Match
from president_gui.record.reader import parse_match, read_file
from president_gui.record.writer import SUFFIX
from president_gui.storage import database, disk, results
from president_gui.storage.database import Database
from president_gui.storage.paths import matches_dir
from president_gui.storage.summary import card_bytes, deal_times, encode_summary, match_id

T = TypeVar("T")
Query = Callable[[Database, Path], T]  # it is also given the data folder

BATCH_BYTES = 100_000  # of match files: about fifteen matches, which take half a second to replay
_LEFTOVER_SECONDS = 3600


class Answer(NamedTuple, Generic[T]):
    value: T
    unread: int  # how many new or changed files it does not cover yet; `read_batch` reads them


class _File(NamedTuple):
    name: str
    version: str | None
    modified: float
    match: Match | None
    damaged: bool = False


def ask(
    data_dir: Path, query: Query[T], unsaved: Sequence[tuple[Path, Match]] = (), containing: bytes = b""
) -> Answer[T]:
    """Reads one batch of new and changed files, the latest first, and then runs the query.

    The `unsaved` matches stand in for whatever the disk has of them. A query that only concerns files with
    certain bytes in them gives those as `containing`, and then all such files are read and no others.
    """

    def work(db: Database) -> Answer[T]:
        unread = _update(db, data_dir, containing)
        # Never committed, so another running copy does not see the unsaved matches.
        db.execute("BEGIN IMMEDIATE" if unsaved else "BEGIN")
        for path, match in unsaved:
            _replace(db, _File(path.name, None, time.time(), match))
        return Answer(query(db, data_dir), unread)

    return database.run(data_dir, work)


def read_batch(data_dir: Path) -> int:
    """Returns how many files are still unread."""
    return database.run(data_dir, lambda db: _update(db, data_dir))


def _update(db: Database, data_dir: Path, containing: bytes = b"") -> int:
    known = {os.fsdecode(name): version for name, version in db.execute("SELECT name, version FROM files")}
    folder = matches_dir(data_dir)
    found = _scan(folder)
    # A new file's version is "". That of a file which could not be opened is None, and it is in `unopened`.
    changed = [name for name, status in found.items() if known.get(name, "") not in (None, _version(status))]
    changed.sort(key=lambda name: (found[name].st_mtime, name), reverse=True)
    if containing:
        batch = [name for name in changed if _contains(folder / name, containing)]
    elif database.is_in_memory(db):  # nothing would be kept for the next batch
        batch = changed
    else:
        batch = _first_batch(changed, found)
    unopened = [name for name in found if known.get(name, "") is None]

    # Replaying is slow, so it is done before the database is locked.
    files = [_read(folder / name, found[name]) for name in (*batch, *unopened)]
    gone = known.keys() - found.keys()
    if files or gone:
        with db:
            db.execute("BEGIN IMMEDIATE")
            for name in gone:
                _remove(db, name)
            for file in files:
                _replace(db, file)
    return len(changed) - len(batch)


def _scan(folder: Path) -> dict[str, os.stat_result]:
    """The match files. This also deletes the temporary files of saves that were killed long ago."""
    found = {}
    for entry in disk.entries(folder):
        with suppress(OSError):
            if entry.name.endswith(SUFFIX) and entry.is_file():
                found[entry.name] = entry.stat()
            elif disk.is_temporary(entry.name) and entry.stat().st_mtime < time.time() - _LEFTOVER_SECONDS:
                Path(entry).unlink()
    return found


def _version(status: os.stat_result) -> str:
    return f"{status.st_mtime_ns} {status.st_size}"


def _first_batch(names: list[str], found: dict[str, os.stat_result]) -> list[str]:
    size = 0
    for count, name in enumerate(names, 1):
        size += found[name].st_size
        if size >= BATCH_BYTES:
            return names[:count]
    return names


def _contains(path: Path, wanted: bytes) -> bool:
    with suppress(RecordError):
        return wanted in read_file(path)
    return False


def _read(path: Path, status: os.stat_result) -> _File:
    file = _File(path.name, _version(status), status.st_mtime, None, damaged=True)
    try:
        data = read_file(path)
    except RecordError:
        return file._replace(version=None)  # another program may hold it, so it is tried again next time
    try:
        return file._replace(match=parse_match(data), damaged=False)
    except UnavailableError:
        return file
    except RecordError as error:
        return file._replace(match=error.salvage)


def _remove(db: Database, name: str) -> None:
    key = (os.fsencode(name),)
    if row := db.execute("SELECT match_id FROM files WHERE name = ?", key).fetchone():
        db.execute("DELETE FROM files WHERE name = ?", key)
        _count_once(db, row[0])


def _replace(db: Database, file: _File) -> None:
    _remove(db, file.name)
    row = {"name": os.fsencode(file.name), "version": file.version, "damaged": file.damaged}
    if (match := file.match) is None:
        _insert(db, "files", [row])
        return
    id, dates = match_id(match), {"started": match.started, "updated": match.updated or file.modified}
    _insert(
        db,
        "files",
        [row | dates | {"match_id": id, "finished": match.winner is not None, "campaign": match.campaign}],
    )
    (file_id,) = db.execute("SELECT last_insert_rowid()").fetchone()
    times, party = deal_times(match, file.modified), results.party_of(match)
    _insert(db, "summaries", [{"summary": encode_summary(match)}], file=file_id)
    _insert(db, "moves", [{"moves": b"".join(map(card_bytes, match.deals))}], file=file_id)
    _insert(db, "dealt", _dealt(match), file=file_id)
    _insert(db, "daily_tries", _daily_try(match, times), file=file_id)
    for table, rows in (("deal_results", results.deal_results), ("match_results", results.match_results)):
        _insert(
            db, table, (row._asdict() for row in rows(match, times)), file=file_id, match_id=id, party=party
        )
    _count_once(db, id)


def _insert(db: Database, table: str, rows: Iterable[dict[str, Any]], **shared: object) -> None:
    for row in rows:
        values = row | shared
        marks = ", ".join("?" * len(values))
        db.execute(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})", list(values.values()))


def _dealt(match: Match) -> Iterable[dict[str, Any]]:
    for number, deal in enumerate(match.deals):
        seed = match.seed_of(number)
        if seed is not None and deal.people and not deal.imported:
            yield {"seed": str(seed), "deal": number, "players": len(deal.seats)}


def _daily_try(match: Match, times: Sequence[float]) -> Iterable[dict[str, Any]]:
    if match.daily and match.deals and not (deal := match.deals[0]).imported:
        yield {
            "day": match.daily.day.isoformat(),
            "played": times[0],
            "fair": match.daily.on_time and not deal.assisted,
            "place": deal.state.table.places[deal.people[0]],
            "par": match.daily.par,
            "finished": deal.state.turn is None,
        }


def _count_once(db: Database, id: str | None) -> None:
    """Of the copies of a match, each result counts from the one in which it was finished first."""
    for table, same_result in (
        ("deal_results", "deal = this.deal AND seat = this.seat"),
        ("match_results", "player = this.player"),
    ):
        db.execute(
            f"""UPDATE {table} AS this SET counted = this.rowid = (
                    SELECT rowid FROM {table} WHERE match_id = this.match_id AND {same_result}
                    ORDER BY finished DESC, time, assisted DESC, person LIMIT 1)
                WHERE match_id = ?""",
            (id,),
        )
