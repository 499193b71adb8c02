"""The bottom right corner: the card tracker, or a reminder of the keys."""

from collections import Counter

from president_gui.engine.view import View
from president_gui.text import later, say
from president_gui.ui import commands, theme
from president_gui.ui.commands import Line
from president_gui.ui.core import keyboard
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.badges import rank_chip
from president_gui.ui.widgets.buttons import keycap, keycap_width

_REMINDERS = (
    Line((commands.EARLIER_PLAY, commands.LATER_PLAY), later("Choose a rank")),
    Line((commands.MORE_CARDS, commands.FEWER_CARDS), later("More or fewer cards")),
    Line((commands.KEYS,), later("All the keys")),
)


def draw_tracker(c: Canvas, box: Box, view: View) -> None:
    left = Counter(card.rank for card in view.unseen)
    ranks = sorted({card.rank for card in view.rules.deck}, key=view.table.strength)
    c.group(_draw_counts, box, tuple((rank, left[rank]) for rank in ranks))


def _draw_counts(c: Canvas, box: Box, counts: tuple[tuple[int, int], ...]) -> None:
    c.panel(box, radius=theme.PANEL_RADIUS)
    heading, grid = box.inset(10, 8).cut_top(22, 2)
    c.text(
        say("Tracker: cards not yet seen"),
        heading.x + 4,
        heading.cy,
        theme.CAPTION,
        theme.MUTED,
        width=heading.w,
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
    c.group(_draw_reminders, box)


def _draw_reminders(c: Canvas, box: Box) -> None:
    x = box.right - max(c.measure(str(line.meaning), theme.CAPTION) for line in _REMINDERS) - 4
    for line, row in zip(_REMINDERS, box.cut_bottom(99)[0].rows(len(_REMINDERS)), strict=True):
        caps = [keyboard.cap(command.keys[0]) for command in line.commands]
        left = x - 7 - sum(keycap_width(c, cap) + 5 for cap in caps)
        for cap in caps:
            left = keycap(c, cap, left, row.cy) + 5
        c.text(str(line.meaning), x, row.cy, theme.CAPTION, theme.MUTED)
