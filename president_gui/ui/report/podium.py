"""The first three of a match on their steps, and the rest in a row below."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from president_gui.record.match import Match, shown_names
from president_gui.text import say_as, together
from president_gui.text.goals import points_words
from president_gui.text.places import ordinal
from president_gui.text.spoken import labelled, phrases, sentence
from president_gui.ui import cast, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, Point
from president_gui.ui.graphics import shapes
from president_gui.ui.graphics.shapes import Size, medallion
from president_gui.ui.widgets.captions import details
from president_gui.ui.widgets.portraits import crown_point, draw_crown, draw_rosette, portrait

_WIDTH, _HEIGHT = 696, 556  # at full size, with the crown
_TOP, _TRIM = 17, 6  # a step's upper face, and the metal under it
_WOOD_TOP, _WOOD_LIGHT, _WOOD_DARK = "#8A5C39", "#5A3822", "#2E1B0F"
_REST_ROW, _REST_CELL, _REST_FACE = 60, 250, 48
_MOST_DEPARTED = 8  # that there is room for
_BEAMS = 20
_BEAM_PIXELS = 440  # they are drawn at this size and stretched, since large gradients are slow


class _Step(NamedTuple):
    x: float
    width: float
    height: float
    face: float
    metal: str


_STEPS = (
    _Step(224, 248, 268, 208, theme.GOLD),
    _Step(0, 224, 202, 150, theme.SILVER),
    _Step(472, 224, 168, 142, theme.MEDALS[2][0]),
)


class _Finisher(NamedTuple):
    place: int | None  # None for someone who left
    face: int  # their seat; those who left come after the last
    name: str
    result: str


def _finishers(match: Match) -> list[_Finisher]:
    names, left = match.credited_names, say_as("player", "Left")
    return [
        _Finisher(place, seat, names[seat], points_words(match.points[seat]))
        for place, seat in enumerate(match.standings)
    ] + [
        _Finisher(None, face, shown_names([player])[0], details(left, points_words(points)))
        for face, (player, points) in enumerate(match.departed[:_MOST_DEPARTED], match.players)
    ]


class Podium:
    def __init__(self, match: Match, box: Box) -> None:
        self._match, self._box = match, box
        self._finishers = _finishers(match)
        self._on_steps = min(len(_STEPS), len(self._finishers))
        others = len(self._finishers) - self._on_steps
        self._across = max(1, min(others, int(box.w // (0.8 * _REST_CELL))))
        rows = math.ceil(others / self._across)
        self._rest, room = box.cut_bottom(rows * _REST_ROW, theme.GUTTER if rows else 0)
        self._zoom = min(1, room.w / _WIDTH, room.h / _HEIGHT)
        width = max(step.x + step.width for step in _STEPS[: self._on_steps])
        spare = (room.h - self._zoom * _HEIGHT) / 2
        self._left, self._floor = room.cx - self._zoom * width / 2, room.bottom - spare
        self._rest = self._rest._replace(y=self._rest.y - spare)

    def _step(self, place: int) -> Box:
        step, zoom = _STEPS[place], self._zoom
        return Box(
            self._left + step.x * zoom,
            self._floor - step.height * zoom,
            step.width * zoom,
            step.height * zoom,
        )

    def _face(self, place: int) -> Box:
        step, side = self._step(place), _STEPS[place].face * self._zoom
        return Box(step.cx - side / 2, step.y + 10 * self._zoom - side, side, side)

    @property
    def light(self) -> Point:
        """Where the beams come from."""
        face = self._face(0)
        return face.cx, face.cy

    @property
    def sky(self) -> tuple[Box, float]:
        """The free area above the second and third, and the width of the winner in its middle."""
        winner = self._face(0)
        top = max(self._box.y + 10, winner.y - 0.45 * winner.h)
        return self._box._replace(y=top, h=self._face(1).y - top), 1.4 * winner.w

    def draw(self, c: Canvas) -> None:
        by_face = sorted(self._finishers, key=lambda each: each.face)
        faces = cast.portraits([each.name for each in by_face], c.settings.portraits)
        winner = self._face(0)
        rays = round(winner.w * 0.67)
        c.svg(
            medallion((rays, rays), rays - 1, theme.GOLD, rays=90),
            Box.around(*self.light, 2 * rays, 2 * rays),
        )
        for place in reversed(range(self._on_steps)):
            self._draw_step(c, place)
        for place in range(self._on_steps):
            self._draw_face(c, place, faces)
        draw_crown(c, crown_point(winner.cx, winner.cy, winner.w), winner.w)
        self._draw_others(c, faces)

    def draw_beams(self, c: Canvas) -> None:
        def make(size: Size) -> pygame.Surface:
            small = shapes.rasterise(
                shapes.document(_beams(reach), 2 * reach, 2 * reach), (_BEAM_PIXELS,) * 2
            )
            return pygame.transform.smoothscale(small, size)

        reach = round(520 * self._zoom)
        c.drawing("beams", Box.around(*self.light, 2 * reach, 2 * reach), make)

    def _draw_step(self, c: Canvas, place: int) -> None:
        step = self._step(place).inset(-1, 0)  # or rounding could leave a gap between two
        c.svg(_block(step.w, step.h, self._zoom, _STEPS[place].metal), step)

    def _draw_face(self, c: Canvas, place: int, faces: Sequence[str]) -> None:
        seat, face = self._match.standings[place], self._face(place)
        portrait(c, faces[seat], face.cx, face.cy, face.w, _STEPS[place].metal)
        front = self._step(place).cut_top((_TOP + _TRIM) * self._zoom)[1]
        with c.read_as(""):
            self._inscribe(c, place, front.inset(20 * self._zoom))

    def _draw_others(self, c: Canvas, faces: Sequence[str]) -> None:
        rest = self._finishers[len(_STEPS) :]
        for first in range(0, len(rest), self._across):
            row = rest[first : first + self._across]
            width = min(_REST_CELL, self._rest.w / self._across) * len(row)
            line = Box(
                self._rest.cx - width / 2, self._rest.y + _REST_ROW * first / self._across, width, _REST_ROW
            )
            for finisher, cell in zip(row, line.columns(len(row)), strict=True):
                with c.read_as(""):
                    self._draw_other(c, finisher, faces[finisher.face], cell)

    def words(self) -> str:
        lines = (
            phrases(name, result) if place is None else labelled(ordinal(place), phrases(name, result))
            for place, _, name, result in self._finishers
        )
        return together(*map(sentence, lines))

    def _inscribe(self, c: Canvas, place: int, box: Box) -> None:
        (_, _, name, points), zoom = self._finishers[place], self._zoom
        if place == 0:
            draw_rosette(c, place, box.cx, box.y + 46 * zoom, max(54, 78 * zoom))
            y = box.bottom - 8 - 8 * zoom
            style = theme.TITLE if c.fits(name, theme.TITLE, box.w) else theme.QUIET_HEADING
            c.text(name, box.cx, y - 14 - 20 * zoom, style, align="centre", width=box.w + 12 * zoom)
            c.text(points, box.cx, y, theme.BUTTON, theme.GOLD, "centre", box.w)
            return
        width = 58
        room = box.w - width - 8
        if not (c.fits(name, theme.HEADING, room) and c.fits(points, theme.BODY, room)):
            draw_rosette(c, place, box.x + 8, box.y - 28 * zoom - 12, width - 4)  # up by the portrait
            c.text(name, box.cx, box.cy - 5, theme.QUIET_HEADING, align="centre", width=box.w + 12 * zoom)
            c.text(points, box.cx, box.cy + 20, theme.BODY, theme.RING, "centre", box.w)
            return
        badge, words = box.inset(-2, 0).cut_left(width, 10)
        draw_rosette(c, place, badge.cx, box.cy - 9, width)
        c.text(name, words.x, box.cy - 13, theme.HEADING, width=words.w)
        c.text(points, words.x, box.cy + 16, theme.BODY, theme.RING, width=words.w)

    def _draw_other(self, c: Canvas, finisher: _Finisher, face: str, cell: Box) -> None:
        if self._match.humans == (finisher.face,):
            c.panel(cell, theme.GOLD_WASH, theme.GOLD, cell.h / 2)
        number, rest = cell.inset(8, 0).cut_left(44, 8)
        if finisher.place is not None:
            c.text(
                ordinal(finisher.place), number.right, cell.cy, theme.STRONG, theme.MUTED, "right", number.w
            )
        picture, words = rest.cut_left(_REST_FACE, 10)
        portrait(c, face, picture.cx, cell.cy, _REST_FACE)
        c.text(finisher.name, words.x, cell.cy - 11, theme.STRONG, width=words.w)
        c.text(finisher.result, words.x, cell.cy + 13, theme.DETAIL, theme.MUTED, width=words.w)


def _block(width: float, height: float, zoom: float, metal: str) -> str:
    top, trim, inset = _TOP * zoom, _TRIM * zoom, 12 * zoom
    front = top + trim
    return (
        f'<defs><linearGradient id="w" gradientUnits="userSpaceOnUse" x1="0" x2="0" '
        f'y1="{front}" y2="{height}">'
        f'<stop offset="0" stop-color="{_WOOD_LIGHT}"/><stop offset="1" stop-color="{_WOOD_DARK}"/>'
        "</linearGradient></defs>"
        f'<path d="M{top} 0H{width - top}L{width} {top}H0Z" fill="{_WOOD_TOP}"/>'
        f'<rect y="{top}" width="{width}" height="{height - top}" fill="url(#w)"/>'
        f'<rect y="{top}" width="{width}" height="{trim}" fill="{metal}"/>'
        f'<rect x="{inset}" y="{front + inset}" width="{width - 2 * inset}" '
        f'height="{height - front - 2 * inset}" rx="4" '
        f'fill="none" stroke="{metal}" stroke-opacity=".25" stroke-width="1.5"/>'
    )


def _beams(reach: float) -> str:
    def rim(turn: float) -> str:
        angle = math.tau * turn / _BEAMS
        return f"{reach * (1 + math.sin(angle)):.0f} {reach * (1 - math.cos(angle)):.0f}"

    path = "".join(f"M{reach} {reach}L{rim(beam + 0.28)}L{rim(beam + 0.72)}Z" for beam in range(_BEAMS))
    stops = "".join(
        f'<stop offset="{at}" stop-color="{theme.GOLD}" stop-opacity="{share}"/>'
        for at, share in ((0.2, 0.26), (0.5, 0.08), (1, 0))
    )
    return (
        f'<defs><radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{reach}" cy="{reach}" r="{reach}">'
        f'{stops}</radialGradient></defs><path d="{path}" fill="url(#g)"/>'
    )
