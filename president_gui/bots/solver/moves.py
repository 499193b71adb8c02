"""The engine's answers about plays and turns, remembered in a form that a search can afford.

A *holding* is an int with four bits a rank, of which the lowest n are set when n cards are held. Each
bit is thus also a play, "n cards of this rank", and `holding & pile.plays` is all that can be played.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from president_gui.engine import flow, legality
from president_gui.engine.cards import DECK, Card, Cards
from president_gui.engine.events import Played
from president_gui.engine.rules import Rules
from president_gui.engine.table import Table

SINGLES = 0x1111111111111
FOURS = SINGLES << 3
# By hand size, the plays that are small enough to come from that hand.
FITTING = (0, SINGLES, SINGLES * 3, SINGLES * 7, *[SINGLES * 15] * len(DECK))
_MAX_REMEMBERED = 3000
_PLAYS = {1 << index: DECK[index - index % 4 : index + 1] for index in range(len(DECK))}


def holding(cards: Iterable[Card]) -> int:
    held = 0
    for rank, _ in cards:
        held |= (held << 1 & 15 << 4 * rank) | 1 << 4 * rank
    return held


def play_bit(cards: Cards) -> int:
    return 1 << 4 * cards[0].rank + len(cards) - 1


def whole_ranks(held: int) -> int:
    """For each rank held, the play of all its cards."""
    return held & ~(held >> 1 & SINGLES * 7)


class Move(NamedTuple):
    cards: Cards
    size: int
    rank_bits: int
    effects: tuple[bool, bool]  # whether it clears the pile, and whether it skips
    demotes: bool
    pile: "Pile"  # what it leaves, unless that is cleared
    answers: int  # the plays that may be made on it

    def taken_from(self, held: int) -> int:
        return held & ~self.rank_bits | (held & self.rank_bits) >> self.size & self.rank_bits


class Pile:
    """A pile cut down to the plays of its top rank, with every play that may follow."""

    def __init__(self, rules: Rules, reverse: bool, tops: tuple[Cards, ...]) -> None:
        pile = tuple(Played(0, cards) for cards in tops)
        self.table = table = Table(rules, 0, None, (), 0, (), (), pile=pile, reversed=reverse)
        self.reversed = reverse
        self.plays = sum(
            b for b, cards in _PLAYS.items() if legality.may_play(table, cards[0].rank, len(cards))
        )
        self.empty: Pile = _pile(rules, reverse, ()) if tops else self
        self._moves: dict[int, Move] = {}

    def strongest(self, plays: int) -> int:
        return plays & -plays if self.reversed else 1 << plays.bit_length() >> 1

    def weakest(self, plays: int) -> int:
        return 1 << plays.bit_length() >> 1 if self.reversed else plays & -plays

    def move(self, bit: int) -> Move:
        return self._moves.get(bit) or self._moves.setdefault(bit, self._ask_engine(_PLAYS[bit]))

    def _ask_engine(self, cards: Cards) -> Move:
        table, rank = self.table, cards[0].rank
        clears = flow.instant_clear(table, cards) is not None
        tops = () if clears else (*[play.cards for play in table.pile if play.rank == rank], cards)
        pile = _pile(table.rules, table.reversed != flow.starts_revolution(table, cards), tops)
        effects = clears, flow.skips(table, rank)
        answers = 0 if clears else pile.plays
        return Move(cards, len(cards), 15 << 4 * rank, effects, flow.demotes(table, rank), pile, answers)


@cache
def _pile(rules: Rules, reverse: bool, tops: tuple[Cards, ...]) -> Pile:
    return Pile(rules, reverse, tops)


def pile_of(table: Table) -> Pile:
    tops = [_PLAYS[play_bit(play.cards)] for play in table.pile if play.rank == table.pile[-1].rank]
    return _pile(table.rules, table.reversed, tuple(tops))


class Turn:
    """Who is to act and who is asked next, which depends on a play only through its effects."""

    def __init__(self, table: Table) -> None:
        self.seat = table.turn
        self.leads = not table.pile
        self.owner = table.pile[-1].seat if table.pile else 0
        self.to_ask = table.to_ask
        self._table = table
        self._next: dict[object, Turn] = {}

    def after_pass(self) -> "Turn":
        if None not in self._next:
            assert self.seat is not None
            self._next[None] = turn_of(flow.after_pass(self._table, self.seat)[0])
        return self._next[None]

    def after_play(self, pile: Pile, move: Move, goes_out: bool) -> "Turn":
        key = move.effects, goes_out
        if key not in self._next:
            assert self.seat is not None
            counts = list(self._table.counts)
            counts[self.seat] = move.size + (not goes_out)
            table = self._table._replace(counts=tuple(counts), pile=pile.table.pile, reversed=pile.reversed)
            self._next[key] = turn_of(flow.after_play(table, self.seat, move.cards)[0])
        return self._next[key]


_turn = cache(Turn)


def turn_of(table: Table) -> Turn:
    counts = tuple([min(count, 1) for count in table.counts])
    places = tuple([None if count else seat for seat, count in enumerate(counts)])
    pile = (Played(table.pile[-1].seat, DECK[:1]),) if table.pile else ()
    bare = Table(table.rules, 0, None, table.order, 0, counts, places, table.turn, pile=pile)
    return _turn(bare._replace(to_ask=table.to_ask, locked_out=table.locked_out))


def trim_memory() -> None:
    """Forget all or nothing, between searches, so that no result depends on what was asked before."""
    for remembered in (_pile, _turn):
        if remembered.cache_info().currsize > _MAX_REMEMBERED:
            remembered.cache_clear()
