"""What the exchange shows its two players about each other's hands."""

from dataclasses import dataclass
from typing import Generic, NamedTuple

from president_gui.bots.card_bits import Packed, above, below, pack
from president_gui.engine.cards import Cards
from president_gui.engine.events import Gave
from president_gui.engine.rules import Rules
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
