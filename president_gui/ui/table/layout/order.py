"""The order that cards lie in, in a hand and in a play."""

from itertools import groupby

from president_gui.engine.actions import Action
from president_gui.engine.cards import CLUBS, DIAMONDS, HEARTS, JOKER, SPADES, Card, Cards
from president_gui.engine.plays import StandIn, split_jokers
from president_gui.engine.table import Table

_SUIT_ORDER = (CLUBS, DIAMONDS, SPADES, HEARTS)  # so that the colours alternate


def stand_ins_of(action: Action) -> dict[Card, StandIn]:
    named = zip(split_jokers(action.cards)[1], action.stand_ins, strict=False)
    return {joker: stand_in for joker, stand_in in named if stand_in}


def as_played(action: Action) -> list[Card]:
    """With each joker where the card that it stands for would be."""
    named = stand_ins_of(action)
    return sorted(
        action.cards, key=lambda card: (named[card].rank if card in named else card.rank, card.rank)
    )


def hand_groups(cards: Cards, table: Table, by_suit: bool, named: dict[Card, StandIn]) -> list[list[Card]]:
    """The cards that lie close together, from the left. Jokers in `named` join their set or run."""
    naturals = split_jokers(cards)[0]

    def place(card: Card) -> tuple[int, int, int]:
        rank, suit = named.get(card, card)
        if rank == JOKER and card not in named:
            return len(_SUIT_ORDER) if by_suit else JOKER + 1, 0, suit
        # Past either end of a run, a joker's rank is none of a card's.
        strength = JOKER - 1 - rank if table.reversed else rank
        last = len(_SUIT_ORDER) * (card not in naturals)
        return (_SUIT_ORDER.index(suit), strength, last) if by_suit else (strength, 0, suit + last)

    return [list(group) for _, group in groupby(sorted(cards, key=place), key=lambda card: place(card)[0])]
