"""Where the parts of the table lie, in design units: over the whole window, or compact for a replay."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from president_gui.ui import theme
from president_gui.ui.geometry import ASPECT, Box, Point, clamp, mix

_WIDEST, _TALLEST = 2000, 1100
# For each number of opponents: how many sit on the left, along the top and on the right.
_SPREAD = {1: (0, 1, 0), 2: (0, 2, 0), 3: (1, 1, 1), 4: (1, 2, 1), 5: (1, 3, 1), 6: (2, 2, 2), 7: (2, 3, 2)}
_SEAT, _SMALLEST_SEAT = (284, 108), 0.89
_PLATE = 68 / 108  # of a seat's height
_TAB_ROOM = 42  # above the hand, for the tab that says what a selected joker stands for
_DISCARD_REACH = 86  # from the discard pile's middle to below its caption, which no note may cover
BELOW_PLATE = 40  # for a tag
PILE_REACH = 1.5  # how far the pile spreads to the left of its middle, in card widths
NOTE_HEIGHT = 68  # at most
COACH_ROOM = 66
SPARES_HEIGHT = 98
_LARGEST_HAND = 18
_COMPACT_PANEL = 38
_COMPACT_RISE = 0.95  # in card widths


@dataclass(frozen=True)
class Plan:
    """Where the players and the cards are."""

    seats: tuple[Point, ...]  # panel centres, clockwise from the player at the bottom
    seat_size: tuple[float, float]
    own_seat: Box
    fan_rise: float  # how far an opponent's cards show above their panel
    fan_width: float  # of each card
    fan_spread: float  # from the first card's centre to the last's
    card_width: float
    lift: float
    hand: Box
    caption: Box
    pile: Point
    pile_width: float  # of each card on it
    rail: Box

    @property
    def card_height(self) -> float:
        return self.card_width * ASPECT

    @property
    def panels(self) -> list[Box]:
        return [self.own_seat, *map(self.seat_box, self.seats[1:])]

    def seat_box(self, centre: Point) -> Box:
        return Box.around(*centre, *self.seat_size)


@dataclass(frozen=True)
class FullPlan(Plan):
    """Adds the buttons, notes and covers that a table in play needs."""

    header: Box
    bar: Box  # the row of buttons
    discard: Point
    markers: Box
    corner: Box  # the card tracker, or else the Pass until it clears button
    aside: Box  # where that button goes while the tracker is shown
    cover: Box
    spares: Box  # for the cards that were not dealt


def plate_of(seat: Box) -> Box:
    """A seat's name plate, whose left end lies behind the middle of the portrait."""
    height = seat.h * _PLATE
    return Box(seat.x + seat.h / 2, seat.cy - height / 2 - 3, seat.w - seat.h / 2, height)


def _ring(own: Box, players: int, rail: Box, side_ys: Sequence[float], top_step: float) -> tuple[Point, ...]:
    """Seats on the rail, clockwise from `own`. `side_ys` runs upward."""
    left, top, right = _SPREAD[players - 1]
    return (
        (own.cx, own.cy),
        *((rail.x, y) for y in side_ys[:left]),
        *((rail.cx + top_step * (index - (top - 1) / 2), rail.y) for index in range(top)),
        *((rail.right, y) for y in reversed(side_ys[:right])),
    )


@lru_cache(maxsize=8)
def plan_for(window: Box, players: int, note_room: float = 0) -> FullPlan:
    """`note_room` keeps that much free above the buttons, for the coach's notes in a lesson."""
    stage = window.at_most(_WIDEST, _TALLEST)
    tall, wide = clamp((stage.h - 750) / 150, 0, 1), clamp((stage.w - 1280) / 320, 0, 1)
    room = stage.inset(mix(20, 28, wide), mix(14, 20, tall))
    seat_w, seat_h = (round(side * mix(_SMALLEST_SEAT, 1, min(tall, wide))) for side in _SEAT)
    card_w = round(mix(114, 138, min(tall, wide + 0.5)))
    card_h, lift = card_w * ASPECT, mix(26, 34, tall)

    floor, _ = room.cut_bottom(card_h - 2)
    hand = floor.inset(seat_w + 26, 0)._replace(h=card_h)
    own = Box(room.x + mix(0, 16, wide), room.bottom - seat_h - 10, seat_w, seat_h)
    middle = room.inset(seat_w + 22, 0).at_most(900, room.h)
    bar_h = mix(44, 48, tall)
    bar = Box(middle.x, hand.y - lift - _TAB_ROOM - mix(0, 16, tall) - bar_h, middle.w, bar_h)
    caption = Box(middle.x, bar.y - note_room - mix(46, 54, tall), middle.w, 46)

    left, top, _ = _SPREAD[players - 1]
    top_y = room.y + mix(124, 144, tall)
    free_top = top_y + seat_h * _PLATE / 2 + BELOW_PLATE
    pile_h = min(card_h * 0.94, caption.y - free_top)
    pile_y = clamp(mix(free_top, caption.y, 0.5), caption.y - pile_h / 2 - 90, caption.y - pile_h / 2)
    pile_w = round(pile_h / ASPECT)
    side_ys = [mix(top_y, own.cy, share) for share in ((0.635, 0.295) if left == 2 else (0.42,))]
    step = {1: 0, 2: mix(400, 480, wide) + (160 if left == 0 else 0), 3: mix(322, 400, wide)}[top]
    centres = Box(room.x + seat_w / 2, top_y, room.w - seat_w, 0)
    markers_x = max(room.x + seat_w + 14, room.cx - 400)
    corner = floor.cut_right(seat_w + 14)[0].cut_bottom(mix(130, 148, tall))[0]
    header, under_header = room.cut_top(theme.FIELD_HEIGHT, 6)
    past_top_seats = room.cx + step * (top - 1) / 2 + seat_w / 2 + theme.GAP
    return FullPlan(
        header=header,
        spares=under_header.cut_right(room.right - past_top_seats)[0]._replace(h=SPARES_HEIGHT),
        seats=_ring(own, players, centres, side_ys, step),
        own_seat=own,
        seat_size=(seat_w, seat_h),
        fan_rise=mix(40, 48, tall),
        fan_width=round(mix(52, 60, min(tall, wide))),
        fan_spread=seat_w * 0.3,
        card_width=card_w,
        lift=lift,
        hand=hand,
        bar=bar,
        caption=caption,
        pile=(room.cx, pile_y),
        pile_width=pile_w,
        discard=(room.cx + mix(240, 280, wide), min(pile_y, bar.y - NOTE_HEIGHT - _DISCARD_REACH)),
        markers=Box(markers_x, pile_y - 60, room.cx - pile_w * (PILE_REACH + 0.06) - markers_x, 120),
        corner=corner,
        aside=Box(corner.x, corner.y - 38, corner.w, 34),
        cover=Box(hand.x - 8, bar.y, hand.w + 16, room.bottom - bar.y),
        rail=Box(room.x + 42, top_y - 14, room.w - 84, room.bottom - top_y + 4),
    )


@lru_cache(maxsize=8)
def compact_plan(box: Box, players: int) -> Plan:
    left, top, _ = _SPREAD[players - 1]
    size, panel = clamp(min((box.w - 540) / 360, (box.h - 400) / 200), 0, 1), _COMPACT_PANEL
    small, large, own_w = round(mix(48, 68, size)), round(mix(70, 104, size)), mix(160, 220, size)
    floor = Box(box.x + 16, box.bottom - large * ASPECT - 14, box.w - 32, large * ASPECT)
    rise = small * _COMPACT_RISE
    block, top_y = rise + panel + 8, box.y + 12 + rise + panel / 2
    lowest = min(floor.y - panel / 2 - 4, top_y + 2.3 * block)
    side_ys = [lowest, mix(top_y, lowest, 0.5)] if left == 2 else [top_y + 1.3 * block]
    # As wide as the largest open hand, but with room left for the pile.
    width = max(
        own_w,
        min(box.w / 2 - large, box.w / top - 16, (min(_LARGEST_HAND, -(-52 // players)) * 0.27 + 1) * small),
    )
    own = Box(box.x + 12, floor.bottom - panel, own_w, panel)
    beside = own_w if players == 2 else width  # nobody sits at the sides of a table for two
    rail = Box(box.x + beside / 2 + 12, top_y, box.w - beside - 24, floor.cy - top_y)
    caption = Box(box.x + 20, floor.y - 44, box.w - 40, 28)
    if left and side_ys[0] + panel / 2 > caption.y:
        caption = Box(box.x + width + 18, floor.y - 54, box.w - 2 * width - 36, 42)
    return Plan(
        seats=_ring(own, players, rail, side_ys, box.w / top),
        seat_size=(width, panel),
        own_seat=own,
        fan_rise=rise,
        fan_width=small,
        fan_spread=width - small - 22,
        card_width=large,
        lift=10,
        hand=floor.cut_left(own_w + 8)[1],
        caption=caption,
        pile=(box.cx, mix(top_y + panel / 2, caption.y, 0.48)),
        pile_width=large * 0.9,
        rail=rail,
    )
