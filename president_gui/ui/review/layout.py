"""Where the panels of the review go. Those that hold long words grow with them."""

from itertools import accumulate
from typing import NamedTuple

from president_gui.coach.advice import MARKED
from president_gui.text.report import grade_name
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.graphics import fonts
from president_gui.ui.review import panels
from president_gui.ui.widgets.page import page_body


class Side(NamedTuple):
    panel: Box
    tabs: Box
    headings: Box
    moves: Box
    counts: Box
    steps: Box


class Layout(NamedTuple):
    table: Box
    verdict: Box
    graph: Box
    luck: Box
    side: Side


def _side(panel: Box) -> Side:
    tabs, box = panel.inset(14).cut_top(40, 6)
    steps, box = box.cut_bottom(44, theme.GAP)
    counts, box = box.cut_bottom(62, 8)
    headings, box = box.cut_top(26, 2)
    return Side(panel, tabs, headings, Box(box.x - 6, box.y, box.w + 14, box.h), counts, steps)


def _caption_width(text: object) -> float:
    """With some to spare, since there is no canvas to measure it at its real size."""
    return 1.08 * fonts.measure(str(text), theme.CAPTION.face, round(theme.CAPTION.size))


def layout_for(window: Box) -> Layout:
    grades = sum(_caption_width(grade_name(grade)) for grade in MARKED) + 40
    luck_width = _caption_width(panels.luck_note(0.5)) + 2 * theme.PADDING
    body = page_body(window)
    side, body = body.cut_right(max(grades, clamp(body.w * 0.21, 268, 312)), theme.GUTTER)
    lower, upper = body.cut_bottom(clamp(body.h * 0.345, 250, 280), theme.GUTTER)
    width = max(luck_width, clamp(body.w * 0.34, 380, 420))
    (verdict, table), (luck, graph) = (row.cut_right(width, theme.GUTTER) for row in (upper, lower))
    return Layout(table, verdict, graph, luck, _side(side))


def count_cells(c: Canvas, box: Box) -> list[Box]:
    """Equal, unless a grade's name needs more than its share."""
    cells, widths = (
        box.columns(len(MARKED)),
        [c.measure(grade_name(grade), theme.CAPTION) for grade in MARKED],
    )
    if max(widths) + 2 <= cells[0].w:
        return cells
    edges = accumulate(widths, initial=0.0)
    zoom = box.w / sum(widths)
    return [
        box._replace(x=box.x + edge * zoom, w=width * zoom)
        for edge, width in zip(edges, widths, strict=False)
    ]
