"""A still fan of cards, as an illustration."""

import math
from collections.abc import Sequence

from president_gui.engine.cards import Card
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import ASPECT, Box

_WIDEST_CARD, _SPREAD, _MOST_TURN = 140, 36, 9  # units; degrees in all, and from one card to the next


def draw_fan(c: Canvas, cards: Sequence[Card | None], box: Box) -> None:
    """A card that is None is drawn face down."""
    gaps = max(1, len(cards) - 1)
    width = min(_WIDEST_CARD, box.h / (ASPECT * 1.2), box.w / 2.2)
    step, turn = min(0.36 * width, (box.w - 1.4 * width) / gaps), min(_MOST_TURN, _SPREAD / gaps)
    radius = step / math.radians(turn)
    sag = radius * (1 - math.cos(math.radians(turn * gaps / 2)))
    for index, card in enumerate(cards):
        angle = (index - (len(cards) - 1) / 2) * turn
        x, y = math.sin(math.radians(angle)), 1 - math.cos(math.radians(angle))
        c.card(card, box.cx + radius * x, box.cy - sag / 2 + radius * y, width, angle)
