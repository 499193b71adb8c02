"""Draws card sprites where they are now."""

from collections.abc import Callable, Hashable, Mapping
from itertools import groupby

import pygame

from president_gui.engine.cards import Card
from president_gui.ui.animation.sprites import Pose, Sprite, Sprites
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.graphics.cards import Look, source_width
from president_gui.ui.theme import BURIED, UNPLAYABLE


def draw_cards(
    c: Canvas,
    sprites: Sprites,
    outlines: Mapping[Card, str],
    draw_seats: Callable[[], None] = lambda: None,
    turned: Mapping[Hashable, Card] = {},
    hand_width: float = 0,
) -> None:
    """Hidden hands, then the seats over them, then every other card. `turned` gives some backs a face.

    Faces near `hand_width` are scaled from that width, so that one image serves in the hand and on the pile.
    """
    cards = [(key, sprite) for key, sprite in sprites if not isinstance(key, int)]  # an int is a seat
    # Cards still to be dealt lie in one stack, of which only the top shows.
    undealt = [(key, sprite) for key, sprite in cards if sprite.elapsed < 0]
    dealt = [(key, sprite) for key, sprite in cards if sprite.elapsed >= 0]
    faces = []
    for key, sprite in undealt[:1] + dealt:
        pose = sprite.pose
        look = _look(c, turned.get(key, key), sprite, pose, hand_width)
        if isinstance(key, Card):
            faces.append((outlines.get(key), look, pose))
        else:
            _draw_card(c, look, pose)
    draw_seats()
    # Neighbours of one colour share an outline, so all of theirs go under the first of them.
    for colour, run in groupby(faces, key=lambda face: face[0]):
        neighbours = list(run)
        for _, look, pose in neighbours:
            if colour and pose.face == 1:
                _draw_card(c, look._replace(picture=colour), pose._replace(dim=0))
        for _, look, pose in neighbours:
            _draw_card(c, look, pose)


def _look(c: Canvas, key: Hashable, sprite: Sprite, pose: Pose, hand_width: float) -> Look:
    picture = key if isinstance(key, Card) and pose.face > 0.5 else None
    width, angle = round(pose.width * c.scale), round(pose.angle)
    widest = sprite.target.width
    if sprite.leaving:
        # A whole pile leaves at once, and turning every card in every frame would be slow. They only shrink.
        widest = sprite.start.width
        width, angle = round(widest * c.scale), round(sprite.start.angle)
    elif sprite.moving and sprite.start.width != widest:
        # Coarser steps in flight, so that one card's images serve the next.
        widest, width, angle = max(widest, sprite.start.width), width - width % 4, angle - angle % 2
    if picture and widest > hand_width / 2:
        widest = max(widest, hand_width)
    return Look(picture, max(4, width), angle, source_width(round(widest * c.scale)))


def _tint(c: Canvas, pose: Pose) -> str | None:
    colour, amount = (BURIED, pose.buried) if pose.buried > pose.dim else (UNPLAYABLE, pose.dim)
    steps = round(amount * 2)
    if steps == 0:
        return None
    return c.tone(colour) if steps == 2 else pygame.Color(c.tone(colour)).lerp("white", 0.5).hex[:7]


def _draw_card(c: Canvas, look: Look, pose: Pose) -> None:
    if pose.alpha <= 0:
        return
    image = c.card_image(look, _tint(c, pose))
    zoom, flip = pose.width * c.scale / look.width, abs(2 * pose.face - 1)  # a card narrows as it turns over
    if flip < 1 or abs(zoom - 1) > 0.03:
        size = max(2, round(image.width * zoom * flip)), round(image.height * zoom)
        image = pygame.transform.scale(image, size)
    c.image(image, pose.x, pose.y, pose.alpha)
