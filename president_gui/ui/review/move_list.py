"""A deal's moves as a list, and the buttons that step through them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame
from pygame import Event

from president_gui.engine.cards import Cards
from president_gui.engine.deal import Deal
from president_gui.record.match import DealRecord
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.widgets.badges import rank_chip
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.lists import list_row
from president_gui.ui.widgets.scroll import Scroll

_ROW = 39
_STEPS = {
    pygame.K_LEFT: -1,
    pygame.K_RIGHT: 1,
    pygame.K_UP: -1,
    pygame.K_DOWN: 1,
    pygame.K_HOME: -999,
    pygame.K_END: 999,
}


def step_for(event: Event) -> int | None:
    return _STEPS.get(event.key)


def chips(c: Canvas, cards: Cards, x: float, y: float, width: float = 23, dim: bool = False) -> float:
    """Ranks on tiny cards from `x`. Returns their right edge."""
    fill, ink = (theme.HOVER, theme.TEXT) if dim else (theme.PAPER, theme.INK)
    shown = cards if len(cards) <= 2 else cards[:1]
    for index, card in enumerate(shown):
        rank_chip(c, card.rank, Box(x + index * (width + 3), y - 14, width, 28), fill, ink)
    right = x + len(shown) * (width + 3)
    return c.text(f"×{len(cards)}", right + 1, y, theme.LABEL).right if len(cards) > 2 else right


def step_buttons(
    c: Canvas, box: Box, at: int, last: int, go: Callable[[int], object], middle: Button | None = None
) -> None:
    buttons = [
        Button(
            "", partial(go, int(clamp(to, 0, last))) if clamp(to, 0, last) != at else None, icon=icon, id=name
        )
        for name, icon, to in (
            ("First", "first", 0),
            ("Previous", "left", at - 1),
            ("Next", "right", at + 1),
            ("Last", "last", last),
        )
    ]
    if middle:
        buttons.insert(2, middle)
    for button, cell in zip(buttons, box.columns(len(buttons), 8), strict=True):
        button.draw(c, cell)


class MoveList:
    def __init__(self) -> None:
        self._scroll = Scroll("moves")
        self._followed: tuple[int | None, int] | None = None

    def draw(
        self,
        c: Canvas,
        box: Box,
        record: DealRecord,
        positions: Sequence[Deal],
        numbers: Sequence[int],
        chosen: int | None,
        choose: Callable[[int], object],
        names: Sequence[str] | None,
        seen_by: int | None,
        marks: Mapping[int, Callable[[Canvas, Box], object]],
    ) -> None:
        """Lists the actions in `numbers` by who made them, or without `names` by what they had to beat.

        With `seen_by`, cards given in the exchange show only if that seat saw them.
        """
        if self._followed != (chosen, len(numbers)) and chosen in numbers:
            self._followed, top = (chosen, len(numbers)), numbers.index(chosen) * _ROW
            self._scroll.offset = clamp(self._scroll.offset, top + 2 * _ROW - box.h, top - _ROW)
        with self._scroll.area(c, box, len(numbers) * _ROW) as content:
            for index in self._scroll.visible_rows(len(numbers), _ROW):
                number, row = numbers[index], Box(content.x, content.y + index * _ROW, content.w + 6, _ROW)
                table, action = positions[number].table, record.actions[number]
                list_row(
                    c, f"move:{number}", row, number == chosen, partial(choose, number), index % 2 == 0, False
                )
                c.text(
                    str(index + 1),
                    row.x + 30,
                    row.cy,
                    theme.CAPTION,
                    theme.GOLD if number == chosen else theme.MUTED,
                    "right",
                )
                x = row.x + row.w * 0.47
                if names and table.turn is not None:
                    c.text(names[table.turn], row.x + 40, row.cy, width=x - row.x - 46)
                elif table.top:
                    chips(c, table.top.cards, row.x + 40, row.cy, dim=True)
                else:
                    c.text("Give" if table.debts else "Lead", row.x + 40, row.cy, colour=theme.MUTED)
                if action.kind == "pass":
                    c.text("Pass", x, row.cy, colour=theme.MUTED)
                elif table.debts and seen_by is not None and seen_by not in table.debts[0][:2]:
                    c.text("Gave back", x, row.cy, colour=theme.MUTED)
                elif table.debts and names:
                    chips(c, action.cards, c.text("Gave", x, row.cy, colour=theme.MUTED).right + 6, row.cy)
                else:
                    chips(c, action.cards, x, row.cy)
                if number in marks:
                    marks[number](c, row)
