"""What a network is shown of each move: its effects, its chance to stand, and the hand that it leaves."""

from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from president_gui.bots.card_bits import MOST_CARDS
from president_gui.bots.simulator import clues, packed
from president_gui.bots.simulator.batch import Batch, clockwise
from president_gui.bots.simulator.moves import Moves, jokers_needed
from president_gui.bots.simulator.packed import (
    JOKER,
    JOKERS,
    NATURALS,
    ONE_OF_ALL,
    ONE_OF_EACH,
    STRENGTHS,
    TOP,
    Bytes,
    Flags,
    Floats,
    Ints,
)
from president_gui.bots.simulator.piles import JOKER_BEATER, NO_RANK, Trait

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


CLASSIC, GENERAL = 64, 104  # inputs

_BEATABLE = (np.arange(KINDS) % LEVELS > 0).astype(np.float32)
_WEAK = (np.arange(KINDS) % LEVELS > 2).astype(np.float32)
# By strength: which of the thirteen a move is, with jokers counted among the top cards, or else a pass.
_STRENGTH_NAMES = np.eye(STRENGTHS + 1, dtype=np.float32)[:, [*range(STRENGTHS), TOP, STRENGTHS, STRENGTHS]]
_SIZE_NAMES = np.eye(5, dtype=np.float32)[1:]
_NAMED = len(_STRENGTH_NAMES) + len(_SIZE_NAMES)
_FROM_STRENGTH = np.array([packed.span(strength, JOKER + 1) for strength in range(NO_RANK + 2)])
_HIGHER_CARDS = np.array([[packed.span(low, STRENGTHS)] for low in (3, 6, 9, TOP - 1)])


class _Answers(NamedTuple):
    """By move, the plays that could be made on it. Only worked out for runs and locked piles."""

    danger: Floats
    own: Flags  # the player holds one
    own_is_best: Flags  # that no unseen one could beat


class Options:
    """Arrays by legal move."""

    def __init__(self, outlook: Outlook, moves: Moves) -> None:
        self.outlook, self.moves, self.graph = outlook, moves, outlook.batch.graph
        table, edges, decision = self.graph.edges, moves.edges, moves.decision
        self.strength, self.size, self.traits = table.strength[edges], table.size[edges], table.traits[edges]
        self.giving = self.has(Trait.GIFT)
        self.playing = (self.size > 0) & ~self.giving
        self.rest_by_rank = outlook.hand_by_rank[decision] ^ moves.cards
        self.rest = self.graph.as_played_alone(self.rest_by_rank, outlook.reversed[decision])
        self.reversed_after = outlook.reversed[decision] ^ self.has(Trait.REVERSES)
        self.forbidden = self.graph.forbidden[self.reversed_after.astype(np.int64)]
        self.kinds = outlook.kinds(self.rest, decision).astype(np.float32)
        self.left = packed.count(self.rest >> 4 * self.strength & 15)
        self.danger = danger_of(outlook.danger_now, decision, self.strength, self.size)
        self.answers = _Answers(self.danger, *np.zeros((2, len(edges)), dtype=np.bool_))
        if self.graph.suited:
            self._count_answers(np.flatnonzero(self.playing & self.has(Trait.RUN | Trait.LOCKED)))
        self.danger *= ~self.has(Trait.CLEARS)

    def has(self, traits: int) -> Flags:
        found: Flags = self.traits & traits != 0
        return found

    @property
    def strands(self) -> Flags:
        """Whether every card left would demote a player who went out on it."""
        stranded: Flags = (self.rest != 0) & (self.rest_by_rank & ~self.forbidden == 0)
        return stranded

    def _count_answers(self, places: Ints) -> None:
        """Where suits matter, danger is counted play by play from the graph of piles."""
        places = places[self.traits[places] & Trait.CLEARS == 0]
        if not len(places):
            return
        outlook, decision = self.outlook, self.moves.decision[places]
        edges, which, starts = self.graph.edges_from(self.graph.edges.next[self.moves.edges[places]])
        table = self.graph.edges
        size, height = table.size[edges], table.strength[edges] + 1
        needed, most = jokers_needed(table, edges, outlook.unseen_by_rank[decision][which])
        theirs = (needed <= most) & (size > 0)
        needed, most = jokers_needed(table, edges, self.rest_by_rank[places][which])
        mine = (needed <= most) & (size > 0)

        counts, wanted = outlook.rival_counts[:, decision], self.size[places]
        together = ((counts / outlook.hidden[decision]) ** wanted * (counts >= wanted)).sum(axis=0)
        alone = outlook.in_hands[decision]
        self.danger[places] = np.add.reduceat(
            theirs * np.where(size == 1, alone[which], together[which]), starts
        )
        my_best, their_best = (np.maximum.reduceat(height * held, starts) for held in (mine, theirs))
        self.answers.own[places], self.answers.own_is_best[places] = my_best > 0, my_best > their_best


def describe(outlook: Outlook, moves: Moves, general: bool) -> Floats:
    """By move and input."""
    options = Options(outlook, moves)
    columns = _classic(options) + (_effects(options) + _plan(options) + _regional(options) if general else [])
    inputs = np.empty((GENERAL if general else CLASSIC, len(moves.edges)), dtype=np.float32)
    inputs[: len(_STRENGTH_NAMES)] = _STRENGTH_NAMES.take(options.strength, axis=1)
    inputs[len(_STRENGTH_NAMES) : _NAMED] = _SIZE_NAMES.take(options.size, axis=1, mode="clip")
    np.multiply(options.kinds, 0.5, out=inputs[_NAMED : _NAMED + KINDS])
    for index, column in zip(range(_NAMED + KINDS, len(inputs)), columns, strict=True):
        inputs[index] = column
    return inputs.T


def _classic(options: Options) -> list[ArrayLike]:
    outlook, decision = options.outlook, options.moves.decision
    strength, size, left, playing = options.strength, options.size, options.left, options.playing
    danger, spends = options.danger, options.size > 0
    groups, beatable = options.kinds.sum(axis=0), _BEATABLE @ options.kinds
    stronger = np.bitwise_count(options.rest & _FROM_STRENGTH[strength + 1])
    weaker = np.bitwise_count(options.rest & ~_FROM_STRENGTH[strength]) * spends

    rival_counts = outlook.rival_counts.take(decision, axis=1)
    could_go_out = (rival_counts == size) & playing
    kind_of_pass = np.where(size == 1, clues.PASSED_SINGLE, clues.PASSED_PAIR) << 4 * strength + 4
    declined = outlook.rival_clues.take(decision, axis=1) & (kind_of_pass & NATURALS) != 0
    contenders = ((rival_counts >= size) & ~declined).sum(axis=0) * (danger > 0)
    demotes = np.where(options.moves.cards & JOKERS, Trait.DEMOTES_WITH_JOKER, Trait.DEMOTES) & options.traits
    return [
        options.giving,
        left == 1,
        left == 2,
        left == 3,
        strength * spends / np.float32(TOP),
        playing * np.exp(-danger),
        playing & (danger == 0),
        np.log1p(danger) / 2,
        outlook.share_above.take(16 * decision + strength),
        (left > 0) * np.exp(-danger_of(outlook.danger, decision, strength, left)),
        stronger / np.float32(5),
        weaker / np.float32(5),
        spends & (stronger == 0),
        spends & (weaker == 0),
        groups / 5,
        groups == 0,
        groups <= 1,
        groups <= 2,
        beatable <= 1,
        beatable <= 2,
        playing & (danger == 0) & (beatable <= 1),
        could_go_out[0],
        could_go_out.any(axis=0),
        contenders / np.float32(3),
        playing & (contenders == 0),
        playing & (contenders <= 1),
        options.has(Trait.CLEARS),
        options.has(Trait.MATCHES),
        options.has(Trait.REVERSES),
        (options.rest == 0) & (demotes != 0),
        options.strands,
    ]


def _effects(options: Options) -> list[ArrayLike]:
    outlook, moves, graph, batch = options.outlook, options.moves, options.graph, options.outlook.batch
    decision, playing, rest = moves.decision, options.playing, options.rest
    still_in = batch.locked_out[outlook.rows] >> outlook.rivals & 1 == 0
    asked = ((outlook.rival_counts * still_in).sum(axis=0) / outlook.hidden).astype(np.float32)[decision]
    spent = outlook.hand[decision] ^ rest
    jokers = np.bitwise_count(spent & JOKERS)
    suits = ONE_OF_EACH * ((spent & NATURALS) >> 4 * options.strength & 15)
    touched = packed.ranks_in(spent & NATURALS)
    broken = np.bitwise_count(touched & packed.ranks_in(rest))
    return [
        options.has(Trait.RUN),
        options.strength == JOKER,
        options.size > 4,
        jokers,
        (jokers > 0) & (broken > 0),
        broken / np.float32(2),
        (np.bitwise_count(touched) - broken) / np.float32(2),
        options.has(Trait.SKIPS),
        options.has(Trait.LOCKS),
        playing & options.has(Trait.LOCKED),
        playing * np.exp(-options.danger * asked),
        options.answers.own,
        options.answers.own_is_best,
        playing & graph.has_locks & (rest & suits > outlook.unseen[decision] & suits),
        (options.size == 0) & (batch.graph.piles.size[outlook.pile] == 0)[decision],
        moves.cards & batch.lead_card[outlook.rows][decision] != 0,
        (moves.cards & graph.joker_beaters != 0) & (outlook.unseen & JOKERS != 0)[decision],
    ]


def _plan(options: Options) -> list[ArrayLike]:
    """The hand that is left, with its runs and jokers, and in the order that the move leaves in force."""
    graph, decision, rest = options.graph, options.moves.decision, options.rest
    jokers = np.bitwise_count(rest & JOKERS)
    in_runs, kinds = packed.in_runs(rest) * graph.has_runs, options.kinds
    saved = turns_saved(rest, in_runs)
    if len(better := np.flatnonzero(saved)):
        kinds = kinds.copy()
        kinds[:, better] = options.outlook.kinds((rest ^ in_runs)[better], decision[better])
    ranks = np.bitwise_count(packed.ranks_in(rest & NATURALS))
    turns = ranks - saved + (jokers > 0) * ((ranks == 0) | (not graph.has_wild_jokers))
    beatable = _BEATABLE @ kinds

    # Two lone cards of a suit that a joker would make into a run.
    lone = rest & 15 * (packed.whole_sets(rest) & ONE_OF_EACH) & ~in_runs
    gapped = (lone & (lone >> 4 | lone >> 8) != 0) & (jokers > 0) & (graph.has_runs and graph.has_wild_jokers)
    after = graph.by_strength(rest, options.has(Trait.REVERSES))
    height = _height(after)
    clearing = graph.clearing[options.reversed_after.astype(np.int64)]
    endings = np.bitwise_count(packed.ranks_in(options.rest_by_rank & ~options.forbidden))
    return [
        jokers > 0,
        jokers > 1,
        np.bitwise_count(in_runs & ~(in_runs << 4)),
        saved / np.float32(2),
        gapped,
        turns / np.float32(5),
        turns <= 1,
        turns <= 2,
        beatable / 5,
        beatable <= 1,
        _WEAK @ kinds / 3,
        options.playing & (options.danger == 0) & (beatable <= 1),
        height / 4 / np.maximum(np.bitwise_count(rest), 1),
        (height - _height(rest)) / 8,
        np.bitwise_count(options.rest_by_rank & clearing) / np.float32(2),
        np.bitwise_count(packed.ranks_in(options.rest_by_rank & options.forbidden)) / np.float32(2),
        (endings == 1) & (options.rest_by_rank & options.forbidden != 0),
        (packed.whole_sets(rest) & 8 * ONE_OF_EACH != 0) & options.outlook.batch.rules.revolution,
        (packed.sets_in(rest) & 4 * ONE_OF_EACH != 0) & (jokers > 0) & graph.has_wild_jokers,
    ]


def _regional(options: Options) -> list[ArrayLike]:
    graph, outlook, decision = options.graph, options.outlook, options.moves.decision
    on_pile = graph.piles.size[outlook.pile][decision]
    return [
        options.has(Trait.JACK_BACK),
        options.playing & (options.has(Trait.JACK_BACK) != outlook.jack_back[decision]),
        (on_pile > 0) & (options.size > on_pile),
        options.moves.cards & graph.top_card != 0,
    ]


def _height(hands: Ints) -> Floats:
    """The strength of each hand's natural cards, counting from 0 to 4 for each."""
    total: Floats = np.bitwise_count(hands & _HIGHER_CARDS).sum(axis=0, dtype=np.float32)
    return total


def turns_saved(hands: Ints, in_runs: Ints) -> Bytes:
    """How many fewer plays each hand takes if these cards go as runs; 0 if that would take more."""
    as_sets = np.bitwise_count(packed.ranks_in(hands))
    as_runs = np.bitwise_count(packed.ranks_in(hands ^ in_runs)) + np.bitwise_count(in_runs & ~(in_runs << 4))
    saved: Bytes = as_sets - np.minimum(as_sets, as_runs)
    return saved
