"""Who the network practises against. It is never told which of them it faces."""

from enum import IntEnum

import numpy as np

from president_gui.bots.neural.options import Options, Outlook
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.moves import Moves
from president_gui.bots.simulator.packed import JOKERS, Flags, Floats, Ints
from president_gui.bots.simulator.piles import Trait


class Kind(IntEnum):
    LEARNER = 0
    VETERAN = 1  # an earlier network
    GREEDY = 2
    KEEPER = 3
    COUNTER = 4  # a card counter with a style drawn afresh for each deal


SELF_PLAY = (1.0, 0.0, 0.0, 0.0, 0.0)

# The range of each part of a counter's style, in the order that `counter_moves` unpacks them.
_STYLES = np.array([(0.7, 2), (1, 4), (0, 1), (0, 1), (0, 1.2), (-0.6, 0.3), (0, 2), (1, 6), (0, 0.5)])
_SET_SIZES = np.arange(1, 5)


def seat_kinds(deals: int, players: int, shares: tuple[float, ...], rng: np.random.Generator) -> Ints:
    """By deal and player."""
    table = np.searchsorted(np.cumsum(shares), rng.random((deals, 1)))
    kinds = np.where(table < len(Kind), table, rng.integers(len(Kind), size=(deals, players)))
    kinds[np.arange(deals), rng.integers(players, size=deals)] = Kind.LEARNER
    return kinds


def random_styles(deals: int, rng: np.random.Generator) -> Floats:
    return rng.uniform(_STYLES[:, 0], _STYLES[:, 1], (deals, len(_STYLES))).astype(np.float32)


def simple_moves(batch: Batch, moves: Moves, keeps_sets: Flags) -> Ints:
    """What the arena's greedy would do in each row, or its keeper where `keeps_sets`. Jokers go last."""
    table, rows = batch.graph.edges, moves.rows
    rest = batch.hands[rows, batch.turn[rows]][moves.decision] ^ moves.cards
    splits = (packed.ranks_in(rest) & packed.ranks_in(moves.cards) != 0) & (
        table.traits[moves.edges] & Trait.GIFT == 0
    )
    height = np.where(moves.cards & JOKERS, packed.JOKER, table.strength[moves.edges])
    scores = table.size[moves.edges] - 16 * height - 1000 * (splits & keeps_sets[moves.decision])
    return moves.best(scores.astype(np.float32))


def counter_moves(batch: Batch, moves: Moves, styles: Floats, rng: np.random.Generator) -> Ints:
    """Weigh the hand that each move leaves against its chance of the lead, much as the medium level does."""
    outlook, decision = Outlook(batch, moves.rows), moves.decision
    options = Options(outlook, moves)
    height, curve, control, extra_card = styles.T[:4, :, None, None]
    lead, patience, block, run_out, noise = styles[decision, 4:].T
    high = np.maximum(1 - outlook.share_above, 0)[:, :, None] ** curve
    stands = np.exp(-outlook.danger).reshape(-1, 16, 4)
    worth = high * (height + extra_card * (_SET_SIZES - 1) * high) + control * stands - 1

    groups = packed.bits(packed.whole_sets(options.rest), 64)
    dangers = outlook.danger[decision] * groups
    runs_out = np.exp(dangers.max(axis=1) - dangers.sum(axis=1) - options.danger)
    threatened = (outlook.rival_counts[:, decision] == options.size).any(axis=0)
    exposure = outlook.share_above[decision, options.strength]
    answering = (batch.graph.piles.size[outlook.pile] > 0)[decision]
    risk = threatened * (exposure - answering) / np.maximum(options.size, 1) ** 2
    scores = (worth.reshape(-1, 64)[decision] * groups).sum(axis=1) + noise**2 * rng.random(len(decision))
    scores += options.playing * (lead * np.exp(-options.danger) + run_out * runs_out - block * risk)
    scores += np.where(options.size == 0, np.where(answering, patience, -50), 0)
    scores += 100 * (options.rest == 0) - 50 * (options.strands & options.playing)
    return moves.best(scores)
