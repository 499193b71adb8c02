"""Where slow work runs, so that the frame loop never waits for it: two worker processes, and threads.

Each is a `concurrent.futures.Executor`. A screen submits a function, and asks its `Future` each frame whether
it is done.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, ParamSpec, TypeVar

from president_gui.resources import has_moved
from president_gui.text import Message, later

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

T = TypeVar("T")
P = ParamSpec("P")

_TRIES = 2
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class WorkerTimeout(TimeoutError):
    """A job ran over its time limit in two processes."""

    @property
    def message(self) -> Message:
        return later("The coach took too long, and has stopped.")


class Worker(Executor):
    """Runs functions in order in one process, which is replaced if it dies or hangs.

    A thread hands the jobs over one at a time. So starting the process never holds up a frame, a job can be
    cancelled until it starts, and a lost process takes no waiting job with it.
    """

    def __init__(self, time_limit: float, low_priority: bool = False) -> None:
        """`time_limit` is in seconds, for each try at a job."""
        self.time_limit = time_limit
        self._low_priority = low_priority
        self._queue = ThreadPoolExecutor(1, "worker")
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()  # so that no process starts while another thread shuts down
        self._shut_down = False

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._queue.submit(self._run, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Kills the process, whatever it is doing."""
        self._shut_down = True
        self._kill()
        self._queue.shutdown(wait, cancel_futures=cancel_futures)

    def _run(self, job: Callable[[], T]) -> T:
        timed_out = False
        for _ in range(_TRIES):
            try:
                future = self._start(job)
                timed_out = False
                if not isinstance(future.exception(self.time_limit), BrokenExecutor):
                    break
            except (OSError, BrokenExecutor) as error:
                timed_out = isinstance(error, TimeoutError)
            self._kill()
        else:
            if self._shut_down:
                raise CancelledError
            if timed_out:
                raise WorkerTimeout(f"A worker gave no answer in {self.time_limit:g} seconds.")
            return job()  # no process will run it, and slower frames are better than a game that stops
        return future.result()

    def _start(self, job: Callable[[], T]) -> Future[T]:
        # Slow to import, and not needed at launch.
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        with self._lock:
            if self._shut_down:
                raise CancelledError
            if self._pool is None:
                if has_moved():
                    raise FileNotFoundError("A worker is a second run of the program, which has gone.")
                self._pool = ProcessPoolExecutor(1, get_context("spawn"), _prepare, (self._low_priority,))
            return self._pool.submit(job)

    def _kill(self) -> None:
        with self._lock:
            pool, self._pool = self._pool, None
            if pool:
                for process in list(pool._processes.values()):  # Python 3.14 has `kill_workers` for this
                    process.kill()
                pool.shutdown(wait=False)


def _prepare(low_priority: bool) -> None:
    """Runs first in each worker process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in a terminal is for the window to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if low_priority:
        _lower_priority()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)


class Workers(NamedTuple):
    foreground: Executor  # a process for what the player is waiting for, in jobs of about a second
    background: Executor  # a process at low priority, for grading that nobody has asked for yet
    threads: Executor  # for work that waits on a disk, a lock or another program

    @staticmethod
    def create() -> "Workers":
        """Nothing starts until its first job."""
        # The networks are small, so numpy's own threads would only compete with the window.
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        return Workers(Worker(time_limit=15), Worker(time_limit=300, low_priority=True), ThreadPoolExecutor())

    def shutdown(self) -> None:
        for executor in self:
            executor.shutdown(wait=False, cancel_futures=True)


class Progress:
    """Lets long work on a thread say how far it has got, and be cancelled."""

    def __init__(self) -> None:
        self.share = 0.0
        self.cancelled = False

    def report(self, done: int, total: int) -> None:
        """Raises CancelledError once nobody is waiting for the work."""
        if self.cancelled:
            raise CancelledError
        self.share = done / total
