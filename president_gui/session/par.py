"""Has the expert play a daily deal in the player's seat, without making anyone wait."""

from datetime import date

from president_gui.bots.errors import WeightsError
from president_gui.record.match import Match
from president_gui.session import daily, tasks
from president_gui.session.worker import DeadlineError, Job, Worker


class Par:
    def __init__(self, worker: Worker, day: date, name: str = "") -> None:
        """`name` is the expert's, for a replay."""
        self.game: Match | None = None  # once it has been played
        self.failed = False
        self._job: Job[Match] = worker.submit(tasks.play_out, daily.for_a_bot(day, name, "expert"))

    @property
    def place(self) -> int | None:
        return self.game.results[0].index(daily.PLAYER) if self.game else None

    def update(self) -> bool:
        """True if there is news."""
        try:
            games = self._job.take()
        except (WeightsError, DeadlineError):
            self.failed = True
            return True
        self.game = next(iter(games), self.game)
        return bool(games)

    def cancel(self) -> None:
        self._job.cancel()
