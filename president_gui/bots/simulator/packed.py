"""Hands and moves as integers, so that numpy can handle thousands of them in one operation.

A packed hand has four bits for each strength, weakest first, holding the number of cards. Hands add and
subtract as plain integers. Strength is rank in the order now in force: a revolution mirrors every hand.

A move is `4 * strength + size - 1`, or PASS. In the exchange, a move of size one gives that card.
A pile is the move on top of it, or EMPTY. A set of moves is an integer with one bit for each.
"""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from president_gui.engine.cards import RANKS, Card
from president_gui.engine.events import Played
from president_gui.engine.legality import may_play
from president_gui.engine.rules import Rules
from president_gui.engine.table import Table

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Packed = TypeVar("Packed", int, Ints)

STRENGTHS = len(RANKS)
TOP = STRENGTHS - 1
PASS = EMPTY = 4 * STRENGTHS
ONE_OF_EACH = sum(1 << 4 * strength for strength in range(STRENGTHS))
ALL_STRENGTHS = 15 * ONE_OF_EACH

# By move. A pass has no cards, and a strength beyond every real one.
STRENGTH = np.arange(PASS + 1, dtype=np.int64) // 4
SIZE = np.array([move % 4 + 1 for move in range(PASS)] + [0], dtype=np.int64)
CARDS = SIZE << 4 * STRENGTH

_NIBBLES = np.array([(byte & 15, byte >> 4) for byte in range(256)], dtype=np.uint8).view(np.uint16).ravel()


def move_of(strength: int, size: int) -> int:
    return 4 * strength + size - 1


def pack(cards: Iterable[Card], table: Table) -> int:
    hand = sum([1 << 4 * card.rank for card in cards])
    return mirrored(hand) if table.reversed else hand


def span(low: int, high: int) -> int:
    """All four bits of each strength from `low` up to, but not including, `high`."""
    return (1 << 4 * high) - (1 << 4 * low) if high > low else 0


def mirrored(packed: Packed) -> Packed:
    """The same cards in the opposite order of strength. Bits above the strengths stay where they are."""
    result = packed & ~ALL_STRENGTHS
    for strength in range(STRENGTHS):
        result = result | (packed >> 4 * strength & 15) << 4 * (TOP - strength)
    return result


def sets_in(hands: Ints) -> Ints:
    """The moves that each hand holds the cards for."""
    moves = np.zeros_like(hands)
    for size in range(1, 5):
        # Adding 8 - size carries into a strength's top bit just when it has that many cards.
        moves |= ((hands + (8 - size) * ONE_OF_EACH) & 8 * ONE_OF_EACH) >> 4 - size
    return moves


def bits(words: Ints, count: int) -> Bytes:
    """The lowest `count` bits of each word, along a new last axis."""
    return np.unpackbits(_bytes(words), axis=-1, count=count, bitorder="little")


def nibbles(words: Ints) -> Bytes:
    """The sixteen four-bit numbers of each word, along a new last axis."""
    return _NIBBLES.take(_bytes(words)).view(np.uint8)


def _bytes(words: Ints) -> Bytes:
    return np.ascontiguousarray(words, dtype="<i8")[..., None].view(np.uint8)


@cache
def answers(rules: Rules) -> Ints:
    """By pile, the moves that may be made on it, as the engine judges them."""
    empty = Table(rules, dealer=0, previous=None, order=(), opener=0, counts=(), places=())
    plays = [(move // 4, move % 4 + 1) for move in range(PASS)]
    tables = [
        empty._replace(pile=(Played(0, tuple(Card(rank, suit) for suit in range(size))),))
        for rank, size in plays
    ]
    allowed = [
        sum(may_play(table, *play) << move for move, play in enumerate(plays)) | bool(table.pile) << PASS
        for table in (*tables, empty)
    ]
    return np.array(allowed, dtype=np.int64)
