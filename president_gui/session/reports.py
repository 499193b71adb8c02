"""Loads the match report and the ratings: what is stored at once, and then more as each deal is analysed."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from president_gui.coach.report import Report, report, sittings
from president_gui.record.match import Match, seat_names
from president_gui.session.coaching import COACH_ERRORS
from president_gui.session.library_query import LibraryQuery
from president_gui.session.worker import Workers
from president_gui.storage.analyses import fetch_review, stored_review
from president_gui.storage.library import Library
from president_gui.storage.ratings import RatingHistory, Ratings, analyse_waiting, read_ratings
from president_gui.storage.summary import match_id

_Seats = list[tuple[int, int]]  # each a deal's number, and the player's seat in it


def _read_report(data_dir: Path, match: Match, player: int) -> tuple[Report, _Seats]:
    """From the deals that have been analysed already. The others are listed."""
    reviews, waiting = {}, []
    for deal, seat in sittings(match, player):
        if review := stored_review(data_dir, match.deals[deal], seat, match.as_of(deal).rival_names):
            reviews[deal] = review
        else:
            waiting.append((deal, seat))
    return report(match, player, reviews), waiting


class ReportLoader:
    """Takes turns to read what is stored and to have one more deal analysed, until none is left."""

    def __init__(self, workers: Workers, library: Library) -> None:
        self.report = Report(())
        self.problem = ""  # why nothing more will come
        self._workers, self._library = workers, library
        self._name = ""
        self._match: Match | None = None
        self._player = 0
        self._ratings: Ratings | None = None
        self._waiting: _Seats = []
        self._tried: set[Hashable] = set()  # an analysis that can't be stored must not come up for ever
        self._reading_ratings: LibraryQuery[Ratings] | None = None
        self._reading_report: Future[tuple[Report, _Seats]] | None = None
        self._analysing: Future[object] | None = None

    @property
    def has_ratings(self) -> bool:
        return self._ratings is not None

    @property
    def rating(self) -> RatingHistory | None:
        """That of the person who is followed, if they have finished a deal."""
        return self._ratings.of(self._name) if self._ratings else None

    def follow_match(self, match: Match, player: int) -> None:
        """The rating is that of the name under which the player's last deal counts."""
        deal, seat = sittings(match, player)[-1]
        self.report = report(match, player, {})
        self._match, self._player = match, player
        self.follow_rating(seat_names(match.deals[deal].credited)[seat])

    def follow_rating(self, name: str) -> None:
        self.stop()
        self._name, self.problem = name, ""
        self._tried.clear()
        self._read()

    def stop(self) -> None:
        for future in (self._reading_report, self._analysing):
            if future:
                future.cancel()
        self._reading_ratings = self._reading_report = self._analysing = None

    def update(self) -> bool:
        """True if there is more to show."""
        before = self.report, self.has_ratings, self.rating, self.problem
        try:
            self._advance()
        except COACH_ERRORS as error:
            self.stop()
            self.problem = str(error.message)
        return (self.report, self.has_ratings, self.rating, self.problem) != before

    def _advance(self) -> None:
        if self._analysing and self._analysing.done():
            self._analysing.result()
            self._analysing = None
            self._read()
        if self._reading_report and self._reading_report.done():
            (self.report, self._waiting), self._reading_report = self._reading_report.result(), None
        if query := self._reading_ratings:
            query.update()
            if query.done:
                self._ratings = query.value
                if self._reading_report is None:
                    self._reading_ratings = None
                    self._analyse_next()

    def _read(self) -> None:
        library, match = self._library, self._match
        if match:
            about = library.data_dir, match, self._player
            self._reading_report = self._workers.foreground.submit(_read_report, *about)
        query = partial(read_ratings, match=match_id(match) if match else None)
        self._reading_ratings = LibraryQuery(self._workers, library, query)

    def _analyse_next(self) -> None:
        """The deals of this match come first, and then the person's earlier ones."""
        data_dir, jobs = self._library.data_dir, dict[Hashable, Callable[[], object]]()
        if match := self._match:
            for deal, seat in self._waiting:
                names = match.as_of(deal).rival_names
                jobs[deal, seat] = partial(fetch_review, data_dir, match.deals[deal], seat, names)
        for waiting in self.rating.waiting if self.rating else ():
            jobs[waiting] = partial(analyse_waiting, data_dir, waiting)
        if key := next((key for key in jobs if key not in self._tried), None):
            self._tried.add(key)
            self._analysing = self._workers.background.submit(jobs[key])
