"""Who the network practises against. It is never told which of them it faces."""

from enum import IntEnum

import numpy as np

from president_gui.bots.neural.features import Outlook, list_moves
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.decisions import best_of_each
from president_gui.bots.simulator.packed import EMPTY, PASS, SIZE, STRENGTH, Floats, Ints


class Kind(IntEnum):
    LEARNER = 0
    VETERAN = 1  # an earlier network
    GREEDY = 2
    KEEPER = 3
    PLANNER = 4  # a card counter with styles drawn afresh for each deal


# By Kind, the share of deals in which one learner faces only that kind. The rest have mixed tables.
LEAGUE = (0.2, 0.08, 0.25, 0.12, 0.27)
SELF_PLAY = (1.0, 0.0, 0.0, 0.0, 0.0)

# The range of each of a planner's styles, in the order that `planner_moves` unpacks them.
_STYLES = np.array([(0.7, 2), (1, 4), (0, 1), (0, 1), (0, 1.2), (-0.6, 0.3), (0, 2), (1, 6), (0, 0.5)])


def seat_kinds(deals: int, players: int, shares: tuple[float, ...], rng: np.random.Generator) -> Ints:
    """By deal and player."""
    table = np.searchsorted(np.cumsum(shares), rng.random((deals, 1)))
    kinds = np.where(table < len(Kind), table, rng.integers(len(Kind), size=(deals, players)))
    kinds[np.arange(deals), rng.integers(players, size=deals)] = Kind.LEARNER
    return kinds


def random_styles(deals: int, rng: np.random.Generator) -> Floats:
    return rng.uniform(_STYLES[:, 0], _STYLES[:, 1], (deals, len(_STYLES))).astype(np.float32)


def simple_moves(batch: Batch, rows: Ints, keeps_sets: packed.Flags) -> Ints:
    """What the arena's greedy would do in each row, or its keeper where `keeps_sets`."""
    moves, decision, starts = list_moves(batch.legal(rows))
    player = batch.turn[rows]
    held = batch.hands[rows, player][decision] >> 4 * STRENGTH[moves] & 15
    refused = (keeps_sets & (batch.owed[rows, player] == 0))[decision] & (held > SIZE[moves])
    scores = SIZE[moves] - 8 * STRENGTH[moves] - 1000 * refused
    return moves[best_of_each(scores.astype(np.float32), decision, starts)]


def planner_moves(batch: Batch, rows: Ints, styles: Floats, rng: np.random.Generator) -> Ints:
    """Weigh the hand that each move leaves against its chance of the lead, much as the medium level does."""
    outlook = Outlook(batch, rows)
    moves, decision, starts = list_moves(batch.legal(rows))
    height, curve, control, extra_card, lead, patience, block, run_out, noise = styles[decision].T
    size, cells = SIZE[moves], 16 * decision + STRENGTH[moves]
    held, exposure = outlook.held.take(cells), outlook.share_above.take(cells)
    high = np.maximum(1 - exposure, 0) ** curve

    def worth(cards: Ints) -> Floats:
        stands = np.exp(-outlook.danger_of(cards, cells))
        value = high * (height + extra_card * (cards - 1) * high) + control * stands - 1
        return np.asarray(value * (cards > 0), dtype=np.float32)

    danger = outlook.danger_of(size, cells)
    rest = outlook.group_danger[decision]
    rest[np.arange(len(moves)), STRENGTH[moves]] = outlook.danger_of(held - size, cells)
    runs_out = np.exp(rest.max(axis=1) - rest.sum(axis=1) - danger)
    threatened = (outlook.rival_counts[:, decision] == size).any(axis=0)
    risk = threatened * (exposure - (batch.pile[rows] != EMPTY)[decision]) / np.maximum(size, 1) ** 2
    playing = (batch.owed[rows, outlook.player] == 0)[decision]
    scores = (
        worth(held - size)
        - worth(held)
        + playing * (lead * np.exp(-danger) + run_out * runs_out - block * risk)
    )
    cards_left = outlook.hand[decision] - packed.CARDS[moves]
    scores += 100 * (cards_left == 0)
    if batch.rules.no_top_finish:
        scores -= 50 * ((cards_left != 0) & (cards_left & packed.span(0, packed.TOP) == 0))
    scores = np.where(moves == PASS, patience, scores) + noise**2 * rng.random(len(moves))
    return moves[best_of_each(scores, decision, starts)]
