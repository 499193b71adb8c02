"""Background work that ends after a random number of frames, as it really does, but the same in each run."""

import random
from pathlib import Path

from president_gui.session.worker import Workers
from tools.driver import DT, Driver, HeldWorker, InlineWorker

# The chance in each frame that the oldest job ends.
_FOREGROUND_CHANCE, _BACKGROUND_CHANCE, _SLOW_DISK_CHANCE = 0.2, 0.02, 0.15


class LateDriver(Driver):
    def __init__(self, data_dir: Path, luck: random.Random) -> None:
        self.slow_disk = False
        self._luck = luck
        self._foreground, self._background, self._threads = HeldWorker(), HeldWorker(), HeldWorker()
        workers = Workers(self._foreground, self._background, InlineWorker())
        super().__init__(data_dir, speed="fast", workers=workers)

    def step(self, frames: int = 1, dt: float = DT) -> None:
        for _ in range(frames):
            threads = self._threads if self.slow_disk else InlineWorker()
            self.services.workers = self.services.workers._replace(threads=threads)
            for worker, chance in (
                (self._foreground, _FOREGROUND_CHANCE),
                (self._background, _BACKGROUND_CHANCE),
                (self._threads, _SLOW_DISK_CHANCE if self.slow_disk else 1),
            ):
                while worker.jobs and self._luck.random() < chance:
                    worker.run()
            super().step(dt=dt)
