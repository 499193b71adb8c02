"""The top of the table: what is being played, the tools and the card tracker."""

from collections import Counter

from president_gui.engine.view import View
from president_gui.text import say
from president_gui.text.formats import times
from president_gui.text.spoken import unseen_words
from president_gui.ui import commands, theme
from president_gui.ui.commands import Offers
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.badges import Tag, rank_chip
from president_gui.ui.widgets.buttons import Button, button_row
from president_gui.ui.widgets.page import heading_line

_WORDED = (
    commands.HINT,
    commands.MENU,
    commands.BACK_TO_REVIEW,
    commands.BACK_TO_PRACTICE,
    commands.START_AGAIN,
    commands.ALL_EXERCISES,
)
_CROWN, _TOOL_GAP = 32, 8


def draw_header(c: Canvas, box: Box, heading: tuple[str, str], tools: Offers, not_saving: bool) -> None:
    buttons = [
        Button(
            each.id,
            str(each.label),
            run,
            "quiet",
            each.icon,
            each,
            False,
            icon_only=each not in _WORDED,
        )
        for each, run in tools.items()
    ]
    right = button_row(c, box, buttons, _TOOL_GAP)
    c.art("crown", box.x + 17, box.cy - 1, _CROWN)
    heading_line(c, *heading, Box(box.x + 44, box.y, right - box.x - 60, box.h))
    if not_saving:
        Tag(say("Not saving"), theme.ON_GOLD, theme.WARNING, None, "icons/warning").draw(
            c, box.x, box.bottom + 22
        )


_ROOMY_COUNT = 24  # the height from which a count is written large


def draw_tracker(c: Canvas, box: Box, view: View) -> None:
    left = Counter(card.rank for card in view.unseen)
    ranks = sorted({card.rank for card in view.rules.cards}, key=view.table.strength)
    with c.read_as(lambda: unseen_words(view.unseen, view.table), box):
        _draw_counts(c, box, [(rank, left[rank]) for rank in ranks])


def _draw_counts(c: Canvas, box: Box, counts: list[tuple[int, int]]) -> None:
    c.panel(box, radius=theme.PANEL_RADIUS)
    heading, grid = box.inset(10, 6).cut_top(22, 2)
    c.text(
        say("Cards not yet seen"),
        heading.x + 4,
        heading.cy,
        theme.CAPTION,
        theme.MUTED,
        width=heading.w,
    )
    cells = [cell for row in grid.rows(2, 6) for cell in row.columns((len(counts) + 1) // 2, 3)]
    for (rank, left), cell in zip(counts, cells, strict=False):
        chip, figure = cell.cut_top(min(26, cell.h - 21))
        style = theme.STRONG if figure.h >= _ROOMY_COUNT else theme.LABEL
        if left:
            rank_chip(c, rank, chip.inset(2, 0))
            c.text(times(left), figure.cx, figure.cy, style, theme.GOLD, "centre", figure.w)
        else:
            rank_chip(c, rank, chip.inset(2, 0), theme.PANEL, theme.DISABLED)
            c.text("–", figure.cx, figure.cy, theme.LABEL, theme.DISABLED, "centre")
