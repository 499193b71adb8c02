"""What the bots and the coach can tell from a view: what the exchange showed, and which moves are safe."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple

from president_gui.bots.card_bits import Packed, above, below, pack
from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER, Card, Cards
from president_gui.engine.events import Gave
from president_gui.engine.pile import PileState, effects
from president_gui.engine.plays import single
from president_gui.engine.rules import Rules, applies
from president_gui.engine.view import View


@dataclass(frozen=True, slots=True)
class Shown(Generic[Packed]):
    """What a player's partner knows of their hand as it was after the exchange."""

    holds: Packed
    lacks: Packed

    def after_giving(self, cards: Packed, returned: bool, rules: Rules) -> "Shown[Packed]":
        lacks = self.lacks
        if not returned:
            lacks = lacks | above(cards)
        elif rules.give_back == "lowest":
            lacks = lacks | below(cards)
        return Shown(self.holds & ~cards, lacks)

    def after_receiving(self, cards: Packed) -> "Shown[Packed]":
        return Shown(self.holds | cards, self.lacks & ~cards)


class Partner(NamedTuple):
    seat: int | None = None
    holds: Cards = ()  # given to them, and not yet played
    lacks: Cards = ()  # unseen cards that they would have had to hand over


def transfers(view: View) -> list[Gave]:
    return [event for event in view.events if type(event) is Gave]


def shown_by_seat(view: View) -> list[Shown[int]]:
    """Empty for the players of any part of the exchange that this seat did not see."""
    shown = [Shown(0, 0)] * view.table.players
    for gave in transfers(view):
        cards = pack(gave.cards, view.rules.ladder)
        shown[gave.seat] = shown[gave.seat].after_giving(cards, gave.returned, view.rules)
        shown[gave.receiver] = shown[gave.receiver].after_receiving(cards)
    return shown


def partner_of(view: View) -> Partner:
    tribute = next((gave for gave in transfers(view) if gave.cards), None)
    if tribute is None:
        return Partner()
    seat = tribute.receiver if tribute.seat == view.seat else tribute.seat
    shown, ladder = shown_by_seat(view)[seat], view.rules.ladder
    holds, lacks = (
        tuple([c for c in view.unseen if pack([c], ladder) & cards]) for cards in (shown.holds, shown.lacks)
    )
    return Partner(seat, holds, lacks)


def rank_alone(rules: Rules, card: Card) -> int:
    """The rank that a card counts as when it is played alone: its own, or JOKER for the `top_card`."""
    return JOKER if card == rules.highest_card else card.rank


def strands(view: View, action: Action) -> bool:
    """Whether this play goes out on a forbidden card, or leaves nothing else to go out on."""
    return view.demotion_risk(action) is not None


def joker_to_beat(view: View) -> bool:
    """Whether the 3 of spades may yet get to beat another player's joker."""
    possible = view.rules.spade_three and applies("spade_three", view.rules)
    return possible and any(rank_alone(view.rules, card) == JOKER for card in view.unseen)


def safe_actions(view: View, actions: tuple[Action, ...]) -> tuple[Action, ...]:
    """The actions worth a thought: going out, or else those that do not strand the player, or else all."""
    safe = actions
    if len(view.hand) - max(len(action.cards) for action in actions) <= _count_forbidden(view):
        safe = tuple(action for action in actions if not strands(view, action))
    finishes = tuple(action for action in safe if action.kind == "play" and action.cards == view.hand)
    return finishes or safe or actions


def _count_forbidden(view: View) -> int:
    """How many cards of the hand would demote the player as a last play, in one order or the other."""
    return len(_forbidden(view.rules).intersection(view.hand))


@lru_cache(maxsize=64)
def _forbidden(rules: Rules) -> frozenset[Card]:
    leads = PileState(), PileState(reversed=True)
    return frozenset(
        card for card in rules.cards for lead in leads if effects(rules, lead, single(card)).demotes
    )
