"""The map of the road, with a place for each table. It is laid out for 1136×900, and stretches to fit."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface

from president_gui.record.campaign import ROAD, Progress, Venue
from president_gui.text import say
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box, Point
from president_gui.ui.graphics import shapes
from president_gui.ui.widgets.captions import details
from president_gui.ui.widgets.portraits import portrait
from president_gui.ui.widgets.road import draw_building, draw_star, stars_text

_WIDTH, _HEIGHT = 1136, 900
_TABLE = (250, 80)
_PLACES = ((190, 762), (550, 768), (900, 760), (930, 496), (565, 502), (200, 496), (570, 232), (925, 226))
# The stretch of road that leads to each table.
_STRETCHES = (
    "M-400 900Q-60 830 190 762",
    "M190 762Q370 764 550 784",
    "M550 772Q720 780 900 768",
    "M900 768C1190 790 1190 470 930 496",
    "M930 496Q750 500 565 516",
    "M565 502Q380 506 200 520",
    "M200 500C10 500 10 330 190 302S430 246 570 232",
    "M570 238Q750 240 925 240",
)
_TREES = (
    *((40, 288), (78, 272), (300, 206), (332, 196), (334, 372), (368, 406), (402, 424), (744, 298)),
    *((778, 320), (730, 420), (1090, 298), (40, 630), (76, 660), (28, 712), (364, 658), (400, 690)),
    *((340, 704), (670, 690), (1000, 660), (372, 860), (1080, 850), (1046, 872)),
)
_SKY, _HORIZON = "#061622", "#17434A"
_STARS = 46
_SHARPEST = 1280  # pixels across; larger land is slow to draw, so it is stretched


def _inside(name: str) -> str:
    """An SVG file's elements."""
    markup = shapes.art(name)
    return markup[markup.index(">") + 1 : markup.rindex("<")]


def _scenery(size: shapes.Size, room: Box, window: Box, opened: int) -> Surface:
    """The sky and the land fill the window, and the road and the trees the map's `room`."""
    across, down = room.w / _WIDTH, room.h / _HEIGHT
    stars = "".join(
        f'<circle cx="{index * 397 % 1600}" cy="{index * 67 % 170}" r="{1 + index % 3 / 2}" fill="#8FA3A8"/>'
        for index in range(_STARS)
    )
    road = "".join(
        f'<path d="{path}" stroke="#0A2620" stroke-width="32"/>'
        f'<path d="{path}" stroke="{"#D9B25C" if number <= opened else "#2F5F54"}" stroke-width="22"/>'
        f'<path d="{path}" stroke="#F6F2E6" stroke-opacity=".7" stroke-width="3.5" stroke-dasharray="4 14"/>'
        for number, path in enumerate(_STRETCHES)
    )
    half = _inside("road-land")  # mirrored, it reaches the edge of the widest window
    body = (
        f'<g transform="translate({room.x} {room.y}) scale({across} {down})">{stars}{half}'
        f'<g transform="translate(3198 0) scale(-1 1)">{half}</g>'
        f'<g fill="none">{road}</g></g>'
    )
    sky = Surface((1, 2))
    sky.fill(_SKY)
    sky.set_at((0, 1), _HORIZON)
    scene, scale = Surface(size), size[0] / window.w
    scene.blit(pygame.transform.smoothscale(sky, (size[0], round(size[1] * 0.3))))
    coarse = min(1, _SHARPEST / size[0])
    land = shapes.rasterise(
        shapes.document(body, window.w, window.h), (round(size[0] * coarse), round(size[1] * coarse))
    )
    scene.blit(pygame.transform.smoothscale(land, size))
    tree = shapes.rasterise(shapes.art("tree"), (round(62 * min(across, down) * scale),) * 2)
    for x, y in _TREES:
        scene.blit(tree, tree.get_rect(center=((room.x + x * across) * scale, (room.y + y * down) * scale)))
    return scene


def draw_map(
    c: Canvas, room: Box, progress: Progress, chosen: Venue, face: str, choose: Callable[[Venue], object]
) -> None:
    """`face` is the player's portrait, which marks how far they have got."""
    opened = progress.furthest.number
    c.drawing(("road", room, opened), c.box, partial(_scenery, room=room, window=c.box, opened=opened))
    zoom = min(room.w / _WIDTH, room.h / _HEIGHT, 1.15)
    with c.part(say("Tables"), room, as_drawn=True):
        for venue, (x, y) in zip(ROAD, _PLACES, strict=True):
            at = room.x + x * room.w / _WIDTH, room.y + y * room.h / _HEIGHT
            width = min(290, room.w * 0.3)
            box = Box(at[0] - width / 2, at[1] - 112 * zoom, width, 112 * zoom + 62 * zoom + 60)
            stars = stars_text(len(progress.stars[venue.id])) if progress.is_open(venue) else say("Locked")
            control = Control(
                f"table:{venue.id}",
                "choice",
                str(venue.name),
                box,
                partial(choose, venue),
                value=venue is chosen,
                note=details(str(venue.rule), stars),
            )
            state = c.control(control)
            with c.read_as(""):
                _draw_table(c, venue, at, zoom, progress.is_open(venue), venue is chosen)
                label = box.cut_bottom(60)[0]
                if venue is chosen or state.hovered:
                    c.panel(label, theme.PANEL, theme.GOLD if venue is chosen else theme.EDGE, 12, 2)
                _draw_label(c, label.inset(8, 4), venue, progress)
            if venue is progress.furthest:
                _draw_pin(c, face, at[0] - 96 * zoom, at[1] - 56 * zoom, 54 * zoom)
            if state.focused:
                c.focus_ring(label, 12)


def _draw_table(c: Canvas, venue: Venue, at: Point, zoom: float, is_open: bool, chosen: bool) -> None:
    (x, y), (w, h) = at, (round(side * zoom) for side in _TABLE)
    oval = f'cx="{w / 2 + 10}" cy="{h / 2 + 10}"'
    halo = f'stroke="{theme.GOLD}" stroke-width="3"' * chosen
    c.svg(
        f'<ellipse {oval} rx="{w / 2 + 8}" ry="{h / 2 + 8}" fill="none" {halo}/>'
        f'<ellipse {oval} rx="{w / 2}" ry="{h / 2}" fill="#6E452B"/>'
        f'<ellipse {oval} rx="{w / 2 - 9}" ry="{h / 2 - 6}" fill="{theme.FELTS[venue.id][0]}" '
        'stroke="#E3B559" stroke-width="1.5"/>',
        Box.around(x, y, w + 20, h + 20),
    )
    draw_building(c, venue, x, y + 6 * zoom, (220 if venue is ROAD[-1] else 170) * zoom)
    for index, name in enumerate(venue.rivals):
        portrait(c, name.lower(), x + (index - 1) * 50 * zoom, y + 33 * zoom, 46 * zoom)
    if not is_open:
        badge = Box.around(x + 104 * zoom, y + 22 * zoom, 32, 32)
        c.panel(badge, theme.BACKDROP, theme.EDGE, 16)
        c.icon("lock", badge.cx, badge.cy, 18)


def _draw_label(c: Canvas, box: Box, venue: Venue, progress: Progress) -> None:
    top, bottom = box.rows(2)
    c.text(
        str(venue.name), top.cx, top.cy, theme.QUIET_HEADING._replace(size=20), align="centre", width=top.w
    )
    width = min(c.measure(str(venue.rule), theme.LABEL), bottom.w - 78)
    x = c.text(
        str(venue.rule), bottom.cx - (width + 78) / 2, bottom.cy, theme.LABEL, theme.MUTED, width=width
    ).right
    for star in range(3):
        draw_star(c, progress.has(venue, star), x + 20 + 23 * star, bottom.cy, 21)


def _draw_pin(c: Canvas, face: str, x: float, y: float, side: float) -> None:
    c.svg(f'<polygon points="0,0 24,0 12,26" fill="{theme.GOLD}"/>', Box(x - 12, y + side * 0.42, 24, 26))
    portrait(c, face, x, y, side, theme.GOLD)
