"""Fetches a report or the ratings for a screen: first what is stored, and then what takes analysis."""

from pathlib import Path
from typing import Any

from president_gui.bots.errors import WeightsError
from president_gui.coach.report import Report, report
from president_gui.record.match import Match
from president_gui.session import reports
from president_gui.session.worker import DeadlineError, Job, Worker
from president_gui.storage.statistics.form import Forms
from president_gui.text import say


class Feed:
    def __init__(self, worker: Worker) -> None:
        self.report = Report(())
        self.forms: Forms | None = None  # until they have been read
        self.problem = ""  # why nothing more will come
        self._worker = worker
        self._jobs: list[Job[Any]] = []

    def follow_match(self, data_dir: Path, match: Match, player: int) -> None:
        self.report = report(match, player, {})
        about = data_dir, match, player
        self._start((reports.read_report, *about), (reports.finish_report, *about))

    def follow_rating(self, data_dir: Path, name: str) -> None:
        self._start((reports.read_ratings, data_dir), (reports.finish_rating, data_dir, name))

    def _start(self, *calls: tuple[Any, ...]) -> None:
        self.stop()
        self.problem, self._jobs = "", [self._worker.submit(*call) for call in calls]

    def stop(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._jobs = []

    def update(self) -> bool:
        """True if there is more to show."""
        before = self.report, self.forms, self.problem
        for job in self._jobs:
            try:
                for result in filter(lambda result: result is not None, job.take()):
                    if isinstance(result, Report):
                        self.report = result
                    else:
                        self.forms = result
            except WeightsError as error:
                self.problem = str(error.message)
            except DeadlineError:
                self.problem = say("The coach took too long, and has stopped.")
        return (self.report, self.forms, self.problem) != before
