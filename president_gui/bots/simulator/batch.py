"""Thousands of deals played at once, for training and for the coach. A test holds it equal to the engine.

Each deal is a row. Players are columns, in clockwise order; `seats` gives their seat numbers. A set of
players is an integer with one bit for each column. What may be played, and what it does, comes from the
engine by way of the graph of piles; this module only keeps track of cards, turns and places.
"""

from dataclasses import dataclass, fields
from functools import cache

import numpy as np

from president_gui.bots.simulator import clues, packed
from president_gui.bots.simulator.packed import JOKERS, Flags, Floats, Ints
from president_gui.bots.simulator.piles import EMPTY, EXCHANGE, PileGraph, Trait
from president_gui.bots.tactics import Shown
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import points_for

NOBODY = -1


@dataclass(slots=True)
class Batch:
    """Deals with the same rules and number of players. `step` changes them in place."""

    graph: PileGraph
    # By deal and player.
    seats: Ints
    hands: Ints  # packed
    counts: Ints
    places: Ints  # 0 is President; NOBODY until decided
    clues: Ints
    partner: Ints  # in the exchange, or NOBODY
    tribute: Ints  # cards received in the exchange; negative for the player who gave them
    owed: Ints  # cards still to give back
    known: Ints  # the cards that the partner knows this player to hold, unless they have been played
    lacks: Ints  # the cards that the partner knows this player not to hold
    # By deal.
    turn: Ints  # NOBODY once the deal is over
    opener: Ints
    lead_card: Ints  # during the exchange, packed: a card whose holder will open in place of `opener`
    must_play: Ints  # packed: a card that the first play has to include
    defender: Ints  # who falls if another player comes first, or NOBODY
    pool: Ints  # all the hands together, and any hidden spare cards
    pile: Ints  # in the graph
    owner: Ints  # who made the top play
    holding: Ints  # the players who are not out
    to_ask: Ints
    locked_out: Ints
    best_free: Ints  # the best place not yet taken
    worst_free: Ints

    def __len__(self) -> int:
        return len(self.turn)

    @property
    def rules(self) -> Rules:
        return self.graph.rules

    @property
    def players(self) -> int:
        return int(self.hands.shape[1])

    def take(self, rows: Ints) -> "Batch":
        """A copy of these rows, which may repeat."""
        return Batch(self.graph, *(getattr(self, name)[rows] for name in _ARRAYS))

    @staticmethod
    def joined(batches: "list[Batch]") -> "Batch":
        """The rows of several batches, one after another."""
        assert all(batch.graph is batches[0].graph for batch in batches)
        return Batch(
            batches[0].graph, *(np.concatenate([getattr(b, name) for b in batches]) for name in _ARRAYS)
        )

    def forget(self) -> None:
        """Wipe what the play and the exchange have shown about each hand."""
        self.clues[:] = self.known[:] = self.lacks[:] = 0

    def spare(self) -> Ints:
        """By deal, the hidden spare cards, packed. Every hand must be filled in."""
        spare: Ints = self.pool ^ self.hands.sum(axis=1)
        return spare

    def unfinished(self) -> Ints:
        return np.flatnonzero(self.turn != NOBODY)

    def may_pass(self, rows: Ints) -> Flags:
        """Where the graph offers a pass at all: the last player to be offered a lead must take it."""
        allowed: Flags = (self.graph.piles.size[self.pile[rows]] > 0) | (
            np.bitwise_count(self.to_ask[rows]) > 1
        )
        return allowed

    def step(self, rows: Ints, edges: Ints, cards: Ints) -> None:
        """Make one legal move in each of these distinct rows."""
        table, player = self.graph.edges, self.turn[rows]
        giving = self.pile[rows] == EXCHANGE
        if giving.any():
            self._give_back(rows[giving], player[giving], cards[giving])
            rows, player, edges, cards = rows[~giving], player[~giving], edges[~giving], cards[~giving]
        size = table.size[edges]
        self.clues[rows, player] = clues.after(
            self.clues[rows, player], table.clue[edges], table.rank[edges], size
        )
        self.pile[rows] = table.next[edges]
        passes, plays = np.flatnonzero(size == 0), np.flatnonzero(size)
        self._pass(rows[passes], player[passes])
        self._play(rows[plays], player[plays], table.traits[edges[plays]], cards[plays])
        self._ask_next(rows, player)

    def transfer(self, rows: Ints, giver: Ints, cards: Ints, returned: bool) -> None:
        """Move cards to the giver's partner in the exchange."""
        receiver, count = self.partner[rows, giver], packed.count(cards)
        gave = Shown(self.known[rows, giver], self.lacks[rows, giver]).after_giving(
            cards, returned, self.rules
        )
        got = Shown(self.known[rows, receiver], self.lacks[rows, receiver]).after_receiving(cards)
        for player, shown, change in ((giver, gave, -count), (receiver, got, count)):
            self.hands[rows, player] ^= cards
            self.counts[rows, player] += change
            self.known[rows, player], self.lacks[rows, player] = shown.holds, shown.lacks

    def open_play(self, rows: Ints) -> None:
        """End the exchange, and offer the first lead."""
        holds = self.hands[rows] & self.lead_card[rows, None] != 0
        self.turn[rows] = self.opener[rows] = np.where(
            holds.any(axis=1), holds.argmax(axis=1), self.opener[rows]
        )
        self.must_play[rows] = self.lead_card[rows] * holds.any(axis=1) * self.rules.must_open
        self.pile[rows], self.lead_card[rows] = EMPTY, 0
        self.to_ask[rows] = self.holding[rows] * self.rules.pass_lead

    def _give_back(self, rows: Ints, player: Ints, cards: Ints) -> None:
        self.transfer(rows, player, cards, returned=True)
        self.owed[rows, player] -= 1
        owed = self.owed[rows]
        self.turn[rows] = np.where(self.owed[rows, player] > 0, player, owed.argmax(axis=1))
        self.open_play(rows[~owed.any(axis=1)])

    def _pass(self, rows: Ints, player: Ints) -> None:
        self.to_ask[rows] &= ~(1 << player)
        if self.rules.lockout:
            self.locked_out[rows] |= 1 << player

    def _play(self, rows: Ints, player: Ints, traits: Ints, cards: Ints) -> None:
        self.hands[rows, player] ^= cards
        self.pool[rows] ^= cards
        self.must_play[rows] = 0
        self.counts[rows, player] = left = self.counts[rows, player] - np.bitwise_count(cards)
        if len(out := np.flatnonzero(left == 0)):
            demoted = (
                traits[out] & np.where(cards[out] & JOKERS, Trait.DEMOTES_WITH_JOKER, Trait.DEMOTES) != 0
            )
            self._go_out(rows[out], player[out], demoted)
            if self.rules.downfall:
                self._topple(rows[out][self.places[rows[out], player[out]] == 0])
        to_ask = self.holding[rows] & ~self.locked_out[rows]
        if not self.rules.own_play:
            to_ask &= ~(1 << player)
        if (skips := traits & Trait.SKIPS != 0).any():
            to_ask &= ~(skips << _following(self.players)[to_ask, player])
        self.to_ask[rows], self.owner[rows] = to_ask * (traits & Trait.CLEARS == 0), player

    def _go_out(self, rows: Ints, player: Ints, demoted: Flags) -> None:
        self.places[rows, player] = np.where(demoted, self.worst_free[rows], self.best_free[rows])
        self.worst_free[rows] -= demoted
        self.best_free[rows] += ~demoted
        self.holding[rows] &= ~(1 << player)

    def _topple(self, rows: Ints) -> None:
        """In these rows first place has just been taken."""
        defender = self.defender[rows]
        falls = (
            (defender != NOBODY)
            & (self.counts[rows, defender] > 0)
            & (np.bitwise_count(self.holding[rows]) > 1)
        )
        rows, defender = rows[falls], defender[falls]
        self.pool[rows] ^= self.hands[rows, defender]
        self.hands[rows, defender] = self.counts[rows, defender] = 0
        self._go_out(rows, defender, np.ones(len(rows), dtype=np.bool_))

    def _ask_next(self, rows: Ints, player: Ints) -> None:
        following, to_ask = _following(self.players), self.to_ask[rows]
        self.turn[rows] = following[to_ask, player]

        cleared = rows[to_ask == 0]
        owner, holding = self.owner[cleared], self.holding[cleared]
        self.turn[cleared] = np.where(holding >> owner & 1, owner, following[holding, owner])
        self.pile[cleared] = EMPTY + self.graph.piles.revolution[self.pile[cleared]]
        self.locked_out[cleared] = 0
        if self.rules.pass_lead:
            self.to_ask[cleared] = holding

        ended = self.best_free[rows] == self.worst_free[rows]
        if ended.any():
            over = rows[ended]
            self.places[over, following[self.holding[over], player[ended]]] = self.best_free[over]
            self.turn[over] = NOBODY


_ARRAYS = [field.name for field in fields(Batch)][1:]


@cache
def clockwise(players: int) -> Ints:
    """By set of players and player: the others, clockwise from that player, with the set's members first."""
    others = (np.arange(players)[:, None] + np.arange(1, players)) % players
    outside = ~np.arange(1 << players)[:, None, None] >> others & 1
    return np.take_along_axis(others[None], outside.argsort(axis=2, kind="stable"), axis=2).astype(np.int64)


@cache
def _following(players: int) -> Ints:
    """By set of players and player: the set's next member clockwise, or that player if it has no other."""
    other, sets = clockwise(players)[:, :, 0], np.arange(1 << players)[:, None]
    return np.where(sets >> other & 1, other, np.arange(players))


_NEXT_DEAL_BONUS = 0.5  # the President's card and lead are worth points in the deals that follow
_PLACE_WEIGHT = 0.4


def rewards(players: int, rules: Rules) -> Floats:
    """By place: match points, scaled to 2 for the President, and a little for every player beaten."""
    points = np.array([points_for(place, players, rules) for place in range(players)], dtype=np.float32)
    points *= 2 / points[0]
    # Where every place scores, the exchange favours the places in much the same steps as the points do.
    points[0] += _NEXT_DEAL_BONUS * (rules.points == "top_two")
    return np.asarray(points + _PLACE_WEIGHT * np.linspace(1, 0, players), dtype=np.float32)
