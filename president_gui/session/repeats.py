"""Learns, while a match is played, whether its number has been used before."""

from concurrent.futures import Executor
from pathlib import Path

from president_gui.record.match import Match
from president_gui.session import tasks
from president_gui.storage.library.repeats import with_repeats_marked
from president_gui.storage.library.summary import Summary


class Repeats:
    def __init__(self, worker: Executor, data_dir: Path, match: Match, file: Path) -> None:
        seed = match.seed
        self._job = None if seed is None else worker.submit(tasks.find_same_number, data_dir, seed, file.name)
        self._others: list[Summary] = []

    def marked(self, match: Match) -> Match:
        """For a result to show: each deal whose cards had been seen is assisted, as in the statistics."""
        if self._job and self._job.done():
            self._others = self._job.result()
        return with_repeats_marked(match, self._others)
