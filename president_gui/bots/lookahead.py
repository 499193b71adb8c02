"""Playing a position out on guesses at the hidden hands, for the master level and the coach."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from president_gui.bots.classic import suits_classic_network
from president_gui.bots.hand_reading import Sharing, share_out
from president_gui.bots.neural.network import network_for
from president_gui.bots.simulator.batch import NOBODY, Batch
from president_gui.bots.simulator.dealing import sampled_batch
from president_gui.bots.simulator.moves import Moves, advance
from president_gui.bots.simulator.packed import JOKER, TOP, Floats, Ints
from president_gui.bots.simulator.piles import graph_of
from president_gui.bots.simulator.positions import apply_action, seen_batch
from president_gui.engine.actions import Action
from president_gui.engine.events import Played
from president_gui.engine.view import View

QUICK = 280  # play-outs at full effort, which aim to leave a move or a hint inside half a second
_MOST = 3.0  # times as many, as the hands shrink and playing them out gets cheaper
_GENERAL = 0.6  # jokers and runs make each play-out dearer
_ASKED_AGAIN = 0.7  # and dearer still without lockout, which spares many turns
_OPENING = 0.5  # where suits matter, a deal's first pile may also have to build the tables of moves


def effort(view: View) -> float:
    """1 at the start of the standard game for four. A larger table has more passes to play out."""
    crowding = min(1.0, (4 / view.table.players) ** 0.5)
    share: float = min(_MOST, 52 / sum(view.counts)) * crowding
    if suits_classic_network(view.rules, view.table.players):
        return share
    share *= _GENERAL if view.rules.lockout else _GENERAL * _ASKED_AGAIN
    share *= min(1.0, view.table.players / 4) ** 2  # a long hand has many more runs and joker plays
    return share * _OPENING if graph_of(view.rules).suited and not view.table.last_pile else share


def determinise(view: View, count: int, rng: np.random.Generator) -> Batch:
    """Rows at this view's position, with hidden hands that fit the exchange and the play so far."""
    if not any(isinstance(event, Played) for event in view.events):
        return sampled_batch(view, count, rng)  # there is nothing to read yet
    if view.hidden_spare:
        # The model says only how cards lie among the rivals, so the spare ones are drawn blind first.
        batch = sampled_batch(view, count, rng)
        sharing = Sharing(batch, batch.spare())
    else:
        batch = seen_batch([view]).take(np.zeros(count, dtype=np.int64))
        sharing = Sharing(batch)
    share_out(sharing, rng)
    batch.hands[np.arange(count), sharing.rivals] = sharing.hands(rng)
    return batch


# The players of a play-out: the expert's network, bent a different way in every seat of every guess.
# Against one fixed player, a search finds the moves that exploit that player's habits. Against a crowd whose
# habits all differ, what is left is what works on anybody.

# Spreads, in the network's log-odds.
_PREFERENCE = 1.5  # for or against each strength and size of play
_PATIENCE = 2.0  # for or against passing
_BOLDNESS = 2.0  # for or against the strongest cards, compared with the weakest
_SIZES = 4
_MOVES_AT_ONCE = 2000


class Population(NamedTuple):
    """Tastes are fixed, so two actions tried on one guess meet the same players, and differ less by luck."""

    tastes: Floats  # by guess, player, strength and size; a size of 0 is a pass

    def choose(self, batch: Batch, moves: Moves) -> Ints:
        """Row `n` of the batch is guess `n`, counted round."""
        edges, rows = batch.graph.edges, moves.rows[moves.decision]
        size = np.minimum(edges.size[moves.edges], _SIZES - 1)
        strength = np.minimum(edges.strength[moves.edges], JOKER)
        tastes = self.tastes[rows % len(self.tastes), batch.turn[rows], strength, size]
        return moves.best(_scores(batch, moves) + tastes)


def _scores(batch: Batch, moves: Moves) -> Floats:
    """A few thousand moves at a time: the memory that a worker once needs, it keeps."""
    network, parts = network_for(batch.rules, batch.players), 1 + len(moves.edges) // _MOVES_AT_ONCE
    if parts == 1:
        return network.move_scores(batch, moves)
    shares = np.array_split(np.arange(len(moves.rows)), min(parts, len(moves.rows)))
    return np.concatenate([network.move_scores(batch, moves.of(share)[0]) for share in shares])


def drawn(guesses: int, players: int, rng: np.random.Generator) -> Population:
    tastes = _PREFERENCE * rng.standard_normal((guesses, players, JOKER + 1, _SIZES), dtype=np.float32)
    patience, boldness = rng.standard_normal((2, guesses, players, 1), dtype=np.float32)
    tastes += (_BOLDNESS * boldness * (np.arange(JOKER + 1) / TOP - 0.5))[..., None]
    tastes[..., 0] = _PATIENCE * patience
    return Population(tastes)


class Trials(NamedTuple):
    batch: Batch
    population: Population
    column: int  # of the player who matters

    @property
    def places(self) -> Ints:
        """That player's, by row."""
        return self.batch.places[:, self.column]

    def step(self) -> bool:
        """One move in each row where that place is still open. False if there is none."""
        self.batch.turn[self.places != NOBODY] = NOBODY
        return advance(self.batch, self.population.choose)


def trials_of(view: View, actions: Sequence[Action], guesses: int, rng: np.random.Generator) -> Trials:
    """A row for each action and guess, with the action taken. All meet the same cards and the same rivals."""
    rows = np.arange(guesses)
    batch = determinise(view, guesses, rng).take(np.tile(rows, len(actions)))
    for index, action in enumerate(actions):
        apply_action(batch, rows + index * guesses, action)
    return Trials(batch, drawn(guesses, batch.players, rng), view.table.order.index(view.seat))
