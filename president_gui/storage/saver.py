"""The background thread that writes, so that the frame loop never waits for a disk."""

import atexit
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from president_gui.storage.disk import cause_of
from president_gui.text.messages import Message

RETRY_SECONDS = 1.0
FLUSH_PATIENCE = 10.0


@dataclass
class _Job:
    write: Callable[[], None]
    report: Callable[[Message | None], None]
    due: float = 0.0  # 0 until it has been tried


class Saver:
    """Runs the latest job of each key, and keeps trying one that fails."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._jobs: dict[Hashable, _Job] = {}
        self._running: _Job | None = None
        self._thread: threading.Thread | None = None

    def submit(
        self, key: Hashable, write: Callable[[], None], report: Callable[[Message | None], None]
    ) -> None:
        """After each try, `report` is given the cause of the failure, or None."""
        with self._changed:
            self._jobs[key] = _Job(write, report)
            self._wake()

    def cancel(self, key: Hashable) -> None:
        """Drop a job, and wait for any write that is already under way."""
        with self._changed:
            self._jobs.pop(key, None)
            running = self._running
            self._changed.wait_for(lambda: running is None or self._running is not running, FLUSH_PATIENCE)

    def flush(self) -> bool:
        """Try every job now and wait. True if nothing is left unsaved."""
        with self._changed:
            for key, job in self._jobs.items():
                # A try that began before this call may be failing for a reason that has since gone.
                if job.due:
                    self._jobs[key] = _Job(job.write, job.report)
            self._wake()
            self._changed.wait_for(lambda: all(job.due for job in self._jobs.values()), FLUSH_PATIENCE)
            return not self._jobs

    def close(self) -> bool:
        """Flush, and end the thread. A later job starts another."""
        saved = self.flush()
        with self._changed:
            self._thread = None
            atexit.unregister(self.close)
            self._changed.notify_all()
        return saved

    def _wake(self) -> None:
        if self._jobs and self._thread is None:
            self._thread = threading.Thread(target=self._work, name="saver", daemon=True)
            self._thread.start()
            atexit.register(self.close)
        self._changed.notify_all()

    def _work(self) -> None:
        while taken := self._take():
            key, job = taken
            failure = None
            try:
                job.write()
            except Exception as error:  # If this thread died, saving would stop without a word.
                failure = cause_of(error)
            job.report(failure)
            with self._changed:
                job.due = time.monotonic() + RETRY_SECONDS
                if failure is None and self._jobs.get(key) is job:
                    del self._jobs[key]
                self._running = None
                self._changed.notify_all()

    def _take(self) -> tuple[Hashable, _Job] | None:
        with self._changed:
            while self._thread is threading.current_thread():
                if not self._jobs or self._running:
                    self._changed.wait()
                    continue
                key, job = min(self._jobs.items(), key=lambda item: item[1].due)
                if (delay := job.due - time.monotonic()) <= 0:
                    self._running = job
                    return key, job
                self._changed.wait(delay)
            return None
