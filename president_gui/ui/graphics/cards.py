"""Card images at any size and angle, cached."""

import math
from collections.abc import Hashable
from functools import lru_cache, partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from president_gui.engine.cards import DECK, JOKERS, Card
from president_gui.text import language
from president_gui.ui.graphics import faces
from president_gui.ui.graphics.cache import SurfaceCache
from president_gui.ui.graphics.workshop import Make, Workshop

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


def _drawn(picture: Picture, width: int, four_colour: bool, back: str) -> Surface:
    if isinstance(picture, Card):
        return faces.face(picture, width, four_colour)
    return faces.back(width, back) if picture is None else faces.halo(width, picture)


def _posed(get_source: Make, look: Look) -> Surface:
    source, zoom = get_source(), look.width / look.source
    if look.angle:
        return pygame.transform.rotozoom(source, -look.angle, zoom)
    image = pygame.transform.smoothscale_by(source, zoom)
    # Smooth scaling rounds down, which would let the card underneath show through.
    margin = image.width - look.width
    image.fill((3, 3, 3, 3), image.get_rect().inflate(-margin, -margin), pygame.BLEND_RGBA_ADD)
    return image


class CardArt:
    def __init__(self, workshop: Workshop | None = None) -> None:
        self.four_colour = False
        self.back = "ruby"
        self._workshop = workshop or Workshop()
        self._sources = SurfaceCache()
        self._posed = SurfaceCache()
        # A tinted card keeps its plain one, so that a whole hand is still there when the tint lifts.
        self._untinted: WeakKeyDictionary[Surface, Surface] = WeakKeyDictionary()
        self._prepared: tuple[int, Hashable] | None = None

    def end_frame(self, window_bytes: int) -> None:
        self._sources.end_frame(max(12_000_000, round(2.2 * window_bytes)))  # room for the whole deck
        self._posed.end_frame(max(4_000_000, window_bytes * 2 // 3))

    def _design(self, picture: Picture) -> Hashable:
        return self.back if picture is None else (self.four_colour, language.current())  # for its indices

    def _source(self, picture: Picture, width: int) -> tuple[SurfaceCache, Hashable, Make]:
        make = partial(_drawn, picture, width, self.four_colour, self.back)
        return self._sources, (picture, width, self._design(picture)), make

    @property
    def is_busy(self) -> bool:
        return self._workshop.busy

    def is_ready(self, look: Look) -> bool:
        return (look, self._design(look.picture)) in self._posed

    def image(self, look: Look, tint: str | None = None) -> Surface | None:
        """None if the workshop has yet to make it."""
        key = (look, self._design(look.picture))
        plain = self._posed.find(key) or self._pose(look, key)
        if plain is None or tint is None:
            return plain

        def shade() -> Surface:
            image = plain.copy()
            image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
            self._untinted[image] = plain
            return image

        return self._posed.get((key, tint), shade)

    def _pose(self, look: Look, key: Hashable) -> Surface | None:
        cache, source_key, make = self._source(look.picture, look.source)
        source = self._workshop.image(cache, source_key, make, slow=True)
        get_source = (lambda: source) if source else self._workshop.promised(cache, source_key)
        return self._workshop.image(self._posed, key, partial(_posed, get_source, look), slow=not source)

    def prepare(self, picture: Picture, width: int) -> bool:
        """Have a card drawn ahead of need, to be scaled down from this width. True once it is."""
        cache, key, make = self._source(picture, width)
        self._workshop.order(cache, key, make)
        return key in cache

    def prepare_pose(self, look: Look) -> bool:
        """Have a card turned and scaled ahead of need. True once it is."""
        key = (look, self._design(look.picture))
        if self.prepare(look.picture, look.source):
            source = self._sources.get(*self._source(look.picture, look.source)[1:])
            self._workshop.order(self._posed, key, partial(_posed, lambda: source, look))
        return key in self._posed

    def prepare_one(self, width: int) -> None:
        """One more card of the deck."""
        if self._prepared == (wanted := (width, self._design(DECK[0]))) or self._workshop.busy:
            return
        for picture in (None, *reversed(DECK), *JOKERS):
            if (picture, width, self._design(picture)) not in self._sources:
                self.prepare(picture, width)
                return
        self._prepared = wanted
