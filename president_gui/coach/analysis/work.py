"""Long calculations that pause every few milliseconds, so that one process can do them between other jobs."""

from collections.abc import Callable, Generator, Hashable
from contextlib import closing
from functools import wraps
from typing import Any, Generic, ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")
Work = Generator[None, None, T]

_MOST_REMEMBERED = 240  # enough for a deal in which all eight seats are people
_MOST_UNFINISHED = 4  # each holds its play-outs, half a megabyte


def finish(work: Generator[object, None, T]) -> T:
    """Do all of it now."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def quietly(steps: Generator[object, None, T]) -> Work[T]:
    """The same work, without its news of progress."""
    with closing(steps):
        while True:
            try:
                next(steps)
            except StopIteration as end:
                result: T = end.value
                return result
            yield


class _Shared(Generic[T]):
    """Whoever wants the result carries the work on from where the last of them left it."""

    _result: T

    def __init__(self, work: Work[T]) -> None:
        self._work: Work[T] | None = work
        self.error: BaseException | None = None

    @property
    def unfinished(self) -> bool:
        return self._work is not None

    def result(self) -> Work[T]:
        # Not `yield from`, which would close the work for everyone when one caller gives up.
        while self._work:
            try:
                next(self._work)
            except StopIteration as end:
                self._work, self._result = None, end.value
            except BaseException as error:
                self._work, self.error = None, error
            else:
                yield
        if self.error:
            raise self.error
        return self._result


_remembered: dict[Hashable, _Shared[Any]] = {}


def remembered(start: Callable[P, Work[T]]) -> Callable[P, Work[T]]:
    """Work is done once for the same arguments, however many ask for it or give up on it."""

    @wraps(start)
    def shared(*args: P.args, **named: P.kwargs) -> Work[T]:
        key = start, args, tuple(named.items())
        found = _remembered.pop(key, None)
        _remembered[key] = found = found if found and not found.error else _Shared(start(*args, **named))
        if len(_remembered) > _MOST_REMEMBERED:
            del _remembered[next(iter(_remembered))]
        # A quick player leaves one behind at every turn. Whoever is still working on it keeps it.
        for old in [key for key, each in _remembered.items() if each.unfinished][:-_MOST_UNFINISHED]:
            del _remembered[old]
        return found.result()

    return shared


def forget() -> None:
    """For benchmarks and tests, which must do the work afresh."""
    _remembered.clear()
