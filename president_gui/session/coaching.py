"""The coach's jobs for the worker processes, and the grading of each deal while it is played.

The jobs import the coach's analysis only when they run, so that the window's process never loads numpy.
"""

from collections.abc import Sequence
from concurrent.futures import Executor, Future
from pathlib import Path

from president_gui.bots.bot import WeightsError
from president_gui.coach.advice import Hint, Review, decisions
from president_gui.coach.review import analyse, partial_review
from president_gui.engine.view import View
from president_gui.record.match import DealRecord, Match
from president_gui.session.worker import WorkerTimeout
from president_gui.storage.analyses import fetch_review, stored_review

COACH_ERRORS = (WeightsError, WorkerTimeout)  # each has a `message` for the player


def give_hint(view: View, names: Sequence[str]) -> Hint:
    from president_gui.coach.hint import hint

    return hint(view, names)


def weigh_ahead(view: View) -> None:
    """Does the part of a hint or a grade that does not depend on the move. The process caches it."""
    from president_gui.coach.analysis.grading import weigh

    weigh(view)


def grade_ahead(record: DealRecord) -> None:
    """Grades the people's moves so far. The process caches them, so only new moves take time."""
    for seat in record.people:
        analyse(record, seat)


def review_so_far(data_dir: Path, record: DealRecord, seat: int, names: Sequence[str], moves: int) -> Review:
    """The review of the seat's first `moves` decisions, or the whole one if that is stored."""
    if moves >= len(decisions(record, seat)):
        return fetch_review(data_dir, record, seat, names)
    return stored_review(data_dir, record, seat, names) or partial_review(record, seat, names, moves)


def store_reviews(data_dir: Path, record: DealRecord, names: Sequence[str]) -> None:
    """Reviews a finished deal for each person. If that fails, whoever opens the review is told."""
    for seat in record.people:
        fetch_review(data_dir, record, seat, names)


class Grader:
    """Grades each deal in the background as it is played, so that its review is ready when it ends."""

    def __init__(self, background: Executor, data_dir: Path) -> None:
        self._background, self._data_dir = background, data_dir
        self._seen: DealRecord | None = None
        self._in_play: Future[None] | None = None
        self._last_finished: Future[None] | None = None

    @property
    def caught_up(self) -> bool:
        """Whether every finished deal has been graded."""
        return self._last_finished is None or self._last_finished.done()

    def follow(self, match: Match) -> None:
        """For a table to call each frame."""
        record, seen = match.deals[-1], self._seen
        if (seen and record.state is seen.state) or not record.people:
            return
        self._seen = record
        if record.state.turn is None:
            self._drop_waiting_job()
            self._last_finished = self._background.submit(
                store_reviews, self._data_dir, record, match.rival_names
            )
        elif seen is None or seen.state.turn is None or seen.state.turn in record.people:
            self._drop_waiting_job()
            self._in_play = self._background.submit(grade_ahead, record)

    def _drop_waiting_job(self) -> None:
        """The next job covers the same moves."""
        if self._in_play:
            self._in_play.cancel()
