"""Brings pictures to the window. One that is too much work for a frame takes several, and is shown whole."""

import time
from collections.abc import Callable

from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.window import Window
from president_gui.ui.graphics.compositor import Compositor
from president_gui.ui.graphics.workshop import Workshop

# Seconds into a frame, after which each of these is left for later.
_TIME_TO_OPEN = 0.003  # laying out a screen that has just opened
_TIME_TO_MAKE = 0.005  # new images, which go to the workshop
_TIME_TO_PAINT = 0.007
_MOST_WAITS = 6  # for one picture, in case its images keep changing


class Presenter:
    def __init__(self, window: Window, canvas: Canvas, workshop: Workshop) -> None:
        self._window, self._canvas, self._workshop = window, canvas, workshop
        self._compositor = Compositor()
        self._shown: Screen | None = None  # the top screen of the window's picture, if it has one
        self._waits = 0
        self._unpainted = False  # the canvas has a whole picture that there was no time to paint
        self._began, self._made_before = 0.0, 0

    @property
    def waiting(self) -> bool:
        """Whether the window still shows an earlier picture."""
        return self._waits > 0

    @property
    def elapsed(self) -> float:
        """Seconds of this frame."""
        return time.perf_counter() - self._began

    def begin_frame(self) -> None:
        self._began, self._made_before = time.perf_counter(), self._workshop.made
        self._workshop.collect()

    def start_again(self) -> None:
        """Another screen is on top."""
        self._waits, self._unpainted = 0, False

    def forget(self) -> None:
        """The window lost its picture, so there is nothing to wait behind."""
        self._compositor.forget()
        self._shown = None

    def deadline(self, top: Screen) -> float | None:
        """For the workshop."""
        return self._began + _TIME_TO_MAKE if self._may_wait(top) else None

    def present(self, top: Screen, describe: Callable[[], None], disturbed: bool, shade: float) -> bool:
        """True if the window changed. A screen that has to wait dims the last one by `shade` meanwhile."""
        workshop = self._workshop
        if self.waiting and workshop.lacking and self._may_wait(top):
            return False
        if top is not self._shown and not self.waiting and self._is_past(_TIME_TO_OPEN, top):
            return self._wait(top, shade)
        overdue, self._unpainted = self._unpainted, False
        if disturbed or not overdue:
            describe()
        if workshop.lacking and self._may_wait(top):
            return self._wait(top, shade)
        is_new = self.waiting or workshop.made > self._made_before
        if is_new and not overdue and self._is_past(_TIME_TO_PAINT, top):
            self._unpainted = True
            return self._wait(top, shade)
        self._waits, self._shown = 0, top
        if painted := self._compositor.paint(self._window.surface, self._canvas.stamps):
            self._window.native.flip()
        return painted

    def _may_wait(self, top: Screen) -> bool:
        patient = top.may_wait or top is not self._shown
        return patient and self._workshop.threaded and self._shown is not None and self._waits < _MOST_WAITS

    def _is_past(self, seconds: float, top: Screen) -> bool:
        return self._may_wait(top) and self.elapsed > seconds

    def _wait(self, top: Screen, shade: float) -> bool:
        """The dimming is the first step of a fade, and answers at once whatever opened the screen."""
        self._waits += 1
        if self._waits > 1 or not shade or not self._shown or self._shown is top or self._shown.overlay:
            return False
        self._compositor.dim(self._window.surface, shade)
        self._window.native.flip()
        return True
