"""The unseen cards being shared out, one strength at a time, and what bears on each step."""

from math import comb

import numpy as np
from numpy.typing import ArrayLike

from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import Batch, clockwise
from president_gui.bots.simulator.clues import CLUE_BITS
from president_gui.bots.simulator.packed import EMPTY, STRENGTHS, TOP, Flags, Floats, Ints
from president_gui.engine.cards import DECK

SHARES = 5  # a rival holds from none to four cards of a strength
WIDTH = 69  # signs for each rival
_HABITS = range(4 * STRENGTHS, CLUE_BITS)
_WAYS = np.array(
    [[comb(room, share) for room in range(len(DECK) + 1)] for share in range(SHARES)], np.float32
)


class Sharing:
    """For the player to act in each row. Arrays are by rival and row. No rival's hand is read."""

    def __init__(self, batch: Batch, holds: Ints, lacks: Ints) -> None:
        """By row, packed: the unseen cards that the partner in the exchange must hold, and cannot hold."""
        rows, player = np.arange(len(batch)), batch.turn
        self.rivals = clockwise(batch.players)[batch.holding, player].T
        partner = self.rivals == batch.partner[rows, player]
        self.hands: Ints = holds * partner  # packed, as far as they are filled
        counts, clues = batch.counts[rows, self.rivals], batch.clues[rows, self.rivals]
        unseen = batch.pool - batch.hands[rows, player]

        self._known = _by_strength(self.hands)
        self.free = _by_strength(unseen - self.hands.sum(axis=0))  # by strength and row: cards to share out
        self._open = (self.free[:, None] - _by_strength(lacks * partner)).clip(0)  # those a rival may get
        self._room = counts - self._known.sum(axis=0)
        self._groups = np.zeros((4, *counts.shape), dtype=np.int64)  # how many of each size are filled in
        # By strength and kind of clue: passed a single, passed a pair, went higher, played.
        self._clues = _by_strength(clues)[:, None] >> np.arange(4)[:, None, None] & 1
        self._marked = self._clues * self._open[:, None]
        self._fixed = _fixed_signs(batch, self.rivals, counts, clues, partner)

    def ways(self, strength: int) -> Floats:
        """By share, rival and row: its weight in a blind shuffle, and 0 where it cannot be."""
        shares = np.arange(SHARES)[:, None, None]
        least = self._room - self._open[strength + 1 :].sum(axis=0)
        possible = (shares >= least) & (shares <= self._open[strength])
        ways: Floats = _WAYS[:, self._room] * possible
        return ways

    def signs(self, strength: int) -> Floats:
        """By sign, rival and row: what the model is shown."""
        room, free, above = self._room, self.free[strength], self.free[strength + 1 :].sum(axis=0)
        ahead, behind = slice(strength + 1, None), slice(strength)
        open_above = self._open[ahead].sum(axis=0)
        played = self._clues[:, 3]
        changing = (
            strength / TOP,
            strength == TOP,
            *(free >= least for least in (2, 3, 4)),
            above / (self.free.sum(axis=0) + 1),
            above == 0,
            4 / (above + 4),
            (self.free[ahead] > 1).sum(axis=0) / 6,
            *self._clues[strength],
            *(self._marked[ahead].sum(axis=0) / (above + 1)),
            *self._clues[min(strength + 1, TOP), ::2],
            played[ahead].sum(axis=0) / 3,
            played[behind].sum(axis=0) / 3,
            played[max(strength + 1, TOP - 1) :].sum(axis=0),
            self._known[strength] > 0,
            self._known[ahead].sum(axis=0),
            (above - open_above) / (above + 1),
            room / (open_above + free + 1),
            *(room > least for least in (1, 2, 3)),
            room / 8,
            self._groups.any(axis=0),
            self._groups[0] > 0,
            self._groups[0] / 2,
            self._groups[1] / 2,
            self._groups[2:].sum(axis=0),
        )
        signs = np.empty((WIDTH, *room.shape), dtype=np.float32)
        signs[: len(self._fixed)] = self._fixed
        for index, sign in zip(range(len(self._fixed), WIDTH), changing, strict=True):
            signs[index] = sign
        return signs

    def give(self, strength: int, shares: Ints) -> None:
        self.hands += shares << 4 * strength
        self._room -= shares
        self._groups += shares + self._known[strength] == np.arange(1, SHARES)[:, None, None]


def _by_strength(words: Ints) -> Ints:
    return np.moveaxis(packed.nibbles(words)[..., :STRENGTHS], -1, 0).astype(np.int64, order="C")


def _fixed_signs(batch: Batch, rivals: Ints, counts: Ints, clues: Ints, partner: Flags) -> Floats:
    """The signs that are the same at every strength."""
    rows, rules = np.arange(len(batch)), batch.rules
    tribute, on_pile = batch.tribute[rows, rivals], batch.pile != EMPTY
    signs: tuple[ArrayLike, ...] = (
        1,
        *(counts > least for least in (1, 2, 3, 5)),
        counts * batch.players / len(DECK),
        batch.counts.sum(axis=1) / len(DECK),
        1 / np.where(batch.counts > 0, batch.counts, len(DECK)).min(axis=1),
        2 / (counts > 0).sum(axis=0).clip(1),
        batch.players / 8,
        np.maximum(tribute, 0),
        np.maximum(-tribute, 0),
        partner,
        on_pile & (rivals == batch.owner),
        on_pile & (rivals != batch.owner) & (batch.to_ask >> rivals & 1 == 0),
        (rivals == batch.owner) * packed.SIZE[batch.pile] / 2,
        *(clues >> bit & 1 for bit in _HABITS),
        batch.reversed,
        rules.lockout,
        rules.equal_rank != "no",
        rules.twos_clear,
        rules.revolution,
        rules.no_top_finish,
        rules.give_back == "lowest",
    )
    return np.array([np.broadcast_to(sign, counts.shape) for sign in signs], dtype=np.float32)
