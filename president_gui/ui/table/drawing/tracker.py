"""The card tracker."""

from collections import Counter

from president_gui.engine.view import View
from president_gui.text import say
from president_gui.text.figures import times
from president_gui.text.spoken_table import unseen_words
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.badges import rank_chip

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
