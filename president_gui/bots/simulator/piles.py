"""The engine's answers about plays, as tables: a graph whose nodes are piles and whose edges are moves.

A pile's edges are asked of the engine when play first reaches it, so a single decision costs little and
nothing here knows a rule. Numbers depend on the order in which piles were met; the order of edges does not.

A strength is counted in the order that outlasts the pile. While jacks have turned it back, a 4 is still a
weak card to be left with, though it may be hard to beat just now.
"""

import threading
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from president_gui.bots.card_bits import pack
from president_gui.bots.simulator import clues, packed
from president_gui.bots.simulator.packed import JOKER, NATURAL_CARDS, STRENGTHS, TOP, Flags, Floats, Ints
from president_gui.engine import pile as engine
from president_gui.engine.cards import Card
from president_gui.engine.pile import PileState
from president_gui.engine.plays import LONE_JOKER, Play, single
from president_gui.engine.rules import Rules

EMPTY, EXCHANGE = 0, 2  # EMPTY + 1 is a lead during a revolution
NO_RANK = 15  # of a pass
JOKER_BEATER = 4 * (JOKER + 1)  # in `beaten_by`: any card that beats a lone joker
_SECOND_JOKER = 2 << NATURAL_CARDS


class Trait:
    """Bits that describe an edge. A pile has only RUN, LOCKED, STACKED and JACK_BACK."""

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
    JACK_BACK = 4096  # of an edge: the pile that it leaves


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
    revolution: Ints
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
        self.rules, self.ladder = rules, rules.ladder
        self.has_jokers, self.has_wild_jokers = rules.joker_count > 0, rules.wild_jokers > 0
        self.has_runs, self.has_locks = rules.runs != "no", rules.suit_lock
        names_a_card = rules.highest_card is not None or rules.must_open
        self.suited = self.has_runs or self.has_locks or names_a_card
        self._shapes = _shapes(rules, self.suited)
        # All that could go on a play of each size.
        self._sized = {
            size: [shape for shape in self._shapes if shape.play.size in engine.answer_sizes(rules, size)]
            for size in {shape.play.size for shape in self._shapes}
        }
        self._edges, self._piles = _Columns(len(Edges._fields)), _Columns(len(Piles._fields))
        self._lock = threading.Lock()
        self.states = [PileState(), PileState(reversed=True), PileState()]
        self._numbers = {state: number for number, state in enumerate(self.states[:EXCHANGE])}
        self._piles.extend([self._pile_row(state) for state in self.states])
        self._by_play: dict[int, dict[object, Edge]] = {}
        self._beaten_by: dict[tuple[bool, bool], Floats] = {}
        self.edges, self.piles = Edges(*self._edges.data), Piles(*self._piles.data)

        # Packed cards; the last two by whether the order is reversed.
        self.top_card = self.pack(filter(None, [rules.highest_card]))
        on_joker = PileState(LONE_JOKER)
        self.joker_beaters = self.pack(c for c in rules.cards if engine.answers(rules, on_joker, single(c)))
        led = [{c: engine.effects(rules, lead, single(c)) for c in rules.cards} for lead in self.states[:2]]
        self.clearing = np.array([self.pack(c for c in does if does[c].clears) for does in led])
        self.forbidden = np.array([self.pack(c for c in does if does[c].demotes) for does in led])

    def pack(self, cards: Iterable[Card]) -> int:
        return pack(cards, self.ladder)

    def by_strength(self, words: Ints, reverse: Flags) -> Ints:
        return packed.by_strength(words, reverse, self.ladder.bottom)

    def as_played_alone(self, cards: Ints, reverse: Flags) -> Ints:
        """By strength, with the `top_card` in the place of the second joker."""
        if self.top_card:
            cards = np.where(cards & self.top_card, cards ^ self.top_card | _SECOND_JOKER, cards)
        return self.by_strength(cards, reverse)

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

    def beaten_by(self, revolution: bool, jack_back: bool = False) -> Floats:
        """1 where a set goes on another. Each is indexed by 4 times its strength plus its size less one."""
        if (revolution, jack_back) not in self._beaten_by:
            plays = [engine.counted(self.rules, shape.play) for shape in reversed(self._shapes)]
            sets = {
                4 * self._strength(play, revolution) + play.size - 1: play
                for play in plays
                if play.kind != "run" and play.size <= 4
            }
            table = np.zeros((64, 64), dtype=np.float32)
            before = PileState(reversed=revolution != jack_back, jack_back=jack_back)
            for led, play in sets.items():
                state = engine.pile_after(self.rules, before, play)
                if state.top:
                    beaters = [at for at, other in sets.items() if engine.answers(self.rules, state, other)]
                    table[beaters, led] = 1
                    table[JOKER_BEATER, led] = led == 4 * JOKER
            self._beaten_by[revolution, jack_back] = table
        return self._beaten_by[revolution, jack_back]

    def _key(self, play: Play | None) -> object:
        return play and ((play[:4], play.run) if self.suited else play[:3])

    def _strength(self, play: Play, revolution: bool) -> int:
        return max(0, engine.counted(self.rules, play).strength(self.ladder, revolution))

    def _rank(self, play: Play) -> int:
        return max(0, play.place(self.ladder))

    def _pile_row(self, state: PileState) -> tuple[int, ...]:
        top = state.top
        if top is None:
            return 0, 0, state.revolution, 0, 0, 0
        traits = (
            Trait.RUN * (top.kind == "run")
            | Trait.LOCKED * (state.lock != 0)
            | Trait.STACKED * (state.streak > top.size)
            | Trait.JACK_BACK * state.jack_back
        )
        return 0, 0, state.revolution, self._pile_strength(state), top.size, traits

    def _pile_strength(self, state: PileState) -> int:
        return 0 if state.top is None else max(0, state.top.strength(self.ladder, state.revolution))

    def _number(self, state: PileState) -> int:
        if state not in self._numbers:
            self._numbers[state] = len(self.states)
            self.states.append(state)
            self._piles.extend([self._pile_row(state)])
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
            self._key(play): (
                cards,
                play.jokers,
                most,
                self._rank(play),
                self._strength(play, False),
                1,
                Trait.GIFT,
                EXCHANGE,
                0,
            )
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
            if state.top and state.top.kind == "set" and not state.lock and not state.jack_back:
                least = self._pile_strength(state) + 1
                clue = clues.of_pass(least, state.top.size, state.revolution, self.ladder.bottom)
            rows[None] = (0, 0, 0, NO_RANK, NO_RANK, 0, 0, pile, clue)
        return rows

    def _play_row(self, state: PileState, shape: _Shape) -> tuple[int, ...]:
        rules, (play, cards, most), top = self.rules, shape, state.top
        counted = engine.counted(rules, play)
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
            | Trait.MATCHES * (top is not None and top.rank == counted.rank)
            | Trait.NAMES_SUIT * (not self.suited and play.size == 1 and play.suits > 1)
            | Trait.JACK_BACK * after.jack_back
        )
        strength, clue, bottom = self._strength(play, state.revolution), 0, self.ladder.bottom
        if counted.kind == "set":
            # Under a lock, after jacks or on a joker, the ranks in between were no choice at all.
            unfree = state.lock or state.jack_back
            least = bottom if top is None else STRENGTHS if unfree else self._pile_strength(state) + 1
            clue = clues.of_set(least, top.size if top else 0, strength, play.size, state.revolution, bottom)
        return (
            cards,
            play.jokers,
            most,
            self._rank(play),
            strength,
            play.size,
            traits,
            self._number(after),
            clue,
        )


@lru_cache(maxsize=16)
def graph_of(rules: Rules) -> PileGraph:
    return PileGraph(rules)


def _shapes(rules: Rules, suited: bool) -> list[_Shape]:
    """Where suits do not matter, a set comes only in the first of them, but a single comes in each."""
    shapes: dict[Play, _Shape] = {}
    ladder = rules.ladder
    for play in engine.all_plays(rules):
        if suited or play.size == 1 or play.suits & play.suits + 1 == 0:
            if known := shapes.get(key := play._replace(jokers=0)):
                shapes[key] = known._replace(most_jokers=play.jokers)
            else:
                places = [place for place in map(ladder.place, play.ranks) if ladder.bottom <= place <= TOP]
                shapes[key] = _Shape(play, sum(play.suits << 4 * place for place in places), play.jokers)
    return list(shapes.values())
