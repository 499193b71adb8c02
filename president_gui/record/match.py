"""A match as data: who played, by which rules, every hand and every action."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from president_gui.engine import scoring
from president_gui.engine.actions import Action
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import Goal, Order, second_last_pays
from president_gui.record.levels import LEVELS
from president_gui.record.names import LateName, name_key, seats_called_you, shown_name, stable_name
from president_gui.text.messages import Message
from president_gui.text.places import USUAL_TITLES, Titles

if TYPE_CHECKING:
    from president_gui.engine.deal import Deal


class Daily(NamedTuple):
    day: date
    on_time: bool  # it was begun on its day, so it may count for the streak
    par: int | None = None  # the expert's place with the same cards, from 0; None until it is known


def carried_order(finished: Sequence[int], seated: Sequence[int], rules: Rules) -> Order | None:
    """The order that opens a deal, by seat. Both sequences hold identities, `finished` the President first.

    Those who stay close ranks, and newcomers go between the titles. If there is no room there, nobody
    holds a title, and the deal opens like a first one.
    """
    stayed = [seated.index(player) for player in finished if player in seated]
    newcomers = [seat for seat, player in enumerate(seated) if player not in finished]
    if newcomers and len(stayed) < 3 + second_last_pays(rules, len(seated)):
        return None
    return (*stayed[:2], *newcomers, *stayed[2:])


BOT_LEVELS = tuple(LEVELS)
MAX_NAME_LENGTH = 100
TYPED_NAME_LENGTH = 24  # what the window lets a player type
MAX_SEED = 2**64 - 1


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None  # one of BOT_LEVELS, or None for a human
    hints: bool = True  # if the match offers any
    player: int | None = None  # who this is within one match; None means the same as the seat's number


def identities(seats: Sequence[Seat]) -> tuple[int, ...]:
    """Points and titles follow these through renames, joins and leaves."""
    return tuple(index if seat.player is None else seat.player for index, seat in enumerate(seats))


def identified(seats: Sequence[Seat], players: Sequence[int]) -> tuple[Seat, ...]:
    pairs = enumerate(zip(seats, players, strict=True))
    return tuple(replace(seat, player=None if who == index else who) for index, (seat, who) in pairs)


def human_seats(seats: Sequence[Seat]) -> tuple[int, ...]:
    return tuple(index for index, seat in enumerate(seats) if seat.bot is None)


def seat_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    """For keys and programs, so the same in every language. Screens use `shown_names`."""
    return tuple(stable_name(seat.name, index) for index, seat in enumerate(seats))


def shown_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    return tuple(map(shown_name, seat_names(seats)))


def lone_human(seats: Sequence[Seat]) -> int | None:
    """The seat that screens speak to, if only one is human."""
    humans = human_seats(seats)
    return humans[0] if len(humans) == 1 else None


class Takeover(NamedTuple):
    """From this action on, a seat is played by a bot of this level, or by a person."""

    action: int
    seat: int
    bot: str | None
    name: str | None = None  # None if the seat keeps its name


class Substitute(NamedTuple):
    """A bot of this level made this one move, because the seat's own bot could not."""

    action: int
    bot: str


@dataclass(frozen=True)
class DealRecord:
    """`state` is the deal after `actions`, whose jokers are all named. It holds the rules."""

    state: "Deal"
    actions: tuple[Action, ...] = ()
    # The seats whose player had a hint or an undo, had seen the cards before, or shared the seat's moves.
    assisted: frozenset[int] = frozenset()
    imported: bool = False  # it had been played already when its file was opened from elsewhere
    played: float | None = field(default=None, compare=False)  # seconds since the epoch
    seats: tuple[Seat, ...] = ()  # as it began; a match fills in its own if this is left empty
    takeovers: tuple[Takeover, ...] = ()
    substitutes: tuple[Substitute, ...] = ()

    def after(self, action: Action, substitute: str | None = None) -> "DealRecord":
        """`substitute` is the level that chose the action, if that is not the seat's own."""
        seat, action = self.state.turn, self.state.named(action)
        record = replace(self, state=self.state.apply(action), actions=(*self.actions, action))
        if substitute:
            record = replace(
                record, substitutes=(*self.substitutes, Substitute(len(self.actions), substitute))
            )
        if seat not in self.assisted and any(each.seat == seat for each in self.takeovers):
            record = record.with_assisted(record.shared_seats)
        return record

    def with_assisted(self, seats: Iterable[int]) -> "DealRecord":
        return replace(self, assisted=self.assisted.union(seats))

    def positions(self) -> list["Deal"]:
        """The deal before each action, and then after the last."""
        return list(_positions(self.state.restarted(), tuple(self.actions)))

    def rewound(self, count: int) -> "DealRecord":
        """This deal with only its first `count` actions."""
        return self.played_to(self.positions()[count], self.actions[:count], imported=False)

    def played_to(self, state: "Deal", actions: tuple[Action, ...], imported: bool) -> "DealRecord":
        """This deal at another point, without the takeovers and stand-ins that come later."""
        return replace(
            self,
            state=state,
            actions=actions,
            imported=imported,
            takeovers=tuple(each for each in self.takeovers if each.action <= len(actions)),
            substitutes=tuple(each for each in self.substitutes if each.action < len(actions)),
        )

    def seat_at(self, action: int, seat: int) -> Seat:
        """Who had a seat at this action."""
        player = self.seats[seat]
        for each in self.takeovers:
            if each.seat == seat and each.action <= action:
                player = replace(player, bot=each.bot, name=player.name if each.name is None else each.name)
        return player

    def bot_at(self, action: int, seat: int) -> str | None:
        """The level of the bot that had a seat at this action, or None for a person."""
        return self.seat_at(action, seat).bot

    @property
    def last_seats(self) -> tuple[Seat, ...]:
        """The seats after every takeover."""
        return tuple(self.seat_at(len(self.actions), seat) for seat in range(len(self.seats)))

    @property
    def finishers(self) -> list[int]:
        """The finishing order as identities."""
        players = identities(self.seats)
        return [players[seat] for seat in self.state.finish_order]

    @cached_property
    def people(self) -> tuple[int, ...]:
        """The seats that a person had at any time."""
        taken = (each.seat for each in self.takeovers if each.bot is None)
        return tuple(sorted({*human_seats(self.seats), *taken}))

    @cached_property
    def _movers(self) -> dict[int, Counter[Seat]]:
        """For each seat, who made how many of its moves. Empty in the usual deal, where nobody changed."""
        movers: defaultdict[int, Counter[Seat]] = defaultdict(Counter)
        substitutes = dict(self.substitutes)
        for number, deal in enumerate(self.positions()[:-1] if self.takeovers or substitutes else ()):
            assert deal.turn is not None
            player = self.seat_at(number, deal.turn)
            if player.bot and number in substitutes:
                player = replace(player, bot=substitutes[number])
            movers[deal.turn][player] += 1
        return dict(movers)

    @property
    def credited(self) -> tuple[Seat, ...]:
        """Each seat as whoever made most of its moves, or if that is level, the first of them."""
        most = {seat: moves.most_common(1)[0][0] for seat, moves in self._movers.items()}
        return tuple(most.get(seat, player) for seat, player in enumerate(self.seats))

    @property
    def shared_seats(self) -> list[int]:
        """The seats whose moves a person shared with a bot or with another person."""
        return [seat for seat, moves in self._movers.items() if len(moves) > 1 and human_seats([*moves])]


@lru_cache(maxsize=1)  # a review asks several times over as it opens
def _positions(start: "Deal", actions: tuple[Action, ...]) -> list["Deal"]:
    states = [start]
    for action in actions:
        states.append(states[-1].apply(action))
    return states


def everybody(seats: Sequence[Seat]) -> frozenset[int]:
    """Who is assisted in a deal that is assisted as a whole."""
    return frozenset(human_seats(seats) or range(len(seats)))


class Upcoming(NamedTuple):
    """The changes that wait for the next deal."""

    joining: tuple[Seat, ...] = ()
    leaving: frozenset[int] = frozenset()  # seats
    rules: Rules | None = None
    after: tuple[int, ...] = ()  # for each who joins, the seat that they sit after; if empty, the last


NO_CHANGES = Upcoming()


class EarlierSeed(NamedTuple):
    """A match number that was given up once this many deals had been dealt."""

    deals: int
    seed: int


@dataclass(frozen=True)
class Match:
    """Immutable. Only the last deal can be unfinished.

    `seats` and `rules` are those of the table now, which is the last deal's. Each deal knows its own.
    """

    seats: tuple[Seat, ...]
    rules: Rules = field(default_factory=Rules)
    goal: Goal = field(default_factory=Goal)
    seed: int | None = None  # the match number; it fixes every shuffle
    deals: tuple[DealRecord, ...] = ()
    hints: bool = True
    started: float | None = None  # seconds since the epoch
    updated: float | None = None
    ignored: tuple[Message, ...] = field(default=(), compare=False)  # why values in its file were left out
    quick_passes: bool = False  # among friends, whoever can only pass does so without a cover
    open_hands: bool = False  # no covers at all
    titles: Titles = USUAL_TITLES
    upcoming: Upcoming = NO_CHANGES
    won_after: int | None = None  # how many deals it took to win it, if play then went on
    first_goal: Goal | None = None  # the goal that it had until then, or until it was ended early
    earlier_seeds: tuple[EarlierSeed, ...] = ()  # the oldest first
    daily: Daily | None = None
    phones: bool = False  # some of its people held their cards on phones when it was last played
    campaign: str | None = None  # the id of its table on the road to the palace

    def __post_init__(self) -> None:
        if not all(deal.seats for deal in self.deals):
            deals = (deal if deal.seats else replace(deal, seats=self.seats) for deal in self.deals)
            object.__setattr__(self, "deals", tuple(deals))

    @property
    def players(self) -> int:
        return len(self.seats)

    @cached_property
    def humans(self) -> tuple[int, ...]:
        return human_seats(self.seats)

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
    def credited_names(self) -> tuple[str, ...]:
        """For results: once a deal is over, a seat that changed hands goes by whoever played most of it."""
        if not self.deals or (deal := self.deals[-1]).state.turn is not None:
            return self.shown_names
        names = zip(self.shown_names, shown_names(deal.last_seats), shown_names(deal.credited), strict=True)
        return tuple(now if credited == last else credited for now, last, credited in names)

    @property
    def rival_names(self) -> tuple[str, ...]:
        """For the coach, who speaks of others in the third person: blank for an unnamed lone player."""
        nameless = seats_called_you(self.names)
        return tuple("" if seat in nameless else LateName(name) for seat, name in enumerate(self.names))

    @property
    def shown_seed(self) -> int | None:
        """The number deals the same hands again, so among friends it is a secret until the end."""
        friends = len(self.humans) > 1 or any(len(deal.people) > 1 for deal in self.deals)
        return None if friends and self.winner is None else self.seed

    def seed_of(self, deal: int) -> int | None:
        return next((each.seed for each in self.earlier_seeds if deal < each.deals), self.seed)

    @cached_property
    def results(self) -> tuple[Order, ...]:
        """The finishing order of each finished deal, by that deal's seats."""
        return tuple(deal.state.finish_order for deal in self.deals if deal.state.turn is None)

    def running_points(self) -> Iterator[Counter[int]]:
        """Points by identity, after each finished deal. It is one counter, which goes on changing."""
        points: Counter[int] = Counter()
        for deal, order in zip(self.deals, self.results, strict=False):
            players = identities(deal.seats)
            for place, seat in enumerate(order):
                points[players[seat]] += scoring.points_for(place, len(order), deal.state.rules)
            yield points

    @cached_property
    def points(self) -> tuple[int, ...]:
        *_, points = Counter[int](), *self.running_points()
        return tuple(points[player] for player in identities(self.seats))

    @cached_property
    def departed(self) -> tuple[tuple[Seat, int], ...]:
        """Those who have left, with their points, the most first. They gave up the match by leaving."""
        *_, points = Counter[int](), *self.running_points()
        everyone = {
            player: seat
            for deal in self.deals
            for player, seat in zip(identities(deal.seats), deal.last_seats, strict=True)
        }
        gone = [player for player in everyone if player not in identities(self.seats)]
        return tuple((everyone[player], points[player]) for player in sorted(gone, key=lambda p: -points[p]))

    @property
    def _last_finishers(self) -> list[int]:
        return self.deals[len(self.results) - 1].finishers if self.results else []

    @cached_property
    def standings(self) -> Order:
        """Seats from first to last. A tie goes to the better place in the last deal."""
        seated = identities(self.seats)
        order = [
            seated.index(who) for who in dict.fromkeys([*self._last_finishers, *seated]) if who in seated
        ]
        return scoring.ranked(self.points, order)

    @cached_property
    def winner(self) -> int | None:
        won = scoring.is_reached(self.goal, len(self.results), self.points)
        return self.standings[0] if won else None

    def as_of(self, deal: int) -> "Match":
        """The match up to the end of this deal, with that deal's rules and whoever really played it."""
        record = self.deals[deal]
        deals = self.deals[: deal + 1]
        won_after = self.won_after if (self.won_after or 0) < len(deals) else None
        return replace(
            self,
            seats=record.credited,
            rules=record.state.rules,
            deals=deals,
            upcoming=NO_CHANGES,
            won_after=won_after,
        )

    def before_last_result(self) -> "Match":
        """For scores that must not tell how the last deal ended."""
        return replace(self, deals=self.deals[:-1])

    def with_last_deal(self, deal: DealRecord) -> "Match":
        return replace(self, deals=(*self.deals[:-1], deal))

    def after(self, action: Action) -> "Match":
        return self.with_last_deal(self.deals[-1].after(action))

    @property
    def next_seats(self) -> tuple[Seat, ...]:
        """Who will play the next deal. Someone who comes back under their name is the same player."""
        joining, leaving, _, after = self.upcoming
        if not (joining or leaving):
            return self.seats
        known = {
            name_key(seat.name): who
            for seats in (*(deal.seats for deal in self.deals), self.seats)
            for seat, who in zip(seats, identities(seats), strict=True)
        }
        fresh = 1 + max(max(identities(each)) for each in (self.seats, *(deal.seats for deal in self.deals)))
        seated = enumerate(zip(self.seats, identities(self.seats), strict=True))
        table = [(index, seat, who) for index, (seat, who) in seated if index not in leaving]
        places = after or [self.players] * len(joining)
        for number, (seat, place) in enumerate(zip(joining, places, strict=True), fresh):
            who = known.get(name_key(seat.name), number)
            table.append((place, seat, number if any(who == other for *_, other in table) else who))
        _, seats, players = zip(*sorted(table, key=lambda entry: entry[0]), strict=True)
        return identified(seats, players)

    def with_next_deal(self) -> "Match":
        from president_gui.engine.shuffle import seeded_deal

        if self.seed is None:
            raise ValueError("A match needs a number before cards can be dealt.")
        seats, rules = self.next_seats, self.upcoming.rules or self.rules
        previous = carried_order(self._last_finishers, identities(seats), rules)
        deal = DealRecord(seeded_deal(self.seed, len(self.deals), len(seats), rules, previous), seats=seats)
        return replace(self, seats=seats, rules=rules, deals=(*self.deals, deal), upcoming=NO_CHANGES)
