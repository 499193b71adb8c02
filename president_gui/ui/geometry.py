"""Rectangles in design units: one unit is one pixel of a 1600×900 window."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

Point = tuple[float, float]

ASPECT = 350 / 250  # of a card
MIN_WINDOW = (1024, 600)
_DESIGN = (1600, 900)
_MIN_SCALE = 0.8  # keeps the smallest text at 12 px; screens rearrange instead, down to 1280×750 units
_SCALE_STEP = 0.025  # dragging a window's edge then reuses most of the cached art


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Box":
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def meet(self, other: "Box") -> "Box | None":
        """The part that two boxes share."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        w, h = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Box(x, y, w, h) if w > 0 and h > 0 else None

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip cut off, and the rest. The other cuts answer in the same order."""
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]

    def rows_for(self, needs: Sequence[float]) -> list["Box"]:
        """Rows of these heights, which share any spare room equally, and any shortage in proportion."""
        spare = self.h - sum(needs)
        heights = [need + spare * (1 / len(needs) if spare > 0 else need / sum(needs)) for need in needs]
        tops = accumulate(heights, initial=self.y)
        return [Box(self.x, y, self.w, h) for y, h in zip(tops, heights, strict=False)]

    def at_most(self, w: float, h: float) -> "Box":
        """This box, shrunk about its centre if it is larger."""
        return Box.around(self.cx, self.cy, min(w, self.w), min(h, self.h))


DESIGN_WINDOW = Box(0, 0, *_DESIGN)


def scale_for(size: tuple[int, int]) -> float:
    """Pixels to a design unit in a window of this size."""
    fit = min(size[0] / _DESIGN[0], size[1] / _DESIGN[1])
    # A tiling window manager can ignore the minimum size, and everything must still be reachable.
    floor = _MIN_SCALE * min(1, size[0] / MIN_WINDOW[0], size[1] / MIN_WINDOW[1])
    return round(max(1, int(max(fit, floor) / _SCALE_STEP + 1e-6)) * _SCALE_STEP, 3)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
