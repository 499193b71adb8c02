"""The far side of a worker: the process that runs tasks, and says that it is alive while it does."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

RESULT, ALIVE, PAUSED, ENDED = (
    "result",
    "alive",
    "paused",
    "ended",
)  # each message is one of these, and a value
_SLICE_SECONDS = 0.01
_PULSE_SECONDS = 0.25
_TIDYING_SECONDS = 1.0  # for when a quick player leaves it always behind
_BELOW_NORMAL_PRIORITY = 0x4000


class Order(NamedTuple):
    """Run a task, or the next slice of one."""

    job: int
    start: tuple[Callable[..., Iterator[Any]], tuple[Any, ...]] | None  # None to go on with it
    sliced: bool
    wanted: frozenset[int]  # the paused jobs that are still to be finished


def run_slice(steps: Iterator[Any], deliver: Callable[[Any], None]) -> bool:
    """True if the task has ended. It yields None where it only offers to pause."""
    until = time.monotonic() + _SLICE_SECONDS
    for result in steps:
        if result is not None:
            deliver(result)
        if time.monotonic() > until:
            return False
    return True


def serve(pipe: Any) -> None:
    import signal
    import traceback

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in a terminal is the parent's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _lower_priority()
    keep_numpy_to_one_thread()
    do_without_openssl()
    working, sending = threading.Event(), threading.Lock()

    def send(kind: str, value: object = None) -> None:
        with sending:
            pipe.send((kind, value))

    def pulse() -> None:
        with suppress(OSError):
            while working.wait():
                send(ALIVE)
                time.sleep(_PULSE_SECONDS)

    threading.Thread(target=pulse, daemon=True).start()
    paused: dict[int, Iterator[Any]] = {}
    tidied = time.monotonic()
    with suppress(EOFError, OSError):
        while True:
            job, start, sliced, wanted = pipe.recv()
            working.set()
            try:
                steps = start[0](*start[1]) if start else paused.pop(job)
                paused = {other: paused[other] for other in paused.keys() & wanted}
                if not sliced:
                    for result in steps:
                        send(RESULT, result)
                elif not run_slice(steps, lambda result: send(RESULT, result)):
                    paused[job] = steps
            except Exception as error:
                error.add_note(traceback.format_exc())  # tracebacks do not cross a pipe
                send(ENDED, error)
            else:
                send(PAUSED if job in paused else ENDED)
            working.clear()
            if sliced and (not paused or time.monotonic() > tidied + _TIDYING_SECONDS):
                give_back_memory()
                tidied = time.monotonic()


def keep_numpy_to_one_thread() -> None:
    """The networks are small, and numpy's own threads would only compete with the window."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"


def do_without_openssl() -> None:
    """As the executables do. hashlib has the same hashes of its own, and the library costs 4 MB a process."""
    sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]


def give_back_memory() -> None:
    """glibc keeps what large arrays and images took, long after they have gone."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).malloc_trim(0)


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        with suppress(OSError):
            os.nice(10)
