"""A compact table for looking back at a finished deal, from one seat or with every hand open."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from president_gui.engine.cards import Card, Cards
from president_gui.engine.deal import Deal
from president_gui.engine.table import Table
from president_gui.text import say, say_count
from president_gui.text.places import ordinal
from president_gui.text.spoken import cards_words, holding_words, labelled, phrases, pile_words
from president_gui.ui import theme
from president_gui.ui.animation import timing
from president_gui.ui.animation.sprites import Motion, Pose, Sprites
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import ASPECT, Box, Point
from president_gui.ui.table.drawing.cards import draw_badges, draw_cards
from president_gui.ui.table.drawing.centre import lock_words, reversal_name
from president_gui.ui.table.layout.plan import Plan, compact_plan
from president_gui.ui.table.layout.scene import Back, compact_fan, compact_hand, pile_poses, stand_ins_of
from president_gui.ui.widgets.badges import Tag, reversal_tag, tag_row
from president_gui.ui.widgets.captions import details
from president_gui.ui.widgets.portraits import avatar


class Position(NamedTuple):
    deal: Deal
    seat: int  # at the bottom, and always open
    open_hands: bool
    raised: Cards = ()


class _Shown(NamedTuple):
    position: Position
    box: Box
    plan: Plan
    seats: dict[int, Box]  # each one's panel


class Diagram:
    """It draws what it was last told to `arrange`."""

    def __init__(self) -> None:
        self.sprites = Sprites()
        self._shown: _Shown | None = None

    def update(self, dt: float) -> bool:
        moving = self.sprites.moving
        self.sprites.advance(dt)
        return moving

    def above(self, cards: Cards) -> Point:
        """The middle of the top edge of these cards."""
        poses = [self.sprites[card].pose for card in cards]
        return sum(pose.x for pose in poses) / len(poses), min(
            pose.y - pose.width * ASPECT / 2 for pose in poses
        )

    def arrange(self, box: Box, position: Position, reduced_motion: bool) -> None:
        """Cards glide to another position in the same deal, and jump for any other change."""
        before, deal = self._shown, position.deal
        if before and (before.position, before.box) == (position, box):
            return
        plan = compact_plan(box, deal.table.players)
        seats = dict(
            zip((position.seat, *deal.table.clockwise_from(position.seat)), plan.panels, strict=True)
        )
        self._shown = _Shown(position, box, plan, seats)
        self.sprites.fades_only = reduced_motion
        poses = _poses(self._shown)
        if before and before.box == box and _same_view(before.position, position):
            top, source = deal.table.top, None
            if top and before.position.deal.turn == top.seat:
                source = Pose(seats[top.seat].cx, seats[top.seat].y, plan.fan_width, face=0)
            self.sprites.move(poses, Motion(timing.MOVE, source=source))
        else:
            self.sprites.place(poses)

    def draw(self, c: Canvas, names: Sequence[str], caption: str, outlines: Mapping[Card, str]) -> None:
        assert self._shown is not None
        position, box, plan, seats = self._shown
        table, (x, y) = position.deal.table, plan.pile
        c.felt(box, rail=plan.rail)
        draw_cards(c, self.sprites, outlines)
        with c.part(say("The table"), box, as_drawn=True):
            for seat, panel in seats.items():
                with c.read_as(partial(_seat_words, position, seat, names[seat]), panel):
                    _draw_seat(c, panel, table, seat, names)
            with c.read_as(
                lambda: pile_words(table, names, None), Box.around(x, y, plan.card_width, plan.card_width)
            ):
                self._draw_pile(c, plan, table, names)
            room, _ = plan.caption.cut_bottom(
                max(plan.caption.h, c.least_height(caption, plan.caption.w, theme.STRONG))
            )
            c.fitted(caption, room, theme.STRONG, align="centre")

    def _draw_pile(self, c: Canvas, plan: Plan, table: Table, names: Sequence[str]) -> None:
        x, y = plan.pile
        if table.top:
            draw_badges(c, self.sprites, stand_ins_of(table.top.action))
            owner = Tag(names[table.top.seat])
            width = min(140, owner.width(c))
            owner.draw(c, x - width / 2, y + plan.card_width * 0.56, 23, width)
        tags = [reversal_tag(cause)] if (cause := reversal_name(table)) else []
        tags += [Tag(lock_words(table.lock), art="icons/lock")] if table.lock else []
        tag_row(c, tags, x, y - plan.card_width * 0.63)


def _same_view(a: Position, b: Position) -> bool:
    return (a.seat, a.open_hands, a.deal.dealt) == (b.seat, b.open_hands, b.deal.dealt)


def _poses(shown: _Shown) -> dict[Hashable, Pose]:
    position, _, plan, seats = shown
    deal, poses = position.deal, dict[Hashable, Pose]()
    for seat, panel in seats.items():
        cards = sorted(deal.hands[seat], key=lambda card: deal.table.strength(card.rank))
        if seat == position.seat:
            poses.update(zip(cards, compact_hand(plan, cards, position.raised), strict=True))
        else:
            keys = cards if position.open_hands else [Back(seat, slot) for slot in range(len(cards))]
            poses.update(zip(keys, compact_fan(plan, panel, len(cards), position.open_hands), strict=True))
    # Only the play to beat and the one under it, since there is little room.
    poses.update(pile_poses(deal.table.pile[-2:], plan.pile, plan.pile_width).items())
    return poses


def _seat_words(position: Position, seat: int, name: str) -> str:
    deal = position.deal
    is_open = position.open_hands or seat == position.seat
    cards = cards_words(deal.hands[seat], deal.table) if is_open else ""
    return labelled(name, phrases(holding_words(deal.table, seat), cards))


def _draw_seat(c: Canvas, panel: Box, table: Table, seat: int, names: Sequence[str]) -> None:
    c.panel(panel, theme.PANEL, theme.GOLD if seat == table.turn else theme.LINE, theme.CONTROL_RADIUS, 1.5)
    avatar(c, names, seat, panel.x + 19, panel.cy, 26)
    count, place = table.counts[seat], table.places[seat]
    status = say_count("{count} card", "{count} cards", count)
    if place is not None:
        status = ordinal(place)
    elif seat in table.passed | table.locked_out:
        status = details(say("Passed"), status)
        if not c.fits(names[seat], theme.STRONG, panel.w - 52 - c.measure(status, theme.LABEL)):
            status = say("Passed")
    colour = theme.GOLD if place is not None else theme.WARNING if count == 1 else theme.MUTED
    left = c.text(status, panel.right - 10, panel.cy, theme.LABEL, colour, "right").x
    c.text(names[seat], panel.x + 37, panel.cy, theme.STRONG, width=left - panel.x - 42)
