"""What a network is shown of a position: only what the player to act can know. No other hand is read.

Each list of inputs has a classic part, which is enough for sets without jokers, and then a general part.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from president_gui.bots.card_bits import MOST_CARDS
from president_gui.bots.neural import options
from president_gui.bots.neural.options import KINDS, Outlook
from president_gui.bots.simulator import clues, packed
from president_gui.bots.simulator.batch import NOBODY, Batch
from president_gui.bots.simulator.moves import Moves
from president_gui.bots.simulator.packed import (
    JOKER,
    JOKERS,
    NATURAL_CARDS,
    NATURALS,
    ONE_OF_EACH,
    STRENGTHS,
    TOP,
    Bytes,
    Floats,
    Ints,
)
from president_gui.bots.simulator.piles import Trait
from president_gui.engine.scoring import points_for


class Widths(NamedTuple):
    """How many inputs describe the player, each rival, and each move."""

    own: int
    rival: int
    move: int


_SITUATION_BITS, _STATUS_BITS, _GENERAL_OWN, _GENERAL_STATUS = 40, 25, 33, 3
CLASSIC = Widths(2 * NATURAL_CARDS + _SITUATION_BITS + KINDS, clues.CLUE_BITS + _STATUS_BITS, options.CLASSIC)
GENERAL = Widths(CLASSIC.own + _GENERAL_OWN, CLASSIC.rival + _GENERAL_STATUS, options.GENERAL)


class Observation(NamedTuple):
    """Some decisions, and the legal moves of each, listed one decision after another."""

    own: Bytes  # by decision
    rivals: Bytes  # by decision and rival: those still in, clockwise, and then zeros
    options: Floats  # by legal move
    decision: Ints  # by legal move: whose it is
    starts: Ints  # by decision: its first legal move


def _steps(marks: tuple[int, ...], size: int) -> Ints:
    """By number, one bit for each mark that it reaches."""
    return np.array([(1 << sum(number >= mark for mark in marks)) - 1 for number in range(size)], np.int64)


_COUNT_STEPS = _steps((1, 2, 3, 4, 5, 6, 7, 9, 11, 13), MOST_CARDS + 1)
_STRENGTH_STEPS = _steps(tuple(range(1, STRENGTHS)), JOKER + 1)
_KNOWN_SPANS = np.array([packed.span(low, STRENGTHS) for low in (0, 4, 8, TOP - 1, TOP)])
_LACKED_SPANS = np.array([packed.span(strength, strength + 1) for strength in (0, TOP - 2, TOP - 1, TOP)])


def observe(batch: Batch, moves: Moves, general: bool) -> Observation:
    outlook = Outlook(batch, moves.rows)
    own = _own(outlook)
    return Observation(
        np.hstack([own, _general_own(outlook)]) if general else own,
        _rivals(outlook, general),
        options.describe(outlook, moves, general),
        moves.decision,
        moves.starts,
    )


def _own(outlook: Outlook) -> Bytes:
    batch, rows, rules, piles = outlook.batch, outlook.rows, outlook.batch.rules, outlook.batch.graph.piles
    owed, best_free = batch.owed[rows, outlook.player], batch.best_free[rows]
    situation = _STRENGTH_STEPS[piles.strength[outlook.pile]] << 4
    situation |= 1 << np.minimum(piles.size[outlook.pile], 4) >> 1
    situation |= _COUNT_STEPS[batch.counts[rows, outlook.player]] >> 1 << 16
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
    lead_card = batch.lead_card[rows]
    opens = np.where(lead_card, outlook.hand_by_rank & lead_card != 0, batch.opener[rows] == outlook.player)
    facts = (
        owed > 0,
        owed > 1,
        (owed > 0) & opens,
        best_free == 0,
        best_free == 1,
        batch.worst_free[rows] - best_free == 1,
        piles.traits[outlook.pile] & Trait.STACKED != 0,
        batch.to_ask[rows] == 1 << outlook.player,
    )
    situation |= (1 << np.arange(32, _SITUATION_BITS, dtype=np.int64)) @ np.array(facts)
    cards = packed.bits(packed.sets_in(np.stack([outlook.hand, outlook.unseen], axis=1)), NATURAL_CARDS)
    kinds = outlook.kinds(outlook.hand, np.arange(len(rows))).T
    return np.hstack([cards.reshape(len(rows), -1), packed.bits(situation, _SITUATION_BITS), kinds])


def _general_own(outlook: Outlook) -> Bytes:
    batch, rows, graph = outlook.batch, outlook.rows, outlook.batch.graph
    traits, size = graph.piles.traits[outlook.pile], graph.piles.size[outlook.pile]
    jokers, unseen_jokers = (np.bitwise_count(cards & JOKERS) for cards in (outlook.hand, outlook.unseen))
    clearing = graph.clearing[outlook.reversed.astype(np.int64)]
    in_runs = packed.in_runs(outlook.hand) * graph.has_runs
    points = [points_for(place, batch.players, batch.rules) for place in range(batch.players)]
    columns: tuple[ArrayLike, ...] = (
        jokers > 0,
        jokers > 1,
        unseen_jokers > 0,
        unseen_jokers > 1,
        (jokers > 0) & (outlook.unseen_by_rank & graph.joker_beaters != 0),
        (unseen_jokers > 0) & (outlook.hand_by_rank & graph.joker_beaters != 0),
        traits & Trait.RUN != 0,
        traits & Trait.LOCKED != 0,
        graph.piles.strength[outlook.pile] == JOKER,
        size > 4,
        (size > 0) & (batch.owner[rows] == outlook.player),
        outlook.reversed,
        np.bitwise_count(outlook.hand_by_rank & clearing),
        np.bitwise_count(outlook.unseen_by_rank & clearing),
        np.bitwise_count(in_runs & ~(in_runs << 4)),
        options.turns_saved(outlook.hand, in_runs),
        batch.defender[rows] == outlook.player,
        batch.locked_out[rows] == batch.holding[rows] ^ 1 << outlook.player,
        points[-2] > points[-1] and points[0] - points[1] == points[-2] - points[-1] and len(points) > 3,
        graph.has_runs,
        graph.has_locks,
        graph.has_wild_jokers,
        batch.rules.own_play,
        batch.rules.pass_lead,
        batch.rules.jack_back,
        outlook.jack_back,
        batch.rules.bigger_sets != "no",
        batch.rules.bigger_sets == "any_rank",
        batch.rules.joker_beats == "any_set",
        outlook.hand_by_rank & graph.top_card != 0,
        outlook.unseen_by_rank & graph.top_card != 0,
        np.ceil(4 * (1 - outlook.in_hands)),
        graph.ladder.bottom > 0,
    )
    own = np.empty((_GENERAL_OWN, len(rows)), dtype=np.uint8)
    for index, column in zip(range(_GENERAL_OWN), columns, strict=True):
        own[index] = column
    return own.T


def _rivals(outlook: Outlook, general: bool) -> Bytes:
    batch, rows, rivals = outlook.batch, outlook.rows, outlook.rivals
    status = _COUNT_STEPS[outlook.rival_counts]
    status |= ((rivals == batch.owner[rows]) & (batch.graph.piles.size[outlook.pile] > 0)) << 10
    status |= (batch.to_ask[rows] >> rivals & 1) << 11
    status |= (batch.locked_out[rows] >> rivals & 1) << 12
    tribute, partner = batch.tribute[rows, rivals], batch.partner[rows, outlook.player]
    status |= (tribute > 0) << 13 | (tribute < 0) << 14
    if (partner != NOBODY).any():
        known, lacks = (
            batch.graph.by_strength(cards, outlook.reversed)[:, None]
            for cards in (batch.known[rows, partner] & batch.pool[rows], batch.lacks[rows, partner])
        )
        jokers = known & JOKERS != 0, lacks & JOKERS == JOKERS
        learnt = np.hstack([known & _KNOWN_SPANS != 0, lacks & _LACKED_SPANS == _LACKED_SPANS, *jokers])
        status |= (rivals == partner) * (learnt @ (1 << np.arange(16, 27, dtype=np.int64)) | 1 << 15)
    status |= (rivals == batch.defender[rows]) << 27
    status *= outlook.rival_counts > 0
    # A clue about a strength that nobody can hold any longer is only noise.
    telling = outlook.rival_clues & ((packed.ranks_in(outlook.unseen) & ONE_OF_EACH) * 15 | ~NATURALS)
    width = _STATUS_BITS + _GENERAL_STATUS * general
    return np.concatenate([packed.bits(telling.T, clues.CLUE_BITS), packed.bits(status.T, width)], axis=2)
