"""Figures as pictures: a line chart, a rating, and the last week of the daily deal."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta

from president_gui.coach.rating import Rating
from president_gui.text import say, say_count
from president_gui.text.report import margin_text
from president_gui.text.spoken import chart_words
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, Point

_BLEED = 6


def line_chart(
    c: Canvas,
    box: Box,
    values: Sequence[float],
    slots: int,
    axis: tuple[str, str, str],
    colour: str = theme.TEXT,
) -> list[Point]:
    """Plots values from the left of `slots` even steps, and returns the points. `axis` labels 0, ½ and 1."""
    labels, plot = box.cut_left(max(c.measure(label, theme.CAPTION) for label in axis), 20)
    plot = plot._replace(w=plot.w - 12)
    for label, y in zip(axis, (plot.bottom, plot.cy, plot.y), strict=True):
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


_RATING_BLEED, _DOT = 8, 6
_LEAST_RANGE = 60  # so that a small wobble does not look like a cliff


def draw_rating(c: Canvas, rating: Rating, x: float, y: float, style: theme.Style = theme.RATING) -> float:
    """The number and its margin. Returns their right edge."""
    with c.read_as(say("{rating}, give or take {margin}", rating=rating.value, margin=rating.margin)):
        right = c.text(str(rating.value), x, y, style).right
        return c.text(
            margin_text(rating.margin), right + 8, y + style.size * 0.2, theme.BODY, theme.MUTED
        ).right


def draw_change(c: Canvas, change: int, x: float, y: float) -> float:
    """A pill with an arrowhead, from its left edge. Returns its right edge."""
    colour, size = theme.GOOD if change > 0 else theme.WARNING, str(abs(change))
    box = Box(x, y - 16, c.measure(size, theme.BUTTON) + 44, 32)
    c.panel(box, colour + "24", None, 16)
    points = "0,11 12,11 6,0" if change > 0 else "0,0 12,0 6,11"
    c.svg(f'<polygon points="{points}" fill="{colour}"/>', Box(x + 12, y - 6, 12, 11))
    with c.read_as(
        say("Up by {number}", number=size) if change > 0 else say("Down by {number}", number=size)
    ):
        c.text(size, x + 31, y, theme.BUTTON, colour)
    return box.right


def draw_history(c: Canvas, box: Box, ratings: Sequence[int]) -> None:
    """A line through two or more of them."""
    c.speak(lambda: chart_words(ratings, str), box)
    span = max(_LEAST_RANGE, max(ratings) - min(ratings))
    middle, plot = (max(ratings) + min(ratings)) / 2, Box(0, 0, box.w, box.h).inset(_RATING_BLEED)
    points = [
        (plot.x + plot.w * index / (len(ratings) - 1), plot.cy - plot.h * (rating - middle) / span)
        for index, rating in enumerate(ratings)
    ]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    c.svg(
        f'<polygon points="{line} {plot.right},{box.h} {plot.x},{box.h}" '
        f'fill="{theme.GOLD}" fill-opacity=".1"/>'
        f'<polyline points="{line}" fill="none" stroke="{theme.GOLD}" stroke-width="2.4" '
        'stroke-linejoin="round"/>'
        f'<circle cx="{points[-1][0]:.1f}" cy="{points[-1][1]:.1f}" r="{_DOT}" fill="{theme.GOLD}"/>',
        box,
    )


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
