"""A still fan of cards, and confetti."""

import math
import random
from collections.abc import Sequence

from president_gui.engine.cards import Card
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import ASPECT, Box, clamp, mix
from president_gui.ui.graphics.cards import PIPS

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


SECONDS = 2.4
_COLOURS = (theme.GOLD, theme.GOLD, theme.GOLD, theme.PAPER, theme.PAPER, theme.WARNING)
_ACROSS, _DOWN = 4, 4  # pieces on each side
_FALL, _SWAY, _LATEST_START = 150, 16, 0.9


def draw_confetti(c: Canvas, box: Box, clear: float, elapsed: float) -> None:
    """Fills both sides of a box, leaving a `clear` width in the middle. It stops moving after `SECONDS`."""
    luck, width = random.Random(4), (box.w - clear) / 2
    for side in (box.cut_left(width)[0], box.cut_right(width)[0]):
        for cell in (cell for row in side.rows(_DOWN) for cell in row.columns(_ACROSS)):
            x, y = cell.x + cell.w * luck.uniform(0.1, 0.9), cell.y + cell.h * luck.uniform(0.1, 0.9)
            start, phase = _LATEST_START * luck.random(), luck.random()
            pip, size, colour = luck.choice(PIPS), luck.choice((13, 17, 22)), luck.choice(_COLOURS)
            share = clamp((elapsed - start) / (SECONDS - _LATEST_START), 0, 1)
            left = (1 - share) ** 2
            with c.faded(min(1, 4 * share)):
                sway = _SWAY * left * math.sin(math.tau * (phase + share))
                c.art(pip, x + sway, mix(y, y - _FALL, left), size, colour)
