"""Why the engine said no, as data. `text.refusals` has the words."""

from dataclasses import dataclass
from enum import Enum, auto

from president_gui.engine.cards import Card
from president_gui.engine.plays import Play


class Plain(Enum):
    """The reasons that need no details."""

    DEAL_OVER = auto()
    NOT_YOUR_TURN = auto()
    NO_EXCHANGE = auto()
    MUST_LEAD = auto()
    LAST_TO_LEAD = auto()
    MIXED_RANKS = auto()
    NO_SHAPE = auto()
    SHORT_RUN = auto()
    BROKEN_RUN = auto()
    MIXED_SUITS = auto()
    REPEATED_SUIT = auto()
    JOKERS_NOT_WILD = auto()
    UNNAMED_JOKER = auto()
    STAND_IN_ALONE = auto()
    STAND_IN_WITHOUT_JOKER = auto()
    STAND_IN_GIVEN = auto()
    EMPTY_ACTION = auto()
    BAD_PREVIOUS_ORDER = auto()
    EMPTY_HAND = auto()


@dataclass(frozen=True, slots=True)
class MustGive:
    count: int


@dataclass(frozen=True, slots=True)
class NotHeld:
    card: Card


@dataclass(frozen=True, slots=True)
class UsedTwice:
    card: Card


class Misfit(Enum):
    """The ways in which a play can fail to answer the pile."""

    TOO_FEW = auto()
    TOO_MANY = auto()
    SAME_RANK = auto()
    TOO_LOW = auto()
    TOO_LOW_REVERSED = auto()
    OVERLAPS = auto()
    NEEDS_SET = auto()
    NEEDS_RUN = auto()
    ON_JOKERS = auto()
    NEEDS_SPADE_THREE = auto()
    LOCKED = auto()


@dataclass(frozen=True, slots=True)
class NoAnswer:
    misfit: Misfit
    play: Play
    top: Play
    lock: int


@dataclass(frozen=True, slots=True)
class NotACard:
    word: str


@dataclass(frozen=True, slots=True)
class NotAStandIn:
    word: str


@dataclass(frozen=True, slots=True)
class UnknownRule:
    name: str
    known: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class WrongRuleValue:
    name: str
    value: str
    valid: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class WrongPlayerCount:
    players: int
    fewest: int
    most: int


@dataclass(frozen=True, slots=True)
class NoSuchSeat:
    seat: int
    players: int


@dataclass(frozen=True, slots=True)
class NoSuchDealer:
    players: int


@dataclass(frozen=True, slots=True)
class NotInDeck:
    card: Card


@dataclass(frozen=True, slots=True)
class DealtTwice:
    card: Card


Refusal = (
    Plain
    | MustGive
    | NotHeld
    | UsedTwice
    | NoAnswer
    | NotACard
    | NotAStandIn
    | UnknownRule
    | WrongRuleValue
    | WrongPlayerCount
    | NoSuchSeat
    | NoSuchDealer
    | NotInDeck
    | DealtTwice
)
