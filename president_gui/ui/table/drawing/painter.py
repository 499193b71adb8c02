"""Draws the stage's cards within a fixed amount of work for each frame."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

import pygame

from president_gui.engine.cards import Card
from president_gui.ui.animation.sprites import Pose, Sprite, Sprites
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.graphics.cards import Look, source_width
from president_gui.ui.theme import BURIED, UNPLAYABLE

# Smooth turning and scaling is the costly part of a frame. Past this many card pixels, a moving card
# is left to the workshop, and has its last image stretched meanwhile, which nobody can see.
_PIXELS_A_FRAME = 20_000


def _tint(c: Canvas, pose: Pose) -> str | None:
    colour, amount = (BURIED, pose.buried) if pose.buried > pose.dim else (UNPLAYABLE, pose.dim)
    colour, steps = c.tone(colour), round(amount * 2)
    return None if steps == 0 else colour if steps == 2 else pygame.Color(colour).lerp("white", 0.5).hex[:7]


class _Drawn(NamedTuple):
    look: Look
    rest: Hashable  # all that the look depends on, if the card has come to rest with it
    coming: Look | None = None  # from the workshop


class CardPainter:
    def __init__(self) -> None:
        self.face_width = 0.0  # faces are drawn once, for this width, if they are no wider
        self.thrifty = False  # while a frame has other work, cards keep their last images if they can
        self._last: dict[Hashable, _Drawn] = {}

    def draw(
        self,
        c: Canvas,
        sprites: Sprites,
        outlines: Mapping[Card, str],
        seats: Callable[[], None],
        turned: Mapping[Hashable, Card] = {},
    ) -> None:
        """Hidden hands, then `seats` over them, then every other card. `turned` gives some backs a face."""
        cards = [(key, sprite, sprite.pose) for key, sprite in sprites if not isinstance(key, int)]
        # Cards still to be dealt lie in one stack, of which only the top shows.
        waiting = [entry for entry in cards if entry[1].elapsed < 0]
        cards = waiting[:1] + [entry for entry in cards if entry[1].elapsed >= 0 and entry[2].alpha > 0]
        self._choose_looks(c, cards, turned)
        drawn = self._last
        backs = [(drawn[key].look, pose) for key, _, pose in cards if not isinstance(key, Card)]
        c.group(_draw_cards, tuple(backs))
        seats()
        faces = [(key, pose) for key, _, pose in cards if isinstance(key, Card)]
        # Neighbours of one colour share an outline, so all of theirs go under the first of them.
        for colour, run in groupby(faces, key=lambda face: outlines.get(face[0])):
            neighbours = [(drawn[card].look, pose) for card, pose in run]
            for look, pose in neighbours if colour else ():
                if pose.face == 1:
                    c.group(_draw_card, look._replace(picture=colour), pose._replace(dim=0))
            _draw_cards(c, neighbours)
        for key, sprite, _ in waiting:
            if isinstance(key, Card):
                c.cards.prepare(key, source_width(round(max(sprite.target.width, self.face_width) * c.scale)))

    def _choose_looks(
        self, c: Canvas, cards: list[tuple[Hashable, Sprite, Pose]], turned: Mapping[Hashable, Card]
    ) -> None:
        budget, drawn, wanted = 0.0 if self.thrifty else _PIXELS_A_FRAME, {}, []
        for key, sprite, pose in cards:
            shows = turned.get(key, key) if turned else key
            rest = None if sprite.moving else (shows, pose, c.scale, self.face_width)
            if rest and (last := self._last.get(key)) and last.rest == rest:
                drawn[key] = last
            else:
                wanted.append((key, self._look(c, shows, sprite, pose), rest))
        # Whatever is furthest from how it looked last goes first.
        for key, look, rest in sorted(wanted, key=lambda item: -self._drift(*item[:2])):
            drawn[key], cost = _Drawn(look, rest), look.width * look.width * 1.4
            if c.cards.is_ready(look):
                continue
            in_time = cost <= budget and c.cards.prepare(look.picture, look.source)
            if not in_time and (stand_in := self._stand_in(c, key, look)):
                drawn[key], c.unfinished = stand_in, True
            else:
                budget -= cost
        self._last = drawn

    def _stand_in(self, c: Canvas, key: Hashable, look: Look) -> _Drawn | None:
        """The latest image that a card has, while another is made. None if this one is wanted, or here."""
        if (last := self._last.get(key)) is None or last.look.picture != look.picture:
            return None
        latest = last.coming if last.coming and c.cards.is_ready(last.coming) else last.look
        if not c.cards.is_ready(latest):
            return None
        # One at a time, or a slow machine would fall ever further behind.
        coming = last.coming if last.coming and last.coming != latest and c.cards.is_busy else look
        return None if c.cards.prepare_pose(coming) and coming == look else _Drawn(latest, None, coming)

    def _drift(self, key: Hashable, look: Look) -> float:
        last = self._last.get(key)
        if last is None or last.look.picture != look.picture:
            return float("inf")
        return abs(last.look.width - look.width) + 2 * abs(last.look.angle - look.angle)

    def _look(self, c: Canvas, key: Hashable, sprite: Sprite, pose: Pose) -> Look:
        picture = key if isinstance(key, Card) and pose.face > 0.5 else None
        width, angle = round(pose.width * c.scale), round(pose.angle)
        widest = sprite.target.width
        if sprite.moving and sprite.start.width != widest:
            # Coarser steps in flight, so that one card's images serve the next.
            widest, width, angle = max(widest, sprite.start.width), width - width % 4, angle - angle % 2
        widest = max(widest, self.face_width) if picture and widest > self.face_width / 2 else widest
        return Look(picture, max(4, width), angle, source_width(round(widest * c.scale)))


def _draw_cards(c: Canvas, cards: Iterable[tuple[Look, Pose]]) -> None:
    for look, pose in cards:
        c.group(_draw_card, look, pose)


def _draw_card(c: Canvas, look: Look, pose: Pose) -> None:
    image = c.cards.image(look, _tint(c, pose))
    zoom, turned = pose.width * c.scale / look.width, abs(2 * pose.face - 1)
    if image and (turned < 1 or abs(zoom - 1) > 0.03):
        size = max(2, round(image.width * zoom * turned)), round(image.height * zoom)
        image = pygame.transform.scale(image, size)
    c.image(image, pose.x, pose.y, pose.alpha)
