"""The few effects that the table's moments are made of. Each draws one instant, and keeps no state."""

import math
import random
from collections.abc import Callable, Sequence

import pygame
from pygame import Surface

from president_gui.ui import theme
from president_gui.ui.animation.timing import ease_out
from president_gui.ui.core.canvas import Canvas, Label
from president_gui.ui.geometry import Box, Point, clamp
from president_gui.ui.graphics import fonts, shapes

_BAND = 8  # units; a spreading oval is drawn as bands of this height
_POP = 0.16  # seconds
_GRAVITY = 520


def ramp(now: float, start: float, seconds: float) -> float:
    """From 0 at `start` to 1 after `seconds`."""
    return clamp((now - start) / seconds, 0, 1)


def place(c: Canvas, image: Surface, at: Point, zoom: float = 1, angle: float = 0, alpha: float = 1) -> None:
    """An image scaled and turned clockwise for this frame alone."""
    if zoom <= 0.02 or alpha <= 0:
        return
    if angle:
        image = pygame.transform.rotozoom(image, -angle, zoom)
    elif zoom != 1:
        image = pygame.transform.scale_by(image, zoom)
    c.image(image, *at, alpha)


def art(
    c: Canvas, name: str, width: float, height: float, angle: float = 0, mirrored: bool = False
) -> Surface:
    size = round(width * c.scale), round(height * c.scale)

    def make() -> Surface:
        image = pygame.transform.flip(shapes.rasterise(shapes.art(name), size), mirrored, False)
        return pygame.transform.rotozoom(image, -angle, 1) if angle else image

    return c.cached((name, size, angle, mirrored), make)


def outlined(image: Surface, colour: str, rim: int) -> Surface:
    edge, whole = image.copy(), shapes.blank((image.width + 2 * rim, image.height + 3 * rim))
    edge.fill("black", special_flags=pygame.BLEND_RGB_MULT)
    edge.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    whole.fblits([(edge, (x * rim, y * rim)) for x in range(3) for y in (0, 1, 3)])
    whole.blit(image, (rim, rim))
    return whole


def headline(c: Canvas, text: str, box: Box, now: float, edge: str, angle: float = 0) -> None:
    """Large outlined words, as tall as the box if they fit across it. They pop up at time 0."""
    pixels = round(box.h * c.scale)
    whole = text
    text, pixels = fonts.fit(text, "serif", pixels, pixels // 3, round(box.w * c.scale))
    c.labels.append(Label(text, box, theme.PAPER, whole, pixels / c.scale))

    def make() -> Surface:
        image = outlined(fonts.render(text, "serif", pixels, theme.PAPER), edge, max(1, pixels // 22))
        return pygame.transform.rotozoom(image, -angle, 1) if angle else image

    share = ease_out(ramp(now, 0, _POP))
    place(c, c.cached((text, pixels, edge, angle), make), (box.cx, box.cy), 0.6 + 0.4 * share, alpha=share)


def spread(c: Canvas, centre: Point, share: float, draw: Callable[[], None]) -> None:
    """Shows what `draw` draws inside an oval that grows until it holds the whole window."""
    if share >= 1:
        draw()
        return
    across = share * 1.42 * max(centre[0], c.box.w - centre[0])
    down = share * 1.42 * max(centre[1], c.box.h - centre[1])
    band = max(1, round(_BAND * c.scale)) / c.scale  # whole pixels, so that no gap opens between two
    for row in range(math.ceil(c.box.h / band)):
        if (off := abs((row + 0.5) * band - centre[1])) < down:
            half = across * math.sqrt(1 - (off / down) ** 2)
            with c.clipped(Box(centre[0] - half, row * band, 2 * half, band)):
                draw()


def burst(c: Canvas, pieces: Sequence[Surface], at: Point, now: float, count: int, reach: float) -> None:
    """Pieces thrown out from a point at time 0, which slow down and fall."""
    luck = random.Random(count)
    for index in range(count if now > 0 else 0):
        turn, far = luck.uniform(0, math.tau), reach * luck.uniform(0.3, 1) * (1 - math.exp(-6 * now))
        x, y = far * math.cos(turn), 0.55 * far * math.sin(turn) + _GRAVITY * now * now / 4
        c.image(pieces[index % len(pieces)], at[0] + x, at[1] + y)


def halves(image: Surface, line: Sequence[Point], side: Point) -> tuple[Surface, Surface]:
    """The two parts that a line cuts an image into. The first lies in the direction `side`."""
    far = sum(image.size)
    corners = [(x + far * side[0], y + far * side[1]) for x, y in (line[0], line[-1])]
    after, mask = image.copy(), shapes.blank(image.size)
    pygame.draw.polygon(after, (0, 0, 0, 0), [corners[0], *line, corners[1]])
    pygame.draw.polygon(mask, "white", [corners[0], *line, corners[1]])
    mask.blit(image, special_flags=pygame.BLEND_RGBA_MIN)
    return mask, after
