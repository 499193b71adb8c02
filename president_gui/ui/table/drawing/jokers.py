"""Says what jokers stand for: a tab on each that is selected, and a badge on each that has been played."""

from collections.abc import Callable, Mapping
from functools import partial

from president_gui.engine.cards import Card
from president_gui.engine.ladder import Ladder
from president_gui.engine.plays import StandIn
from president_gui.text import say, say_as
from president_gui.text.cards import run_index, stand_in_name
from president_gui.ui import theme
from president_gui.ui.animation.sprites import Sprites
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import ASPECT, Box
from president_gui.ui.graphics.faces import PIPS, ink

TAB_HEIGHT = 32
_ARROW, _PIP = 30, 17
_INDEX = theme.Style("bold", 22)


def _face_width(c: Canvas, stand_in: StandIn) -> float:
    return c.measure(run_index(stand_in.rank), _INDEX) + 3 + _PIP


def _draw_face(c: Canvas, stand_in: StandIn, x: float, y: float) -> float:
    """From `x`. Returns its right edge."""
    colour = ink(stand_in.suit, c.settings.four_colour)
    right = c.text(run_index(stand_in.rank), x, y, _INDEX, colour).right + 3
    c.art(PIPS[stand_in.suit], right + _PIP / 2, y, _PIP, colour)
    return right + _PIP


def draw_tab(
    c: Canvas,
    sprites: Sprites,
    named: Mapping[Card, StandIn],
    ladder: Ladder,
    change: Callable[[int], object] | None,
) -> None:
    """One tab for all the selected jokers, with arrows if they can stand for something else."""
    poses = sorted((sprites[joker].pose, stand_in) for joker, stand_in in named.items())
    word = say_as("a joker stands for", "as")
    width = c.measure(word, theme.STRONG) + sum(_face_width(c, each) + 8 for each in named.values())
    first = poses[0][0]
    box = Box.around(
        first.x,
        first.y - first.width * ASPECT / 2 - TAB_HEIGHT / 2 - 3,
        width + 2 * (_ARROW if change else 12),
        TAB_HEIGHT,
    )
    c.panel(box, theme.PAPER, theme.GOLD, theme.CONTROL_RADIUS, 2.5)
    with c.read_as(""):
        x = c.text(word, box.cx - width / 2, box.cy, theme.STRONG, theme.INK).right
        for _, stand_in in poses:
            x = _draw_face(c, stand_in, x + 8, box.cy)
    if change:
        value = str(stand_in_name(poses[0][1], ladder.ranks))
        for id, name, icon, way, part in (
            ("stand-in:previous", say("Previous card for the joker"), "left", 1, box.cut_left(box.w / 2)[0]),
            ("stand-in:next", say("Next card for the joker"), "right", -1, box.cut_right(box.w / 2)[0]),
        ):
            state = c.control(Control(id, "button", name, part, partial(change, way), value=value))
            x = box.x + _ARROW / 2 + 2 if icon == "left" else box.right - _ARROW / 2 - 2
            c.icon(icon, x, box.cy, 18, theme.RED if state.hovered else theme.INK)
            if state.focused:
                c.focus_ring(part)


def draw_badge(c: Canvas, stand_in: StandIn, x: float, y: float, card_width: float) -> None:
    """Under the index of a joker centred on a point, where no neighbour covers it."""
    box = Box(x - card_width / 2 - 3, y - card_width * 0.02, _face_width(c, stand_in) + 10, 26)
    c.panel(box, theme.PAPER, theme.GOLD, 7, 2)
    with c.read_as(""):
        _draw_face(c, stand_in, box.x + 5, box.cy)


def draw_badges(c: Canvas, sprites: Sprites, named: Mapping[Card, StandIn]) -> None:
    for joker, stand_in in named.items():
        pose = sprites[joker].pose
        if pose.face == 1:
            draw_badge(c, stand_in, pose.x, pose.y, pose.width)
