"""A compact table for looking back at a finished deal, from one seat or with every hand open."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from president_gui.engine.cards import Card, Cards
from president_gui.engine.deal import Deal
from president_gui.text.places import ordinal
from president_gui.ui import theme
from president_gui.ui.animation import timing
from president_gui.ui.animation.sprites import Motion, Pose, Sprites
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, Point, clamp, mix
from president_gui.ui.graphics.faces import ASPECT
from president_gui.ui.table.drawing.painter import CardPainter
from president_gui.ui.table.layout.plan import SPREAD
from president_gui.ui.table.layout.scene import Back, pile_poses
from president_gui.ui.widgets.badges import REVOLUTION, Tag, avatar, tag_row

_PANEL = 38
_SHOWING = 0.95  # how much of an opponent's cards shows above their panel, in card widths


class Position(NamedTuple):
    deal: Deal
    seat: int  # at the bottom, and always open
    open_hands: bool
    raised: Cards = ()


class _Places(NamedTuple):
    panels: list[Box]  # clockwise from the bottom
    small: float  # card widths
    large: float
    pile: Point
    caption: Box
    hand: Box
    rail: Box


def _places(box: Box, players: int) -> _Places:
    left, top, right = SPREAD[players - 1]
    size = clamp(min((box.w - 540) / 360, (box.h - 400) / 200), 0, 1)
    small, large, own = round(mix(48, 68, size)), round(mix(70, 104, size)), mix(160, 220, size)
    hand = Box(box.x + 16, box.bottom - large * ASPECT - 14, box.w - 32, large * ASPECT)
    block = small * _SHOWING + _PANEL + 8
    top_y = box.y + 12 + small * _SHOWING + _PANEL / 2
    lowest = min(hand.y - _PANEL / 2 - 4, top_y + 2.3 * block)
    side_ys = [lowest, mix(top_y, lowest, 0.5)] if left == 2 else [top_y + 1.3 * block][:left]
    # As wide as the largest open hand, but with room left for the pile.
    width = max(own, min(box.w / 2 - large, box.w / top - 16, (-(-52 // players) * 0.27 + 1) * small))
    side_x = width / 2 + 12
    centres = [
        *((box.x + side_x, y) for y in side_ys),
        *((box.x + box.w * (index + 0.5) / top, top_y) for index in range(top)),
        *((box.right - side_x, y) for y in reversed(side_ys[:right])),
    ]
    caption = Box(box.x + 20, hand.y - 44, box.w - 40, 28)
    if side_ys and side_ys[0] + _PANEL / 2 > caption.y:
        caption = Box(box.x + width + 18, hand.y - 54, box.w - 2 * width - 36, 42)
    return _Places(
        [
            Box(box.x + 12, hand.bottom - _PANEL, own, _PANEL),
            *(Box.around(*at, width, _PANEL) for at in centres),
        ],
        small,
        large,
        pile=(box.cx, mix(top_y + _PANEL / 2, caption.y, 0.48)),
        caption=caption,
        hand=hand.cut_left(own + 8)[1],
        rail=Box(box.x + side_x, top_y, box.w - 2 * side_x, hand.cy - top_y),
    )


def _fan(panel: Box, count: int, width: float, face: bool) -> list[Pose]:
    step = min(width * 0.3, (panel.w - width - 22) / max(1, count - 1))
    y = panel.y + width * (ASPECT / 2 - _SHOWING)
    offsets = [step * (slot - (count - 1) / 2) for slot in range(count)]
    return [Pose(panel.cx + dx, y + dx * dx / 3600, width, round(dx / 22), face=face) for dx in offsets]


def _own_hand(cards: Sequence[Card], places: _Places, raised: Cards) -> list[Pose]:
    room, width = places.hand, places.large
    same = [a.rank == b.rank for a, b in pairwise(cards)]
    tight = min(0.27 * width, (room.w - width) / max(1, len(same)))
    apart = min(0.62 * width, (room.w - width - tight * sum(same)) / max(1, same.count(False)))
    gaps = [tight if equal else apart for equal in same]
    # Centred under the pile, as far as the player's own panel allows.
    first = max(room.x + width / 2, places.pile[0] - sum(gaps) / 2)
    return [
        Pose(first + along, room.cy - 10 * (card in raised), width)
        for card, along in zip(cards, accumulate(gaps, initial=0), strict=False)
    ]


class Diagram:
    def __init__(self) -> None:
        self.sprites = Sprites()
        self._painter = CardPainter()
        self._shown: tuple[Position, Box] | None = None

    def update(self, dt: float) -> bool:
        moving = self.sprites.moving
        self.sprites.advance(dt)
        return moving

    def corner(self, cards: Cards) -> Point:
        """The bottom left of the first of these cards, which no other card covers."""
        pose = min(self.sprites[card].pose for card in cards)
        return pose.x - pose.width / 2, pose.y + pose.width * ASPECT / 2

    def draw(
        self,
        c: Canvas,
        box: Box,
        position: Position,
        names: Sequence[str],
        caption: str,
        outlines: Mapping[Card, str],
    ) -> None:
        table = position.deal.table
        places = _places(box, table.players)
        seats = dict(zip((position.seat, *table.clockwise_from(position.seat)), places.panels, strict=True))
        if self._shown != (position, box):
            self._arrange(c, position, box, places, seats)
        c.felt(box, rail=places.rail)
        self._painter.draw(c, self.sprites, outlines, lambda: None)
        for seat, panel in seats.items():
            c.panel(panel, theme.PANEL, theme.GOLD if seat == table.turn else theme.LINE, 10, 1.5)
            avatar(c, names[seat], seat, panel.x + 19, panel.cy, 26)
            count, place = table.counts[seat], table.places[seat]
            status = "1 card" if count == 1 else f"{count} cards"
            if place is not None:
                status = ordinal(place)
            elif seat in table.passed | table.locked_out:
                status = f"Passed · {count}"
            colour = theme.GOLD if place is not None else theme.WARNING if count == 1 else theme.MUTED
            left = c.text(status, panel.right - 10, panel.cy, theme.LABEL, colour, "right").x
            c.text(names[seat], panel.x + 37, panel.cy, theme.STRONG, width=left - panel.x - 42)
        if table.top:
            owner = Tag(names[table.top.seat])
            width = min(140, owner.width(c))
            owner.draw(c, places.pile[0] - width / 2, places.pile[1] + places.large * 0.56, 23, width)
        if table.reversed:
            tag_row(c, [REVOLUTION], places.pile[0], places.pile[1] - places.large * 0.63)
        c.fitted(caption, places.caption, theme.STRONG, align="centre")

    def _arrange(
        self, c: Canvas, position: Position, box: Box, places: _Places, seats: dict[int, Box]
    ) -> None:
        deal, poses = position.deal, dict[Hashable, Pose]()
        for seat, panel in seats.items():
            cards = sorted(deal.hands[seat], key=lambda card: deal.table.strength(card.rank))
            if seat == position.seat:
                poses.update(zip(cards, _own_hand(cards, places, position.raised), strict=True))
            else:
                keys = cards if position.open_hands else [Back(seat, slot) for slot in range(len(cards))]
                poses.update(
                    zip(keys, _fan(panel, len(cards), places.small, position.open_hands), strict=True)
                )
        # Only the play to beat and the one under it, since there is little room.
        poses.update(pile_poses(deal.table.pile[-2:], places.pile, places.large * 0.9).items())
        before, self._shown = self._shown, (position, box)
        self.sprites.fades_only = c.settings.reduced_motion
        if (
            before
            and before[1] == box
            and before[0][1:3] == position[1:3]
            and before[0].deal.dealt == deal.dealt
        ):
            top = deal.table.top
            source = (
                Pose(seats[top.seat].cx, seats[top.seat].y, places.small, face=0)
                if top and before[0].deal.turn == top.seat
                else None
            )
            self.sprites.move(poses, Motion(timing.MOVE, source=source))
            c.unfinished = True
        else:
            self.sprites.place(poses)
