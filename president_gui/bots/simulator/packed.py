"""Cards as bits, so that numpy can handle thousands of hands in one operation.

A packed hand has a bit for each card: four for each rank, from the 3s up, and then the jokers as a
fourteenth rank. The same four bits a rank can also hold a count, or one bit for each size of set.
"""

from itertools import combinations, cycle, islice

import numpy as np
from numpy.typing import NDArray

from president_gui.engine.cards import RANKS

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]

STRENGTHS = len(RANKS)
TOP, JOKER = STRENGTHS - 1, STRENGTHS
NATURAL_CARDS = 4 * STRENGTHS
NATURALS = (1 << NATURAL_CARDS) - 1
JOKERS = 3 << NATURAL_CARDS
ONE_OF_EACH = NATURALS // 15  # natural rank
ONE_OF_ALL = ONE_OF_EACH | 1 << NATURAL_CARDS

_LOW_NIBBLES = 0x0F0F0F0F0F0F0F0F
_NIBBLES = np.array([(byte & 15, byte >> 4) for byte in range(256)], dtype=np.uint8).view(np.uint16).ravel()

# By the suits held of one rank, a number of cards, and a draw: that many of those suits. Draw 0 is the
# lowest ones, and as twelve is a multiple of every number of choices, a random draw is a fair one.
DRAWS = 12
SUBSETS = np.zeros((16, 5, DRAWS), dtype=np.int64)
for _held in range(16):
    _suits = [1 << suit for suit in range(4) if _held >> suit & 1]
    for _size in range(len(_suits) + 1):
        SUBSETS[_held, _size] = list(islice(cycle(map(sum, combinations(_suits, _size))), DRAWS))


def span(low: int, high: int) -> int:
    """All four bits of each rank from `low` up to, but not including, `high`."""
    return (1 << 4 * high) - (1 << 4 * low) if high > low else 0


def count(words: Ints) -> Ints:
    return np.bitwise_count(words).astype(np.int64)


def counts_by_rank(hands: Ints) -> Ints:
    pairs = hands - (hands >> 1 & 5 * ONE_OF_ALL)
    return (pairs & 3 * ONE_OF_ALL) + (pairs >> 2 & 3 * ONE_OF_ALL)


def sets_in(hands: Ints) -> Ints:
    """Each hand without its suits: a rank held n times has its lowest n bits set."""
    counts, sets = counts_by_rank(hands), np.zeros_like(hands)
    for size in range(1, 5):
        # Adding 8 - size carries into a rank's top bit just when it has that many cards.
        sets |= ((counts + (8 - size) * ONE_OF_ALL) & 8 * ONE_OF_ALL) >> 4 - size
    return sets


def whole_sets(hands: Ints) -> Ints:
    """For each rank held n times, only its nth bit."""
    sets = sets_in(hands)
    return sets & ~(sets >> 1 & 7 * ONE_OF_ALL)


def ranks_in(hands: Ints) -> Ints:
    """The lowest bit of each rank that is held."""
    halves = hands | hands >> 2
    return (halves | halves >> 1) & ONE_OF_ALL


def in_runs(hands: Ints) -> Ints:
    """The natural cards that lie in three or more consecutive ranks of one suit."""
    naturals = hands & NATURALS
    starts = naturals & naturals >> 4 & naturals >> 8
    return starts | starts << 4 | starts << 8


def by_strength(words: Ints, reverse: Flags) -> Ints:
    """With the natural ranks in the opposite order where `reverse`. Higher bits stay where they are."""
    if not reverse.any():
        return words
    swapped = ((words & NATURALS) << 4).byteswap()
    mirrored = ((swapped & _LOW_NIBBLES) << 4 | swapped >> 4 & _LOW_NIBBLES) >> 8
    return np.where(reverse, mirrored | words & ~NATURALS, words)


def bits(words: Ints, width: int) -> Bytes:
    """The lowest `width` bits of each word, along a new last axis."""
    return np.unpackbits(_bytes(words), axis=-1, count=width, bitorder="little")


def words_of(flags: Flags) -> Ints:
    """Undoes `bits`, for a last axis of 64."""
    return np.packbits(flags.ravel(), bitorder="little").view("<i8").reshape(flags.shape[:-1])


def nibbles(words: Ints) -> Bytes:
    """The sixteen four-bit numbers of each word, along a new last axis."""
    return _NIBBLES.take(_bytes(words)).view(np.uint8)


def _bytes(words: Ints) -> Bytes:
    return np.ascontiguousarray(words, dtype="<i8")[..., None].view(np.uint8)


def spread(firsts: Ints, lengths: Ints) -> tuple[Ints, Ints, Ints]:
    """Ranges laid end to end: their numbers, which range each comes from, and where each range starts."""
    starts, owner = lengths.cumsum() - lengths, np.arange(len(lengths)).repeat(lengths)
    return np.arange(len(owner)) + (firsts - starts).repeat(lengths), owner, starts
