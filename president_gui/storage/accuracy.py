"""The log of how accurately each reviewed deal was played."""

import time
from pathlib import Path
from typing import Any

from president_gui.record import fields
from president_gui.record.match import Match, seat_names
from president_gui.storage import disk
from president_gui.storage.saver import Saver
from president_gui.storage.summary import deal_key
from president_gui.text.names import printable

FILE = "accuracy.jsonl"


class AccuracyStore:
    """One JSON line for each review. The file only grows, so two running copies lose nothing."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir.absolute() / FILE
        self._saver = Saver()

    def record(self, match: Match, deal: int, seat: int, accuracy: float) -> None:
        """Note a finished deal, numbered from 0. A second review of it replaces the first."""
        if not 0 <= accuracy <= 100:
            raise ValueError(f"An accuracy is from 0 to 100, not {accuracy}.")
        record, key = match.deals[deal], deal_key(match, deal)
        line = {
            "deal": key,
            "seat": seat,
            "name": seat_names(record.seats)[seat],
            "time": record.played or match.updated or time.time(),
            "accuracy": float(accuracy),
            "assisted": seat in record.assisted,
        }
        # A failure is not worth a notice: reviewing the deal again gives the same figure.
        self._saver.submit((key, seat), lambda: disk.append_line(self._path, line), lambda failure: None)

    def close(self) -> None:
        self._saver.close()


def read_line(values: Any) -> tuple[str, int, float]:
    """The deal's key, the seat and the accuracy. The match itself is asked for the rest."""
    accuracy = float(values["accuracy"])
    if not 0 <= accuracy <= 100:
        raise ValueError("This line is not a review.")
    return (
        printable(values["deal"]),
        fields.read_integer(values["seat"], "seat", 0, fields.MAX_COUNT),
        accuracy,
    )
