"""What happens in a deal, in the order it happens."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from president_gui.engine.actions import Action
from president_gui.engine.cards import Card, Cards
from president_gui.engine.pile import Demotion, SpecialClear
from president_gui.engine.plays import Play, StandIns, play_of


@dataclass(frozen=True, slots=True)
class Dealt:
    dealer: int
    spare: Cards = ()  # if they are shown


@dataclass(frozen=True, slots=True)
class Gave:
    """Part of the exchange. `cards` is empty for anyone but its two players."""

    seat: int
    receiver: int
    count: int
    cards: Cards
    returned: bool  # False for the highest cards going up, True for those coming back


@dataclass(frozen=True, slots=True)
class Opens:
    """Who has the first lead, where the hands after the exchange decide it."""

    seat: int
    card: Card | None  # the one that they hold; None if nobody is known to hold it


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    cards: Cards
    stand_ins: StandIns = ()
    top_card: bool = False  # it is the `top_card` alone, and counts as a joker

    @property
    def play(self) -> Play:
        play = play_of(self.cards, self.stand_ins)
        assert play is not None
        return play

    @property
    def rank(self) -> int:
        return self.play.rank

    @property
    def action(self) -> Action:
        return Action("play", self.cards, self.stand_ins)


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int
    locked_out: bool
    lead: bool = False  # it was the lead that they passed on


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int


@dataclass(frozen=True, slots=True)
class Revolution:
    seat: int
    reversed: bool  # whether a revolution is on from now
    lowest: int  # the ranks at the ends of the order now in force
    highest: int


@dataclass(frozen=True, slots=True)
class JackBack:
    """Jacks have reversed the order until the pile clears, or have undone that."""

    seat: int
    on: bool
    highest: int  # the top rank now


@dataclass(frozen=True, slots=True)
class Locked:
    seat: int
    suits: int  # as in `Play.suits`


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int
    place: int  # 0 is President
    demoted: bool
    cause: Demotion | None = None


@dataclass(frozen=True, slots=True)
class Fell:
    """The downfall of the last deal's President, whose cards are shown and leave play."""

    seat: int
    place: int
    cards: Cards


ClearCause = Literal["unbeaten"] | SpecialClear


@dataclass(frozen=True, slots=True)
class Cleared:
    seat: int  # who played last
    leader: int
    cause: ClearCause
    rank: int | None = None  # of the card that caused a special clear


@dataclass(frozen=True, slots=True)
class DealOver:
    finish_order: tuple[int, ...]
    spare: Cards = ()  # those that were hidden until now


Event = (
    Dealt
    | Gave
    | Opens
    | Played
    | Passed
    | Skipped
    | Revolution
    | JackBack
    | Locked
    | WentOut
    | Fell
    | Cleared
    | DealOver
)


def as_seen_by(event: Event, seat: int | None) -> Event:
    if isinstance(event, Gave) and seat not in (event.seat, event.receiver):
        return _hidden_gift(event.seat, event.receiver, event.count, (), event.returned)
    return event


def all_seen_by(events: tuple[Event, ...], seat: int | None) -> tuple[Event, ...]:
    """Gifts are the only events with anything to hide."""
    return tuple([as_seen_by(event, seat) if type(event) is Gave else event for event in events])


_hidden_gift = cache(Gave)
