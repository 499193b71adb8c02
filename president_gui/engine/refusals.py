"""Why the engine said no, as data. `text.refusals` has the words."""

from dataclasses import dataclass
from enum import Enum, auto

from president_gui.engine.cards import Card
from president_gui.engine.plays import Play


class _Details:
    """Compared by kind and by value. Written once, since generating this for each kind slows the launch."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(vars(self).values())}"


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


@dataclass(eq=False, repr=False)
class MustGive(_Details):
    count: int


@dataclass(eq=False, repr=False)
class NotHeld(_Details):
    card: Card


@dataclass(eq=False, repr=False)
class UsedTwice(_Details):
    card: Card


@dataclass(eq=False, repr=False)
class MustOpen(_Details):
    card: Card


@dataclass(eq=False, repr=False)
class OnTopCard(_Details):
    """The `top_card` lies alone on the pile."""

    card: Card
    spade_three: bool  # whether that card would beat it


class Misfit(Enum):
    """The ways in which a play can fail to answer the pile."""

    TOO_FEW = auto()
    TOO_MANY = auto()
    SAME_RANK = auto()
    TOO_LOW = auto()
    TOO_LOW_REVERSED = auto()
    TOO_LOW_JACK_BACK = auto()
    BIGGER_BUT_LOWER = auto()
    OVERLAPS = auto()
    NEEDS_SET = auto()
    NEEDS_RUN = auto()
    ON_JOKERS = auto()
    NEEDS_SPADE_THREE = auto()
    LOCKED = auto()


@dataclass(eq=False, repr=False)
class NoAnswer(_Details):
    misfit: Misfit
    play: Play
    top: Play
    lock: int


@dataclass(eq=False, repr=False)
class NotACard(_Details):
    word: str


@dataclass(eq=False, repr=False)
class NotAStandIn(_Details):
    word: str


@dataclass(eq=False, repr=False)
class UnknownRule(_Details):
    name: str
    known: tuple[str, ...]


@dataclass(eq=False, repr=False)
class WrongRuleValue(_Details):
    name: str
    value: str
    valid: tuple[str, ...]
    takes_cards: bool = False


@dataclass(eq=False, repr=False)
class WrongPlayerCount(_Details):
    players: int
    fewest: int
    most: int


@dataclass(eq=False, repr=False)
class NoSuchSeat(_Details):
    seat: int
    players: int


@dataclass(eq=False, repr=False)
class NoSuchDealer(_Details):
    players: int


@dataclass(eq=False, repr=False)
class NotInDeck(_Details):
    card: Card


@dataclass(eq=False, repr=False)
class DealtTwice(_Details):
    card: Card


Refusal = (
    Plain
    | MustGive
    | NotHeld
    | UsedTwice
    | MustOpen
    | OnTopCard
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
