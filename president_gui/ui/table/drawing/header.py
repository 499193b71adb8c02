"""The top of the table: what is being played, the tools, a reversed order and the card tracker."""

from collections import Counter

from president_gui.engine.table import Table
from president_gui.engine.view import View
from president_gui.text import say, say_as
from president_gui.text.formats import times
from president_gui.text.spoken import unseen_words
from president_gui.ui import theme
from president_gui.ui.commands import Offers
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.badges import Tag, rank_chip
from president_gui.ui.widgets.buttons import Button, button_row
from president_gui.ui.widgets.page import heading_line

_CROWN, _TOOL_GAP = 32, 8
_STRIP, _LEAST_STRIP, _LEAST_CHIP = (630, 54), 380, 27


def draw_header(
    c: Canvas, box: Box, heading: tuple[str, str], tools: Offers, not_saving: bool, with_strip: bool
) -> Box:
    """Returns the place of the order strip, for which the heading makes room if there is one."""
    buttons = [
        Button(each.id, str(each.label), run, "quiet", each.icon, each, False) for each, run in tools.items()
    ]
    right = button_row(c, box, buttons, _TOOL_GAP) - theme.GUTTER
    c.art("crown", box.x + 17, box.cy - 1, _CROWN)
    words = Box(box.x + 44, box.y, right - box.x - 44, box.h)
    title, both = (
        c.measure(heading[0], theme.HEADING) + 2,
        c.measure(heading[0], theme.HEADING) + c.measure(heading[1]) + 84,
    )
    kept = both if words.w - both >= _STRIP[0] else title if words.w - title >= _LEAST_STRIP else 0
    if not with_strip:
        heading_line(c, *heading, words)
    elif kept:
        heading_line(c, *heading, words._replace(w=kept))
    if not_saving:
        Tag(say("Not saving"), theme.ON_GOLD, theme.WARNING, None, "icons/warning").draw(
            c, box.x, box.bottom + 22
        )
    room = words.cut_left(kept, theme.GAP)[1]
    return Box.around(room.cx, box.cy, min(room.w, _STRIP[0]), _STRIP[1])


def draw_order_strip(c: Canvas, box: Box, table: Table) -> None:
    """The ranks from the lowest to the highest, in the order in force."""
    ranks = sorted({card.rank for card in table.rules.cards}, key=table.strength)
    low, high, chips = say_as("order", "Low"), say_as("order", "High"), box.inset(18, 0)
    c.panel(box, theme.BACKDROP, theme.GOLD, box.h / 2, 1.5)
    with c.read_as(""):  # the pile's words give the order
        if chips.w - c.measure(low + high, theme.LABEL) - 20 >= _LEAST_CHIP * len(ranks):
            left = c.text(low, chips.x, box.cy, theme.LABEL, theme.MUTED).right + 10
            right = c.text(high, chips.right, box.cy, theme.LABEL, theme.GOLD, "right").x - 10
            chips = chips._replace(x=left, w=right - left)
        for index, (rank, cell) in enumerate(zip(ranks, chips.columns(len(ranks), 3), strict=True)):
            fill = theme.GOLD if rank == table.top_rank else theme.PAPER
            rank_chip(c, rank, cell.at_most(cell.w, 26 + round(13 * index / len(ranks))), fill)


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
