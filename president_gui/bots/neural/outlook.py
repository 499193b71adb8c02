"""Card counting for the player to act: how likely each set is to be beaten. No other hand is read."""

from math import comb

import numpy as np

from president_gui.bots.card_bits import MOST_CARDS
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import Batch, clockwise
from president_gui.bots.simulator.packed import JOKER, ONE_OF_ALL, Floats, Ints
from president_gui.bots.simulator.piles import JOKER_BEATER, Trait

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
        graph = batch.graph
        self.reversed = graph.piles.revolution[self.pile] > 0
        self.jack_back = graph.piles.traits[self.pile] & Trait.JACK_BACK != 0
        self.hand_by_rank = batch.hands[rows, self.player]
        self.unseen_by_rank = batch.pool[rows] ^ self.hand_by_rank
        self.hand = graph.as_played_alone(self.hand_by_rank, self.reversed)
        self.unseen = graph.as_played_alone(self.unseen_by_rank, self.reversed)
        # Arrays by rival have the rival first: numpy is slow to sum along a short last axis.
        self.rivals = np.ascontiguousarray(clockwise(batch.players)[batch.holding[rows], self.player].T)
        self.rival_counts = batch.counts[rows, self.rivals]
        clues = batch.clues[rows, self.rivals] * (self.rival_counts > 0)
        self.rival_clues = graph.by_strength(clues, self.reversed)
        self.hidden: Floats = np.maximum(packed.count(self.unseen_by_rank), 1).astype(np.float32)
        # The share of the unseen cards that rivals hold. The rest are spare.
        self.in_hands: Floats = (self.rival_counts.sum(axis=0) / self.hidden).astype(np.float32)

        unseen = packed.nibbles(packed.counts_by_rank(self.unseen))
        self.share_above: Floats = unseen.astype(np.float32) @ _ABOVE / self.hidden[:, None]
        ways = self._ways(unseen)
        # By row, and 4 times strength plus size less one: about how many sets in rivals' hands beat that.
        self.danger = self._danger(ways, jack_back=False)  # when it is led
        self.danger_now = self.danger  # on the pile as it is
        if self.jack_back.any():
            self.danger_now = np.where(
                self.jack_back[:, None], self._danger(ways, jack_back=True), self.danger
            )
        beyond = packed.words_of(self.danger > _MARKS)
        levels = np.concatenate([~beyond[:1], beyond[:-1] & ~beyond[1:], beyond[-1:]])
        self._kinds = (_SIZE_CLASSES & levels).reshape(KINDS, -1)

    def _ways(self, unseen: packed.Bytes) -> Floats:
        """By row, and 4 times strength plus size less one: about how many such sets are in rivals' hands."""
        graph = self.batch.graph
        if graph.has_wild_jokers:
            unseen = unseen + (unseen[:, JOKER, None] * _IS_NATURAL)
        together = _FITS.take(self.rival_counts, axis=0).sum(axis=0)
        together /= self.hidden[:, None] ** _SIZES.astype(np.float32)
        ways: Floats = _WAYS.take(unseen, axis=0).reshape(-1, 64)
        ways *= np.tile(together, 16)
        ways[:, JOKER_BEATER] = np.bitwise_count(self.unseen_by_rank & graph.joker_beaters) * self.in_hands
        return ways

    def _danger(self, ways: Floats, jack_back: bool) -> Floats:
        graph = self.batch.graph
        danger: Floats = ways @ graph.beaten_by(False, jack_back)
        if self.reversed.any():
            danger[self.reversed] = ways[self.reversed] @ graph.beaten_by(True, jack_back)
        return danger

    def kinds(self, hands: Ints, decision: Ints) -> packed.Bytes:
        """By kind and hand, how many groups of that kind it would be played as, rank by rank."""
        kinds: packed.Bytes = np.bitwise_count(self._kinds.take(decision, axis=1) & packed.whole_sets(hands))
        return kinds


def danger_of(dangers: Floats, decision: Ints, strength: Ints, size: Ints) -> Floats:
    """Looks up sets of any size in one of an outlook's dangers. There is no danger to a set of none."""
    danger: Floats = dangers.take(64 * decision + 4 * strength + np.minimum(size, 4) - 1) * (size > 0)
    return danger
