"""Loads the match report and the ratings: what is stored at once, and then more as each deal is analysed."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from pathlib import Path

from president_gui.coach.report import Report, report, sittings
from president_gui.record.match import Match, seat_names
from president_gui.session.coaching import COACH_ERRORS
from president_gui.storage.analyses import fetch_review, stored_review
from president_gui.storage.statistics.form import Forms
from president_gui.storage.statistics.ratings import Ledger

Loaded = tuple[Report, Forms]


def stable_name_of(match: Match, player: int) -> str:
    """The name under which this player's last deal counts."""
    deal, seat = sittings(match, player)[-1]
    return seat_names(match.deals[deal].seats)[seat]


def read_ratings(data_dir: Path, in_hand: Match | None = None) -> Forms:
    """From the deals that have been analysed already."""
    ledger = Ledger(data_dir, in_hand)
    ledger.read()
    return ledger.forms()


def _read(data_dir: Path, match: Match | None, player: int) -> Loaded:
    if match is None:
        return Report(()), read_ratings(data_dir)
    reviews = {
        deal: review
        for deal, seat in sittings(match, player)
        if (review := stored_review(data_dir, match.deals[deal], seat, match.as_of(deal).rival_names))
    }
    return report(match, player, reviews), read_ratings(data_dir, match)


def _analyse_for_rating(data_dir: Path, name: str, in_hand: Match | None = None) -> bool:
    """Analyses one more of this person's deals. False if none was left."""
    ledger = Ledger(data_dir, in_hand)
    ledger.read()
    return ledger.analyse_next(name)


def _analyse_for_report(data_dir: Path, match: Match, player: int) -> bool:
    """The same, with the deals of this match first."""
    for deal, seat in sittings(match, player):
        about = data_dir, match.deals[deal], seat, match.as_of(deal).rival_names
        if stored_review(*about) is None:
            fetch_review(*about)
            return stored_review(*about) is not None  # on a full disk, the same deal would come up for ever
    return _analyse_for_rating(data_dir, stable_name_of(match, player), match)


class ReportLoader:
    """Takes turns to read what is stored and to have one more deal analysed, until none is left."""

    def __init__(self, worker: Executor, background: Executor) -> None:
        self.report = Report(())
        self.forms: Forms | None = None  # until they have been read
        self.problem = ""  # why nothing more will come
        self._worker, self._background = worker, background
        self._reading: Future[Loaded] | None = None
        self._analysing: Future[bool] | None = None
        self._more = False

    def follow_match(self, data_dir: Path, match: Match, player: int) -> None:
        self.report = report(match, player, {})
        about = data_dir, match, player
        self._start(partial(_read, *about), partial(_analyse_for_report, *about))

    def follow_rating(self, data_dir: Path, name: str) -> None:
        self._start(partial(_read, data_dir, None, 0), partial(_analyse_for_rating, data_dir, name))

    def _start(self, read: Callable[[], Loaded], analyse: Callable[[], bool]) -> None:
        self.stop()
        self._read, self._analyse = read, analyse
        self.problem, self._more = "", True
        self._reading = self._worker.submit(read)

    def stop(self) -> None:
        for future in (self._reading, self._analysing):
            if future:
                future.cancel()
        self._reading = self._analysing = None

    def update(self) -> bool:
        """True if there is more to show."""
        before = self.report, self.forms, self.problem
        try:
            if self._reading and self._reading.done():
                (self.report, self.forms), self._reading = self._reading.result(), None
                self._analysing = self._background.submit(self._analyse) if self._more else None
            if self._analysing and self._analysing.done():
                # Read again even if none was left, since the grader may have stored one in the meantime.
                self._more, self._analysing = self._analysing.result(), None
                self._reading = self._worker.submit(self._read)
        except COACH_ERRORS as error:
            self.stop()
            self.problem = str(error.message)
        return (self.report, self.forms, self.problem) != before
