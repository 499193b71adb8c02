"""Cards as bits, so that numpy can handle thousands of hands in one operation.

A packed hand has a bit for each card: four for each place on the ladder, and then the jokers as a
fourteenth. In the simulator and the networks, a "rank" is always such a place, so the highest is TOP under
any rules. The same four bits a rank can also hold a count, or one bit for each size of set.
"""

from functools import reduce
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


def _four_ranks(by_count: tuple[int, ...]) -> NDArray[np.uint16]:
    """By the cards of four ranks: the four bits that each rank is to have, for the number of it held."""
    one = np.array(by_count)[np.bitwise_count(np.arange(16))]
    return np.asarray(reduce(np.add.outer, [one << at for at in (12, 8, 4, 0)]), dtype=np.uint16).ravel()


_COUNTS, _SETS, _WHOLE_SETS = map(_four_ranks, ((0, 1, 2, 3, 4), (0, 1, 3, 7, 15), (0, 1, 2, 4, 8)))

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
    return _rank_by_rank(_COUNTS, hands)


def sets_in(hands: Ints) -> Ints:
    """Each hand without its suits: a rank held n times has its lowest n bits set."""
    return _rank_by_rank(_SETS, hands)


def whole_sets(hands: Ints) -> Ints:
    """For each rank held n times, only its nth bit."""
    return _rank_by_rank(_WHOLE_SETS, hands)


def _rank_by_rank(table: NDArray[np.uint16], hands: Ints) -> Ints:
    return table.take(np.ascontiguousarray(hands, dtype=np.int64).view(np.uint16)).view(np.int64)


def ranks_in(hands: Ints) -> Ints:
    """The lowest bit of each rank that is held."""
    halves = hands | hands >> 2
    return (halves | halves >> 1) & ONE_OF_ALL


def in_runs(hands: Ints) -> Ints:
    """The natural cards that lie in three or more consecutive ranks of one suit."""
    naturals = hands & NATURALS
    starts = naturals & naturals >> 4 & naturals >> 8
    return starts | starts << 4 | starts << 8


def by_strength(words: Ints, reverse: Flags, bottom: int) -> Ints:
    """With the ranks from `bottom` to TOP in the opposite order where `reverse`. Higher bits do not move."""
    if not reverse.any():
        return words
    swapped = ((words & NATURALS) << 4).byteswap()
    mirrored = ((swapped & _LOW_NIBBLES) << 4 | swapped >> 4 & _LOW_NIBBLES) >> 8
    return np.where(reverse, mirrored << 4 * bottom & NATURALS | words & ~NATURALS, words)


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
