"""Thousands of deals played at once, for training and for the coach. A test holds it equal to the engine.

Each deal is a row. Players are columns, in clockwise order; `seats` gives their seat numbers. A set of
players is an integer with one bit for each column. Hands and moves are described in `packed`.
"""

from dataclasses import dataclass, fields
from functools import cache

import numpy as np

from president_gui.bots.simulator import clues, packed
from president_gui.bots.simulator.packed import (
    CARDS,
    EMPTY,
    ONE_OF_EACH,
    PASS,
    SIZE,
    STRENGTH,
    TOP,
    Flags,
    Ints,
)
from president_gui.engine.rules import Rules

NOBODY = -1


@dataclass(slots=True)
class Batch:
    """Deals with the same rules and number of players. `step` changes them in place."""

    rules: Rules
    # By deal and player.
    seats: Ints
    hands: Ints
    counts: Ints
    places: Ints  # 0 is President; NOBODY until decided
    clues: Ints
    partner: Ints  # in the exchange, or NOBODY
    tribute: Ints  # cards received in the exchange; negative for the player who gave them
    owed: Ints  # cards still to give back
    known: Ints  # the cards that the partner knows this player to hold
    lacks: Ints  # the strengths that the partner knows this player not to hold
    # By deal.
    turn: Ints  # NOBODY once the deal is over
    opener: Ints
    pool: Ints  # all the hands together
    pile: Ints
    owner: Ints  # who made the top play
    run: Ints  # how many cards of one rank lie on top of the pile
    holding: Ints  # the players who are not out
    to_ask: Ints
    locked_out: Ints
    best_free: Ints  # the best place not yet taken
    worst_free: Ints
    reversed: Ints

    def __len__(self) -> int:
        return len(self.turn)

    @property
    def players(self) -> int:
        return int(self.hands.shape[1])

    def take(self, rows: Ints) -> "Batch":
        """A copy of these rows, which may repeat."""
        return Batch(self.rules, *(getattr(self, name)[rows] for name in _ARRAYS))

    @staticmethod
    def joined(batches: "list[Batch]") -> "Batch":
        """The rows of several batches, one after another."""
        return Batch(
            batches[0].rules, *(np.concatenate([getattr(b, name) for b in batches]) for name in _ARRAYS)
        )

    def forget(self) -> None:
        """Wipe what the play and the exchange have shown about each hand."""
        self.clues[:] = self.known[:] = self.lacks[:] = 0

    def unfinished(self) -> Ints:
        return np.flatnonzero(self.turn != NOBODY)

    def legal(self, rows: Ints) -> Ints:
        """The set of moves open to the player to act in each of these unfinished rows."""
        player = self.turn[rows]
        allowed = packed.answers(self.rules)[self.pile[rows]]
        allowed[self.owed[rows, player] > 0] = ONE_OF_EACH
        return (packed.sets_in(self.hands[rows, player]) | 1 << PASS) & allowed

    def step(self, rows: Ints, moves: Ints) -> None:
        """Make one legal move in each of these distinct rows."""
        player = self.turn[rows]
        giving = self.owed[rows, player] > 0
        if giving.any():
            self._give(rows[giving], player[giving], moves[giving])
            rows, player, moves = rows[~giving], player[~giving], moves[~giving]
        before = self.clues[rows, player]
        fresh = clues.NEW_CLUES[self.pile[rows], moves] | clues.contradictions(before, moves)
        self.clues[rows, player] = before | fresh
        passing = moves == PASS
        self._pass(rows[passing], player[passing])
        self._play(rows[~passing], player[~passing], moves[~passing])
        self._ask_next(rows, player)

    def clears(self, rows: Ints, moves: Ints) -> Flags:
        """Whether each play would clear its pile at once."""
        clears = np.zeros(len(rows), dtype=np.bool_)
        if self.rules.twos_clear:
            clears |= STRENGTH[moves] == TOP
        if self.rules.four_clears:
            clears |= self._run_after(rows, moves) >= 4
        return clears

    def matches(self, rows: Ints, moves: Ints) -> Flags:
        """Whether each play is of the rank on its pile."""
        same: Flags = STRENGTH[moves] == STRENGTH[self.pile[rows]]
        return same

    def _run_after(self, rows: Ints, moves: Ints) -> Ints:
        return SIZE[moves] + self.run[rows] * self.matches(rows, moves)

    def _give(self, rows: Ints, player: Ints, moves: Ints) -> None:
        partner, card = self.partner[rows, player], CARDS[moves]
        self._remove(rows, player, moves)
        self.hands[rows, partner] += card
        self.counts[rows, partner] += 1
        self.known[rows, partner] += card
        self.lacks[rows, partner] &= ~(15 * card)
        self.owed[rows, player] -= 1
        owed = self.owed[rows]
        following = np.where(owed.any(axis=1), owed.argmax(axis=1), self.opener[rows])
        self.turn[rows] = np.where(self.owed[rows, player] > 0, player, following)

    def _remove(self, rows: Ints, player: Ints, moves: Ints) -> None:
        self.hands[rows, player] -= CARDS[moves]
        self.counts[rows, player] -= SIZE[moves]
        known, shift = self.known[rows, player], moves & ~3
        self.known[rows, player] = known - (np.minimum(known >> shift & 15, SIZE[moves]) << shift)

    def _pass(self, rows: Ints, player: Ints) -> None:
        self.to_ask[rows] &= ~(1 << player)
        if self.rules.lockout:
            self.locked_out[rows] |= 1 << player

    def _play(self, rows: Ints, player: Ints, moves: Ints) -> None:
        self._remove(rows, player, moves)
        self.pool[rows] -= CARDS[moves]
        out = self.counts[rows, player] == 0
        if out.any():
            self._go_out(rows[out], player[out], moves[out])
        to_ask = self.holding[rows] & ~self.locked_out[rows] & ~(1 << player)
        if self.rules.equal_rank == "skips":
            to_ask &= ~(self.matches(rows, moves) << clockwise(self.players)[to_ask, player, 0])
        to_ask[self.clears(rows, moves)] = 0
        self.to_ask[rows], self.run[rows] = to_ask, self._run_after(rows, moves)
        self.pile[rows], self.owner[rows] = moves, player
        if self.rules.revolution and (SIZE[moves] == 4).any():
            self._revolve(rows[SIZE[moves] == 4])

    def _go_out(self, rows: Ints, player: Ints, moves: Ints) -> None:
        demoted = (STRENGTH[moves] == TOP) & self.rules.no_top_finish
        self.places[rows, player] = np.where(demoted, self.worst_free[rows], self.best_free[rows])
        self.worst_free[rows] -= demoted
        self.best_free[rows] += ~demoted
        self.holding[rows] &= ~(1 << player)

    def _revolve(self, rows: Ints) -> None:
        for by_strength in (self.hands, self.clues, self.known, self.lacks, self.pool):
            by_strength[rows] = packed.mirrored(by_strength[rows])
        self.pile[rows] += 4 * (TOP - 2 * STRENGTH[self.pile[rows]])
        self.reversed[rows] ^= 1

    def _ask_next(self, rows: Ints, player: Ints) -> None:
        order, to_ask = clockwise(self.players), self.to_ask[rows]
        self.turn[rows] = order[to_ask, player, 0]

        cleared = rows[to_ask == 0]
        owner, holding = self.owner[cleared], self.holding[cleared]
        self.turn[cleared] = np.where(holding >> owner & 1, owner, order[holding, owner, 0])
        self.pile[cleared] = EMPTY
        self.run[cleared] = self.locked_out[cleared] = 0

        ended = self.best_free[rows] == self.worst_free[rows]
        if ended.any():
            over = rows[ended]
            self.places[over, order[self.holding[over], player[ended], 0]] = self.best_free[over]
            self.turn[over] = NOBODY


_ARRAYS = [field.name for field in fields(Batch)][1:]


@cache
def clockwise(players: int) -> Ints:
    """By set of players and player: the others, clockwise from that player, with the set's members first."""
    others = (np.arange(players)[:, None] + np.arange(1, players)) % players
    outside = ~np.arange(1 << players)[:, None, None] >> others & 1
    return np.take_along_axis(others[None], outside.argsort(axis=2, kind="stable"), axis=2).astype(np.int64)
