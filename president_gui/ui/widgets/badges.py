"""Small read-only marks: tags, titles and rank chips."""

from collections.abc import Sequence
from typing import NamedTuple

from president_gui.engine.cards import JOKER
from president_gui.engine.rules import Rules
from president_gui.text import say, say_count
from president_gui.text.cards import rank_label
from president_gui.text.places import Titles, ordinal, title
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box

TITLE_ART = {0: "crown", 1: "star"}


class Tag(NamedTuple):
    text: str
    ink: str = theme.TEXT
    fill: str = theme.BACKDROP
    border: str | None = theme.EDGE
    art: str | None = None  # from assets/art, such as "crown" or "icons/warning"

    def width(self, c: Canvas) -> float:
        return c.measure(self.text, theme.LABEL) + (40 if self.art else 22)

    def draw(self, c: Canvas, x: float, y: float, height: float = 27, most: float = 999) -> float:
        """With its left edge at `x` and its middle at `y`. Returns its right edge."""
        box = Box(x, y - height / 2, min(most, self.width(c)), height)
        c.panel(box, self.fill, self.border, height / 2)
        lead = 11.0
        if self.art and c.measure(self.text, theme.LABEL) + 30 <= box.w:
            lead = min(30, box.w - c.measure(self.text, theme.LABEL) - 6)
            c.art(self.art, box.x + lead - 12, y, 17, self.ink)
        c.text(self.text, box.x + lead, y, theme.LABEL, self.ink, width=box.w - lead - 4)
        return box.right


def reversal_tag(cause: str) -> Tag:
    return Tag(cause, theme.ON_GOLD, theme.MISTAKE, None, "icons/swap")


def tag_row(c: Canvas, tags: Sequence[Tag], x: float, y: float) -> None:
    """Tags side by side, centred on a point."""
    left = x - (sum(tag.width(c) + 8 for tag in tags) - 8) / 2
    for tag in tags:
        left = tag.draw(c, left, y) + 8


def title_tag(place: int, players: int, rules: Rules, titles: Titles) -> Tag:
    ink, fill = (theme.GOLD, theme.GOLD_WASH) if place == 0 else (theme.MUTED, theme.RAISED)
    art = None if place == players - 1 else TITLE_ART.get(place)  # the second of two is last
    return Tag(title(place, players, rules, titles), ink, fill, None, art)


def standing_tag(place: int) -> Tag:
    """A place in a finished match."""
    if place == 0:
        return Tag(say("Winner"), theme.GOLD, theme.GOLD_WASH, None, "crown")
    return Tag(ordinal(place), theme.MUTED, theme.RAISED, None)


def rank_chip(c: Canvas, rank: int, box: Box, fill: str = theme.PAPER, ink: str = theme.INK) -> None:
    """A rank on a tiny card."""
    c.panel(box, fill, None, 4)
    if rank == JOKER:
        c.art("joker-mark", box.cx, box.cy, min(box.w, box.h) - 6, ink)
    else:
        c.text(rank_label(rank), box.cx, box.cy, theme.CHIP, ink, "centre", box.w - 2)


def points_text(points: int) -> str:
    return say_count("{count} pt", "{count} pts", points)
