"""What a table on the road to the palace adds: its building, its goals, and the rivals' speech bubbles."""

from collections.abc import Sequence

from president_gui.record.campaign import Venue
from president_gui.text.spoken import phrases
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.table.control.campaign_mode import Goal
from president_gui.ui.table.layout.plan import FullPlan, plate_of
from president_gui.ui.widgets.captions import details
from president_gui.ui.widgets.road import draw_building, draw_star, star_words

_ROW = 27
_BUBBLE, _WIDEST_BUBBLE, _TAIL = 52, 310, 16


def draw_corners(c: Canvas, plan: FullPlan, venue: Venue, goals: Sequence[Goal]) -> None:
    side = plan.rail.y - plan.header.y + 24
    draw_building(c, venue, plan.header.x + side / 2, plan.header.bottom + 8 + side * 0.75, side)
    lines = [details(str(goal.name), goal.so_far) for goal in goals]
    width = min(plan.spares.w, 60 + max(c.measure(line, theme.DETAIL) for line in lines))
    box = plan.spares.cut_right(width)[0]._replace(y=plan.spares.y + 10, h=_ROW * len(goals) + 14)
    c.panel(box, radius=theme.NOTE_RADIUS)
    for goal, line, row in zip(goals, lines, box.inset(14, 7).rows(len(goals)), strict=True):
        with c.read_as(phrases(line, star_words(goal.won)), row):
            draw_star(c, goal.won, row.x + 9, row.cy, 20)
            c.text(line, row.x + 28, row.cy, theme.DETAIL, width=row.w - 26)


def draw_bubble(c: Canvas, plan: FullPlan, seat: Box, text: str) -> None:
    """Above a seat at the side, and to the left of the seat at the top."""
    at_the_top = seat.y < plan.rail.y
    widest = min(_WIDEST_BUBBLE, seat.x - plan.header.x - 190) if at_the_top else _WIDEST_BUBBLE
    width = min(widest, c.measure(text, theme.ASIDE) + 38)
    if at_the_top:
        box = Box(seat.x - _TAIL - 8 - width, seat.cy - _BUBBLE / 2, width, _BUBBLE)
        tail, points = Box(box.right - 1, box.cy - 9, _TAIL, 18), f"0,0 {_TAIL},9 0,18"
    else:
        x = min(seat.x + 30, plan.header.right - width)
        box = Box(x, plate_of(seat).y - plan.fan_rise - _BUBBLE - 14, width, _BUBBLE)
        tail, points = (
            Box(max(x + 12, seat.x + seat.h * 0.72), box.bottom - 1, 24, 2 * _TAIL),
            f"2,0 24,0 0,{2 * _TAIL}",
        )
    c.panel(box, theme.PAPER, None, theme.NOTE_RADIUS)
    c.svg(f'<polygon points="{points}" fill="{theme.PAPER}"/>', tail)
    with c.read_as(""):  # it is announced
        c.fitted(text, box.inset(16, 2), theme.ASIDE, theme.INK, "centre")
