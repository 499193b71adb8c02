"""What some cards amount to when they are played together."""

from functools import lru_cache
from typing import Literal, NamedTuple

from president_gui.engine.cards import JOKER, RANKS, SUITS, Card, Cards
from president_gui.engine.ladder import BELOW_LADDER, LADDERS, Ladder

SHORTEST_RUN = 3

Kind = Literal["set", "run", "jokers"]


class StandIn(NamedTuple):
    """What a joker stands for. Unlike a card's, its rank may be BELOW_LADDER or ABOVE_LADDER."""

    rank: int
    suit: int

    def __str__(self) -> str:
        return f"-{RANKS}+"[self.rank - BELOW_LADDER] + SUITS[self.suit]

    def __repr__(self) -> str:
        return str(self)


# One for each joker in a play, X1's first, or empty if none is named. None is a joker yet to be named.
StandIns = tuple[StandIn | None, ...]


class Play(NamedTuple):
    """All that the rules ask about a play. Jokers count as what they stand for."""

    kind: Kind
    rank: int  # of a set; the first of a run; JOKER for jokers alone
    size: int
    suits: int = 0  # bit n is SUITS[n]; jokers alone have none
    jokers: int = 0
    run: tuple[int, ...] = ()  # the ranks of a run, from low to high

    @property
    def ranks(self) -> tuple[int, ...]:
        return self.run or (self.rank,)

    @property
    def last_rank(self) -> int:
        return self.ranks[-1]

    def has_rank(self, rank: int) -> bool:
        return self.kind != "jokers" and rank in self.ranks

    def place(self, ladder: Ladder) -> int:
        """Of its lowest card."""
        return min(map(ladder.place, self.run)) if self.run else ladder.place(self.rank)

    def strength(self, ladder: Ladder, reverse: bool) -> int:
        """Of its weakest card, in the usual order or the reversed one."""
        if not self.run:
            return ladder.strength(self.rank, reverse)
        return ladder.mirrored(self.place(ladder) + self.size - 1) if reverse else self.place(ladder)


LONE_JOKER = Play("jokers", JOKER, 1, 0, 1)


def single(card: Card) -> Play:
    return LONE_JOKER if card.rank == JOKER else Play("set", card.rank, 1, 1 << card.suit)


@lru_cache(maxsize=4096)
def run_of(ranks: tuple[int, ...], suits: int, jokers: int = 0) -> Play | None:
    """The run of these ranks, if they are in a row on any ladder. `legality` asks the ladder in force."""
    for ladder in LADDERS.values():
        if ladder.in_a_row(ranks):
            run = tuple(sorted(ranks, key=ladder.place))
            return Play("run", run[0], len(run), suits, jokers, run)
    return None


def run_from(ladder: Ladder, place: int, size: int, suits: int, jokers: int = 0) -> Play:
    run = run_of(tuple(map(ladder.rank_at, range(place, place + size))), suits, jokers)
    assert run is not None
    return run


def suits_in(mask: int) -> tuple[int, ...]:
    return tuple(suit for suit in range(len(SUITS)) if mask >> suit & 1)


def split_jokers(cards: Cards) -> tuple[Cards, Cards]:
    """The natural cards and the jokers, of cards that are sorted."""
    count = len(cards)
    while count and cards[count - 1].rank == JOKER:
        count -= 1
    return cards[:count], cards[count:]


def faces_of(cards: Cards, stand_ins: StandIns) -> list[Card | StandIn]:
    """The natural cards, and what the jokers that are named stand for."""
    return [*split_jokers(cards)[0], *filter(None, stand_ins)]


@lru_cache(maxsize=8192)
def play_of(cards: Cards, stand_ins: StandIns = ()) -> Play | None:
    """The shape of sorted cards, whatever the rules. None if they have none, or a joker needs naming."""
    naturals, jokers = split_jokers(cards)
    size = len(cards)
    if not naturals:
        return Play("jokers", JOKER, size, 0, size) if jokers and not stand_ins else None
    faces = faces_of(cards, stand_ins)
    if len(faces) != size or len(stand_ins) != len(jokers):
        return None
    ranks, suits = tuple([face.rank for face in faces]), sum({1 << face.suit for face in faces})
    if len(set(ranks)) == 1 and suits.bit_count() == min(size, len(SUITS)):
        return Play("set", ranks[0], size, suits, len(jokers))
    if size >= SHORTEST_RUN and suits.bit_count() == 1:
        return run_of(ranks, suits, len(jokers))
    return None
