"""The fixed places of the table for one window size and number of players, in design units."""

from functools import lru_cache
from typing import NamedTuple

from president_gui.ui.geometry import Box, Point, clamp, mix
from president_gui.ui.graphics.faces import ASPECT

_WIDEST, _TALLEST = 2000, 1100
# Opponents up the left side, along the top and down the right side, by their number.
SPREAD = {2: (0, 2, 0), 3: (1, 1, 1), 4: (1, 2, 1), 5: (1, 3, 1), 6: (2, 2, 2), 7: (2, 3, 2)}
TAG_ROOM = 36


class Plan(NamedTuple):
    header: Box
    seats: tuple[Point, ...]  # panel centres, clockwise from the player at the bottom
    seat_size: tuple[float, float]
    fan_rise: float  # how far an opponent's cards show above their panel
    fan_width: float  # of each card
    fan_spread: float  # from the first card's centre to the last's
    card_width: float
    lift: float
    hand: Box
    bar: Box
    caption: Box
    pile: Point
    pile_width: float  # of each card on it
    discard: Point
    corner: Box  # the tracker or the key reminders
    cover: Box
    rail: Box

    @property
    def card_height(self) -> float:
        return self.card_width * ASPECT

    def seat_box(self, centre: Point) -> Box:
        return Box.around(*centre, *self.seat_size)


@lru_cache(maxsize=8)
def plan_for(window: Box, players: int, note_room: float = 0) -> Plan:
    """`note_room` keeps that much free above the bar, for a coach who is always talking."""
    stage = window.at_most(_WIDEST, _TALLEST)
    tall, wide = clamp((stage.h - 750) / 150, 0, 1), clamp((stage.w - 1280) / 320, 0, 1)
    room = stage.inset(mix(20, 28, wide), mix(16, 22, tall))
    seat_w, seat_h = mix(276, 304, wide), mix(72, 80, tall)
    card_w = round(mix(108, 134, min(tall, wide + 0.5)))
    card_h, lift, fan_rise = card_w * ASPECT, mix(26, 32, tall), mix(40, 74, tall)

    floor, _ = room.cut_bottom(card_h + 4)
    hand = floor.inset(seat_w + 24, 0)._replace(h=card_h)
    bar_h = mix(62, 70, tall)
    bar = Box.around(room.cx, hand.y - lift - mix(12, 26, tall) - bar_h / 2, mix(760, 820, wide), bar_h)

    left, top, right = SPREAD[players - 1]
    top_y = room.y + (46 if left == 2 else mix(48, 56, tall)) + fan_rise + seat_h / 2
    if left == 2:
        fan_rise = min(fan_rise, mix(38, 56, tall))
    block = fan_rise + seat_h + TAG_ROOM
    lowest = bar.y - TAG_ROOM - seat_h / 2 - 2
    side_ys = [lowest, lowest - block - 2] if left == 2 else [min(lowest, mix(top_y, bar.y, 0.68))][:left]
    step = {
        1: 0,
        2: mix(400, 480, wide) + (160 if left == 0 else 0),
        3: seat_w + (mix(12, 30, wide) if left == 2 else mix(24, 50, wide)),
    }[top]
    seats = (
        (room.x + seat_w / 2, room.bottom - seat_h / 2),
        *((room.x + seat_w / 2, y) for y in side_ys),
        *((room.cx + step * (index - (top - 1) / 2), top_y) for index in range(top)),
        *((room.right - seat_w / 2, y) for y in reversed(side_ys[:right])),
    )

    caption = Box.around(room.cx, bar.y - note_room - mix(24, 36, tall), room.w - 2 * seat_w - 40, 30)
    free_top = top_y + seat_h / 2 + TAG_ROOM
    pile_h = min(card_h, caption.y - 4 - caption.h / 2 - free_top)
    pile_y = clamp(mix(free_top, caption.y, 0.5), caption.y - pile_h / 2 - 90, caption.y - pile_h / 2 - 19)
    return Plan(
        header=room.cut_top(42)[0],
        seats=seats,
        seat_size=(seat_w, seat_h),
        fan_rise=fan_rise,
        fan_width=round(mix(62, 76, tall)),
        fan_spread=seat_w * (0.3 if left == 2 else 0.44),
        card_width=card_w,
        lift=lift,
        hand=hand,
        bar=bar,
        caption=caption,
        pile=(room.cx, pile_y),
        pile_width=round(pile_h / ASPECT),
        discard=(room.cx + mix(250, 300, wide), pile_y),
        corner=floor.cut_right(seat_w)[0].cut_bottom(136)[0],
        cover=Box(hand.x - 8, bar.y, hand.w + 16, room.bottom - bar.y),
        rail=Box(room.x + seat_w / 2, top_y, room.w - seat_w, hand.y + 24 - top_y),
    )
