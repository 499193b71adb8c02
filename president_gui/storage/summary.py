"""What History and Continue show of a match without replaying it, and the keys that recognise its deals."""

import json
from dataclasses import astuple, replace
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from president_gui.engine.rules import Rules, house_values, rules_from
from president_gui.engine.scoring import Goal, Order
from president_gui.record.match import DealRecord, Match, Seat, lone_human, seat_names, shown_names
from president_gui.text.places import Titles


class DealSummary(NamedTuple):
    seats: tuple[Seat, ...]  # who really played it
    order: Order
    assisted: frozenset[int]


class Summary(NamedTuple):
    """`seats`, `rules` and `points` are those of the table now."""

    path: Path
    updated: float
    seats: tuple[Seat, ...]
    rules: Rules
    goal: Goal
    shown_seed: int | None
    points: tuple[int, ...]
    standings: Order
    winner: int | None
    departed: tuple[tuple[Seat, int], ...]  # those who left, with their points
    deal_count: int  # an unfinished deal included
    deals: tuple[DealSummary, ...]  # the finished ones
    titles: Titles
    daily: bool
    campaign: str | None  # the id of its table
    stars: frozenset[int]

    @property
    def shown_names(self) -> tuple[str, ...]:
        return shown_names(self.seats)

    @property
    def lone_human(self) -> int | None:
        return lone_human(self.seats)

    @property
    def finished(self) -> bool:
        return self.winner is not None


def encode_summary(match: Match) -> str:
    from president_gui.record.campaign import stars_of, venue_of  # late, to keep the launch short

    deals = match.deals[: len(match.results)]
    tables = list(dict.fromkeys([_credited_seats(match), *(deal.credited for deal in deals)]))
    values = {
        "tables": [list(map(astuple, seats)) for seats in tables],
        "rules": house_values(match.rules),
        "goal": match.goal,
        "shown_seed": match.shown_seed,
        "points": match.points,
        "standings": match.standings,
        "winner": match.winner,
        "departed": [(astuple(seat), points) for seat, points in match.departed],
        "deal_count": len(match.deals),
        "deals": [(tables.index(d.credited), d.state.finish_order, sorted(d.assisted)) for d in deals],
        "titles": match.titles,
        "daily": match.daily is not None,
        "campaign": match.campaign if venue_of(match) else None,
        "stars": sorted(stars_of(match)),
    }
    return json.dumps(values, separators=(",", ":"))


def _credited_seats(match: Match) -> tuple[Seat, ...]:
    """The table now, named as in `Match.credited_names`."""
    if not match.deals or (deal := match.deals[-1]).state.turn is not None:
        return match.seats
    seats = zip(match.seats, deal.last_seats, deal.credited, strict=True)
    return tuple(now if most.name == last.name else replace(now, name=most.name) for now, last, most in seats)


def decode_summary(text: str, path: Path, updated: float) -> Summary:
    values = json.loads(text)
    tables = [tuple([_seat(*seat) for seat in seats]) for seats in values["tables"]]
    deals = [
        DealSummary(tables[at], tuple(order), frozenset(marked)) for at, order, marked in values["deals"]
    ]
    return Summary(
        path=path,
        updated=updated,
        seats=tables[0],
        rules=_rules(*values["rules"].items()),
        goal=Goal(*values["goal"]),
        shown_seed=values["shown_seed"],
        points=tuple(values["points"]),
        standings=tuple(values["standings"]),
        winner=values["winner"],
        departed=tuple((_seat(*seat), points) for seat, points in values["departed"]),
        deal_count=values["deal_count"],
        deals=tuple(deals),
        titles=Titles(*values["titles"]),
        daily=values["daily"],
        campaign=values["campaign"],
        stars=frozenset(values["stars"]),
    )


# Thousands of matches share a few seats and rules, which are slow to build.
_seat = lru_cache(maxsize=1024)(Seat)


@lru_cache(maxsize=256)
def _rules(*values: tuple[str, Any]) -> Rules:
    return rules_from(dict(values))


def deal_times(match: Match, modified: float) -> list[float]:
    """When each deal was played, never going backwards. `modified` is the date of the file.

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


def card_bytes(deal: DealRecord) -> bytes:
    """The hands and then each action, so playing on only ever adds to the end."""
    cards = bytearray()
    for group in (*deal.state.dealt, *(action.cards for action in deal.actions)):
        cards.extend([4 * card.rank + card.suit for card in group])
        cards.append(255)
    return bytes(cards)


def _digest(values: object, cards: bytes, size: int = 8) -> str:
    return blake2b(ascii(values).encode() + cards, digest_size=size).hexdigest()


def match_id(match: Match) -> str:
    """The same in every copy of a match, however far each was played and whoever was renamed."""
    if not match.deals:
        return _digest(match.started, b"")
    if match.started is None:  # written by hand, so only the moves tell two matches apart
        return deal_key(match, 0)
    first = match.deals[0]
    return _digest((float(match.started), [seat.bot for seat in first.seats], first.state.dealt), b"")


def deal_key(match: Match, number: int) -> str:
    """Identifies a finished deal, numbered from 0. The logs hold these keys, so they must never change."""
    deal = match.deals[number]
    return _digest((seat_names(deal.seats), match.started and float(match.started), number), card_bytes(deal))


def analysis_key(deal: DealRecord, seat: int) -> str:
    """Covers all that the coach's analysis depends on. Names do not matter, so it survives a rename."""
    table = deal.state.table
    handed_over = [(each.action, each.bot is None) for each in deal.takeovers if each.seat == seat]
    whose_moves = (deal.seats[seat].bot is None, handed_over) if handed_over else None
    actions = list(map(str, deal.actions))  # these also say what each joker stood for
    known = house_values(table.rules), table.dealer, table.previous, actions, seat, whose_moves
    return _digest(known, card_bytes(deal), 12)
