"""Inferring the hidden hands from how they have been played.

Good players shed lone low cards and keep sets and high ones, so what they have left is far stronger than a
random share of the unseen cards. Samples that ignore this flatter the player's chances.
"""

import zipfile
import zlib
from functools import cache
from itertools import pairwise
from math import comb
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from president_gui.bots.bot import WeightsError
from president_gui.bots.card_bits import MOST_CARDS
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import NOBODY, Batch, clockwise
from president_gui.bots.simulator.clues import CLUE_BITS
from president_gui.bots.simulator.packed import JOKER, NATURAL_CARDS, NATURALS, TOP, Flags, Floats, Ints
from president_gui.resources import ASSETS

RANKS = JOKER + 1  # the jokers are shared out last
SHARES = 5  # a rival holds from none to four cards of a strength
WIDTH = 80  # signs for each rival
_HABITS = range(NATURAL_CARDS, CLUE_BITS)
_WAYS = np.array(
    [[comb(room, share) for room in range(MOST_CARDS + 1)] for share in range(SHARES)], np.float32
)


class Sharing:
    """For the player to act in each row. Arrays are by rival and row. No rival's hand is read."""

    def __init__(self, batch: Batch, spare: Ints | int = 0) -> None:
        """`spare` is the unseen cards that nobody holds, packed, by row."""
        self._graph = batch.graph
        rows, player = np.arange(len(batch)), batch.turn
        self._reversed = batch.graph.piles.revolution[batch.pile] > 0
        self.rivals = clockwise(batch.players)[batch.holding, player].T
        partner, unseen = batch.partner[rows, player], batch.pool ^ batch.hands[rows, player] ^ spare
        self._partner = self.rivals == partner
        # Packed, by row: the unseen cards that the partner in the exchange must hold, and cannot hold.
        self._holds, self._lacks = (
            cards[rows, partner] & unseen * (partner != NOBODY) for cards in (batch.known, batch.lacks)
        )
        self._unplaced = unseen ^ self._holds
        counts, clues = batch.counts[rows, self.rivals], batch.clues[rows, self.rivals]
        self._shared = np.zeros_like(counts)  # four bits to count each strength

        self._known = self._count(self._holds)[:, None] * self._partner
        self.free = self._count(self._unplaced)  # by strength and row: cards to share out
        self._open = (
            self.free[:, None] - self._count(self._lacks)[:, None] * self._partner
        )  # those a rival may get
        self._room = counts - self._known.sum(axis=0)
        self._groups = np.zeros((4, *counts.shape), dtype=np.int64)  # how many of each size are filled in
        # By strength and kind of clue: passed a single, passed a pair, went higher, played.
        by_strength = _by_nibble(self._graph.by_strength(clues & NATURALS, self._reversed))
        self._clues = by_strength[:, None] >> np.arange(4)[:, None, None] & 1
        self._marked = self._clues * self._open[:, None]
        order = self._reversed.astype(np.int64)
        self._clears, self._demotes = (
            self._count(cards[order]) > 0 for cards in (batch.graph.clearing, batch.graph.forbidden)
        )
        self._beats_a_joker = self._count(self._unplaced & batch.graph.joker_beaters)
        self._fixed = _fixed_signs(batch, self.rivals, counts, clues, self._partner)

    def _count(self, cards: Ints) -> Ints:
        """How many of these packed cards there are of each strength, along a new first axis."""
        return _by_nibble(self._graph.by_strength(packed.counts_by_rank(cards), self._reversed))

    def real_shares(self, batch: Batch) -> Ints:
        """For fitting the model, where the hands are known: by strength, what each rival should be given."""
        return self._count(batch.hands[np.arange(len(batch)), self.rivals] & self._unplaced)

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
            strength == JOKER,
            self._clears[strength],
            self._demotes[strength],
            self._beats_a_joker[strength] * self.free[JOKER],
            self.free[JOKER] * (strength < JOKER),
            *(free >= least for least in (2, 3, 4)),
            above / (self.free.sum(axis=0) + 1),
            above == 0,
            4 / (above + 4),
            (self.free[ahead] > 1).sum(axis=0) / 6,
            *self._clues[strength],
            *(self._marked[ahead].sum(axis=0) / (above + 1)),
            *self._clues[min(strength + 1, JOKER), ::2],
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
        self._shared += shares << 4 * strength
        self._room -= shares
        self._groups += shares + self._known[strength] == np.arange(1, SHARES)[:, None, None]

    def hands(self, rng: np.random.Generator) -> Ints:
        """Once all is shared out: the packed hands, with suits drawn at random."""
        shares = self._graph.by_strength(self._shared, self._reversed)
        # The partner draws first, being the only one who cannot have some of the suits.
        partners = _drawn(self._unplaced & ~self._lacks, (shares * self._partner).sum(axis=0), rng)
        hands: Ints = (partners | self._holds) * self._partner
        left = self._unplaced ^ partners
        for hand, share in zip(hands, shares * ~self._partner, strict=True):
            drawn = _drawn(left, share, rng)
            hand |= drawn
            left = left ^ drawn
        return hands


def _drawn(cards: Ints, shares: Ints, rng: np.random.Generator) -> Ints:
    draws = rng.integers(packed.DRAWS, size=(len(cards), 16))
    suits: Ints = packed.SUBSETS[packed.nibbles(cards), packed.nibbles(shares), draws]
    drawn: Ints = suits @ (1 << 4 * np.arange(16))
    return drawn


def _by_nibble(words: Ints) -> Ints:
    return np.moveaxis(packed.nibbles(words)[..., :RANKS], -1, 0).astype(np.int64, order="C")


def _fixed_signs(batch: Batch, rivals: Ints, counts: Ints, clues: Ints, partner: Flags) -> Floats:
    """The signs that are the same at every strength."""
    rows, rules, piles = np.arange(len(batch)), batch.rules, batch.graph.piles
    tribute, on_pile = batch.tribute[rows, rivals], piles.size[batch.pile] > 0
    signs: tuple[ArrayLike, ...] = (
        1,
        *(counts > least for least in (1, 2, 3, 5)),
        counts * batch.players / NATURAL_CARDS,
        batch.counts.sum(axis=1) / NATURAL_CARDS,
        1 / np.where(batch.counts > 0, batch.counts, NATURAL_CARDS).min(axis=1),
        2 / (counts > 0).sum(axis=0).clip(1),
        batch.players / 8,
        np.maximum(tribute, 0),
        np.maximum(-tribute, 0),
        partner,
        on_pile & (rivals == batch.owner),
        on_pile & (rivals != batch.owner) & (batch.to_ask >> rivals & 1 == 0),
        (rivals == batch.owner) * piles.size[batch.pile] / 2,
        *(clues >> bit & 1 for bit in _HABITS),
        piles.revolution[batch.pile],
        rivals == batch.defender,
        batch.locked_out >> rivals & 1,
        batch.graph.has_runs,
        batch.graph.has_locks,
        batch.graph.has_wild_jokers,
        rules.points == "every_place",
        rules.lockout,
        rules.equal_rank != "no",
        rules.twos_clear,
        rules.revolution,
        rules.no_top_finish,
        rules.give_back == "lowest",
    )
    return np.array([np.broadcast_to(sign, counts.shape) for sign in signs], dtype=np.float32)


WEIGHTS_FILE = ASSETS / "coach" / "reading.npz"
SHAPES = [(outputs, inputs) for inputs, outputs in pairwise((WIDTH, 48, 24, SHARES - 1))]
_MOST_TILT = 8  # in log-odds, so that no possible hand is ever ruled out


@cache
def load_weights(path: Path) -> list[Floats]:
    """Read the layers, once. Raises WeightsError."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as arrays:
            weights = [arrays[name].astype(np.float32) for name in sorted(arrays)]
    except FileNotFoundError:
        raise WeightsError.missing(path) from None
    except (OSError, ValueError, AttributeError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        weights = []
    if [layer.shape for layer in weights] != SHAPES or not all(np.isfinite(layer).all() for layer in weights):
        raise WeightsError.damaged(path)
    return weights


def layers(weights: list[Floats], signs: Floats) -> list[Floats]:
    """The input and each layer's output, with a column for each rival of each row."""
    outputs = [signs.reshape(WIDTH, -1)]
    for layer in weights[:-1]:
        outputs.append(np.maximum(layer @ outputs[-1], 0))
    return [*outputs, weights[-1] @ outputs[-1]]


def tilted(ways: Floats, tilt: Floats) -> Floats:
    """By share, rival and row: its odds, before the shares are made to add up."""
    odds = ways.copy()
    odds[1:] *= np.exp(tilt.clip(-_MOST_TILT, _MOST_TILT)).reshape(odds[1:].shape)
    return odds


def totals_from(odds: Floats) -> list[Floats]:
    """For each rival, and then nobody: by number and row, the odds that those from there on hold so many."""
    totals = [np.zeros_like(odds[:, 0])]
    totals[0][0] = 1
    for rival in reversed(range(odds.shape[1])):
        totals.append(combined(odds[:, rival], totals[-1]))
    return totals[::-1]


def combined(some: Floats, others: Floats) -> Floats:
    """From the odds of each number of cards in two places, the odds of each total."""
    total: Floats = some[0] * others
    for share in range(1, SHARES):
        total[share:] += some[share] * others[:-share]
    return total


def share_out(sharing: Sharing, rng: np.random.Generator) -> None:
    """Decide how many of the unseen cards of each rank each rival holds."""
    weights, rows = load_weights(WEIGHTS_FILE), np.arange(sharing.rivals.shape[1])
    for strength in range(RANKS):
        left = sharing.free[strength].copy()
        if not left.any():
            continue
        odds = tilted(sharing.ways(strength), layers(weights, sharing.signs(strength))[-1])
        shares = np.zeros_like(sharing.rivals)
        for rival, later in enumerate(totals_from(odds)[1:]):
            rest = left - np.arange(SHARES)[:, None]
            running = (odds[:, rival] * later[rest.clip(0), rows] * (rest >= 0)).cumsum(axis=0, dtype=float)
            shares[rival] = (running <= rng.random(len(rows)) * running[-1]).sum(axis=0)
            left -= shares[rival]
        sharing.give(strength, shares)
