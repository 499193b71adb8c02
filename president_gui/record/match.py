"""A match as data: who played, by which rules, every hand and every action."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from president_gui.engine import scoring
from president_gui.engine.actions import Action
from president_gui.engine.deal import Deal
from president_gui.engine.legality import named
from president_gui.engine.opening import Order
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import Goal
from president_gui.engine.shuffle import seeded_deal
from president_gui.record.names import seats_called_you, shown_name, stable_name
from president_gui.text.messages import Message

BOT_LEVELS = ("easy", "medium", "hard", "expert")
MAX_NAME_LENGTH = 100
MAX_SEED = 2**64 - 1


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None  # one of BOT_LEVELS, or None for a human


def seat_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    """For keys and programs, so the same in every language. Screens use `shown_names`."""
    return tuple(stable_name(seat.name, index) for index, seat in enumerate(seats))


def shown_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    return tuple(map(shown_name, seat_names(seats)))


def lone_human(seats: Sequence[Seat]) -> int | None:
    """The seat that screens speak to, if only one is human."""
    humans = [index for index, seat in enumerate(seats) if seat.bot is None]
    return humans[0] if len(humans) == 1 else None


@dataclass(frozen=True)
class DealRecord:
    """`state` is the deal after `actions`, whose jokers are all named."""

    state: Deal
    actions: tuple[Action, ...] = ()
    assisted: bool = False  # undo or a hint was used, or the cards had been seen before
    imported: bool = False  # it had been played already when its file was opened from elsewhere
    played: float | None = field(default=None, compare=False)  # seconds since the epoch

    def after(self, action: Action) -> "DealRecord":
        action = named(self.state.table, action)
        return replace(self, state=self.state.apply(action), actions=(*self.actions, action))

    def positions(self) -> list[Deal]:
        """The deal before each action, and then after the last."""
        states = [self.state.restarted()]
        for action in self.actions:
            states.append(states[-1].apply(action))
        return states

    def rewound(self, count: int) -> "DealRecord":
        """This deal with only its first `count` actions."""
        return DealRecord(self.positions()[count], self.actions[:count], self.assisted, played=self.played)


@dataclass(frozen=True)
class Match:
    """Immutable. Only the last deal can be unfinished."""

    seats: tuple[Seat, ...]
    rules: Rules = field(default_factory=Rules)
    goal: Goal = field(default_factory=Goal)
    seed: int | None = None  # the match number; it fixes every shuffle
    deals: tuple[DealRecord, ...] = ()
    hints: bool = True
    started: float | None = None  # seconds since the epoch
    updated: float | None = None
    ignored: tuple[Message, ...] = field(default=(), compare=False)  # why values in its file were left out

    @property
    def players(self) -> int:
        return len(self.seats)

    @cached_property
    def humans(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.bot is None)

    @property
    def lone_human(self) -> int | None:
        return lone_human(self.seats)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return seat_names(self.seats)

    @property
    def shown_names(self) -> tuple[str, ...]:
        return tuple(map(shown_name, self.names))

    @property
    def rival_names(self) -> tuple[str, ...]:
        """For the coach, who speaks of others in the third person: blank for an unnamed lone player."""
        nameless = seats_called_you(self.names)
        return tuple("" if seat in nameless else name for seat, name in enumerate(self.shown_names))

    @cached_property
    def results(self) -> tuple[Order, ...]:
        """The finishing order of each finished deal."""
        return tuple(deal.state.finish_order for deal in self.deals if deal.state.turn is None)

    @cached_property
    def points(self) -> tuple[int, ...]:
        return scoring.totals(self.players, self.results, self.rules)

    @cached_property
    def standings(self) -> Order:
        return scoring.standings(self.players, self.results, self.rules)

    @cached_property
    def winner(self) -> int | None:
        return scoring.winner(self.goal, self.players, self.results, self.rules)

    def with_last_deal(self, deal: DealRecord) -> "Match":
        return replace(self, deals=(*self.deals[:-1], deal))

    def after(self, action: Action) -> "Match":
        return self.with_last_deal(self.deals[-1].after(action))

    def with_next_deal(self) -> "Match":
        if self.seed is None:
            raise ValueError("A match needs a number before cards can be dealt.")
        previous = self.results[-1] if self.results else None
        deal = seeded_deal(self.seed, len(self.deals), self.players, self.rules, previous)
        return replace(self, deals=(*self.deals, DealRecord(deal)))
