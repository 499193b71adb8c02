"""The last seven days of the daily deal, as a row of discs."""

from collections.abc import Collection
from datetime import date, timedelta

from president_gui.text import say_count
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box


def draw_week(c: Canvas, box: Box, played: Collection[date], today: date) -> None:
    days = sum(today - timedelta(ago) in played for ago in range(7))
    c.speak(
        say_count(
            "Played on {count} of the last seven days", "Played on {count} of the last seven days", days
        ),
        box,
    )
    for ago, cell in zip(range(6, -1, -1), box.columns(7, 4), strict=True):
        side = min(cell.w, cell.h)
        disc = cell.at_most(side, side)
        if today - timedelta(ago) in played:
            c.panel(disc, theme.GOLD, None, side / 2)
            c.icon("check", disc.cx, disc.cy, side * 0.62, theme.ON_GOLD)
        else:
            c.panel(disc, None, theme.EDGE if ago else theme.GOLD, side / 2, 2)
