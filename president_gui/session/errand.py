"""Work that waits for a disk or a lock, on a thread of its own so that the frame loop does not."""

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")
_GRACE = 0.004  # most errands end within this, and their result is shown with no frame in between


class Cancelled(Exception):
    """Unwinds an errand that nobody is waiting for."""


class Errand(Generic[T]):
    _result: T

    def __init__(self, work: Callable[["Errand[Any]"], T]) -> None:
        self.done = False
        self.progress: tuple[int, int] | None = None
        self._work = work
        self._error: BaseException | None = None
        self._cancelled = False

    def run(self) -> None:
        try:
            self._result = self._work(self)
        except BaseException as error:  # whoever waits for the result gets it instead
            self._error = error
        self.done = True

    def run_in_background(self) -> None:
        thread = threading.Thread(target=self.run, name="errand", daemon=True)
        thread.start()
        thread.join(_GRACE)

    def report(self, done: int, total: int) -> None:
        """For long work to call as it goes. This is also where a cancelled errand stops."""
        if self._cancelled:
            raise Cancelled
        self.progress = done, total

    def cancel(self) -> None:
        self._cancelled = True

    def result(self) -> T:
        """Once it is `done`. Raises whatever the work raised."""
        if self._error:
            raise self._error
        return self._result
