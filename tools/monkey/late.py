"""Background work that ends after a random number of frames, as it really does, but the same in each run."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from president_gui.session.errand import Errand
from president_gui.session.worker import Job, Urgency, Worker
from tools.driver import DT, Driver

T = TypeVar("T")
_Jobs = dict[Job[Any], Iterator[Any]]

# The chance in each frame of a job's next result. Work that only saves time later is never done.
_CHANCES = {Urgency.AT_ONCE: 0.2, Urgency.AWAITED: 0.06, Urgency.BACKLOG: 0.005}
_SLOW_DISK_CHANCE = 0.15


class _LateWorker(Worker):
    def __init__(self, queue: _Jobs) -> None:
        super().__init__()
        self._shared, self._own = queue, list[Job[Any]]()

    def submit(self, task: Callable[..., Iterator[T]], *args: Any) -> Job[T]:
        self._own.append(job := Job(task, args))
        if job.urgency in _CHANCES:
            self._shared[job] = (step for step in task(*args) if step is not None)  # a pause is no result
        else:
            job.end(None)
        return job

    def close(self) -> None:
        for job in self._own:
            job.cancel()


class LateDriver(Driver):
    def __init__(self, data_dir: Path, luck: random.Random) -> None:
        self.slow_disk = False
        self._luck, self._jobs, self._errands = luck, _Jobs(), list[Errand[Any]]()
        super().__init__(data_dir, speed="fast", worker=lambda: _LateWorker(self._jobs))
        self.services._run_errand = self._start

    def _start(self, errand: Errand[Any]) -> None:
        self._errands.append(errand) if self.slow_disk else errand.run()

    def step(self, frames: int = 1, dt: float = DT) -> None:
        for _ in range(frames):
            self._work()
            super().step(dt=dt)

    def _work(self) -> None:
        for errand in list(self._errands):
            if not self.slow_disk or self._luck.random() < _SLOW_DISK_CHANCE:
                self._errands.remove(errand)
                errand.run()
        for job, results in list(self._jobs.items()):
            if not job.cancelled and self._luck.random() >= _CHANCES[job.urgency]:
                continue
            if job.cancelled or (result := next(results, None)) is None:
                job.end(None)
                del self._jobs[job]
            else:
                job.deliver(result)
