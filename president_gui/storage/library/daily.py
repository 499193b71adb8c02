"""Finds the tries at the daily deal among the matches. It is quick enough for the title, with no worker."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from president_gui.record.errors import RecordError, UnavailableError
from president_gui.record.match import Match
from president_gui.record.reader import parse_match, read_file
from president_gui.record.writer import SUFFIX
from president_gui.storage import disk
from president_gui.storage.library.cache import read_cache, write_cache
from president_gui.storage.paths import matches_dir

_LARGEST = 8192  # bytes; one deal takes about 1,500
_DELETED = "deleted-tries.jsonl"


class Try(NamedTuple):
    day: date
    path: Path
    started: float
    fair: bool  # begun on its day, played without help, and not after a try that was deleted
    place: int | None  # None until the player is out
    par: int | None
    over: bool  # the bots have finished too

    @property
    def counts(self) -> bool:
        return self.fair and self.place is not None


def counted_days(tries: Mapping[date, Try]) -> list[date]:
    return [day for day, each in tries.items() if each.counts]


def read_tries(data_dir: Path, unsaved: Iterable[tuple[Path, Match]] = ()) -> dict[date, Try]:
    """The first try of each day. The `unsaved` matches stand in for whatever the disk has of them."""
    folder, cache = matches_dir(data_dir), data_dir / "cache" / "daily"
    cached, rows = read_cache(cache) or {}, {}
    for entry in disk.entries(folder):
        with suppress(OSError, UnavailableError):
            if entry.name.endswith(SUFFIX) and (stamp := list(disk.stamp_of(entry.stat())))[1] <= _LARGEST:
                known = cached.get(entry.name)
                rows[entry.name] = known if known and known[0] == stamp else [stamp, _read_row(Path(entry))]
    if rows != cached:
        write_cache(cache, rows)
    found = {name: row for name, (_, row) in rows.items()} | {path.name: _row(each) for path, each in unsaved}
    tries = [_try(row, folder / name) for name, row in found.items() if row]
    # Of two copies of one try, the one that got further.
    tries.sort(key=lambda each: (each.started, each.place is None, not each.over, each.path), reverse=True)
    deleted = deleted_tries(data_dir)
    return {
        each.day: each._replace(fair=each.fair and each.started <= deleted.get(each.day, each.started))
        for each in tries
    }


def try_at(path: Path, unsaved: Match | None) -> Try | None:
    """None for any other match, and for a file that cannot be read."""
    with suppress(OSError, UnavailableError):
        if row := _row(unsaved) if unsaved else path.stat().st_size <= _LARGEST and _read_row(path):
            return _try(row, path)
    return None


def note_deleted(data_dir: Path, tried: Try) -> None:
    """Its cards have been seen, so no later try at that day counts. A copy of it that is put back does."""
    with suppress(OSError):
        disk.append_line(data_dir / _DELETED, {"date": tried.day.isoformat(), "started": tried.started})


def deleted_tries(data_dir: Path) -> dict[date, float]:
    """When the first deleted try of each day was begun."""
    lines = disk.read_lines(
        data_dir / _DELETED, lambda values: (date.fromisoformat(values["date"]), float(values["started"]))
    )
    return dict(sorted(lines, reverse=True))


def _try(row: list[Any], path: Path) -> Try:
    return Try(date.fromordinal(row[0]), path, *row[1:])


def _read_row(path: Path) -> list[Any] | None:
    data = read_file(path)
    if b"daily" not in data.replace(b"\0", b"").lower():  # in any case, and in UTF-16 or UTF-32 too
        return None
    try:
        return _row(parse_match(data))
    except UnavailableError:
        raise
    except RecordError as error:
        return _row(error.salvage) if error.salvage else None


def _row(match: Match) -> list[Any] | None:
    if match.daily is None or not match.deals or (deal := match.deals[0]).imported:
        return None
    day, on_time, par = match.daily
    place, over = deal.state.table.places[deal.people[0]], deal.state.turn is None
    return [day.toordinal(), match.started or 0, on_time and not deal.helped, place, par, over]
