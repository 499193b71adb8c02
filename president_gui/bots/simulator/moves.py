"""The legal moves in many deals at once, and the loop that plays them out."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.packed import JOKERS, NATURAL_CARDS, SUBSETS, Floats, Ints
from president_gui.bots.simulator.piles import Edges, PileGraph, Trait


class Moves(NamedTuple):
    """The moves open in some rows, listed one decision after another."""

    rows: Ints  # by decision
    starts: Ints  # by decision: its first move
    decision: Ints  # by move: whose it is
    edges: Ints  # by move: what it counts as, in the graph of piles
    cards: Ints  # by move: what leaves the hand, packed

    @property
    def lengths(self) -> Ints:
        lengths: Ints = np.append(self.starts[1:], len(self.edges)) - self.starts
        return lengths

    def of(self, decisions: Ints) -> tuple["Moves", Ints]:
        """The moves of only these decisions, and where each of them is in this list."""
        places, decision, starts = packed.spread(self.starts[decisions], self.lengths[decisions])
        return Moves(self.rows[decisions], starts, decision, self.edges[places], self.cards[places]), places

    def best(self, scores: Floats) -> Ints:
        return best_of_each(scores, self.decision, self.starts)


Chooser = Callable[[Batch, Moves], Ints]  # for each decision, the place of its move in the list


def best_of_each(scores: Floats, decision: Ints, starts: Ints) -> Ints:
    """For each decision, the index of its highest score."""
    best = np.flatnonzero(scores == np.maximum.reduceat(scores, starts)[decision])
    first: Ints = best[np.searchsorted(best, starts)]
    return first


def advance(batch: Batch, choose: Chooser) -> bool:
    """Make one move in every unfinished row, asking only about real choices. False if all are over."""
    rows = batch.unfinished()
    if not len(rows):
        return False
    moves = legal_moves(batch, rows)
    picks, real = moves.starts.copy(), np.flatnonzero(moves.lengths > 1)
    if len(real):
        choices, places = moves.of(real)
        picks[real] = places[choose(batch, choices)]
    batch.step(rows, moves.edges[picks], moves.cards[picks])
    return True


def play_out(batch: Batch, choose: Chooser) -> None:
    while advance(batch, choose):
        pass


def legal_moves(batch: Batch, rows: Ints) -> Moves:
    """Every choice in these unfinished rows. Where suits do not matter, the lowest ones are played first."""
    graph, hand = batch.graph, batch.hands[rows, batch.turn[rows]]
    edges, decision, _ = graph.edges_from(batch.pile[rows])
    table = graph.edges
    held = (hand if graph.suited else packed.sets_in(hand))[decision]
    if graph.has_jokers and not graph.suited:
        held = np.where(table.traits[edges] & Trait.NAMES_SUIT, hand[decision], held)
    if graph.has_jokers:
        jokers, most = jokers_needed(table, edges, held)
        possible = jokers <= most
    else:
        possible = table.cards[edges] & ~held == 0
    if batch.rules.pass_lead:
        possible &= (table.size[edges] > 0) | batch.may_pass(rows)[decision]
    kept = np.flatnonzero(possible)
    edges, decision = edges[kept], decision[kept]

    cards = table.cards[edges] & held[kept]
    if not graph.suited:
        shift = 4 * table.rank[edges]
        lowest = SUBSETS[hand[decision] >> shift & 15, np.bitwise_count(cards), 0] << shift
        cards = np.where(table.traits[edges] & Trait.NAMES_SUIT, cards, lowest)
    if graph.has_jokers:
        source, cards, used = _with_spare_jokers(graph, cards, jokers[kept], most[kept])
        edges, decision = edges[source], decision[source]
        cards |= SUBSETS[hand[decision] >> NATURAL_CARDS, used, 0] << NATURAL_CARDS
    if batch.rules.must_open:
        kept = np.flatnonzero(batch.must_play[rows][decision] & ~cards == 0)
        edges, decision, cards = edges[kept], decision[kept], cards[kept]
    return Moves(rows, np.searchsorted(decision, np.arange(len(rows))), decision, edges, cards)


def jokers_needed(table: Edges, edges: Ints, held: Ints) -> tuple[Ints, Ints]:
    """For each edge, how few jokers it takes with these cards, and how many of theirs it could take."""
    needed = np.bitwise_count(table.cards[edges] & ~held) + table.jokers[edges]
    return needed, np.minimum(np.bitwise_count(held & JOKERS), table.most_jokers[edges])


def _with_spare_jokers(graph: PileGraph, cards: Ints, jokers: Ints, most: Ints) -> tuple[Ints, Ints, Ints]:
    """Add the plays in which jokers stand for cards that are held: which play each was, and its cards."""
    source, droppable = np.arange(len(cards)), cards
    found = [(source, cards, jokers)]
    while len(spare := np.flatnonzero(jokers < most[source])):
        marks = np.flatnonzero(packed.bits(droppable[spare], 64).view(np.bool_))
        parent, card = spare[marks >> 6], 1 << (marks & 63)
        if not graph.suited:
            highest = cards[parent] < 2 * card
            parent, card = parent[highest], card[highest]
        source, cards, jokers = source[parent], cards[parent] ^ card, jokers[parent] + 1
        droppable = cards & card - 1
        found.append((source, cards, jokers))
    if len(found) == 1:
        return found[0]
    source, cards, jokers = map(np.concatenate, zip(*found, strict=True))
    order = source.argsort(kind="stable")
    return source[order], cards[order], jokers[order]
