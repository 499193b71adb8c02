"""Draws card sprites where they are now, and says what jokers stand for."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from itertools import groupby

import pygame

from president_gui.engine.cards import Card
from president_gui.engine.ladder import Ladder
from president_gui.engine.plays import StandIn
from president_gui.text import say, say_as
from president_gui.text.cards import run_index, stand_in_name
from president_gui.ui import theme
from president_gui.ui.animation.sprites import Pose, Sprite, Sprites
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import ASPECT, Box
from president_gui.ui.graphics.cards import PIPS, Look, ink, source_width
from president_gui.ui.theme import BURIED, UNPLAYABLE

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
        if joker in sprites and (pose := sprites[joker].pose).face == 1:
            draw_badge(c, stand_in, pose.x, pose.y, pose.width)


def draw_cards(
    c: Canvas,
    sprites: Sprites,
    outlines: Mapping[Card, str],
    draw_seats: Callable[[], None] = lambda: None,
    turned: Mapping[Hashable, Card] = {},
    hand_width: float = 0,
    faces_alpha: float = 1,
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
            faces.append((outlines.get(key), look, pose._replace(alpha=pose.alpha * faces_alpha)))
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
