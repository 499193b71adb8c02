"""Cards and their text form."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = "3456789TJQKA2"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
THREE, EIGHT, JACK, TWO = map(RANKS.index, "38J2")
JOKER = len(RANKS)  # the rank of both jokers
CLUBS, DIAMONDS, HEARTS, SPADES = range(len(SUITS))


class Card(NamedTuple):
    """`rank` indexes RANKS and `suit` indexes SUITS, so cards sort from the 3s to the 2s.

    The jokers have the rank JOKER, and for a suit only their number, from 0. For how high a card is
    under some rules, ask their `ladder`.
    """

    rank: int
    suit: int

    def __str__(self) -> str:
        return f"X{self.suit + 1}" if self.rank == JOKER else RANKS[self.rank] + SUITS[self.suit]

    def __repr__(self) -> str:
        return str(self)


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in range(len(RANKS)) for suit in range(len(SUITS)))
JOKERS: Cards = (Card(JOKER, 0), Card(JOKER, 1))  # not in DECK: `Rules.cards` adds those in use


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def by_rank(cards: Iterable[Card]) -> dict[int, Cards]:
    """Group cards by rank, keeping their order."""
    groups: dict[int, Cards] = {}
    for card in cards:
        groups[card.rank] = (*groups.get(card.rank, ()), card)
    return groups


def without(cards: Cards, gone: Cards) -> Cards:
    return tuple([card for card in cards if card not in gone])


def merged(cards: Cards, more: Cards) -> Cards:
    return tuple(sorted(cards + more))
