"""Card images at any size and angle, cached."""

import math
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from president_gui.engine.cards import DECK, JOKERS, Card
from president_gui.text import language
from president_gui.ui.graphics import faces
from president_gui.ui.graphics.cache import SurfaceCache

# A card's face, None for a back, or a colour for an outline.
Picture = Card | str | None

_STEP = 1.1


class Look(NamedTuple):
    picture: Picture
    width: int  # pixels
    angle: int  # degrees clockwise
    source: int  # the width it is scaled down from


@lru_cache(maxsize=256)
def source_width(width: float) -> int:
    """Larger than needed, so that a turned card stays sharp, and in steps, so that it is reused."""
    return round(_STEP ** math.ceil(math.log(max(24, width * 1.12), _STEP)))


class CardArt:
    def __init__(self) -> None:
        self.four_colour = False
        self.back = "ruby"
        self._sources = SurfaceCache()
        self._posed = SurfaceCache()
        self._prepared: tuple[int, Hashable] | None = None

    def end_frame(self, window_bytes: int) -> None:
        self._sources.end_frame(max(12_000_000, round(2.2 * window_bytes)))  # room for the whole deck
        self._posed.end_frame(max(4_000_000, window_bytes))

    def _design(self, picture: Picture) -> Hashable:
        return self.back if picture is None else (self.four_colour, language.current())  # for its indices

    def _source(self, picture: Picture, width: int) -> Surface:
        def draw() -> Surface:
            if isinstance(picture, Card):
                return faces.face(picture, width, self.four_colour)
            return faces.back(width, self.back) if picture is None else faces.halo(width, picture)

        return self._sources.get((picture, width, self._design(picture)), draw)

    def is_ready(self, look: Look) -> bool:
        return (look, self._design(look.picture)) in self._posed

    def image(self, look: Look, tint: str | None = None) -> Surface:
        key = (look, self._design(look.picture))

        def pose() -> Surface:
            source, zoom = self._source(look.picture, look.source), look.width / look.source
            if look.angle:
                return pygame.transform.rotozoom(source, -look.angle, zoom)
            image = pygame.transform.smoothscale_by(source, zoom)
            # Smooth scaling rounds down, which would let the card underneath show through.
            margin = image.width - look.width
            image.fill((3, 3, 3, 3), image.get_rect().inflate(-margin, -margin), pygame.BLEND_RGBA_ADD)
            return image

        # Asked for even under a tint, so that a whole hand is still there when the tint lifts.
        plain = self._posed.get(key, pose)

        def shade(colour: str) -> Surface:
            image = plain.copy()
            image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
            return image

        return plain if tint is None else self._posed.get((key, tint), lambda: shade(tint))

    def prepare_one(self, width: int) -> None:
        """Draw one more card of the deck ahead of need."""
        if self._prepared == (wanted := (width, self._design(DECK[0]))):
            return
        for picture in (None, *reversed(DECK), *JOKERS):
            if (picture, width, self._design(picture)) not in self._sources:
                self._source(picture, width)
                return
        self._prepared = wanted
