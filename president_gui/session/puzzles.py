"""Keeps fresh puzzles ready, so that the next one seldom has to be waited for."""

from collections.abc import Sequence
from concurrent.futures import Executor, Future

from president_gui.coach.learn.generator import generate
from president_gui.coach.learn.puzzle import Puzzle
from president_gui.coach.learn.schedule import LEVELS
from president_gui.storage.practice import Solve, Standing


class PuzzleSupply:
    """A puzzle's seed is how many of its level came before, so one that is left unanswered comes again."""

    def __init__(self, worker: Executor) -> None:
        self._worker = worker
        self._jobs: dict[tuple[int, int], Future[Puzzle]] = {}

    def next_for(self, standing: Standing) -> Puzzle | None:
        """None while it is being made."""
        level = standing.level
        wanted = self._order(level, standing.solves)
        if not wanted.done():
            return None
        for following in LEVELS:
            if abs(following - level) <= 1:
                self._order(following, (*standing.solves, Solve(level, 0, True)))
        return wanted.result()

    def _order(self, level: int, solves: Sequence[Solve]) -> Future[Puzzle]:
        seed = sum(each.level == level for each in solves)
        if (seed, level) not in self._jobs:
            self._jobs[seed, level] = self._worker.submit(generate, seed, level)
        return self._jobs[seed, level]

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
