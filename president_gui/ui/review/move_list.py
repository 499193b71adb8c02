"""A deal's moves as a list."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from president_gui.engine.actions import Action
from president_gui.engine.choices import suits_matter
from president_gui.engine.deal import Deal
from president_gui.engine.plays import suits_in
from president_gui.engine.table import Table
from president_gui.record.match import DealRecord
from president_gui.text import say, say_as
from president_gui.text.cards import action_label, run_index
from president_gui.text.formats import times
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.graphics.cards import PIPS
from president_gui.ui.widgets.badges import rank_chip
from president_gui.ui.widgets.lists import list_row
from president_gui.ui.widgets.scroll import Scroll

_ROW, _PIP = 39, 13
FIRST_COLUMN, SECOND_COLUMN = 40, 0.47  # in units, and as a share of a row


def chips(
    c: Canvas, action: Action, x: float, y: float, width: float = 23, dim: bool = False, suits: bool = False
) -> float:
    """An action's ranks on tiny cards from `x`, and if asked its suits. Returns their right edge."""
    fill, ink = (theme.HOVER, theme.TEXT) if dim else (theme.PAPER, theme.INK)
    cards, play = action.cards, action.play
    if play and play.kind == "run":
        label = f"{run_index(play.rank)}–{run_index(play.last_rank)}"
        box = Box(x, y - 14, 2 * width + 3, 28)
        c.panel(box, fill, None, 4)
        c.text(label, box.cx, y, theme.CHIP, ink, "centre", box.w - 2)
        right = box.right + 3
    else:
        shown = cards if len(cards) <= 2 else cards[:1]
        for index, card in enumerate(shown):
            rank_chip(c, card.rank, Box(x + index * (width + 3), y - 14, width, 28), fill, ink)
        right = x + len(shown) * (width + 3)
        if len(cards) > 2:
            return c.text(times(len(cards)), right + 1, y, theme.LABEL).right
    pips = suits_in(play.suits) if play and suits else ()
    for index, suit in enumerate(pips):
        c.art(PIPS[suit], right + _PIP / 2, y + (index - (len(pips) - 1) / 2) * _PIP, _PIP, theme.MUTED)
    return right + _PIP * bool(pips)


class MoveList:
    def __init__(self) -> None:
        self._scroll = Scroll("moves")
        self._followed: tuple[int | None, int] | None = None

    def follow(self, box: Box, numbers: Sequence[int], chosen: int | None) -> None:
        """Scroll a newly chosen row into sight. After that the player may scroll away from it."""
        if chosen is not None and chosen in numbers and self._followed != (chosen, len(numbers)):
            self._followed, top = (chosen, len(numbers)), numbers.index(chosen) * _ROW
            self._scroll.offset = clamp(self._scroll.offset, top + 2 * _ROW - box.h, top - _ROW)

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
        story: Callable[[int], str],
        grey: Collection[int] = (),
    ) -> None:
        """Lists the actions in `numbers` by who made them, or without `names` by what they had to beat.

        With `seen_by`, cards given in the exchange show only if that seat saw them. `story` words the
        action before a position.
        """
        with self._scroll.area(c, say("Moves"), box, len(numbers) * _ROW) as content:
            for index in self._scroll.visible_rows(len(numbers), _ROW):
                number, row = numbers[index], Box(content.x, content.y + index * _ROW, content.w + 6, _ROW)
                name, pick = say("Move {number}", number=index + 1), partial(choose, number)
                list_row(c, f"move:{number}", name, row, number == chosen, pick, index % 2 == 0, False)
                colour = theme.GOLD if number == chosen else theme.MUTED
                with c.read_as(partial(story, number + 1), row.inset(2)):
                    c.text(str(index + 1), row.x + 30, row.cy, theme.CAPTION, colour, "right")
                    _draw_move(
                        c,
                        row,
                        positions[number].table,
                        record.actions[number],
                        names,
                        seen_by,
                        number in grey,
                    )
                if number in marks:
                    marks[number](c, row)


def _draw_move(
    c: Canvas,
    row: Box,
    table: Table,
    action: Action,
    names: Sequence[str] | None,
    seen_by: int | None,
    grey: bool,
) -> None:
    left, x, y = row.x + FIRST_COLUMN, row.x + row.w * SECOND_COLUMN, row.cy
    if names and table.turn is not None:
        c.text(names[table.turn], left, y, width=x - left - 6)
    elif table.top:
        chips(c, table.top.action, left, y, dim=True, suits=suits_matter(table.rules))
    else:
        task = say_as("move list", "Give") if table.debts else say_as("move list", "Lead")
        c.text(task, left, y, colour=theme.MUTED, width=x - left - 6)
    if action.kind == "pass":
        c.text(action_label(action), x, y, colour=theme.MUTED if grey or names else theme.TEXT)
    elif table.debts and seen_by is not None and seen_by not in table.debts[0][:2]:
        c.text(say_as("move list", "Gave back"), x, y, colour=theme.MUTED, width=row.right - x)
    elif table.debts and names:
        chips(c, action, c.text(say_as("move list", "Gave"), x, y, colour=theme.MUTED).right + 6, y)
    else:
        chips(c, action, x, y, dim=grey, suits=suits_matter(table.rules))
