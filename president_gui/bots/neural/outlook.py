"""Card counting for the player to act: how likely each set is to be beaten. No other hand is read."""

from math import comb

import numpy as np

from president_gui.bots.card_bits import MOST_CARDS
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import Batch, clockwise
from president_gui.bots.simulator.packed import JOKER, ONE_OF_ALL, Floats, Ints
from president_gui.bots.simulator.piles import JOKER_BEATER

KINDS, LEVELS = 15, 5  # a group of cards is a single, a pair or more, at one of five levels of danger

_SIZES = np.arange(1, 5)
# By 5 times the wild jokers plus the natural cards of one rank, and by size: the ways to make that set.
_WAYS = np.array(
    [
        [comb(held + wild, size) - comb(wild, size) for size in _SIZES]
        for wild in range(3)
        for held in range(5)
    ],
    np.float32,
)
_IS_NATURAL = (5 * (np.arange(16) < JOKER)).astype(np.uint8)
_ABOVE = np.tri(16, k=-1, dtype=np.float32)  # counts @ _ABOVE sums, for each strength, the stronger ones
_FITS = np.array(
    [[held**size * (held >= size) for size in _SIZES] for held in range(MOST_CARDS + 1)], np.float32
)
# By level above the first, strength and size: the danger beyond which a set is at that level.
_MARKS = np.tile(
    np.array(
        [(0, 0, 0, 0), (2.5, 0.75, 0.125, 0.125), (6.5, 2.5, 0.5, 0.5), (14.5, 6, 1.5, 1.5)], np.float32
    ),
    16,
)[:, None]
_SIZE_CLASSES = np.array([ONE_OF_ALL, 2 * ONE_OF_ALL, 12 * ONE_OF_ALL], dtype=np.int64)[:, None, None]


class Outlook:
    """Packed cards here are in order of strength. Arrays by strength are padded to 16 with zeros."""

    def __init__(self, batch: Batch, rows: Ints) -> None:
        self.batch, self.rows = batch, rows
        self.player, self.pile = batch.turn[rows], batch.pile[rows]
        self.reversed = batch.graph.piles.reversed[self.pile] > 0
        self.hand_by_rank = batch.hands[rows, self.player]
        self.unseen_by_rank = batch.pool[rows] ^ self.hand_by_rank
        self.hand = packed.by_strength(self.hand_by_rank, self.reversed)
        self.unseen = packed.by_strength(self.unseen_by_rank, self.reversed)
        # Arrays by rival have the rival first: numpy is slow to sum along a short last axis.
        self.rivals = np.ascontiguousarray(clockwise(batch.players)[batch.holding[rows], self.player].T)
        self.rival_counts = batch.counts[rows, self.rivals]
        clues = batch.clues[rows, self.rivals] * (self.rival_counts > 0)
        self.rival_clues = packed.by_strength(clues, self.reversed)
        self.hidden: Floats = np.maximum(self.rival_counts.sum(axis=0), 1).astype(np.float32)

        unseen = packed.nibbles(packed.counts_by_rank(self.unseen))
        self.share_above: Floats = unseen.astype(np.float32) @ _ABOVE / self.hidden[:, None]
        self.danger = self._danger(unseen)
        beyond = packed.words_of(self.danger > _MARKS)
        levels = np.concatenate([~beyond[:1], beyond[:-1] & ~beyond[1:], beyond[-1:]])
        self._kinds = (_SIZE_CLASSES & levels).reshape(KINDS, -1)

    def _danger(self, unseen: packed.Bytes) -> Floats:
        """By row, and 4 times strength plus size less one: about how many sets in rivals' hands beat that."""
        graph = self.batch.graph
        if graph.has_wild_jokers:
            unseen = unseen + (unseen[:, JOKER, None] * _IS_NATURAL)
        together = _FITS.take(self.rival_counts, axis=0).sum(axis=0)
        together /= self.hidden[:, None] ** _SIZES.astype(np.float32)
        ways = _WAYS.take(unseen, axis=0).reshape(-1, 64)
        ways *= np.tile(together, 16)
        ways[:, JOKER_BEATER] = np.bitwise_count(self.unseen_by_rank & graph.joker_beaters)
        danger: Floats = ways @ graph.beaten_by(False)
        if self.reversed.any():
            danger[self.reversed] = ways[self.reversed] @ graph.beaten_by(True)
        return danger

    def danger_of(self, decision: Ints, strength: Ints, size: Ints) -> Floats:
        """For sets of any size. There is no danger to a set of none."""
        danger: Floats = self.danger.take(64 * decision + 4 * strength + np.minimum(size, 4) - 1) * (size > 0)
        return danger

    def kinds(self, hands: Ints, decision: Ints) -> packed.Bytes:
        """By kind and hand, how many groups of that kind it would be played as, rank by rank."""
        kinds: packed.Bytes = np.bitwise_count(self._kinds.take(decision, axis=1) & packed.whole_sets(hands))
        return kinds
