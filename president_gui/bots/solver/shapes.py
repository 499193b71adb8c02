"""The engine's plays as bits, and which of them some cards can make.

A *holding* is an int with four bits a rank, the jokers last. Where the rules tell the suits of a rank
apart, each bit is a card. Elsewhere the lowest n are set for n cards, so that equal hands are equal ints.
A *shape* is a play without what the rules ignore. Each has a bit, so an int can also be a set of shapes.
"""

from collections.abc import Iterable
from functools import reduce
from itertools import accumulate, combinations, product
from operator import or_

from president_gui.engine.cards import JOKER, JOKERS, RANKS, Card
from president_gui.engine.pile import all_plays, essence
from president_gui.engine.plays import Play, play_of, suits_in
from president_gui.engine.rules import Rules

_JOKER_SHIFT = 4 * JOKER
_NATURALS = (1 << _JOKER_SHIFT) - 1
_JOKERS = 3 << _JOKER_SHIFT
_COUNTED = (0,)  # the only way to spend cards whose suits do not matter


def rank_bits(rank: int) -> int:
    return 15 << 4 * rank


def _faces(play: Play) -> int:
    """The real cards that a play stands for."""
    return sum(play.suits << 4 * rank for rank in play.ranks if 0 <= rank < len(RANKS))


class Shape:
    __slots__ = ("_counted", "_faces", "_naturals", "_spends", "bit", "play", "span")

    def __init__(self, bit: int, plays: list[Play], suited: int) -> None:
        self.bit, self.play = bit, plays[0]
        self._naturals = self.play.size - self.play.jokers
        self._faces = [_faces(play) for play in plays]
        self._counted = not self._faces[0] & suited
        self.span = self._faces[0] if self.play.kind == "run" else rank_bits(self.play.rank) & _NATURALS
        self._spends: dict[int, tuple[int, ...]] = {}

    def needs(self) -> list[tuple[int, int]]:
        """Each set of cards that it can be made from, with how many of them it takes."""
        return [(faces, self._naturals) for faces in ([self.span] if self._counted else self._faces)]

    def spends(self, held: int) -> tuple[int, ...]:
        """Each choice of natural cards that makes this shape, from a holding that has it."""
        if self._counted:
            return _COUNTED
        held &= self.span
        if held not in self._spends:
            choices = (combinations(_bits(held & faces), self._naturals) for faces in self._faces)
            self._spends[held] = tuple(dict.fromkeys(sum(cards) for each in choices for cards in each))
        return self._spends[held]

    def taken_from(self, held: int, spend: int) -> int:
        """The holding without as much of this play as it has."""
        if self._counted:
            span = self.span
            held = held & ~span | (held & span) >> self._naturals & span
        else:
            held &= ~spend
        if jokers := self.play.jokers:
            held = held & _NATURALS | held >> jokers & _JOKERS
        return held


def _bits(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return bits


class _Family(dict[int, int]):
    """The sets of one rank or the runs of one suit, by holding. Few cards count, so most are soon known."""

    def __init__(self, shapes: list[Shape]) -> None:
        self.span = reduce(or_, [shape.span for shape in shapes], _JOKERS)
        # By jokers held, by cards that matter, and by how many of those are held: the shapes made.
        self._made: list[dict[int, list[int]]] = [{} for _ in range(len(JOKERS) + 1)]
        for shape in shapes:
            for (faces, naturals), made in product(shape.needs(), self._made[shape.play.jokers :]):
                by_count = made.setdefault(faces, [0] * (faces.bit_count() + 1))
                for count in range(naturals, len(by_count)):
                    by_count[count] |= shape.bit

    def __missing__(self, held: int) -> int:
        made = 0
        for faces, by_count in self._made[(held & _JOKERS).bit_count()].items():
            made |= by_count[(held & faces).bit_count()]
        self[held] = made
        return made


class Shapes:
    """Every shape of one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        alike: dict[Play, list[Play]] = {}
        for play in all_plays(rules):
            alike.setdefault(self._key(play), []).append(play)
        self.suited = 0  # the bits of the ranks whose suits matter
        for key in alike:
            if key.suits:
                self.suited |= _faces(key._replace(suits=15))
        self._by_key = {key: Shape(1 << at, alike[key], self.suited) for at, key in enumerate(alike)}
        self._all = list(self._by_key.values())
        self.of_size = [0] * (len(rules.cards) + 1)
        self.runs = 0
        families: dict[tuple[int, int], list[Shape]] = {}
        for shape in self._all:
            play = shape.play
            self.of_size[play.size] |= shape.bit
            self.runs |= shape.bit if play.kind == "run" else 0
            families.setdefault((-1, play.suits) if play.kind == "run" else (play.rank, 0), []).append(shape)
        # By hand size, the shapes that are small enough to come from that hand.
        self.fitting = list(accumulate(self.of_size))
        self._families = list(map(_Family, families.values()))
        self._made: dict[int, int] = {}
        self._wholes: dict[tuple[int, int], Shape] = {}

    def _key(self, play: Play) -> Play:
        suits = play.suits if play.kind == "run" else essence(self._rules, play).suits
        return Play(play.kind, play.rank, play.size, suits, play.jokers, play.run)

    def of(self, play: Play) -> Shape:
        return self._by_key[self._key(play)]

    def among(self, shapes: int) -> list[Shape]:
        found = []
        while shapes:
            found.append(self._all[shapes.bit_length() - 1])
            shapes ^= found[-1].bit
        return found

    def holding(self, cards: Iterable[Card]) -> int:
        held = 0
        for rank, suit in cards:
            lowest = 1 << 4 * rank
            held |= lowest << suit if lowest & self.suited else (held << 1 & 15 * lowest) | lowest
        return held

    def made_from(self, held: int) -> int:
        """The shapes that a holding can make."""
        made = self._made.get(held)
        if made is None:
            made = 0
            for family in self._families:
                made |= family[held & family.span]
            self._made[held] = made
        return made

    def whole_ranks(self, held: int) -> list[Shape]:
        """For each rank held, and for the jokers, the play of all its cards."""
        return [self._whole(rank, cards) for rank in range(JOKER + 1) if (cards := held >> 4 * rank & 15)]

    def _whole(self, rank: int, suits: int) -> Shape:
        if (rank, suits) not in self._wholes:
            cards = tuple([Card(rank, suit) for suit in suits_in(suits)])
            play = play_of(cards)
            assert play is not None
            self._wholes[rank, suits] = self.of(play)
        return self._wholes[rank, suits]

    def trim_memory(self, most: int) -> None:
        for known in (self._made, *self._families):
            if len(known) > most:
                known.clear()
