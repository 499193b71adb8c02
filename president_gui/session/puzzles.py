"""Keeps fresh puzzles ready, so that the next one seldom has to be waited for."""

from collections.abc import Sequence

from president_gui.coach.learn.puzzle import Puzzle
from president_gui.coach.learn.schedule import LEVELS
from president_gui.session import tasks
from president_gui.session.worker import Job, Worker
from president_gui.storage.practice import Solve, Standing


class PuzzleSupply:
    """A puzzle's seed is how many of its level came before, so one that is left unanswered comes again."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._jobs: dict[tuple[int, int], Job[Puzzle]] = {}
        self._made: dict[tuple[int, int], Puzzle] = {}

    def next_for(self, standing: Standing) -> Puzzle | None:
        """None while it is being made."""
        level = standing.level
        wanted = self._order(level, standing.solves)
        for puzzle in self._jobs[wanted].take():
            self._made[wanted] = puzzle
        if wanted in self._made:
            for following in LEVELS:
                if abs(following - level) <= 1:
                    self._order(following, (*standing.solves, Solve(level, 0, True)))
        return self._made.get(wanted)

    def _order(self, level: int, solves: Sequence[Solve]) -> tuple[int, int]:
        order = sum(each.level == level for each in solves), level
        if order not in self._jobs:
            self._jobs[order] = self._worker.submit(tasks.make_puzzle, *order)
        return order

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
