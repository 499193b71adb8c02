"""Has the coach work through each deal while it is played, in the worker's spare time.

What the coach finds stays in the worker or on the disk until a hint or a review asks for it.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from president_gui.bots.errors import WeightsError
from president_gui.record.match import DealRecord, Match
from president_gui.session import tasks
from president_gui.session.worker import DeadlineError, Job, Worker

RecordAccuracy = Callable[[Match, int, int, float], None]


class Grader:
    def __init__(self, worker: Worker, data_dir: Path, record_accuracy: RecordAccuracy) -> None:
        self._worker, self._data_dir, self._record_accuracy = worker, data_dir, record_accuracy
        self._seen: DealRecord | None = None
        self._in_play: Job[Any] | None = None
        self._finished: list[tuple[Job[tuple[int, float] | None], Match]] = []

    @property
    def caught_up(self) -> bool:
        return not self._finished and (self._in_play is None or self._in_play.ended)

    def follow(self, match: Match, keep: bool = True) -> None:
        """For a table to call each frame. Without `keep`, only the turn in hand is thought about."""
        record, seen = match.deals[-1], self._seen
        if (seen and record.state is seen.state) or not record.people:
            return
        self._seen, turn = record, record.state.turn
        if turn is None and keep:
            self._replace(None)
            job = self._worker.submit(tasks.keep_reviews, self._data_dir, record, match.rival_names)
            self._finished.append((job, match))
        elif turn is not None and _concerns_people(record, seen):
            self._replace(self._worker.submit(tasks.think_ahead, record, keep))

    def _replace(self, job: Job[Any] | None) -> None:
        """Nothing is lost by that: the next job carries on where this one stopped."""
        if self._in_play:
            self._in_play.cancel()
        self._in_play = job

    def collect(self) -> None:
        """Note the accuracy of the deals that have been graded. For the app to call each frame."""
        if not self._finished:
            return
        for job, match in self._finished:
            try:
                for seat, accuracy in filter(None, job.take()):
                    self._record_accuracy(match, len(match.deals) - 1, seat, accuracy)
            except (WeightsError, DeadlineError):
                continue  # nobody asked; whoever opens the review is told
        self._finished = [(job, match) for job, match in self._finished if not job.done]


def _concerns_people(record: DealRecord, seen: DealRecord | None) -> bool:
    """Whether there is anything new to think about, which a bot's move before another bot's is not."""
    one_move_on = seen and seen.state.dealt == record.state.dealt and seen.actions == record.actions[:-1]
    return not (seen and one_move_on) or not {record.state.turn, seen.state.turn}.isdisjoint(record.people)
