"""The players' faces, the titles that they wear and the places that they win."""

from collections.abc import Sequence
from functools import partial

import pygame

from president_gui.text import say
from president_gui.text.places import ordinal
from president_gui.ui import cast, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.geometry import Box, Point
from president_gui.ui.graphics import shapes

_CROWN, _TILT = 0.66, 9  # the crown's size as a share of the portrait's, and its tilt in degrees
_CROWN_AT = (-0.1, -0.58)


def portrait(c: Canvas, name: str, x: float, y: float, side: float, ring: str = theme.RING) -> None:
    """Draws a character's portrait, centred on a point."""

    def make(size: tuple[int, int]) -> pygame.Surface:
        return shapes.trimmed(shapes.rasterise(shapes.art(f"portraits/{name}"), size), size[0] // 2)

    box = Box.around(x, y, side, side)
    c.drawing(("portrait", name), box.inset(0.5), make)
    c.panel(box, None, ring, side / 2, max(1, side * (0.025 if ring == theme.RING else 0.045)))


def avatar(c: Canvas, names: Sequence[str], seat: int, x: float, y: float, side: float = 48) -> None:
    """The portrait of one of these players."""
    portrait(c, cast.portraits(names, c.settings.portraits)[seat], x, y, side)


def portrait_button(
    c: Canvas,
    go: Navigator,
    names: Sequence[str],
    seat: int,
    name: str,
    box: Box,
    under: Control | None = None,
) -> None:
    """Over a person's avatar, to choose another. `name` is theirs as files spell it.

    Dragging it drags the control `under` it.
    """
    current = cast.portraits(names, c.settings.portraits)[seat]
    label = say("Portrait of player {number}", number=seat + 1)
    control = Control(f"portrait:{seat}", "button", label, box, partial(go.choose_portrait, name, current))
    if under:
        control.on_drag, control.on_release = under.on_drag, under.on_release
    state = c.control(control)
    badge = Box.around(box.right - 5, box.bottom - 6, 18, 18)
    c.panel(badge, theme.GOLD if state.hovered else theme.RAISED, theme.EDGE, 9)
    c.icon("swap", badge.cx, badge.cy, 12, theme.ON_GOLD if state.hovered else theme.TEXT)
    if state.focused:
        c.focus_ring(box, box.h / 2)


def draw_rays(c: Canvas, x: float, y: float, side: float) -> None:
    """Draws the rays behind a President's portrait of this size."""
    reach, rays = round(side * 1.15), round(side * 0.7)
    c.svg(shapes.glow(reach, theme.GOLD, 0.26), Box.around(x, y, 2 * reach, 2 * reach))
    c.svg(shapes.medallion((rays, rays), rays - 1, theme.GOLD, rays=80), Box.around(x, y, 2 * rays, 2 * rays))


def crown_point(x: float, y: float, side: float) -> Point:
    """Where the crown sits on a portrait."""
    return x + _CROWN_AT[0] * side, y + _CROWN_AT[1] * side


def draw_crown(c: Canvas, at: Point, side: float) -> None:
    """Draws the crown, sized for a portrait of this size."""

    def make(size: tuple[int, int]) -> pygame.Surface:
        upright = shapes.rasterise(shapes.art("crown"), (round(size[0] * 1.7),) * 2)
        tilted, image = pygame.transform.rotozoom(upright, _TILT, 0.5), shapes.blank(size)
        image.blit(tilted, tilted.get_rect(center=image.get_rect().center))
        return image

    room = side * _CROWN / 0.85
    c.drawing("tilted crown", Box.around(*at, room, room), make)


def draw_rosette(c: Canvas, place: int, x: float, y: float, width: float) -> None:
    """Draws the rosette for a place, with its disc centred on a point."""
    light, dark = theme.MEDALS[min(place, len(theme.MEDALS) - 1)]
    box = Box(x - width / 2, y - width / 2, width, width * shapes.ROSETTE_DROP)
    c.svg(shapes.rosette(width, light, dark, theme.RIBBONS), box)
    c.text(
        ordinal(place), x, y, theme.Style("bold", round(width * 0.36)), theme.ON_GOLD, "centre", width * 0.66
    )
