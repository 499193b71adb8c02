"""For the one test that still treats an analysis as a generator."""

from typing import TypeVar

T = TypeVar("T")


def finish(result: T) -> T:
    return result
