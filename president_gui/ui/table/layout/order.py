"""The order that cards lie in, in a hand and in a play."""

from itertools import groupby

from president_gui.engine.actions import Action
from president_gui.engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card, Cards
from president_gui.engine.plays import StandIn, split_jokers
from president_gui.engine.table import Table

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
