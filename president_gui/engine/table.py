"""The part of a deal that everyone can see."""

from itertools import takewhile
from typing import NamedTuple

from president_gui.engine.cards import Card
from president_gui.engine.events import (
    Cleared,
    DealOver,
    Event,
    Fell,
    Gave,
    JackBack,
    Locked,
    Opens,
    Passed,
    Played,
    Revolution,
    Skipped,
    WentOut,
)
from president_gui.engine.pile import PileState, topped_by
from president_gui.engine.plays import LONE_JOKER
from president_gui.engine.rules import Rules

_LEADS = (PileState(), PileState(reversed=True))


class Debt(NamedTuple):
    """Cards that `seat` has still to give back in the exchange."""

    seat: int
    receiver: int
    cards: int


class Table(NamedTuple):
    rules: Rules
    dealer: int
    previous: tuple[int, ...] | None  # the last deal's finishing order
    order: tuple[int, ...]  # the seats, clockwise
    opener: int | None  # who makes the first lead; None while that depends on the exchange
    counts: tuple[int, ...]  # cards held, by seat
    places: tuple[int | None, ...]  # by seat; 0 is President
    turn: int | None = None
    debts: tuple[Debt, ...] = ()
    pile: tuple[Played, ...] = ()
    last_pile: tuple[Played, ...] = ()
    to_ask: tuple[int, ...] = ()  # who may still answer the top play, the current turn first
    passed: frozenset[int] = frozenset()  # since the top play, or since the pile was cleared
    locked_out: frozenset[int] = frozenset()
    skipped: int | None = None  # by the top play
    demoted: frozenset[int] = frozenset()
    reversed: bool = False  # the order in force, by a revolution or by jacks
    lock: int = 0  # the suits that the pile is locked to, as in `Play.suits`
    jack_back: bool = False  # jacks have reversed the order until the pile clears
    must_play: Card | None = None  # under `must_open`, until the first play is made

    @property
    def players(self) -> int:
        return len(self.counts)

    @property
    def top(self) -> Played | None:
        """The play to beat."""
        return self.pile[-1] if self.pile else None

    @property
    def pile_state(self) -> PileState:
        """What to ask the functions in `pile` about."""
        if not self.pile:
            return _LEADS[self.reversed]
        last, streak = self.pile[-1], 0
        top = LONE_JOKER if last.top_card else last.play
        if self.rules.four_clears and top.kind == "set":
            alike = takewhile(lambda played: played.rank == top.rank, reversed(self.pile))
            streak = sum([len(played.cards) for played in alike])
        return topped_by(top, self.rules.suit_lock, self.reversed, self.lock, streak, self.jack_back)

    @property
    def revolution(self) -> bool:
        """Whether the order will be reversed once the pile clears."""
        return self.reversed != self.jack_back

    @property
    def top_rank(self) -> int:
        return self.rules.ladder.top_rank(self.reversed)

    @property
    def free_places(self) -> list[int]:
        """The best first."""
        return [place for place in range(self.players) if place not in self.places]

    @property
    def over(self) -> bool:
        return None not in self.places

    def strength(self, rank: int) -> int:
        """In the order now in force: 12 for the top rank, one less for each below it, and 13 for a joker."""
        return self.rules.ladder.strength(rank, self.reversed)

    def clockwise_from(self, seat: int) -> tuple[int, ...]:
        """Every other seat, starting on this one's left."""
        at = self.order.index(seat)
        return self.order[at + 1 :] + self.order[:at]

    def changed(self, **values: object) -> "Table":
        """`_replace` in half the time, since every action calls it twice or more."""
        fields: list[object] = list(self)
        for name, value in values.items():
            fields[_FIELD_AT[name]] = value
        return tuple.__new__(Table, fields)

    def after(self, event: Event) -> "Table":
        """Write down one event. This is bookkeeping only: `flow` decides what happens and who is next."""
        match event:
            case Passed():
                return self.changed(
                    passed=self.passed | {event.seat},
                    locked_out=self.locked_out | {event.seat} if event.locked_out else self.locked_out,
                    to_ask=self.to_ask[1:],
                )
            case Played():
                return self.changed(
                    counts=_added(self.counts, event.seat, -len(event.cards)),
                    pile=(*self.pile, event),
                    passed=frozenset(),
                    skipped=None,
                    to_ask=(),
                    must_play=None,
                )
            case Cleared():
                nobody: frozenset[int] = frozenset()
                return self.changed(
                    pile=(),
                    last_pile=self.pile,
                    to_ask=(),
                    passed=nobody,
                    locked_out=nobody,
                    skipped=None,
                    lock=0,
                    reversed=self.revolution,
                    jack_back=False,
                )
            case Skipped():
                return self.changed(skipped=event.seat, to_ask=self.to_ask[1:])
            case Revolution():
                return self.changed(reversed=event.reversed != self.jack_back)
            case JackBack():
                return self.changed(reversed=self.revolution != event.on, jack_back=event.on)
            case WentOut():
                return self.changed(
                    places=(*self.places[: event.seat], event.place, *self.places[event.seat + 1 :]),
                    demoted=self.demoted | {event.seat} if event.demoted else self.demoted,
                )
            case Locked():
                return self.changed(lock=event.suits)
            case Fell():
                return self.changed(
                    counts=_added(self.counts, event.seat, -self.counts[event.seat]),
                    places=(*self.places[: event.seat], event.place, *self.places[event.seat + 1 :]),
                    demoted=self.demoted | {event.seat},
                )
            case Opens():
                return self.changed(opener=event.seat, must_play=event.card if self.rules.must_open else None)
            case Gave():
                owed = Debt(event.receiver, event.seat, event.count)
                return self.changed(
                    counts=_added(_added(self.counts, event.seat, -event.count), event.receiver, event.count),
                    debts=self.debts[1:] if event.returned else (*self.debts, owed),
                )
            case DealOver():
                return self.changed(places=tuple(map(event.finish_order.index, range(self.players))))
        return self


_FIELD_AT = {name: at for at, name in enumerate(Table._fields)}


def _added(counts: tuple[int, ...], seat: int, change: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + change, *counts[seat + 1 :])
