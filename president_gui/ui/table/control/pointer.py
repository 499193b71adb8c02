"""The pointer on the player's own cards: clicking, and dragging to the pile."""

import math
from collections.abc import Callable

from president_gui.engine.cards import Card
from president_gui.ui.geometry import Point
from president_gui.ui.table.control.selection import Selection

_DRAG_STARTS = 16


class HandPointer:
    def __init__(self, selection: Selection, click: Callable[[Card], None], drop: Callable[[], None]) -> None:
        self.dragged_by: Point | None = None
        self.drop_line = 0.0  # cards let go above it are played
        self.double_click_plays = False
        self._selection = selection
        self._click = click
        self._drop = drop
        self._from: Point = (0, 0)
        self._was_selected = False
        self._picked_by_click = False

    @property
    def over_pile(self) -> bool:
        """Whether letting go now would play the cards."""
        return self.dragged_by is not None and self._from[1] + self.dragged_by[1] < self.drop_line

    def press(self, card: Card, point: Point, clicks: int) -> None:
        self._from, self._was_selected = point, card in self._selection.cards
        if clicks == 2 and self.double_click_plays and self._was_selected and self._picked_by_click:
            self._was_selected = False
            self._drop()
            return
        self._picked_by_click = not self._was_selected
        # A selected card waits for the release, since this may be the start of a drag.
        if not self._was_selected:
            self._click(card)

    def drag(self, card: Card, point: Point) -> None:
        if card in self._selection.cards and (self.dragged_by or math.dist(point, self._from) > _DRAG_STARTS):
            self.dragged_by = (point[0] - self._from[0], point[1] - self._from[1])

    def release(self, card: Card, point: Point | None) -> None:
        dropped, dragged, self.dragged_by = self.over_pile, self.dragged_by, None
        if point and dropped and card in self._selection.cards:
            self._drop()
        elif point and not dragged and self._was_selected:
            self._click(card)
