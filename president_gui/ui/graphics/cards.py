"""Card images: an upright one drawn on a 250×350 grid, then scaled and turned."""

import math
from collections.abc import Hashable
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from president_gui.engine.cards import HEARTS, JOKER, RANKS, Card
from president_gui.text.cards import rank_label
from president_gui.ui import theme
from president_gui.ui.geometry import ASPECT
from president_gui.ui.graphics import fonts
from president_gui.ui.graphics.shapes import art, blank, document, medallion, rasterise, rounded

_SHADOW_ROOM = 20
PIPS = ("pip-club", "pip-diamond", "pip-heart", "pip-spade")
_INKS = (theme.INK, theme.RED, theme.RED, theme.INK)
_FOUR_INKS = ("#17693A", "#1558B0", theme.RED, theme.INK)
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
# Robe, hair, accent and panel by suit. The art is drawn in the last set.
_COURT_COLOURS = (
    ("#236B5E", "#14292B", "#B5483A", "#E7EEE3"),
    ("#CF5230", "#47231C", "#1F6470", "#FAEED6"),
    ("#BE2F39", "#4A1722", "#27467A", "#F8E9E1"),
    ("#2F5288", "#172742", "#C4413C", "#E9EDF0"),
)
_BLACK_JOKER = ("#39425A", "#141925", "#2F5288", "#E9EDF0")
# For each number: the rows of the two side columns, the rows of the middle one, and the pip's width.
_PIP_ROWS: dict[str, tuple[tuple[int, ...], tuple[int, ...], int]] = {
    "2": ((), (78, 272), 54),
    "3": ((), (78, 175, 272), 54),
    "4": ((78, 272), (), 54),
    "5": ((78, 272), (175,), 54),
    "6": ((78, 175, 272), (), 54),
    "7": ((78, 175, 272), (126,), 47),
    "8": ((78, 175, 272), (126, 224), 47),
    "9": ((64, 138, 212, 286), (175,), 44),
    "10": ((64, 138, 212, 286), (101, 249), 44),
}


def ink(suit: int, four_colour: bool) -> str:
    return (_FOUR_INKS if four_colour else _INKS)[suit]


def _recoloured(markup: str, old: tuple[str, ...], new: tuple[str, ...]) -> str:
    for before, after in zip(old, new, strict=True):
        markup = markup.replace(before, after)
    return markup


def _size(width: int) -> tuple[int, int]:
    return width, round(width * ASPECT)


@cache
def _small_shadow() -> Surface:
    shadow = blank((58, 78))
    pygame.draw.rect(shadow, (0, 0, 0, 105), (4, 5, 50, 70), border_radius=4)
    return pygame.transform.gaussian_blur(shadow, 2)


@lru_cache(maxsize=8)
def _paper(width: int) -> Surface:
    room = round(_SHADOW_ROOM * width / 250)
    w, h = _size(width)
    sheet = pygame.transform.smoothscale(_small_shadow(), (w + 2 * room, h + 2 * room))
    sheet.blit(rounded((w, h), round(width * 16 / 250), theme.PAPER, "#CFC9B8", 1), (room, room))
    return sheet


def _on_paper(picture: Surface, width: int) -> Surface:
    sheet = _paper(width).copy()
    sheet.blit(picture, picture.get_rect(center=sheet.get_rect().center))
    return sheet


@lru_cache(maxsize=64)
def _pip(suit: int, colour: str, side: int, upside_down: bool) -> Surface:
    pip = rasterise(art(PIPS[suit]).replace(theme.INK, colour), (side, side))
    return pygame.transform.flip(pip, True, True) if upside_down else pip


def picture_markup(card: Card) -> str:
    """Of a court card or a joker, in its own colours."""
    if card.rank == JOKER:
        name, colours = "joker", _COURT_COLOURS[HEARTS] if card.suit == 0 else _BLACK_JOKER
    else:
        name, colours = _COURTS[RANKS[card.rank]], _COURT_COLOURS[card.suit]
    return _recoloured(art(name), _COURT_COLOURS[-1], colours)


def _joker(card: Card, width: int) -> Surface:
    unit, colour = width / 250, theme.RED if card.suit == 0 else theme.INK
    picture = blank(_size(width))
    picture.blit(rasterise(picture_markup(card), picture.size))
    corner = blank((round(64 * unit), round(120 * unit)))
    for markup, y, side in ((art("joker-mark").replace(theme.INK, colour), 42, 56), (_star(colour), 98, 36)):
        image = rasterise(markup, (max(1, round(side * unit)),) * 2)
        corner.blit(image, image.get_rect(center=(round(33 * unit), round(y * unit))))
    return _with_corners(picture, corner, width)


def _star(colour: str) -> str:
    radii = [(50 if step % 2 == 0 else 20, step * math.pi / 5) for step in range(10)]
    points = " ".join(f"{50 + r * math.sin(a):.1f},{54 - r * math.cos(a):.1f}" for r, a in radii)
    return document(f'<polygon points="{points}" fill="{colour}"/>', 100, 100)


def _with_corners(picture: Surface, corner: Surface, width: int) -> Surface:
    picture.blit(corner)
    picture.blit(pygame.transform.flip(corner, True, True), corner.get_rect(bottomright=picture.size))
    return _on_paper(picture, width)


def face(card: Card, width: int, four_colour: bool) -> Surface:
    if card.rank == JOKER:
        return _joker(card, width)
    unit, label, colour = width / 250, rank_label(card.rank), ink(card.suit, four_colour)
    picture = blank(_size(width))

    def pip(onto: Surface, x: float, y: float, side: float) -> None:
        image = _pip(card.suit, colour, max(1, round(side * unit)), y > 175)
        onto.blit(image, image.get_rect(center=(round(x * unit), round(y * unit))))

    rank = RANKS[card.rank].replace("T", "10")  # the label depends on the language
    if rank in _COURTS:
        picture.blit(rasterise(picture_markup(card), picture.size))
    elif rank == "A":
        ring = medallion((125, 175), 83, "#C4923A", _COURT_COLOURS[card.suit][3])
        picture.blit(rasterise(document(ring, 250, 350), picture.size))
        pip(picture, 125, 175, 88)
    else:
        sides, middle, side = _PIP_ROWS[rank]
        for x, rows in ((90, sides), (160, sides), (125, middle)):
            for y in rows:
                pip(picture, x, y, side)

    corner = blank((round(64 * unit), round(120 * unit)))
    pixels = max(1, round(72 * unit))
    index = fonts.render(label, "bold", pixels, colour)
    if index.width > (widest := round((56 if label == "10" else 48) * unit)):
        index = pygame.transform.smoothscale(index, (widest, index.height))
    corner.blit(index, (round(33 * unit - index.width / 2), round(64 * unit) - fonts.baseline(pixels)))
    pip(corner, 33, 98, 35)
    return _with_corners(picture, corner, width)


def back(width: int, design: str) -> Surface:
    markup = _recoloured(art("back"), theme.BACKS["ruby"], theme.BACKS[design])
    return _on_paper(rasterise(markup, _size(width)), width)


def halo(width: int, colour: str) -> Surface:
    """A card's outline, to lie under it."""
    rim = round(width * 9 / 250)
    w, h = _size(width)
    return _on_paper(rounded((w + 2 * rim, h + 2 * rim), round(width * 24 / 250), colour, None, 1), width)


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
        return face(picture, width, design.four_colour)
    return back(width, design.back) if picture is None else halo(width, picture)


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
