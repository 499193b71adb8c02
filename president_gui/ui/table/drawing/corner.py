"""The bottom right corner: the card tracker, or a reminder of the keys."""

from collections import Counter

from president_gui.engine.cards import RANKS
from president_gui.engine.view import View
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.badges import rank_chip
from president_gui.ui.widgets.buttons import keycap, keycap_width

_REMINDERS = (("← →", "Choose a rank"), ("↑ ↓", "More or fewer cards"), ("F1", "All the keys"))


def draw_tracker(c: Canvas, box: Box, view: View) -> None:
    left = Counter(card.rank for card in view.unseen)
    ranks = sorted(range(len(RANKS)), key=view.table.strength)
    c.group(_draw_counts, box, tuple((rank, left[rank]) for rank in ranks))


def _draw_counts(c: Canvas, box: Box, counts: tuple[tuple[int, int], ...]) -> None:
    c.panel(box, radius=16)
    heading, grid = box.inset(10, 8).cut_top(22, 2)
    c.text(
        "Tracker: cards not yet seen", heading.x + 4, heading.cy, theme.CAPTION, theme.MUTED, width=heading.w
    )
    cells = [cell for row in grid.rows(2, 4) for cell in row.columns(7, 3)]
    for (rank, left), cell in zip(counts, cells, strict=False):
        chip, figure = cell.cut_top(26)
        if left:
            rank_chip(c, rank, chip.inset(2, 0))
            c.text(f"×{left}", figure.cx, figure.cy, theme.STRONG, theme.GOLD, "centre", figure.w)
        else:
            rank_chip(c, rank, chip.inset(2, 0), theme.PANEL, theme.DISABLED)
            c.text("–", figure.cx, figure.cy, theme.LABEL, theme.DISABLED, "centre")


def draw_reminders(c: Canvas, box: Box) -> None:
    x = box.right - max(c.measure(text, theme.CAPTION) for _, text in _REMINDERS) - 4
    for (keys, text), row in zip(_REMINDERS, box.cut_bottom(99)[0].rows(3), strict=True):
        left = x - 7 - sum(keycap_width(c, key) + 5 for key in keys.split())
        for key in keys.split():
            left = keycap(c, key, left, row.cy) + 5
        c.text(text, x, row.cy, theme.CAPTION, theme.MUTED)
