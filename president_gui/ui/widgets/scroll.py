"""An area that scrolls by wheel, by its bar and by keyboard."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import pygame

from president_gui.ui import commands, theme
from president_gui.ui.commands import Offers
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.keyboard import Key
from president_gui.ui.geometry import Box, Point, clamp

BAR_ROOM = 18  # the content is this much narrower than the area
_LINE = 44
_RING_ROOM = 6
_ROWS_FOR_A_READER = 60  # rows out of sight, on each side, that a screen reader can reach


class Scroll:
    def __init__(self, id: str, offset: float = 0) -> None:
        """An offset of infinity starts at the end."""
        self.id = id
        self.offset = offset
        self._box = Box(0, 0, 0, 0)
        self._most = 0.0
        self._grip = 0.0
        self._spare = 1

    def _move(self, distance: float) -> bool:
        before, self.offset = self.offset, clamp(self.offset + distance, 0, self._most)
        return self.offset != before

    def reveal(self, box: Box) -> None:
        """Bring a box, as last drawn, into sight with a little of its neighbours."""
        self._move(min(0, box.y - 30 - self._box.y) or max(0, box.bottom + 30 - self._box.bottom))

    def show_row(self, index: int, row_height: float) -> None:
        self.reveal(Box(0, self._box.y + index * row_height - self.offset, 1, row_height))

    def visible_rows(self, count: int, row_height: float) -> range:
        """Inside `area`: the rows to draw, with a spare at each end so that the focus can move there."""
        first = int(self.offset / row_height)
        return range(
            max(0, first - self._spare), min(count, first + int(self._box.h / row_height) + 2 + self._spare)
        )

    def _steps(self) -> dict[commands.Command, float]:
        return {
            commands.UP: -_LINE,
            commands.DOWN: _LINE,
            commands.TOP: -self._most,
            commands.BOTTOM: self._most,
        }

    def offers(self) -> Offers:
        """For a screen whose keys scroll this area without the focus."""
        return {command: partial(self._move, step) for command, step in self._steps().items()}

    def _key(self, key: Key) -> bool:
        return self._move(sum(step for command, step in self._steps().items() if key.chord in command.keys))

    @contextmanager
    def area(self, c: Canvas, name: str, box: Box, height: float, focusable: bool = False) -> Iterator[Box]:
        """Yields the box to draw `height` of content in. Make it focusable if it holds no controls."""
        self._box, self._most = box, max(0, height - box.h)
        self.offset = clamp(self.offset, 0, self._most)
        self._spare = _ROWS_FOR_A_READER if c.transcript else 1
        area = Control(
            self.id,
            "area",
            name,
            box,
            focusable=focusable and self._most > 0,
            cursor=pygame.SYSTEM_CURSOR_ARROW,
            on_key=self._key,
            on_scroll=lambda lines: self._move(lines * _LINE),
        )
        state = c.control(area)
        with (
            c.clipped(box.inset(-_RING_ROOM, 0 if self._most else -_RING_ROOM), self.reveal),
            c.part(name, box, area=area),
        ):
            yield Box(box.x, box.y - self.offset, box.w - BAR_ROOM, height)
        if self._most:
            self._bar(c, name, box, height)
        if state.focused:
            c.focus_ring(box.inset(-4))

    def _bar(self, c: Canvas, name: str, box: Box, height: float) -> None:
        length = max(36, box.h * box.h / height)
        thumb = Box(box.right - 8, box.y + (box.h - length) * self.offset / self._most, 8, length)

        def drag(point: Point) -> None:
            self.offset = clamp((point[1] - self._grip - box.y) / max(1, box.h - length), 0, 1) * self._most

        def press(point: Point, clicks: int) -> None:
            self._grip = point[1] - thumb.y if thumb.y <= point[1] <= thumb.bottom else length / 2
            drag(point)

        track = Box(box.right - 13, box.y, 18, box.h)
        state = c.control(
            Control(
                f"{self.id}:bar",
                "scroll bar",
                name,
                track,
                value=round(100 * self.offset / self._most),
                focusable=False,
                on_press=press,
                on_drag=drag,
            )
        )
        c.panel(thumb, theme.MUTED if state.hovered else theme.EDGE, None, 4)
