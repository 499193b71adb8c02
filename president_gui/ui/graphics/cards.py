"""Card images at any size and angle, made by scaling and turning an upright one."""

import math
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from president_gui.engine.cards import Card
from president_gui.ui.graphics import faces

# A card's face, None for a back, or a colour for an outline.
Picture = Card | str | None

_STEP = 1.1


class Design(NamedTuple):
    """The settings that change how cards look."""

    four_colour: bool
    back: str
    language: Hashable  # court cards have other letters in other languages


class Look(NamedTuple):
    picture: Picture
    width: int  # pixels
    angle: int  # degrees clockwise
    source: int  # the width of the upright image that it is scaled down from


@lru_cache(maxsize=256)
def source_width(width: float) -> int:
    """Larger than needed, so that a turned card stays sharp, and in steps, so that it is reused."""
    return round(_STEP ** math.ceil(math.log(max(24, width * 1.12), _STEP)))


@lru_cache(maxsize=72)  # a whole deck, with its backs and outlines
def _upright(picture: Picture, width: int, design: Design) -> Surface:
    if isinstance(picture, Card):
        return faces.face(picture, width, design.four_colour)
    return faces.back(width, design.back) if picture is None else faces.halo(width, picture)


def render(look: Look, design: Design) -> Surface:
    source, zoom = _upright(look.picture, look.source, design), look.width / look.source
    if look.angle:
        return pygame.transform.rotozoom(source, -look.angle, zoom)
    image = pygame.transform.smoothscale_by(source, zoom)
    # Smooth scaling rounds down, which would let the card underneath show through.
    margin = image.width - look.width
    image.fill((3, 3, 3, 3), image.get_rect().inflate(-margin, -margin), pygame.BLEND_RGBA_ADD)
    return image


def tinted(image: Surface, colour: str) -> Surface:
    copy = image.copy()
    copy.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return copy
