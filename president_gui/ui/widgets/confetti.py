"""Suits that flutter down around a winner, and stay where they stop."""

import math
import random

from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, clamp, mix
from president_gui.ui.graphics.faces import PIPS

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
