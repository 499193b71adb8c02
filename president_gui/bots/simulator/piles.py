"""The engine's answers about plays, as tables: a graph whose nodes are piles and whose edges are moves.

A pile's edges are asked of the engine when play first reaches it, so a single decision costs little and
nothing here knows a rule. Numbers depend on the order in which piles were met; the order of edges does not.
"""

import threading
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from president_gui.bots.card_bits import pack
from president_gui.bots.simulator import clues, packed
from president_gui.bots.simulator.packed import JOKER, STRENGTHS, TOP, Floats, Ints
from president_gui.engine import pile as engine
from president_gui.engine.cards import Card
from president_gui.engine.pile import PileState
from president_gui.engine.plays import Play, play_of, suits_in
from president_gui.engine.rules import Rules

EMPTY, EXCHANGE = 0, 2  # EMPTY + 1 is a lead during a revolution
NO_RANK = 15  # of a pass
JOKER_BEATER = 4 * (JOKER + 1)  # in `beaten_by`: any card that beats a lone joker


class Trait:
    """Bits that describe an edge. A pile has only the first three."""

    RUN = 1
    LOCKED = 2  # of an edge: the pile that it leaves
    STACKED = 4  # more cards of the top rank lie below the top play
    CLEARS = 8
    SKIPS = 16
    REVERSES = 32
    LOCKS = 64
    DEMOTES = 128
    DEMOTES_WITH_JOKER = 256
    MATCHES = 512
    GIFT = 1024
    NAMES_SUIT = 2048  # takes that very card, in a game where suits do not otherwise matter


class Edges(NamedTuple):
    """By edge. Where suits do not matter, `cards` has the first few suits, to compare with `sets_in`."""

    cards: Ints  # packed: the natural cards that make the play, for some of which jokers may stand
    jokers: Ints  # that it takes besides
    most_jokers: Ints
    rank: Ints
    strength: Ints  # of its weakest card, in the order before the move
    size: Ints
    traits: Ints
    next: Ints  # the pile that it leaves
    clue: Ints


class Piles(NamedTuple):
    """By pile."""

    first: Ints  # edge
    length: Ints  # 0 until explored
    reversed: Ints
    strength: Ints
    size: Ints
    traits: Ints


class Edge(NamedTuple):
    """What following a single deal needs of an edge, as plain numbers."""

    number: int
    rank: int
    size: int
    next: int
    clue: int


class _Shape(NamedTuple):
    play: Play  # with as few jokers as it can have
    cards: int
    most_jokers: int


class _Columns:
    """A table that grows by rows."""

    def __init__(self, width: int) -> None:
        self.data, self.used = np.zeros((width, 256), dtype=np.int64), 0

    def extend(self, rows: list[tuple[int, ...]]) -> None:
        while self.used + len(rows) > self.data.shape[1]:
            self.data = np.hstack([self.data, np.zeros_like(self.data)])
        self.data[:, self.used : self.used + len(rows)] = np.array(rows, dtype=np.int64).T
        self.used += len(rows)


class PileGraph:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.has_jokers, self.has_wild_jokers = rules.joker_count > 0, rules.wild_jokers > 0
        self.has_runs, self.has_locks = rules.runs != "no", rules.suit_lock
        self.suited = self.has_runs or self.has_locks
        self._shapes = _shapes(rules, self.suited)
        # All that could go on a play of each size, as the engine assumes when it lists plays.
        self._sized = {
            size: [shape for shape in self._shapes if shape.play.size in (1, size)]
            for size in {shape.play.size for shape in self._shapes}
        }
        self._edges, self._piles = _Columns(len(Edges._fields)), _Columns(len(Piles._fields))
        self._lock = threading.Lock()
        self.states = [PileState(), PileState(reversed=True), PileState()]
        self._numbers = {state: number for number, state in enumerate(self.states[:EXCHANGE])}
        self._piles.extend([_pile_row(state) for state in self.states])
        self._by_play: dict[int, dict[object, Edge]] = {}
        self._beaten_by: dict[bool, Floats] = {}
        self.edges, self.piles = Edges(*self._edges.data), Piles(*self._piles.data)

        # Packed cards; the last two by whether the order is reversed.
        singles = {card: play for card in rules.deck if (play := play_of((card,)))}
        on_joker = PileState(Play("jokers", JOKER, 1))
        self.joker_beaters = pack(c for c, play in singles.items() if engine.answers(rules, on_joker, play))
        led = [
            {c: engine.effects(rules, lead, play) for c, play in singles.items()} for lead in self.states[:2]
        ]
        self.clearing = np.array([pack(c for c in does if does[c].clears) for does in led])
        self.forbidden = np.array([pack(c for c in does if does[c].demotes) for does in led])

    def edges_from(self, piles: Ints) -> tuple[Ints, Ints, Ints]:
        """The edges of each pile in turn, which of the piles each is from, and where each pile's start."""
        if not (lengths := self.piles.length[piles]).all():
            for pile in set(piles[lengths == 0].tolist()):
                self._explore(pile)
            lengths = self.piles.length[piles]
        return packed.spread(self.piles.first[piles], lengths)

    def edge(self, pile: int, play: Play | None) -> Edge:
        """For a legal play, a card given as if it were played, or None for a pass."""
        if pile not in self._by_play:
            self._explore(pile)
        return self._by_play[pile][self._key(play)]

    def beaten_by(self, reverse: bool) -> Floats:
        """By answer and set led, each as 4 times its strength plus its size less one: 1 if it goes on it."""
        if reverse not in self._beaten_by:
            sets = {
                4 * _strength(play, reverse) + play.size - 1: play
                for play, _, _ in reversed(self._shapes)
                if play.kind != "run" and play.size <= 4
            }
            table = np.zeros((64, 64), dtype=np.float32)
            for led, play in sets.items():
                state = engine.pile_after(self.rules, PileState(reversed=reverse), play)
                if state.top:
                    table[
                        [at for at, other in sets.items() if engine.answers(self.rules, state, other)], led
                    ] = 1
                    table[JOKER_BEATER, led] = led == 4 * JOKER
            self._beaten_by[reverse] = table
        return self._beaten_by[reverse]

    def _key(self, play: Play | None) -> object:
        return play and play[: 4 if self.suited else 3]

    def _number(self, state: PileState) -> int:
        if state not in self._numbers:
            self._numbers[state] = len(self.states)
            self.states.append(state)
            self._piles.extend([_pile_row(state)])
        return self._numbers[state]

    def _explore(self, pile: int) -> None:
        with self._lock:
            if pile in self._by_play:
                return
            rows, first = self._gifts() if pile == EXCHANGE else self._moves(pile), self._edges.used
            self._edges.extend(list(rows.values()))
            self.edges, self.piles = Edges(*self._edges.data), Piles(*self._piles.data)
            self.piles.first[pile], self.piles.length[pile] = first, len(rows)
            self._by_play[pile] = {
                key: Edge(number, rank, size, after, clue)
                for number, (key, (_, _, _, rank, _, size, _, after, clue)) in enumerate(rows.items(), first)
            }

    def _gifts(self) -> dict[object, tuple[int, ...]]:
        return {
            self._key(play): (cards, play.jokers, most, play.rank, play.rank, 1, Trait.GIFT, EXCHANGE, 0)
            for play, cards, most in self._shapes
            if play.size == 1 and (self.suited or play.suits < 2)
        }

    def _moves(self, pile: int) -> dict[object, tuple[int, ...]]:
        state, rules, rows = self.states[pile], self.rules, dict[object, tuple[int, ...]]()
        for shape in self._sized[state.top.size] if state.top else self._shapes:
            if engine.answers(rules, state, shape.play) and (key := self._key(shape.play)) not in rows:
                rows[key] = self._play_row(state, shape)
        if state.top or rules.pass_lead:
            clue = 0
            if state.top and state.top.kind == "set" and not state.lock:
                clue = clues.of_pass(_strength(state.top, state.reversed) + 1, state.top.size, state.reversed)
            rows[None] = (0, 0, 0, NO_RANK, NO_RANK, 0, 0, pile, clue)
        return rows

    def _play_row(self, state: PileState, shape: _Shape) -> tuple[int, ...]:
        rules, (play, cards, most), top = self.rules, shape, state.top
        does, after = engine.effects(rules, state, play), engine.pile_after(rules, state, play)
        with_joker = engine.effects(rules, state, play._replace(jokers=most)) if most else does
        traits = (
            Trait.RUN * (play.kind == "run")
            | Trait.LOCKED * (after.lock != 0)
            | Trait.CLEARS * (does.clears is not None)
            | Trait.SKIPS * does.skips
            | Trait.REVERSES * does.reverses
            | Trait.LOCKS * does.locks
            | Trait.DEMOTES * (does.demotes is not None)
            | Trait.DEMOTES_WITH_JOKER * (with_joker.demotes is not None)
            | Trait.MATCHES * (top is not None and top.rank == play.rank)
            | Trait.NAMES_SUIT * (not self.suited and play.size == 1 and play.suits > 1)
        )
        strength, clue = _strength(play, state.reversed), 0
        if play.kind == "set":
            # Under a lock, or on a joker, the ranks in between were no choice at all.
            least = 0 if top is None else STRENGTHS if state.lock else _strength(top, state.reversed) + 1
            clue = clues.of_set(least, top.size if top else 0, strength, play.size, state.reversed)
        rank = max(play.rank, 0)
        return cards, play.jokers, most, rank, strength, play.size, traits, self._number(after), clue


@lru_cache(maxsize=16)
def graph_of(rules: Rules) -> PileGraph:
    return PileGraph(rules)


def _shapes(rules: Rules, suited: bool) -> list[_Shape]:
    """Where suits do not matter, a set comes only in the first of them, but a single comes in each."""
    shapes: dict[object, _Shape] = {}
    for play in engine.all_plays(rules):
        if suited or play.size == 1 or play.suits & play.suits + 1 == 0:
            if known := shapes.get(play[:4]):
                shapes[play[:4]] = known._replace(most_jokers=play.jokers)
            else:
                ranks = range(max(play.rank, 0), min(play.last_rank, TOP) + 1)
                cards = pack(Card(rank, suit) for rank in ranks for suit in suits_in(play.suits))
                shapes[play[:4]] = _Shape(play, cards, play.jokers)
    return list(shapes.values())


def _strength(play: Play, reverse: bool) -> int:
    if play.kind == "jokers":
        return JOKER
    return max(0, TOP - play.last_rank if reverse else play.rank)


def _pile_row(state: PileState) -> tuple[int, ...]:
    top = state.top
    if top is None:
        return 0, 0, state.reversed, 0, 0, 0
    traits = (
        Trait.RUN * (top.kind == "run")
        | Trait.LOCKED * (state.lock != 0)
        | Trait.STACKED * (state.streak > top.size)
    )
    return 0, 0, state.reversed, _strength(top, state.reversed), top.size, traits
