"""Slow work in a low-priority process, so that the frame loop never waits for it."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from enum import IntEnum
from itertools import count
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

from president_gui.resources import has_moved
from president_gui.session.worker_process import (
    ENDED,
    PAUSED,
    RESULT,
    Order,
    keep_numpy_to_one_thread,
    run_slice,
    serve,
)

T = TypeVar("T")
Task = TypeVar("Task", bound=Callable[..., Iterator[Any]])

SILENCE_SECONDS = 4.0  # a process that says nothing for this long is replaced
STARTING_SECONDS = 15.0  # the same, before its first word
CANCEL_SECONDS = 0.5  # a cancelled job may finish within this, which saves starting another process
_DEADLINE_SECONDS = 300.0
_TICK = 0.1
_TRIES = 2
_FAILURES = (Exception, SystemExit)  # a bundle that cannot read its own code raises SystemExit


class DeadlineError(Exception):
    """A task was stopped because it took too long over one result."""


def deadline(seconds: float) -> Callable[[Task], Task]:
    """Limits how long a task may take over each result, in place of the usual five minutes."""

    def limit(task: Task) -> Task:
        vars(task)["deadline"] = seconds
        return task

    return limit


class Urgency(IntEnum):
    """The most urgent job runs first. All but the first kind run in slices, and give way between them."""

    AT_ONCE = 0
    AWAITED = 1  # the player has asked for it
    SPARE = 2  # it only saves time later
    BACKLOG = 3


def sliced(urgency: Urgency) -> Callable[[Task], Task]:
    """For a long task that shares its worker. It must yield None every few milliseconds."""

    def mark(task: Task) -> Task:
        vars(task)["urgency"] = urgency
        return task

    return mark


_numbers = count()


class Job(Generic[T]):
    """A task yields results. If its process dies it starts again, so results may come twice."""

    def __init__(self, task: Callable[..., Iterator[T]], args: tuple[Any, ...]) -> None:
        self.task, self.args, self.number = task, args, next(_numbers)
        self.urgency: Urgency = getattr(task, "urgency", Urgency.AT_ONCE)
        self.paused_in: Any = None  # the process that holds it between slices
        self.tries = 0
        self.deadline: float = getattr(task, "deadline", _DEADLINE_SECONDS)
        self.cancelled = False
        self._results: deque[T] = deque()
        self._error: BaseException | None = None
        self._ended = False
        self._steps: Iterator[Any] | None = None

    @property
    def sliced(self) -> bool:
        return self.urgency != Urgency.AT_ONCE

    @property
    def ended(self) -> bool:
        return self._ended

    @property
    def done(self) -> bool:
        """Whether the task has ended and everything from it has been taken."""
        return self._ended and not self._results and self._error is None

    def take(self) -> list[T]:
        """The results since the last call. After those, raises whatever the task raised."""
        ended = self._ended
        results = [self._results.popleft() for _ in range(len(self._results))]
        if ended and not results and (error := self._error):
            self._error = None
            raise error
        return results

    def cancel(self) -> None:
        """Stops the task: between slices, by ending its process, or on a thread at its next result."""
        self.cancelled = True

    def deliver(self, result: T) -> None:
        if not self.cancelled:
            self._results.append(result)

    def end(self, error: BaseException | None) -> None:
        self._error, self._ended = error, True

    def run_here(self) -> None:
        while not self._ended:
            self.run_slice_here()

    def run_slice_here(self) -> None:
        """A job that is not sliced runs to its end."""
        try:
            steps = self._steps = self._steps or self.task(*self.args)
            if not self.sliced:
                for result in steps:
                    if self.cancelled:
                        break
                    self.deliver(result)
            elif not (self.cancelled or run_slice(steps, self.deliver)):
                return
        except _FAILURES as error:
            self.end(error)
        else:
            self.end(None)


class _Watch:
    """Kills a process that is silent, late or no longer wanted, which frees whoever waits on its pipe."""

    def __init__(self, process: Any, job: Job[Any], starting: bool) -> None:
        self.killed = self.late = False
        self._process, self._job = process, job
        self._silence_left = STARTING_SECONDS if starting else SILENCE_SECONDS
        self._time_left = job.deadline
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="worker watch", daemon=True)
        self._thread.start()

    def heard(self, kind: str) -> None:
        self._silence_left = SILENCE_SECONDS
        if kind == RESULT:
            self._time_left = self._job.deadline

    def stop(self) -> None:
        self._over.set()
        self._thread.join()

    def _watch(self) -> None:
        grace_left = CANCEL_SECONDS
        # Ticks are counted, not the clock, so that the time a computer spends asleep is held against nobody.
        while not self._over.wait(_TICK):
            self._silence_left -= _TICK
            self._time_left -= _TICK
            grace_left -= _TICK if self._job.cancelled and not self._job.sliced else 0
            if min(self._silence_left, self._time_left, grace_left) < 0:
                self.killed, self.late = True, self._time_left < 0
                self._process.kill()
                return


def _spare_the_tracker() -> None:
    """multiprocessing starts a whole Python, 13 MB, to tidy up semaphores. The game makes none.

    There is no public way to decline it, but none is started while its pipe takes what is written.
    """
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        tracker = getattr(resource_tracker, "_resource_tracker", None)
        if tracker and getattr(tracker, "_fd", 0) is None:
            tracker._fd = os.open(os.devnull, os.O_WRONLY)


class Worker:
    """Runs jobs by urgency, then in order. The process starts with the first, and again if it fails."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._manage, name="worker", daemon=True)
        self._waiting: list[Job[Any]] = []
        self._job: Job[Any] | None = None
        self._process: Any = None
        self._pipe: Any = None
        self._closed = False

    def submit(self, task: Callable[..., Iterator[T]], *args: Any) -> Job[T]:
        """`task` is a module-level generator function. A sliced one's None is never delivered."""
        job = Job(task, args)
        self._jobs.put(job)
        if self._thread.ident is None:
            self._thread.start()
        return job

    def close(self) -> None:
        """Ends the process at once, whatever it is doing."""
        self._closed = True
        self._jobs.put(None)
        if job := self._job:
            job.cancel()
        if process := self._process:
            process.kill()

    def _manage(self) -> None:
        while self._take_jobs():
            job = self._job = min(self._waiting, key=lambda job: (not job.cancelled, job.urgency))
            if self._closed:
                job.cancel()
            self._run(job)
            self._job = None
            if job.ended:
                self._waiting.remove(job)
        for job in self._waiting:
            job.end(None)
        self._stop()

    def _take_jobs(self) -> bool:
        """Waits if there is nothing to do. False once the worker is closed."""
        while not (self._waiting and self._jobs.empty()):
            if (job := self._jobs.get()) is None:
                return False
            self._waiting.append(job)
        return True

    def _run(self, job: Job[Any]) -> None:
        while job.tries < _TRIES and not job.cancelled:
            if self._run_there(job):
                return
            job.tries += 1
        if job.cancelled:
            job.end(None)
        else:
            keep_numpy_to_one_thread()
            job.run_slice_here()  # slower frames are better than a game that cannot go on

    def _run_there(self, job: Job[Any]) -> bool:
        """True if the job has ended or paused."""
        starting = self._process is None
        try:
            if starting:
                self._start()
            watch = _Watch(self._process, job, starting)
        except _FAILURES:
            self._stop()
            return False
        ended = self._relay(job, watch)
        watch.stop()
        if watch.killed or not ended:
            self._stop()
        if watch.late and not ended:
            job.end(DeadlineError(f"{job.task.__name__} gave no result in {job.deadline:g} seconds."))
        return ended or watch.late

    def _relay(self, job: Job[Any], watch: _Watch) -> bool:
        try:
            start = None if job.paused_in is self._process else (job.task, job.args)
            wanted = frozenset(each.number for each in self._waiting if each.paused_in is self._process)
            self._pipe.send(Order(job.number, start, job.sliced, wanted))
            while not self._closed:
                kind, value = self._pipe.recv()
                watch.heard(kind)
                if kind == RESULT:
                    job.deliver(value)
                elif kind == PAUSED:
                    job.paused_in = self._process
                    return True
                elif kind == ENDED:
                    job.end(value)
                    return True
        except _FAILURES:  # a broken pipe, or something that cannot cross one
            pass
        return False

    def _start(self) -> None:
        if has_moved():
            raise FileNotFoundError("A worker is a second run of the program, which is no longer there.")
        import multiprocessing  # slow to import, and not needed at launch

        _spare_the_tracker()
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=serve, args=(theirs,), name="President worker", daemon=True)
            process.start()
        self._process = process

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()
            self._pipe.close()
