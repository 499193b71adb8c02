"""A short shower of paper for a player who wins a match."""

import math
import random

from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box

SECONDS = 3.2
_COLOURS = (theme.GOLD, theme.GOLD, theme.PAPER, theme.GOOD, theme.WARNING)
_PIECES = 70


def draw_confetti(c: Canvas, elapsed: float) -> None:
    luck = random.Random(0)
    for _ in range(_PIECES):
        across, start, phase, colour = luck.random(), luck.random(), luck.random(), luck.choice(_COLOURS)
        fallen = (elapsed - start) / luck.uniform(1.4, SECONDS - 1)
        if 0 < fallen < 1:
            turn = math.tau * (phase + 2 * fallen)
            x, y = c.box.w * across + 30 * math.sin(turn), (c.box.h + 40) * fallen - 20
            c.panel(Box.around(x, y, 11, 4 + 3 * round(4 * abs(math.cos(1.5 * turn)))), colour, None, 2)
