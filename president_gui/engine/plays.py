"""What some cards amount to when they are played together."""

from functools import lru_cache
from typing import Literal, NamedTuple

from president_gui.engine.cards import JOKER, RANKS, SUITS, THREE, TWO, Card, Cards

SHORTEST_RUN = 3
BELOW_THREE, ABOVE_TWO = THREE - 1, TWO + 1  # where only a joker in a run can stand

Kind = Literal["set", "run", "jokers"]


class StandIn(NamedTuple):
    """What a joker stands for. Unlike a card's, its rank may be BELOW_THREE or ABOVE_TWO."""

    rank: int
    suit: int

    def __str__(self) -> str:
        return f"-{RANKS}+"[self.rank - BELOW_THREE] + SUITS[self.suit]

    def __repr__(self) -> str:
        return str(self)


# One for each joker in a play, X1's first, or empty if none is named. None is a joker yet to be named.
StandIns = tuple[StandIn | None, ...]


class Play(NamedTuple):
    """All that the rules ask about a play. Jokers count as what they stand for."""

    kind: Kind
    rank: int  # of a set; the first of a run, counting from the 3; JOKER for jokers alone
    size: int
    suits: int = 0  # bit n is SUITS[n]; jokers alone have none
    jokers: int = 0

    @property
    def last_rank(self) -> int:
        return self.rank + self.size - 1 if self.kind == "run" else self.rank

    def has_rank(self, rank: int) -> bool:
        return self.kind != "jokers" and self.rank <= rank <= self.last_rank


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
    ranks, suits = sorted(face.rank for face in faces), {face.suit for face in faces}
    kind: Kind
    if ranks[0] == ranks[-1] and len(suits) == min(size, len(SUITS)):
        kind = "set"
    elif size >= SHORTEST_RUN and len(suits) == 1 and ranks == list(range(ranks[0], ranks[0] + size)):
        kind = "run"
    else:
        return None
    return Play(kind, ranks[0], size, sum(1 << suit for suit in suits), len(jokers))
