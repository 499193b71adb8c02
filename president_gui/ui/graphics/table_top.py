"""The railed table in its dark room, as one surface.

Its outline is two half circles and two straight sides, so one quarter is drawn, and mirrored and stretched.
"""

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from president_gui.ui.graphics import shapes
from president_gui.ui.theme import blend

# In units, inward from the rail's outer edge.
_SHADOW, _RAIL, _BRASS, _SHADE, _INLAY = 30, 38, 3, 46, 96
_EDGE, _CREST, _THREAD, _BRASS_COLOUR = "#24140D", "#6E452B", "#B08A5A", "#E3B559"
_RAIL_STEPS = 7
_RAYS, _RAY_COLOUR = 24, "#262418"
_STITCH, _STITCH_GAP = 9, 7


@lru_cache(maxsize=2)  # it is slow to draw, and serves every colour of felt
def _quarter(radius: int, scale: float) -> Surface:
    """The rail's top left corner, with its shadows on the room and on the felt."""
    side = radius + round(_SHADOW * scale)

    def ring(inset: float, width: float, colour: str, more: str = "") -> str:
        return (
            f'<circle cx="{side}" cy="{side}" r="{radius - inset * scale}" fill="none" '
            f'stroke="{colour}" stroke-width="{width * scale}" {more}/>'
        )

    def stop(inset: float, colour: str, opacity: float = 1) -> str:
        offset = (radius - inset * scale) / side
        return f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'

    stops = (
        stop(_RAIL + _SHADE, "#000000", 0),
        stop(_RAIL + _SHADE / 3, "#000000", 0.16),
        stop(_RAIL, "#000000", 0.45),
        stop(0, "#000000", 0.7),
        stop(-_SHADOW + 1, "#000000", 0),
    )
    rail = (
        ring(
            _RAIL / 2,
            _RAIL * (1 - step / _RAIL_STEPS),
            blend(_EDGE, _CREST, 1 - (1 - step / (_RAIL_STEPS - 1)) ** 2),
        )
        for step in range(_RAIL_STEPS)
    )
    body = (
        f'<defs><radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{side}" cy="{side}" r="{side}">'
        f'{"".join(stops)}</radialGradient></defs><rect width="{side}" height="{side}" fill="url(#g)"/>',
        *rail,
        ring(_RAIL + _BRASS / 2, _BRASS, _BRASS_COLOUR, 'stroke-opacity=".85"'),
        ring(_INLAY, 1.2, _BRASS_COLOUR, 'stroke-opacity=".14"'),
        ring(
            _RAIL / 2,
            1.2,
            _THREAD,
            f'stroke-opacity=".6" stroke-dasharray="{_STITCH * scale} {_STITCH_GAP * scale}"',
        ),
    )
    return shapes.rasterise(shapes.document("".join(body), side, side), (side, side))


def table_top(
    size: shapes.Size, area: tuple[int, int, int, int], scale: float, felt: tuple[str, str], room: str
) -> Surface:
    """`area` reaches the rail's outer edge."""
    radius = min(area[2:]) // 2
    rail = _quarter(radius, scale)
    side, corner = rail.width, shapes.blank(rail.size)
    corner.fill(room)
    pygame.draw.circle(corner, (0, 0, 0, 0), (side, side), radius - round(_RAIL / 2 * scale))
    corner.blit(rail)
    outer = Rect(area).inflate(2 * (side - radius), 2 * (side - radius))
    surface = Surface(size)
    surface.fill(room)
    surface.blit(shapes.felt(outer.size, *felt, 0.5), outer)
    # The straight sides repeat the corner's edge, without the stitch that may lie across it.
    profile = corner.subsurface((side - 1, 0, 1, side)).copy()
    thread = side - radius + round(_RAIL / 2 * scale)
    profile.fill(_CREST, (0, thread - round(2 * scale), 1, round(4 * scale)))
    across = pygame.transform.scale(profile, (max(0, outer.w - 2 * side), side))
    for x in range(0, across.width, round((_STITCH + _STITCH_GAP) * scale)):
        across.fill(blend(_CREST, _THREAD, 0.6), (x, thread, round(_STITCH * scale), max(1, round(scale))))
    upright = pygame.transform.scale(pygame.transform.rotate(profile, 90), (side, max(0, outer.h - 2 * side)))
    for far in (False, True):
        x, y = (outer.right - side, outer.bottom - side) if far else outer.topleft
        surface.blit(pygame.transform.flip(across, False, far), (outer.x + side, y))
        surface.blit(pygame.transform.flip(upright, far, False), (x, outer.y + side))
        surface.blit(pygame.transform.flip(corner, far, False), (x, outer.y))
        surface.blit(pygame.transform.flip(corner, far, True), (x, outer.bottom - side))
    return surface


def with_rays(top: Surface, centre: tuple[float, float]) -> Surface:
    light, reach = Surface(top.size), sum(top.size)
    for ray in range(_RAYS):
        turns = (math.tau * (ray + edge) / _RAYS for edge in (0.25, 0.75))
        ends = [(centre[0] + reach * math.sin(turn), centre[1] - reach * math.cos(turn)) for turn in turns]
        pygame.draw.polygon(light, _RAY_COLOUR, [centre, *ends])
    top.blit(light, special_flags=pygame.BLEND_RGB_ADD)
    return top
