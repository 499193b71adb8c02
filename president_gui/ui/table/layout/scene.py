"""Where every card belongs, given a view. Animation moves the cards from one such layout to the next."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise, zip_longest
from typing import NamedTuple

from president_gui.engine.actions import Action
from president_gui.engine.cards import CLUBS, DIAMONDS, HEARTS, JOKERS, SPADES, Card, Cards, without
from president_gui.engine.events import Gave, Played
from president_gui.engine.plays import StandIn, split_jokers
from president_gui.engine.table import Table
from president_gui.engine.view import View
from president_gui.ui.animation.sprites import Pose
from president_gui.ui.animation.stage import Beat, Scene
from president_gui.ui.geometry import ASPECT, Box, Point, clamp
from president_gui.ui.table.layout.plan import PILE_REACH, FullPlan, Plan, plate_of

_SUIT_ORDER = (CLUBS, DIAMONDS, SPADES, HEARTS)  # so that the colours alternate


def stand_ins_of(action: Action) -> dict[Card, StandIn]:
    named = zip(split_jokers(action.cards)[1], action.stand_ins, strict=False)
    return {joker: stand_in for joker, stand_in in named if stand_in}


def as_played(action: Action) -> list[Card]:
    """With each joker where the card that it stands for would be."""
    named, ranks = stand_ins_of(action), action.play.ranks if action.play else ()

    def place(card: Card) -> int:
        rank = named[card].rank if card in named else card.rank
        return ranks.index(rank) if rank in ranks else len(ranks)

    return sorted(action.cards, key=place)


def hand_groups(cards: Cards, table: Table, by_suit: bool) -> list[list[Card]]:
    """The cards that lie close together, from the left, with the jokers last.

    The selection plays no part in this, so that a click never moves a card from under the pointer.
    """
    naturals, jokers = split_jokers(cards)

    def group(card: Card) -> int:
        return _SUIT_ORDER.index(card.suit) if by_suit else table.strength(card.rank)

    in_order = sorted(naturals, key=lambda card: (group(card), table.strength(card.rank), card.suit))
    groups = [list(alike) for _, alike in groupby(in_order, key=group)]
    return [*groups, list(jokers)] if jokers else groups


_SAME_RANK = 0.25  # how much of a card's width shows in a group: enough for its index
_SAME_SUIT = 0.32
_WIDEST_PLAY = 1.5  # in card widths, from its first card to its last
_GROUP_GAP = 13
_BURIED_SHOWN = 4


class Back(NamedTuple):
    """A face-down card, known only by its place in a fan, so that it can give nothing away."""

    seat: int
    slot: int
    gift: bool = False


class Marks(NamedTuple):
    """Everything besides the game that the layout depends on."""

    plan: FullPlan
    anchor: int  # the seat at the bottom
    selected: Action | None = None
    by_suit: bool = False
    hovered: Card | None = None
    dragged_by: Point | None = None

    @property
    def cards(self) -> Cards:
        return self.selected.cards if self.selected else ()

    @property
    def stand_ins(self) -> dict[Card, StandIn]:
        return stand_ins_of(self.selected) if self.selected else {}


def playable_cards(view: View) -> set[Card]:
    """The cards that are not dimmed: all of them, unless the viewer has a play to beat."""
    if not view.my_turn or view.table.debts or not (view.to_beat or view.table.must_play):
        return set(view.hand)
    cards = {card for action in view.every_play() for card in action.cards}
    return cards.union(JOKERS) if cards.intersection(JOKERS) else cards


def hand_poses(view: View, marks: Marks, leave_out: Cards = ()) -> dict[Card, Pose]:
    plan, width = marks.plan, marks.plan.card_width
    groups = hand_groups(without(view.hand, leave_out), view.table, marks.by_suit)
    inside = sum(len(cards) - 1 for cards in groups)
    showing = _SAME_SUIT if marks.by_suit else _SAME_RANK
    tight = min(width * showing + 1, (plan.hand.w - width) / max(1, inside + len(groups) - 1))
    apart = min(width + _GROUP_GAP, (plan.hand.w - width - inside * tight) / max(1, len(groups) - 1))
    x = plan.hand.cx - (inside * tight + (len(groups) - 1) * apart) / 2
    playable, poses = playable_cards(view), {}
    for cards in groups:
        # A slight arc, flatter when cards crowd each other.
        off = (x + tight * (len(cards) - 1) / 2 - plan.hand.cx) / (plan.hand.w / 2)
        angle, drop = round(off * 4 * min(1, apart / width)), off * off * 10 - 4
        for card in cards:
            pose = Pose(x, plan.hand.cy + drop, width, angle, dim=card not in playable)
            if card in marks.cards:
                dx, dy = marks.dragged_by or (0, 0)
                pose = pose._replace(x=x + dx, y=pose.y - plan.lift + dy, dim=0)
            elif card == marks.hovered and not pose.dim:
                pose = pose._replace(y=pose.y - 8)
            poses[card] = pose
            x += tight
        x += apart - tight
    return poses


def _fan_offsets(count: int, width: float, spread: float) -> list[float]:
    step = min(width * 0.3, spread / max(1, count - 1))
    return [(slot - (count - 1) / 2) * step for slot in range(count)]


@lru_cache(maxsize=32)
def _fan(seat: int, centre: Point, count: int, width: float, spread: float) -> dict[Hashable, Pose]:
    return {
        Back(seat, slot): Pose(centre[0] + dx, centre[1] + dx * dx / 520, width, 2 * round(dx / 9), face=0)
        for slot, dx in enumerate(_fan_offsets(count, width, spread))
    }


def compact_fan(plan: Plan, panel: Box, count: int, face: bool) -> list[Pose]:
    """Flatter than at the table, since its cards may have to be read."""
    width, y = plan.fan_width, panel.y + plan.fan_width * ASPECT / 2 - plan.fan_rise
    offsets = _fan_offsets(count, width, plan.fan_spread)
    return [Pose(panel.cx + dx, y + dx * dx / 3600, width, round(dx / 22), face=face) for dx in offsets]


def compact_hand(plan: Plan, cards: Sequence[Card], raised: Cards) -> list[Pose]:
    room, width = plan.hand, plan.card_width
    same = [a.rank == b.rank for a, b in pairwise(cards)]
    tight = min(0.27 * width, (room.w - width) / max(1, len(same)))
    apart = min(0.62 * width, (room.w - width - tight * sum(same)) / max(1, same.count(False)))
    gaps = [tight if equal else apart for equal in same]
    # Centred under the pile, as far as the player's own panel allows.
    first = max(room.x + width / 2, plan.pile[0] - sum(gaps) / 2)
    return [
        Pose(first + along, room.cy - plan.lift * (card in raised), width)
        for card, along in zip(cards, accumulate(gaps, initial=0), strict=False)
    ]


def pile_poses(pile: tuple[Played, ...], centre: Point, width: float) -> dict[Card, Pose]:
    if not pile:
        return {}
    top, buried = as_played(pile[-1].action), [card for play in pile[:-1] for card in as_played(play.action)]
    step = width * (0.5 if len(top) < 3 else clamp(_WIDEST_PLAY / (len(top) - 1), 0.2, 0.34))
    shown = min(len(buried), _BURIED_SHOWN)
    first = centre[0] - step * (len(top) - 1) / 2 + width * 0.1 * shown
    first = max(first, centre[0] - width * (PILE_REACH - 0.6 - 0.25 * shown))
    poses = {}
    for index, card in enumerate(buried):
        depth = min(len(buried) - index, _BURIED_SHOWN)
        x, y = first - width * 0.25 * depth, centre[1] + depth * 0.5
        # Cards deeper than those on show lie exactly under them, and need not be drawn.
        poses[card] = Pose(x, y, width, -3 * depth, alpha=len(buried) - index <= _BURIED_SHOWN, buried=1)
    for index, card in enumerate(top):
        along = index * min(1, 3 / max(1, len(top) - 1))  # a long run turns no further than a set of four
        poses[card] = Pose(first + step * index, centre[1] + along * along * 0.7, width, along * 3 - 1)
    return poses


def turned_over(view: View) -> dict[Hashable, Card]:
    """The faces of the cards that the last finisher was left with."""
    if not view.table.over:
        return {}
    backs = (
        Back(seat, slot)
        for seat, count in enumerate(view.counts)
        if seat != view.seat
        for slot in range(count)
    )
    return dict(zip(backs, view.rules.ladder.sorted(view.unseen), strict=False))


def arrange(view: View, beat: Beat | None, marks: Marks) -> Scene:
    """Seats are keyed by number, hidden cards by `Back` and the others by the card."""
    plan = marks.plan
    gift = beat.event if beat and beat.kind == "gift" and isinstance(beat.event, Gave) else None
    poses: dict[Hashable, Pose] = {}
    hands: dict[int, Pose] = {}
    held: dict[int, list[Hashable]] = {}
    for seat, centre in zip(
        (marks.anchor, *view.table.clockwise_from(marks.anchor)), plan.seats, strict=True
    ):
        poses[seat] = Pose(*centre)
        box = plan.seat_box(centre)
        top = plate_of(box).y - plan.fan_rise
        middle = (
            (plan.hand.cx, plan.hand.cy)
            if seat == marks.anchor
            else (centre[0] + box.h / 2, top + plan.fan_width * ASPECT / 2)
        )
        hands[seat] = Pose(*middle, plan.fan_width, face=0)
        count = 0 if beat and beat.kind == "seating" else view.counts[seat]
        count -= gift.count if gift and gift.receiver == seat else 0
        if seat != view.seat:
            fan = _fan(seat, middle, count, plan.fan_width, plan.fan_spread)
            if view.table.over:  # turned over, and spread out to be read
                offsets = _fan_offsets(count, plan.fan_width, box.w - box.h - plan.fan_width / 2)
                fan = {
                    back: Pose(middle[0] + dx, middle[1], plan.fan_width)
                    for back, dx in zip(fan, offsets, strict=True)
                }
            held[seat] = list(fan)
            poses |= fan
    poses.update(pile_poses(view.table.pile, plan.pile, plan.pile_width).items())
    if view.seat is not None and not (beat and beat.kind == "seating"):
        own = hand_poses(view, marks, gift.cards if gift else ())
        held[view.seat] = list(own)
        on_top = marks.cards if marks.dragged_by else ()
        poses.update(sorted(own.items(), key=lambda item: item[0] in on_top))
    if gift:
        for index in range(gift.count):
            x = plan.pile[0] + (index - (gift.count - 1) / 2) * (plan.card_width + 16)
            key = gift.cards[index] if gift.cards else Back(gift.seat, index, gift=True)
            poses[key] = Pose(x, plan.pile[1], plan.card_width, face=bool(gift.cards))

    dealer = view.table.dealer
    rounds = zip_longest(*(held.get(seat, []) for seat in (*view.table.clockwise_from(dealer), dealer)))
    return Scene(
        poses,
        dealing_order=[key for dealt in rounds for key in dealt if key is not None],
        hands=hands,
        deck=Pose(*plan.pile, plan.fan_width, face=0),
        discard=Pose(*plan.discard, plan.fan_width, face=0),
    )
