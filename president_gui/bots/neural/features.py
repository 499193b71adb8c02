"""What the network is shown: only what the player to act can know. No other player's hand is read."""

from math import comb
from typing import NamedTuple

import numpy as np

from president_gui.bots.simulator import clues, packed
from president_gui.bots.simulator.batch import NOBODY, Batch, clockwise
from president_gui.bots.simulator.packed import (
    ONE_OF_EACH,
    PASS,
    SIZE,
    STRENGTH,
    STRENGTHS,
    TOP,
    Bytes,
    Floats,
    Ints,
)
from president_gui.engine.cards import DECK

_SITUATION_BITS, _STATUS_BITS, _KINDS = 40, 25, 15
OWN_WIDTH = 2 * PASS + _SITUATION_BITS + _KINDS
RIVAL_WIDTH = clues.CLUE_BITS + _STATUS_BITS
MOVE_WIDTH = 64


class Observation(NamedTuple):
    """Some decisions, and the legal moves of each, listed one decision after another."""

    own: Bytes  # by decision
    rivals: Bytes  # by decision and rival: those still in, clockwise, and then zeros
    options: Floats  # by legal move
    moves: Ints  # by legal move: which it is
    decision: Ints  # by legal move: whose it is
    starts: Ints  # by decision: its first legal move


def _steps(marks: tuple[int, ...], size: int) -> Ints:
    """By number, one bit for each mark that it reaches."""
    return np.array([(1 << sum(number >= mark for mark in marks)) - 1 for number in range(size)], np.int64)


_COUNT_STEPS = _steps((1, 2, 3, 4, 5, 6, 7, 9, 11, 13), len(DECK) + 1)
_PILE_BITS = np.append(
    _steps(tuple(range(1, STRENGTHS)), STRENGTHS)[STRENGTH[:PASS]] << 4 | 1 << SIZE[:PASS] - 1, 0
)
_KNOWN_SPANS = [packed.span(low, STRENGTHS) for low in (0, 4, 8, TOP - 1, TOP)]
_LACKED_SPANS = [packed.span(strength, strength + 1) for strength in (0, TOP - 2, TOP - 1, TOP)]

_SIZES = np.arange(5)
_CHOICES = np.array([[comb(held, size) * (size > 0) for held in range(5)] for size in _SIZES], np.float32)
_ABOVE = np.tri(16, k=-1, dtype=np.float32)  # counts @ _ABOVE sums, for each strength, the stronger ones
_FITS = np.array(
    [[count**size * (count >= size) for count in range(len(DECK) + 1)] for size in _SIZES], np.float32
)

# A group of cards is one of 15 kinds: a single, a pair or more, at one of five levels of danger.
# A hand's shape counts its groups of each kind, four bits to a kind, so shapes add like hands.
_DANGER_STEPS, _DANGER_LIMIT = 8, 128
_DANGER_MARKS = {1: (0, 2.5, 6.5, 14.5), 2: (0, 0.8, 2.5, 6), 3: (0, 0.2, 0.6, 1.5), 4: (0, 0.2, 0.6, 1.5)}
_SHAPES = np.zeros((5, _DANGER_LIMIT + 1), dtype=np.int64)
for _size, _marks in _DANGER_MARKS.items():
    _levels = np.searchsorted(_marks, np.arange(_DANGER_LIMIT + 1) / _DANGER_STEPS)
    _SHAPES[_size] = 1 << 4 * (5 * (min(_size, 3) - 1) + _levels)
_BEATABLE = (np.arange(_KINDS) % 5 > 0).astype(np.float32)
_MOVE_NAMES = np.vstack([np.arange(STRENGTHS + 1)[:, None] == STRENGTH, _SIZES[1:, None] == SIZE]).astype(
    np.float32
)


class Outlook:
    """Card counting for the player to act in some rows. Arrays by strength are padded to 16 with zeros."""

    def __init__(self, batch: Batch, rows: Ints) -> None:
        self.batch, self.rows = batch, rows
        self.player = batch.turn[rows]
        self.hand = batch.hands[rows, self.player]
        self.unseen = batch.pool[rows] - self.hand
        # Arrays by rival have the rival first: numpy is slow to sum along a short last axis.
        self.rivals = np.ascontiguousarray(clockwise(batch.players)[batch.holding[rows], self.player].T)
        self.rival_counts = batch.counts[rows, self.rivals]
        self.rival_clues = batch.clues[rows, self.rivals] * (self.rival_counts > 0)
        self.held = packed.nibbles(self.hand).astype(np.int64)
        hidden = np.maximum(self.rival_counts.sum(axis=0), 1).astype(np.float32)

        # By size, row and strength: about how many sets in the rivals' hands beat such a set.
        sets = _CHOICES.take(packed.nibbles(self.unseen), axis=1)
        beating = _ABOVE if batch.rules.equal_rank == "no" else _ABOVE + np.eye(16, dtype=np.float32)
        self.danger: Floats = (sets.reshape(-1, 16) @ beating).reshape(sets.shape)
        self.share_above: Floats = sets[1] @ _ABOVE / hidden[:, None]
        together = _FITS.take(self.rival_counts, axis=1).sum(axis=1) / hidden ** _SIZES[:, None].astype(
            np.float32
        )
        self.danger *= together[:, :, None]
        if batch.rules.twos_clear:
            self.danger[2:] += sets[1, :, TOP, None]
            self.danger[:, :, TOP] = 0
        self.group_danger = self.danger_of(self.held, np.arange(self.held.size).reshape(self.held.shape))
        self.shape: Ints = _shape(self.held, self.group_danger) @ np.ones(16, dtype=np.int64)

    def danger_of(self, sizes: Ints, cells: Ints) -> Floats:
        """A cell is `16 * row + strength`, counting rows from 0 in this outlook."""
        return self.danger.take(sizes * self.held.size + cells)


def _shape(sizes: Ints, danger: Floats) -> Ints:
    steps = np.ceil(np.minimum(danger * _DANGER_STEPS, _DANGER_LIMIT)).astype(np.int64)
    return _SHAPES.take(sizes * (_DANGER_LIMIT + 1) + steps)


def list_moves(legal: Ints) -> tuple[Ints, Ints, Ints]:
    """Spell out sets of moves as the `moves`, `decision` and `starts` of an Observation."""
    found = np.flatnonzero(packed.bits(legal, 64).view(np.bool_))
    decision = found >> 6
    return found & 63, decision, np.searchsorted(decision, np.arange(len(legal)))


def observe(batch: Batch, rows: Ints, legal: Ints) -> Observation:
    """The decisions in these unfinished rows; `legal` is `batch.legal(rows)`."""
    outlook = Outlook(batch, rows)
    moves, decision, starts = list_moves(legal)
    return Observation(
        _own(outlook), _rivals(outlook), _options(outlook, moves, decision), moves, decision, starts
    )


def _own(outlook: Outlook) -> Bytes:
    batch, rows, rules = outlook.batch, outlook.rows, outlook.batch.rules
    owed, best_free = batch.owed[rows, outlook.player], batch.best_free[rows]
    situation = _PILE_BITS[batch.pile[rows]] | _COUNT_STEPS[batch.counts[rows, outlook.player]] >> 1 << 16
    switches = (
        rules.lockout,
        rules.equal_rank != "no",
        rules.equal_rank == "skips",
        rules.twos_clear,
        rules.four_clears,
        rules.revolution,
        rules.no_top_finish,
    )
    situation |= sum(switch << bit for bit, switch in enumerate(switches, start=25))
    facts = (
        owed > 0,
        owed > 1,
        (owed > 0) & (batch.opener[rows] == outlook.player),
        best_free == 0,
        best_free == 1,
        batch.worst_free[rows] - best_free == 1,
        (batch.run[rows] > SIZE[batch.pile[rows]]) & rules.four_clears,
        batch.to_ask[rows] == 1 << outlook.player,
    )
    situation |= (1 << np.arange(32, _SITUATION_BITS, dtype=np.int64)) @ np.array(facts)
    cards = packed.bits(packed.sets_in(np.stack([outlook.hand, outlook.unseen], axis=1)), PASS)
    shape = packed.nibbles(outlook.shape)[:, :_KINDS]
    return np.hstack([cards.reshape(len(rows), -1), packed.bits(situation, _SITUATION_BITS), shape])


def _rivals(outlook: Outlook) -> Bytes:
    batch, rows, rivals = outlook.batch, outlook.rows, outlook.rivals
    status = _COUNT_STEPS[outlook.rival_counts]
    status |= ((rivals == batch.owner[rows]) & (batch.pile[rows] != packed.EMPTY)) << 10
    status |= (batch.to_ask[rows] >> rivals & 1) << 11
    status |= (batch.locked_out[rows] >> rivals & 1) << 12
    tribute, partner = batch.tribute[rows, rivals], batch.partner[rows, outlook.player]
    status |= (tribute > 0) << 13 | (tribute < 0) << 14
    if (partner != NOBODY).any():
        known, lacks = batch.known[rows, partner, None], batch.lacks[rows, partner, None]
        learnt = np.hstack([known & _KNOWN_SPANS, lacks & _LACKED_SPANS]) != 0
        status |= (rivals == partner) * (
            learnt @ (1 << np.arange(16, _STATUS_BITS, dtype=np.int64)) | 1 << 15
        )
    status *= outlook.rival_counts > 0
    # A clue about a strength that nobody can hold any longer is only noise.
    telling = outlook.rival_clues & (
        (packed.sets_in(outlook.unseen) & ONE_OF_EACH) * 15 | ~packed.ALL_STRENGTHS
    )
    return np.concatenate(
        [packed.bits(telling.T, clues.CLUE_BITS), packed.bits(status.T, _STATUS_BITS)], axis=2
    )


def _options(outlook: Outlook, moves: Ints, decision: Ints) -> Floats:
    """For each legal move: what it is, the hand that it leaves, and how likely it is to stand."""
    batch, rows = outlook.batch, outlook.rows[decision]
    strength, size = STRENGTH[moves], SIZE[moves]
    cells = 16 * decision + strength
    giving = (batch.owed[outlook.rows, outlook.player] > 0)[decision]
    playing = (size > 0) & ~giving

    held = outlook.held.take(cells)
    left = held - size
    danger, left_danger = outlook.danger_of(size, cells), outlook.danger_of(left, cells)
    shape = (
        outlook.shape[decision] - _shape(held, outlook.group_danger.take(cells)) + _shape(left, left_danger)
    )
    kinds = packed.nibbles(shape).T[:_KINDS].astype(np.float32)
    groups, beatable = kinds.sum(axis=0), _BEATABLE @ kinds
    rest = outlook.hand[decision] - packed.CARDS[moves]
    stronger = (outlook.held.astype(np.float32) @ _ABOVE).take(cells)
    weaker = (batch.counts[outlook.rows, outlook.player][decision] - held - stronger) * (size > 0)

    rival_counts = outlook.rival_counts.take(decision, axis=1)
    could_go_out = (rival_counts == size) & playing
    kind_of_pass = np.where(size == 1, clues.PASSED_SINGLE, clues.PASSED_PAIR) << 4 * strength + 4
    declined = outlook.rival_clues.take(decision, axis=1) & kind_of_pass & packed.ALL_STRENGTHS != 0
    contenders = ((rival_counts >= size) & ~declined).sum(axis=0) * (danger > 0)

    columns = (
        giving,
        left == 1,
        left == 2,
        left == 3,
        strength * (size > 0) / TOP,
        playing * np.exp(-danger),
        playing & (danger == 0),
        np.log1p(danger) / 2,
        outlook.share_above.take(cells),
        (left > 0) * np.exp(-left_danger),
        stronger / 5,
        weaker / 5,
        (size > 0) & (stronger == 0),
        (size > 0) & (weaker == 0),
        groups / 5,
        groups == 0,
        groups <= 1,
        groups <= 2,
        beatable <= 1,
        beatable <= 2,
        playing & (danger == 0) & (beatable <= 1),
        could_go_out[0],
        could_go_out.any(axis=0),
        contenders / 3,
        playing & (contenders == 0),
        playing & (contenders <= 1),
        playing & batch.clears(rows, moves),
        playing & batch.matches(rows, moves),
        (size == 4) & batch.rules.revolution,
        (rest == 0) & (strength == TOP) & batch.rules.no_top_finish,
        (rest != 0) & (rest & packed.span(0, TOP) == 0) & batch.rules.no_top_finish,
    )
    options = np.empty((MOVE_WIDTH, len(moves)), dtype=np.float32)
    named = len(_MOVE_NAMES)
    options[:named] = _MOVE_NAMES.take(moves, axis=1)
    options[named : named + _KINDS] = kinds / 2
    for index, column in zip(range(named + _KINDS, MOVE_WIDTH), columns, strict=True):
        options[index] = column
    return options.T
