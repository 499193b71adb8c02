"""Cards as the bits of an integer, four for each place on the ladder. The same code serves numpy's arrays."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar

from president_gui.engine.cards import RANKS, Card
from president_gui.engine.ladder import Ladder

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Packed = TypeVar("Packed", int, "NDArray[np.int64]")

MOST_CARDS = 4 * len(RANKS) + 2
EVERY_CARD = (1 << MOST_CARDS) - 1


def pack(cards: Iterable[Card], ladder: Ladder) -> int:
    return sum([1 << 4 * ladder.place(card.rank) + card.suit for card in cards])


def lowest(cards: Packed) -> Packed:
    return cards & -cards


def highest(cards: Packed) -> Packed:
    return cards & ~below(cards)


def above(cards: Packed) -> Packed:
    """Every card that sorts after the lowest of these."""
    return -2 * lowest(cards) & EVERY_CARD


def below(cards: Packed) -> Packed:
    """Every card that sorts before the highest of these."""
    for shift in (1, 2, 4, 8, 16, 32):
        cards = cards | cards >> shift
    return cards >> 1
