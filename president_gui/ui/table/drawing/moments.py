"""The table's moments: a revolution, a cut, going out first and a downfall, and the smaller announcements.

Sizes are in design units, and times in seconds from the start of the beat.
"""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface

from president_gui.engine.events import (
    Cleared,
    Event,
    Fell,
    JackBack,
    Locked,
    Opens,
    Revolution,
    Skipped,
    WentOut,
)
from president_gui.text import say, say_as
from president_gui.ui import theme
from president_gui.ui.animation.stage import Beat
from president_gui.ui.animation.timing import FADE, ease_in_out, ease_out
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, Point, mix
from president_gui.ui.graphics import fonts, shapes
from president_gui.ui.table.drawing.effects import art, burst, halves, headline, outlined, place, ramp, spread
from president_gui.ui.table.layout.plan import FullPlan
from president_gui.ui.table.layout.scene import as_played, pile_poses
from president_gui.ui.widgets.decorations import draw_fan
from president_gui.ui.widgets.portraits import crown_point

_PEAK = 0.62  # of a moment's length: the picture that reduced motion shows
_LARGEST_PORTRAIT = 304
_SLASH_ANGLE = -21
_CONFETTI = ("#FBE8A6", "#D93A48", "#2E9C7C", "#3C6FD0", "#FCF9F1")
_DRAINED, _BROWN = "#94A2D8", "#4A2A05"


class Moment(NamedTuple):
    beat: Beat
    now: float
    strength: float  # 1, but for the fade at the end, and with reduced motion at the start
    plan: FullPlan
    seat: Box  # of the player whom it is about
    portrait: str
    title: str  # the President's, in this match

    @classmethod
    def at(
        cls, beat: Beat, elapsed: float, still: bool, plan: FullPlan, seat: Box, portrait: str, title: str
    ) -> "Moment":
        strength = ramp(beat.seconds - elapsed, 0, FADE) * (ramp(elapsed, 0, FADE) if still else 1)
        return cls(beat, beat.seconds * _PEAK if still else elapsed, strength, plan, seat, portrait, title)

    @property
    def cover(self) -> float:
        """How far the pile and the hand have given way to a portrait."""
        takes_the_middle = self.beat.full and isinstance(self.beat.event, WentOut | Fell)
        return min(self.strength, ramp(self.now, 0, 0.12)) if takes_the_middle else 0

    @property
    def words(self) -> Box:
        """Under the portrait."""
        hand = self.plan.hand
        return Box.around(hand.cx, hand.cy, hand.w, 0.52 * hand.h)

    @property
    def middle(self) -> Box:
        """Where the portrait grows to, with room for a crown below the top seats."""
        bottom = self.words.y - 22
        side = min(_LARGEST_PORTRAIT, (bottom - self.plan.rail.y - 70) / 1.45)
        return Box(self.words.cx - side / 2, bottom - side, side, side)


def draw_behind(c: Canvas, moment: Moment) -> None:
    """Between the table top and everything on it."""
    plan, middle, event = moment.plan, moment.middle, moment.beat.event
    if not moment.beat.full:
        return
    with c.faded(moment.strength):
        if isinstance(event, Revolution) and event.reversed:
            _draw_flames(c, plan.rail, moment.now)
            _draw_flags(c, plan, moment.now)
        elif isinstance(event, WentOut):
            centre = middle.cx, middle.cy
            spread(c, centre, ramp(moment.now, 0, 0.3), lambda: c.table_top(plan.rail, "gold", centre))
        elif isinstance(event, Fell):
            with c.faded(ramp(moment.now, 0, FADE)):
                c.table_top(plan.rail, "downfall")


def draw_in_front(c: Canvas, moment: Moment) -> None:
    plan, event, full = moment.plan, moment.beat.event, moment.beat.full
    with c.faded(moment.strength):
        if isinstance(event, Cleared):
            _draw_cut(c, moment)
        elif isinstance(event, Fell):
            _draw_downfall(c, moment, event)
        elif isinstance(event, WentOut) and full:
            _draw_first_out(c, moment)
        elif isinstance(event, Revolution):
            words = Box.around(plan.caption.cx, plan.caption.cy - 4, plan.caption.w, 76)
            headline(c, _headline(event), words, moment.now - 0.1, "#3A0609")
        else:
            if isinstance(event, WentOut) and event.place == 0:
                face = moment.seat.x + moment.seat.h / 2, moment.seat.cy
                burst(c, _confetti(c), face, moment.now, 24, 150)
            headline(c, _headline(event), plan.bar.inset(0, 4), moment.now, c.tone(theme.BACKDROP))


def _headline(event: Event) -> str:
    match event:
        case WentOut(demoted=True):
            return say_as("announcement", "Demoted")
        case WentOut(place=0):
            return say("First out!")
        case WentOut():
            return say("Runner-up") if event.place == 1 else say_as("announcement", "Out")
        case Revolution():
            return say("Revolution!") if event.reversed else say("Order restored")
        case JackBack():
            return say("Jack back")
        case Fell():
            return say("Downfall")
        case Locked():
            return say("Suit lock")
        case Opens():
            return say("First lead")
        case Skipped():
            return say("Skipped")
        case Cleared():
            return say("Cut!")
    return say("Changing seats")


# A revolution. Its red felt and its order strip outlast it, so the table draws those.


def _around(rail: Box, step: float) -> Iterator[Point]:
    """Points along the rail's top and its two round ends."""
    radius = rail.h / 2 - 30
    left, right = rail.x + rail.h / 2, rail.right - rail.h / 2
    count = max(1, round((right - left) / step))
    yield from ((mix(left, right, index / count), rail.cy - radius) for index in range(count + 1))
    turns = round(0.85 * math.pi * radius / step)
    for index in range(1, turns + 1):
        turn = 0.85 * math.pi * index / turns
        for x, way in ((left, -1), (right, 1)):
            yield x + way * radius * math.sin(turn), rail.cy - radius * math.cos(turn)


def _draw_flames(c: Canvas, rail: Box, now: float) -> None:
    for index, (x, y) in enumerate(_around(rail, 52)):
        height = (84, 116, 98)[index % 3]
        risen = ease_out(ramp(now, 0.1 + 0.25 * abs(x - rail.cx) / rail.w, 0.25))
        sway = 5 * math.sin(math.tau * (2 * now + index * 0.37))
        flame = art(c, "flame", height / 1.5, height, mirrored=index % 2 == 0)
        place(c, flame, (x, y - (height / 2 + sway) * risen), risen)


def _draw_flags(c: Canvas, plan: FullPlan, now: float) -> None:
    risen, width = ease_out(ramp(now, 0.15, 0.35)), 1.75 * plan.pile_width
    for way in (-1, 1):
        flag = art(c, "flag", width, 1.5 * width, 22 * way, mirrored=way < 0)
        at = plan.pile[0] + way * width * mix(0.6, 1.05, risen), plan.pile[1] + mix(120, 26, risen)
        place(c, flag, at, alpha=risen)


# A cut


def _draw_cut(c: Canvas, moment: Moment) -> None:
    plan, now, full = moment.plan, moment.now, moment.beat.full
    (x, y), pile = plan.pile, moment.beat.view.table.last_pile
    if full:
        c.darken(0.42 * ramp(now, 0, 0.08))
    poses, cutter = pile_poses(pile, plan.pile, plan.pile_width), as_played(pile[-1].action)
    apart = ease_out(ramp(now, 0.1, 0.45)) * (1 if full else 0.5)
    under = tuple((card, pose) for card, pose in poses.items() if pose.alpha and card not in cutter)

    def make() -> Surface:
        image = shapes.blank(c.area(Box(0, 0, 4 * plan.pile_width, 1.9 * plan.pile_width))[2:])
        for card, pose in under:
            face, (cx, cy) = c.still_card(card, pose.width, pose.angle), image.get_rect().center
            image.blit(face, face.get_rect(center=(cx + (pose.x - x) * c.scale, cy + (pose.y - y) * c.scale)))
        return image

    def half(index: int) -> Surface:
        whole = c.cached(("pile", under, c.scale), make)
        rise = math.tan(math.radians(_SLASH_ANGLE)) * whole.width / 2
        return halves(whole, [(0, whole.height / 2 - rise), (whole.width, whole.height / 2 + rise)], (0, -1))[
            index
        ]

    for index, way in enumerate((-1, 1)):
        image = c.cached(("half", index, under, c.scale), partial(half, index))
        c.image(image, x + way * 46 * apart, y + way * 44 * apart)
    length = 1500 if full else 560
    slash = art(c, "slash", length, length * 0.075, _SLASH_ANGLE)
    crossed = Box(x - length / 2, 0, length * ramp(now, 0, 0.15), c.box.h)
    with c.clipped(crossed):
        c.image(slash, x, y, 1 - ramp(now, 0.4, 0.2))
    burst(c, [art(c, "spark", side, side) for side in (14, 22, 34)], plan.pile, now - 0.07, 12, length / 4)
    thrown, largest = ease_out(ramp(now, 0, 0.2)), 1.45 if full else 1
    for card in cutter:
        pose = poses[card]
        at = pose.x + (290 if full else 130) * thrown, pose.y - (80 if full else 30) * thrown
        place(c, c.still_card(card, pose.width * largest, 12), at, mix(1, largest, thrown) / largest)
    words = Box.around(x + 250, plan.caption.cy, 460, 92) if full else plan.bar.inset(0, 4)
    headline(c, _headline(moment.beat.event), words, now - 0.05, "#0A1B33", -10 * full)


# Going out first, and a downfall


def _confetti(c: Canvas) -> list[Surface]:
    def make(colour: str, angle: int) -> Surface:
        piece = shapes.blank((round(20 * c.scale), round(10 * c.scale)))
        piece.fill(colour)
        return pygame.transform.rotozoom(piece, angle, 1)

    looks = [(_CONFETTI[index % len(_CONFETTI)], 47 * index) for index in range(12)]
    return [c.cached((look, c.scale), partial(make, *look)) for look in looks]


def _draw_portrait(c: Canvas, moment: Moment, grey: bool) -> tuple[Point, float]:
    """It grows from its seat to the middle. Returns where it has got to, and its share of its full size."""
    middle, seat, share = moment.middle, moment.seat, ease_out(ramp(moment.now, 0, 0.25))
    pixels = round(middle.w * c.scale)

    def make() -> Surface:
        face = shapes.rasterise(shapes.art(f"portraits/{moment.portrait}"), (pixels, pixels))
        face = shapes.trimmed(face, pixels // 2)
        face.blit(shapes.rounded(face.size, pixels // 2, None, theme.GOLD, pixels // 22))
        face.blit(shapes.rounded(face.size, pixels // 2, None, _BROWN, pixels // 90 + 1))
        return pygame.transform.grayscale(face) if grey else face

    at = mix(seat.x + seat.h / 2, middle.cx, share), mix(seat.cy, middle.cy, share)
    zoom = mix(seat.h / middle.w, 1, share)
    place(c, c.cached((moment.portrait, pixels, grey), make), at, zoom)
    return at, zoom


def _crown(c: Canvas, moment: Moment) -> Surface:
    side, rim = 0.66 * moment.middle.w, round(3 * c.scale)
    return c.cached(
        ("crown", side, rim, c.scale), lambda: outlined(art(c, "crown", side, side, -9), _BROWN, rim)
    )


def _draw_first_out(c: Canvas, moment: Moment) -> None:
    now, middle = moment.now, moment.middle
    burst(c, _confetti(c), (middle.cx, middle.cy - 60), now - 0.45, 90, 700)
    at, zoom = _draw_portrait(c, moment, grey=False)
    x, y = crown_point(*at, middle.w * zoom)
    fallen = ramp(now, 0.25, 0.25) ** 2
    bounce = 14 * math.sin(math.pi * ramp(now, 0.5, 0.16))
    place(c, _crown(c, moment), (x, y - 260 * (1 - fallen) - bounce), alpha=ramp(now, 0.25, 0.08))
    burst(c, [art(c, "spark", side, side) for side in (30, 54)], (x, y), now - 0.5, 6, 190)
    headline(c, _headline(moment.beat.event), moment.words, now - 0.15, _BROWN)


def _draw_downfall(c: Canvas, moment: Moment, fell: Fell) -> None:
    now, middle = moment.now, moment.middle
    c.tint(_DRAINED, ramp(now, 0, FADE))
    light = Box(middle.cx - middle.w, 0, 2 * middle.w, middle.bottom)
    beam = f"M{light.w * 0.38} 0H{light.w * 0.62}L{light.w} {light.h}H0Z"
    with c.faded(ramp(now, 0, FADE)):
        c.svg(f'<path d="{beam}" fill="#CFD8FF" fill-opacity=".2"/>', light)
    at, zoom = _draw_portrait(c, moment, grey=now >= 0.3)
    x, y = crown_point(*at, middle.w * zoom)
    flown = ramp(now, 0.3, 0.9)
    flight = x + 760 * flown, y - 420 * flown + 900 * flown * flown
    place(c, _crown(c, moment), flight, zoom, round(260 * flown))
    if 0.3 <= now < 0.8:
        place(c, art(c, "knock", 150, 150), (x, y + 20), mix(0.5, 1, ramp(now, 0.3, 0.08)))
    shown = ease_out(ramp(now, 0.15, 0.25))
    cards = moment.beat.view.rules.ladder.sorted(fell.cards)
    with c.faded(shown):
        room = moment.plan.caption.cut_left(middle.x - moment.plan.caption.x)[0]
        draw_fan(c, cards, room._replace(y=middle.bottom - 130 * shown, h=150))
        _draw_torn_ribbon(c, moment, (middle.cx, middle.bottom - 16))
    headline(c, _headline(fell), moment.words, now - 0.2, "#141A33", 2)


def _draw_torn_ribbon(c: Canvas, moment: Moment, at: Point) -> None:
    pixels = round(28 * c.scale)
    title, pixels = fonts.fit(moment.title, "bold", pixels, pixels // 2, round(380 * c.scale))

    def half(index: int) -> Surface:
        word = fonts.render(title, "bold", pixels, theme.ON_GOLD)
        ribbon = shapes.rounded(
            (word.width + round(90 * c.scale), round(46 * c.scale)), 4, "#C9AE6A", None, 1
        )
        ribbon.blit(word, word.get_rect(center=ribbon.get_rect().center))
        w, h = ribbon.size
        return halves(ribbon, [(w / 2 + (-1) ** step * h / 8, h * step / 4) for step in range(5)], (-1, 0))[
            index
        ]

    torn = ease_in_out(ramp(moment.now, 0.3, 0.3))
    for index, way in enumerate((-1, 1)):
        image = c.cached(("ribbon", title, pixels, index), partial(half, index))
        place(c, image, (at[0] + way * 22 * torn, at[1]), angle=way * 7 * torn)
