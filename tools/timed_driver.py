"""The driver at a player's pace, with a real worker, timing every frame."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pygame

from president_gui.record.match import Match
from president_gui.session.worker import Worker
from president_gui.ui.geometry import Point
from tools.driver import DT, Driver


class Frame(NamedTuple):
    """Times are in milliseconds."""

    screen: str
    drew: bool
    waiting: bool  # for a picture that takes more than a frame to make
    work: float
    flip: float  # the wait for the display to copy the picture


@contextmanager
def windows_of(kind: type[pygame.Window]) -> Iterator[None]:
    """Not by unittest.mock, whose imports take megabytes that would be counted as the game's."""
    plain, vars(pygame)["Window"] = pygame.Window, kind
    try:
        yield
    finally:
        vars(pygame)["Window"] = plain


class _TimedWindow(pygame.Window):
    flipping = 0.0

    def flip(self) -> None:
        start = TimedDriver.clock()
        super().flip()
        self.flipping = TimedDriver.clock() - start


class TimedDriver(Driver):
    clock = staticmethod(time.perf_counter)

    def __init__(self, folder: Path, match: Match | None, size: tuple[int, int]) -> None:
        self.frames: list[Frame] = []
        with windows_of(_TimedWindow):
            super().__init__(folder, match, size, "normal", worker=Worker)
        gc.freeze()  # as the game does after its first frame
        self.frames.clear()  # that frame is the launch's

    def mouse(self, kind: int, position: Point, button: int = pygame.BUTTON_LEFT) -> None:
        """A real hand moves, presses and lets go in different frames."""
        super().mouse(kind, position, button)
        self.step()

    def step(self, frames: int = 1, dt: float = DT) -> None:
        window = self.app.window.native
        assert isinstance(window, _TimedWindow)
        for _ in range(frames * round(dt / DT)):
            due, start, window.flipping = time.perf_counter() + DT, self.clock(), 0
            drew = self.app.frame(DT)
            work = self.clock() - start - window.flipping
            screen = type(self.app.top).__name__
            self.frames.append(
                Frame(screen, drew, self.app.presenter.waiting, 1000 * work, 1000 * window.flipping)
            )
            time.sleep(max(0, due - time.perf_counter()))
