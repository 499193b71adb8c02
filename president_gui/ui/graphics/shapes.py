"""Smooth shapes and ornaments. pygame does not antialias rounded corners, so they come from SVG."""

import io
import math
import random
from functools import cache, lru_cache

import pygame
from pygame import Surface

from president_gui.resources import ASSETS

Size = tuple[int, int]


@cache
def art(name: str) -> str:
    return (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def rasterise(markup: str, size: Size) -> Surface:
    loaded = pygame.image.load_sized_svg(io.BytesIO(markup.encode()), size)
    # The loader's byte order misses pygame's fast blitters.
    return loaded.convert(blank((1, 1)))


def document(body: str, w: float, h: float) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" viewBox="0 0 {w} {h}">{body}</svg>'
    )


def _paint(attribute: str, colour: str | None) -> str:
    if colour is None:
        return f'{attribute}="none"'
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{pygame.Color(colour).a / 255:.3f}"'


@lru_cache(maxsize=128)
def _corners(radius: int, fill: str | None, border: str | None, line: int) -> Surface:
    side = 2 * max(radius, line) + 1
    inset = line / 2 if border else 0
    rect = (
        f'<rect x="{inset}" y="{inset}" width="{side - 2 * inset}" height="{side - 2 * inset}" '
        f'rx="{max(0, radius - inset)}" stroke-width="{line}" '
        f"{_paint('fill', fill)} {_paint('stroke', border)}/>"
    )
    return rasterise(document(rect, side, side), (side, side))


def rounded(size: Size, radius: int, fill: str | None, border: str | None, line: int) -> Surface:
    """A rounded rectangle of any size, stretched from a small one so that large panels stay cheap."""
    w, h = size
    source = _corners(min(radius, w // 2, h // 2), fill, border, line)
    edge = source.width // 2
    surface = blank(size)
    surface.fill(source.get_at((edge, edge)), (edge, edge, max(0, w - 2 * edge), max(0, h - 2 * edge)))
    for step in range(edge):
        colour = source.get_at((edge, step))
        for y in (step, h - 1 - step):
            surface.fill(colour, (edge, y, max(0, w - 2 * edge), 1))
        for x in (step, w - 1 - step):
            surface.fill(colour, (x, edge, 1, max(0, h - 2 * edge)))
    for x, source_x in ((0, 0), (w - edge, edge + 1)):
        for y, source_y in ((0, 0), (h - edge, edge + 1)):
            surface.blit(source, (x, y), (source_x, source_y, edge, edge), pygame.BLEND_RGBA_MAX)
    return surface


@cache
def _grain() -> Surface:
    levels = random.Random(0).randbytes(128 * 128).translate(bytes(level % 4 for level in range(256)))
    pixels = bytearray(len(levels) * 3)
    pixels[0::3] = pixels[1::3] = pixels[2::3] = levels
    return pygame.image.frombytes(bytes(pixels), (128, 128), "RGB").convert(Surface((1, 1)))


def felt(size: Size, centre: str, corner: str, light_x: float) -> Surface:
    """Cloth lit from `light_x` (0 to 1 across). A fine grain hides the steps of the gradient."""
    gradient = (
        f'<defs><radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{light_x * 96}" cy="46" r="68">'
        f'<stop offset="0" stop-color="{centre}"/><stop offset="1" stop-color="{corner}"/>'
        '</radialGradient></defs><rect width="96" height="96" fill="url(#g)"/>'
    )
    small = rasterise(document(gradient, 96, 96), (96, 96)).convert(Surface((1, 1)))
    cloth = pygame.transform.smoothscale(small, size)
    tiles = [(_grain(), (x, y)) for x in range(0, size[0], 128) for y in range(0, size[1], 128)]
    cloth.fblits(tiles, pygame.BLEND_RGB_SUB)
    return cloth


def stitch(cloth: Surface, area: tuple[int, int, int, int], scale: float) -> None:
    """The table's rail: two faint gold ovals."""
    for inset, colour in ((0, "#EDC46338"), (round(7 * scale), "#EDC46316")):
        rect = pygame.Rect(area).inflate(-2 * inset, -2 * inset)
        radius, line = min(rect.size) // 2, max(1, round(scale))
        ring = _corners.__wrapped__(radius, None, colour, line)
        for x, y, right, low in (
            (*rect.topleft, 0, 0),
            (*rect.topright, 1, 0),
            (*rect.bottomleft, 0, 1),
            (*rect.bottomright, 1, 1),
        ):
            part = (right * (radius + 1), low * (radius + 1), radius, radius)
            cloth.blit(ring, (x - right * radius, y - low * radius), part)
        across = blank((max(0, rect.w - 2 * radius), line))
        upright = blank((line, max(0, rect.h - 2 * radius)))
        across.fill(colour)
        upright.fill(colour)
        cloth.fblits([(across, (rect.x + radius, y)) for y in (rect.y, rect.bottom - line)])
        cloth.fblits([(upright, (x, rect.y + radius)) for x in (rect.x, rect.right - line)])


def trimmed(picture: Surface, radius: int) -> Surface:
    """A picture with its corners rounded off."""
    mask = rounded(picture.size, radius, "#FFFFFF", None, 1)
    mask.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
    return mask


ROSETTE_DROP = 1.35


def _rays(centre: tuple[float, float], inner: float, outer: float, count: int) -> str:
    x, y = centre
    turns = [(math.cos(math.tau * step / count), math.sin(math.tau * step / count)) for step in range(count)]
    return "".join(
        f"M{x + inner * dx:.1f} {y + inner * dy:.1f}L{x + outer * dx:.1f} {y + outer * dy:.1f}"
        for dx, dy in turns
    )


@lru_cache(maxsize=8)
def medallion(
    centre: tuple[float, float],
    radius: float,
    ink: str,
    fill: str = "none",
    rays: int = 60,
    line: float = 1.5,
) -> str:
    """SVG elements for a disc with rays around it, every fifth one longer. `radius` reaches their tips."""
    gap = radius * 4.2 / rays
    disc, inner = radius - 3 * gap, radius - 2 * gap
    path = _rays(centre, inner, radius - gap, rays) + _rays(centre, inner, radius, rays // 5)
    return (
        f'<g stroke="{ink}" stroke-width="{line}">'
        f'<circle cx="{centre[0]}" cy="{centre[1]}" r="{disc}" fill="{fill}"/><path d="{path}"/></g>'
    )


def glow(radius: float, colour: str, strength: float) -> str:
    """Light that fades out from the middle of a square."""
    circle = f'cx="{radius}" cy="{radius}" r="{radius}"'
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{strength * share}"/>'
        for at, share in ((0.3, 1), (0.6, 0.35), (1, 0))
    )
    return (
        f'<defs><radialGradient id="g" gradientUnits="userSpaceOnUse" {circle}>'
        f'{stops}</radialGradient></defs><circle {circle} fill="url(#g)"/>'
    )


def rosette(width: float, light: str, dark: str, ribbons: str) -> str:
    """A pleated disc `width` across, with tails that hang `ROSETTE_DROP` widths from its top."""
    pleats = [(50 if step % 2 else 44, math.tau * step / 40) for step in range(40)]
    points = " ".join(f"{50 + r * math.cos(a):.1f},{50 + r * math.sin(a):.1f}" for r, a in pleats)
    return (
        f'<g transform="scale({width / 100})">'
        f'<path d="M28 80L12 124L30 118L38 134L50 96L62 134L70 118L88 124L72 80Z" fill="{ribbons}"/>'
        f'<polygon points="{points}" fill="{dark}"/><circle cx="50" cy="50" r="37" fill="{light}"/>'
        f'<circle cx="50" cy="50" r="33.5" fill="none" stroke="{dark}" stroke-width="1.5"/></g>'
    )
