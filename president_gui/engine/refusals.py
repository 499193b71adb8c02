"""Why the engine said no, as data. `text.refusals` has the words."""

from dataclasses import dataclass
from enum import Enum, auto

from president_gui.engine.cards import Card, Cards


class Plain(Enum):
    """The reasons that need no details."""

    DEAL_OVER = auto()
    NOT_YOUR_TURN = auto()
    NO_EXCHANGE = auto()
    MUST_LEAD = auto()
    MIXED_RANKS = auto()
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


@dataclass(frozen=True, slots=True)
class NoAnswer:
    misfit: Misfit
    play: Cards
    top: Cards


@dataclass(frozen=True, slots=True)
class NotACard:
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
class DealtTwice:
    card: Card


ActionRefusal = Plain | MustGive | NotHeld | UsedTwice | NoAnswer
InputRefusal = (
    NotACard | UnknownRule | WrongRuleValue | WrongPlayerCount | NoSuchSeat | NoSuchDealer | DealtTwice
)
Refusal = ActionRefusal | InputRefusal
