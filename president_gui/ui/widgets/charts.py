"""Figures as pictures: a line chart, and the last week of the daily deal."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta

from president_gui.text import say_count
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, Point

_BLEED = 6


def line_chart(
    c: Canvas,
    box: Box,
    values: Sequence[float],
    slots: int,
    axis: Sequence[str],
    colour: str = theme.TEXT,
) -> list[Point]:
    """Plots values from the left of `slots` even steps, and returns the points. `axis` runs from 0 to 1."""
    labels, plot = box.cut_left(max(c.measure(label, theme.CAPTION) for label in axis), 20)
    plot = plot._replace(w=plot.w - 12)
    for index, label in enumerate(axis):
        y = plot.bottom - plot.h * index / (len(axis) - 1)
        c.line(plot.x - 10, y, plot.w + 22)
        c.text(label, labels.right, y, theme.CAPTION, theme.MUTED, "right")
    points = [
        (plot.x + plot.w * (index / (slots - 1) if slots > 1 else 0.5), plot.bottom - plot.h * value)
        for index, value in enumerate(values)
    ]
    frame = plot.inset(-_BLEED)
    local = [f"{x - frame.x:.1f},{y - frame.y:.1f}" for x, y in points]
    if len(points) > 1:
        floor = [f"{x - frame.x:.1f},{plot.bottom - frame.y:.1f}" for x, _ in (points[-1], points[0])]
        c.svg(
            f'<polygon points="{" ".join(local + floor)}" fill="{theme.GOOD}" fill-opacity=".16"/>'
            f'<polyline points="{" ".join(local)}" fill="none" stroke="{colour}" '
            'stroke-width="2.4" stroke-linejoin="round"/>',
            frame,
        )
    for x, y in points if len(points) < 30 else ():
        c.panel(Box.around(x, y, 7, 7), colour, None, 4)
    return points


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
