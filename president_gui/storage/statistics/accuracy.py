"""How accurately each reviewed deal was played, for the chart and for "your usual"."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from president_gui.record import fields
from president_gui.record.match import Match, seat_names
from president_gui.storage import disk
from president_gui.storage.library.summary import deal_key
from president_gui.storage.saver import Saver
from president_gui.text.names import printable

USUAL_OVER = 20
USUAL_NEEDS = 3
_FILE = "accuracy.jsonl"


class Reviewed(NamedTuple):
    deal: str  # as in Summary.deal_keys
    seat: int
    name: str
    time: float  # when the deal was played
    accuracy: float  # from 0 to 100
    assisted: bool = False


class AccuracyStore:
    """One JSON line for each review. The file only grows, so two running copies lose nothing."""

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir.absolute()
        self._saver = Saver()

    def record(self, match: Match, deal: int, seat: int, accuracy: float) -> None:
        """Note a finished deal, numbered from 0. A second review of it replaces the first."""
        if not 0 <= accuracy <= 100:
            raise ValueError(f"An accuracy is from 0 to 100, not {accuracy}.")
        record = match.deals[deal]
        played = record.played or match.updated or time.time()
        entry = Reviewed(
            deal_key(match, deal),
            seat,
            seat_names(record.seats)[seat],
            played,
            float(accuracy),
            seat in record.helped,
        )
        # A failure is not worth a notice: reviewing the deal again gives the same figure.
        self._saver.submit((entry.deal, seat), lambda: self._append(entry), lambda failure: None)

    def close(self) -> None:
        self._saver.close()

    def _append(self, entry: Reviewed) -> None:
        disk.append_line(self._data_dir / _FILE, entry._asdict())


def read_reviews(data_dir: Path) -> list[Reviewed]:
    """The last review of each deal and seat, whether or not its match is in the library."""
    entries = disk.read_lines(data_dir / _FILE, _read_entry)
    return list({(entry.deal, entry.seat): entry for entry in entries}.values())


def usual(reviews: Sequence[Reviewed]) -> float | None:
    """The mean of the last of these reviews, or None while there are too few to tell."""
    latest = reviews[-USUAL_OVER:]
    return sum(entry.accuracy for entry in latest) / len(latest) if len(latest) >= USUAL_NEEDS else None


def _read_entry(values: Any) -> Reviewed:
    played, accuracy = fields.read_time(values["time"], "time"), float(values["accuracy"])
    if played is None or not 0 <= accuracy <= 100:
        raise ValueError("This line is not a review.")
    name, assisted = printable(values["name"]), values.get("assisted") is True
    return Reviewed(str(values["deal"]), int(values["seat"]), name, played, accuracy, assisted)
