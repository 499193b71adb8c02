"""Each human player's record, worked out from the summaries of the library."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress, groupby, permutations
from operator import add, itemgetter
from typing import NamedTuple

from president_gui.engine import scoring
from president_gui.engine.order import Order
from president_gui.record.match import BOT_LEVELS, Seat, identities
from president_gui.record.names import stable_name
from president_gui.storage.library.summary import Sitting, Summary
from president_gui.storage.statistics.accuracy import Reviewed

_Helped = dict[str, frozenset[int]]  # the assisted seats, by deal key
_NOBODY: frozenset[int] = frozenset()


@dataclass
class Streak:
    current: int = 0
    best: int = 0

    def add(self, success: bool) -> None:
        self.current = self.current + 1 if success else 0
        if self.current > self.best:
            self.best = self.current


class Spread(NamedTuple):
    """How often each place was taken at one table size, President first."""

    counts: tuple[int, ...]

    @property
    def players(self) -> int:
        return len(self.counts)

    @property
    def deals(self) -> int:
        return sum(self.counts)

    @property
    def by_chance(self) -> float:
        """How often chance alone would give each place."""
        return self.deals / self.players


@dataclass
class Versus:
    """Results in deals with bots of one level. Each such bot in a deal is one meeting."""

    deals: int = 0
    presidencies: int = 0
    meetings: int = 0
    ahead: int = 0  # meetings in which the player finished above the bot

    @property
    def share_ahead(self) -> float:
        """A half is level with these bots, at any table size."""
        return self.ahead / self.meetings


class Point(NamedTuple):
    """A run of deals. `score` is the mean finish: 1 for President, 0 for last, and 0.5 by chance."""

    time: float
    deals: int
    score: float


@dataclass
class Tally:
    deals: int = 0
    presidencies: int = 0
    matches: int = 0  # finished ones
    matches_won: int = 0
    _places: dict[int, list[int]] = field(default_factory=dict)
    _versus: dict[str, Versus] = field(default_factory=dict)
    # Each with its time, and in that order once `put_in_order` has been called:
    _scores: list[tuple[int, float]] = field(default_factory=list)
    _wins: list[tuple[int, bool]] = field(default_factory=list)
    president_streak: Streak = field(default_factory=Streak)
    match_streak: Streak = field(default_factory=Streak)

    @property
    def spreads(self) -> list[Spread]:
        """One for each table size played, the smallest first."""
        return [Spread(tuple(self._places[players])) for players in sorted(self._places)]

    @property
    def by_level(self) -> dict[str, Versus]:
        """The levels met, the easiest first."""
        return {level: self._versus[level] for level in BOT_LEVELS if level in self._versus}

    def chart(self, limit: int = 40) -> list[Point]:
        """All the deals, oldest first, in at most `limit` runs of nearly equal length."""
        runs = min(limit, self.deals)
        points = []
        for run in range(runs):
            part = self._scores[run * self.deals // runs : (run + 1) * self.deals // runs]
            points.append(Point(part[-1][0] / 1000, len(part), sum(map(itemgetter(1), part)) / len(part)))
        return points

    def add_deals(self, seats: tuple[Seat, ...], seat: int, deals: list[tuple[int, Order]]) -> None:
        results = [order for _, order in deals]
        players = len(seats)
        places = [order.index(seat) for order in results]
        counts = self._places.setdefault(players, [0] * players)
        for place in places:
            counts[place] += 1
        self.deals += len(places)
        self.presidencies += places.count(0)
        self._scores += [(when, 1 - order.index(seat) / (players - 1)) for when, order in deals]

        levels = [other.bot for other in seats]
        beaten = [
            levels[other] for order, at in zip(results, places, strict=True) for other in order[at + 1 :]
        ]
        for level in filter(None, set(levels)):
            versus = self._versus.setdefault(level, Versus())
            versus.deals += len(places)
            versus.presidencies += places.count(0)
            versus.meetings += len(places) * levels.count(level)
            versus.ahead += beaten.count(level)

    def add_match(self, when: int, won: bool) -> None:
        self.matches += 1
        self.matches_won += won
        self._wins.append((when, won))

    def put_in_order(self) -> None:
        """Call it once, after the last deal and match. Matches may have been played in turns."""
        self._scores.sort(key=itemgetter(0))
        self._wins.sort(key=itemgetter(0))
        for _, score in self._scores:
            self.president_streak.add(score == 1)
        for _, won in self._wins:
            self.match_streak.add(won)


@dataclass
class PlayerStatistics:
    """Assisted deals, and matches with one in them, are counted apart and break no streak."""

    unassisted: Tally = field(default_factory=Tally)
    assisted: Tally = field(default_factory=Tally)
    reviews: list[Reviewed] = field(default_factory=list)  # of the deals counted here, oldest first

    @property
    def deals(self) -> int:
        return self.unassisted.deals + self.assisted.deals

    def tally(self, assisted: bool) -> Tally:
        return self.assisted if assisted else self.unassisted


def player_statistics(
    summaries: Iterable[Summary], reviews: Iterable[Reviewed] = ()
) -> dict[str, PlayerStatistics]:
    """By stable name, whoever has played most first. A deal that several files share is counted once."""
    rows = sorted(summaries, key=lambda summary: summary.updated)
    # Whoever any copy of a deal marks as assisted was assisted.
    helped: _Helped = {}
    for row in rows:
        for number, key in compress(enumerate(row.deal_keys), row.assisted):
            helped[key] = helped.get(key, _NOBODY) | row.sitting(number).assisted
    counted: dict[str, tuple[int, tuple[Seat, ...]]] = {}  # with the time and the players of each
    decided: set[str] = set()
    players: defaultdict[str, PlayerStatistics] = defaultdict(PlayerStatistics)
    for row in rows:
        fresh: list[tuple[Sitting, tuple[int, Order]]] = []
        for number, key in list(enumerate(row.deal_keys))[row.imported :]:
            if key not in counted:
                seats = row.sittings[number].seats if row.sittings else row.seats
                counted[key] = row.times[number], seats
                fresh.append(
                    (Sitting(seats, helped.get(key, _NOBODY)), (row.times[number], row.results[number]))
                )
        for (seats, assisted), run in groupby(fresh, key=itemgetter(0)):
            deals = [deal for _, deal in run]
            for seat, name in _humans(seats):
                players[name].tally(seat in assisted).add_deals(seats, seat, deals)
        if row.decided and not row.imported and row.deal_keys[row.decided[0]] not in decided:
            last, winner = row.decided
            decided.add(row.deal_keys[last])
            for seat, name in _humans(row.sitting(last).seats):
                tally = players[name].tally(_ever_helped(row, last, seat, helped))
                tally.add_match(row.times[last], winner == seat)
    for row in _left_early(rows):
        for seat, name in _humans(row.sitting(-1).seats):
            if row.places[seat] is not None:
                _add_unfinished(players[name], row, seat, _ever_helped(row, row.deal_count - 1, seat, helped))
    for review in sorted((r for r in reviews if r.deal in counted), key=lambda r: counted[r.deal][0]):
        when, seats = counted[review.deal]
        if (review.seat, review.name) in _humans(seats):
            dated = review._replace(
                time=when / 1000, assisted=review.seat in helped.get(review.deal, _NOBODY)
            )
            players[review.name].reviews.append(dated)
    for player in players.values():
        player.unassisted.put_in_order()
        player.assisted.put_in_order()
    return dict(sorted(players.items(), key=lambda item: (-item[1].deals, item[0])))


def _humans(seats: tuple[Seat, ...]) -> list[tuple[int, str]]:
    return [(seat, stable_name(one.name, seat)) for seat, one in enumerate(seats) if one.bot is None]


def _ever_helped(row: Summary, last: int, seat: int, helped: _Helped) -> bool:
    """Whether the player in a seat of deal `last` was assisted up to then, or had a bot score for them."""
    if not row.sittings:
        return any(seat in helped.get(key, _NOBODY) for key in row.deal_keys[: last + 1])
    player = identities(row.sittings[last].seats)[seat]
    return any(
        at in helped.get(key, _NOBODY) or seats[at].bot is not None
        for key, (seats, _) in zip(row.deal_keys[: last + 1], row.sittings, strict=False)
        for at, who in enumerate(identities(seats))
        if who == player
    )


def _left_early(rows: list[Summary]) -> Iterator[Summary]:
    """The matches that stop in a deal which someone has gone out of, and which no copy takes further."""
    furthest: dict[object, Summary] = {}
    for row in sorted(rows, key=lambda row: (len(row.results), len(row.places) - row.places.count(None))):
        furthest[row.started, row.seed, row.sittings[0].seats if row.sittings else row.seats] = row
    for row in furthest.values():
        if row.places.count(None) < len(row.places) and row.imported < row.deal_count:
            yield row


def _add_unfinished(player: PlayerStatistics, row: Summary, seat: int, helped_before: bool) -> None:
    """A place is final once it is taken, and so is a match that every ending decides the same way."""
    when, sitting = row.times[-1], row.sitting(-1)
    assisted = seat in sitting.assisted
    player.tally(assisted).add_deals(sitting.seats, seat, [(when, next(_endings(row)))])
    if row.goal.scored and not row.imported and not row.first_win:
        winners = (_winner_after(row, order) for order in _endings(row))
        outcomes = (None if winner is None else winner == seat for winner in winners)
        if (won := next(outcomes)) is not None and all(other == won for other in outcomes):
            player.tally(assisted or helped_before).add_match(when, won)


def _winner_after(row: Summary, order: Order) -> int | None:
    points = list(map(add, row.points, scoring.totals(len(order), [order], row.rules)))
    return scoring.ranked(points, order)[0] if scoring.is_reached(row.goal, row.deal_count, points) else None


def _endings(row: Summary) -> Iterator[Order]:
    """A finishing order for each way that the places which score could still be filled."""
    places = row.places
    scored = sum(
        scoring.points_for(place, len(places), row.rules) > 0
        for place in range(len(places))
        if place not in places
    )
    playing = [seat for seat, place in enumerate(places) if place is None]
    for next_out in permutations(playing, max(2, scored)):
        rest = iter([*next_out, *(seat for seat in playing if seat not in next_out)])
        yield tuple(places.index(place) if place in places else next(rest) for place in range(len(places)))
