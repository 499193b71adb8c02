"""What History and Statistics need to know of a match, without replaying it."""

import time
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from president_gui.engine import scoring
from president_gui.engine.order import Order
from president_gui.engine.rules import Rules, house_values, rules_from
from president_gui.engine.scoring import Goal
from president_gui.record.match import (
    EarlierSeed,
    Match,
    Seat,
    everybody,
    lone_human,
    seat_names,
    shown_names,
)
from president_gui.text.places import USUAL_TITLES, Titles

_CLOCK_SLACK = 120  # seconds by which two honest clocks may differ


class Sitting(NamedTuple):
    """Who really played one deal, and which of them were assisted."""

    seats: tuple[Seat, ...]
    assisted: frozenset[int]


class Summary(NamedTuple):
    """`seats`, `rules` and `points` are those of the table now. Ask `sitting` about any one deal."""

    folder: Path
    file_name: str
    started: float
    updated: float
    seats: tuple[Seat, ...]
    rules: Rules
    goal: Goal
    seed: int | None
    shown_seed: int | None
    points: tuple[int, ...]
    winner: int | None
    deal_count: int  # an unfinished deal included
    # One item for each finished deal:
    results: tuple[Order, ...]
    deal_keys: tuple[str, ...]
    # One item for each deal, finished or not:
    assisted: tuple[bool, ...]
    times: tuple[int, ...]  # when it was played, in milliseconds since the epoch
    imported: int  # how many deals at the start were played elsewhere
    places: tuple[int | None, ...]  # by seat, in the unfinished deal; empty if there is none
    sittings: tuple[Sitting, ...] = ()  # one for each deal; empty if `seats` and `assisted` say it all
    order: Order = ()  # the standings, if there are sittings
    first_win: tuple[int, int] | None = None  # the deal and its winning seat, if play went on after that
    titles: Titles = USUAL_TITLES
    daily: bool = False
    earlier_seeds: tuple[EarlierSeed, ...] = ()

    @property
    def seeds(self) -> set[int]:
        """Every number that it has had."""
        return {seed for _, seed in (*self.earlier_seeds, (0, self.seed)) if seed is not None}

    def seed_of(self, deal: int) -> int | None:
        return next((each.seed for each in self.earlier_seeds if deal < each.deals), self.seed)

    def sitting(self, deal: int) -> Sitting:
        if self.sittings:
            return self.sittings[deal]
        return Sitting(self.seats, everybody(self.seats) if self.assisted[deal] else frozenset())

    @property
    def decided(self) -> tuple[int, int] | None:
        """The deal that first decided the match, and the winner's seat in it."""
        return self.first_win or (None if self.winner is None else (len(self.results) - 1, self.winner))

    @property
    def path(self) -> Path:
        return self.folder / self.file_name

    @property
    def names(self) -> tuple[str, ...]:
        return seat_names(self.seats)

    @property
    def shown_names(self) -> tuple[str, ...]:
        return shown_names(self.seats)

    @property
    def lone_human(self) -> int | None:
        return lone_human(self.seats)

    @property
    def finished(self) -> bool:
        return self.winner is not None

    @property
    def standings(self) -> Order:
        return self.order or scoring.ranked(self.points, (self.results or [range(len(self.seats))])[-1])


def recency(summary: Summary) -> tuple[float, str]:
    """Sorts matches by when they were last played. A time that has not come yet says nothing."""
    now = time.time() + _CLOCK_SLACK
    return next((when for when in (summary.updated, summary.started) if when <= now), 0), summary.file_name


def deal_times(match: Match, modified: float) -> list[float]:
    """When each deal was played, never going backwards.

    Older files do not say. Their deals date from the match's start, which resuming does not change,
    except that the deal which won a match dates from its last save.
    """
    updated = match.updated or modified
    times: list[float] = []
    for number, deal in enumerate(match.deals, 1):
        won = number == len(match.deals) and match.winner is not None
        when = deal.played or (updated if won else times[-1] if times else match.started or updated)
        times.append(max([when, *times[-1:]]))
    return times


def deal_key(match: Match, number: int) -> str:
    """Identifies a finished deal (numbered from 0), and is the same in every copy or fork of its match."""
    from hashlib import blake2b  # slow to import, and not needed at launch

    deal = match.deals[number]
    cards = bytearray()
    for group in (*deal.state.dealt, *(action.cards for action in deal.actions)):
        cards.extend([4 * card.rank + card.suit for card in group])
        cards.append(255)
    whose = ascii((seat_names(deal.seats), match.started and float(match.started), number)).encode()
    return blake2b(whose + cards, digest_size=8).hexdigest()


def summarise(match: Match, path: Path, modified: float) -> Summary:
    """`modified` stands in for times that the match does not record."""
    finished = range(len(match.results))
    updated = match.updated or modified
    sittings = tuple(Sitting(deal.credited, deal.helped) for deal in match.deals)
    plain = {Sitting(match.seats, frozenset()), Sitting(match.seats, everybody(match.seats))}.issuperset(
        sittings
    )
    won = match.won_after
    return Summary(
        folder=path.parent,
        file_name=path.name,
        started=match.started or updated,
        updated=updated,
        seats=match.seats,
        rules=match.rules,
        goal=match.goal,
        seed=match.seed,
        shown_seed=match.shown_seed,
        points=match.points,
        winner=match.winner,
        deal_count=len(match.deals),
        results=match.results,
        deal_keys=tuple(deal_key(match, number) for number in finished),
        assisted=tuple(bool(each.assisted) for each in sittings),
        times=tuple(round(1000 * when) for when in deal_times(match, modified)),
        imported=sum(deal.imported for deal in match.deals),
        places=match.deals[-1].state.table.places if len(match.deals) > len(finished) else (),
        sittings=() if plain else sittings,
        order=() if plain else match.standings,
        first_win=(won - 1, match.as_of(won - 1).standings[0]) if won else None,
        titles=match.titles,
        daily=match.daily is not None,
        earlier_seeds=match.earlier_seeds,
    )


def _seat_texts(seats: tuple[Seat, ...]) -> list[Any]:
    return [value for seat in seats for value in (seat.name, seat.bot, seat.hints, seat.player)]


def to_row(summary: Summary) -> list[Any]:
    """The form kept in caches. Text loads faster than nested lists."""
    return [
        summary.started,
        summary.updated,
        _seat_texts(summary.seats),
        [text for pair in house_values(summary.rules).items() for text in pair],
        *summary.goal,
        summary.seed,
        summary.shown_seed,
        summary.points,
        summary.winner,
        summary.deal_count,
        " ".join("".join(map(str, order)) for order in summary.results),
        "".join("1" if assisted else "0" for assisted in summary.assisted),
        " ".join(summary.deal_keys),
        summary.times,
        summary.imported,
        summary.places,
        [[_seat_texts(each.seats), sorted(each.assisted)] for each in summary.sittings],
        summary.order,
        summary.first_win,
        summary.titles if any(summary.titles) else (),
        summary.daily,
        summary.earlier_seeds,
    ]


def from_row(row: list[Any], folder: Path, file_name: str) -> Summary:
    started, updated, seats, rules, kind, number, seed, shown_seed, points, winner, count = row[:11]
    results, assisted, keys, times, imported, places, sittings, order, first_win = row[11:20]
    titles, daily, earlier_seeds = row[20:]
    return Summary(
        folder,
        file_name,
        started,
        updated,
        _seats(*seats),
        _rules(*rules),
        Goal(kind, number),
        seed,
        shown_seed,
        tuple(points),
        winner,
        count,
        tuple(map(_order, results.split())),
        tuple(keys.split()),
        tuple(map("1".__eq__, assisted)),
        tuple(times),
        imported,
        tuple(places),
        tuple(Sitting(_seats(*texts), frozenset(helped)) for texts, helped in sittings),
        tuple(order),
        first_win and tuple(first_win),
        Titles(*titles) if titles else USUAL_TITLES,
        daily,
        tuple(map(EarlierSeed._make, earlier_seeds)),
    )


# Rows share equal values, which also makes them quick to send from a worker process.
@lru_cache(maxsize=1024)
def _seats(*texts: Any) -> tuple[Seat, ...]:
    return tuple(map(Seat, texts[::4], texts[1::4], texts[2::4], texts[3::4]))


@lru_cache(maxsize=256)
def _rules(*texts: Any) -> Rules:
    return rules_from(dict(zip(texts[::2], texts[1::2], strict=True)))


@lru_cache(maxsize=8192)
def _order(digits: str) -> Order:
    return tuple(map(int, digits))
