"""The pointer on the player's own cards: hovering, clicking and dragging to the pile."""

import math
from collections.abc import Callable
from functools import partial

from president_gui.engine.cards import Card
from president_gui.engine.view import View
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box, Point
from president_gui.ui.table.control.selection import Selection
from president_gui.ui.table.layout.scene import Marks, hand_poses

_DRAG_STARTS = 16


class HandPointer:
    def __init__(self, selection: Selection, click: Callable[[Card], None], drop: Callable[[], None]) -> None:
        self.dragged_by: Point | None = None
        self._selection = selection
        self._click = click
        self._drop = drop
        self._from: Point = (0, 0)
        self._was_selected = False
        self._drop_line = 0.0
        self._cards: dict[str, Card] = {}

    @property
    def over_pile(self) -> bool:
        """Whether letting go now would play the cards."""
        return self.dragged_by is not None and self._from[1] + self.dragged_by[1] < self._drop_line

    def card_for(self, control: str | None) -> Card | None:
        return self._cards.get(control or "")

    def add_controls(self, c: Canvas, shown: View, marks: Marks) -> None:
        plan = marks.plan
        self._drop_line = plan.bar.cy
        self._cards = {}
        # Cards answer where they rest, so one that rises under the pointer does not slip away from it.
        for card, pose in hand_poses(shown, Marks(plan, marks.anchor)).items():
            box = Box.around(pose.x, pose.y, plan.card_width, plan.card_height)
            if card in marks.selected:
                box = box._replace(y=box.y - plan.lift, h=box.h + plan.lift)
            self._cards[f"card:{card}"] = card
            c.control(
                Control(
                    f"card:{card}",
                    box,
                    focusable=False,
                    on_press=partial(self._press, card),
                    on_drag=partial(self._drag, card),
                    on_release=partial(self._release, card),
                )
            )

    def _press(self, card: Card, point: Point, clicks: int) -> None:
        self._from, self._was_selected = point, card in self._selection.cards
        # A selected card waits for the release, since this may be the start of a drag.
        if not self._was_selected:
            self._click(card)

    def _drag(self, card: Card, point: Point) -> None:
        if card in self._selection.cards and (self.dragged_by or math.dist(point, self._from) > _DRAG_STARTS):
            self.dragged_by = (point[0] - self._from[0], point[1] - self._from[1])

    def _release(self, card: Card, point: Point | None) -> None:
        dropped, dragged, self.dragged_by = self.over_pile, self.dragged_by, None
        if point and dropped and card in self._selection.cards:
            self._drop()
        elif point and not dragged and self._was_selected:
            self._click(card)
