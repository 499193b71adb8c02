"""A rating as the report, the ladder and Statistics show it."""

from collections.abc import Sequence

from president_gui.coach.rating import Rating
from president_gui.text import say
from president_gui.text.report import margin_text
from president_gui.text.spoken import chart_words
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box

_BLEED, _DOT = 8, 6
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
    middle, plot = (max(ratings) + min(ratings)) / 2, Box(0, 0, box.w, box.h).inset(_BLEED)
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
